"""Apertium, a rule-based system."""

import os
import re
import shlex
import shutil
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from pytest_mtsuite.errors import MtsuiteError, place, unknown
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.files.paths import path_from
from pytest_mtsuite.languages import Language, languages_of
from pytest_mtsuite.systems.backend import NEUTRAL, Backend, Batch
from pytest_mtsuite.systems.backends.shell import failure, run
from pytest_mtsuite.systems.fingerprint import hash_contents

# Items must not affect each other. A NUL after each keeps words from moving between them. The
# tagger also remembers the words that it has met, so the exported function, which Apertium's own
# script calls in its place, starts it afresh for each item. The large dictionaries load once.
_SCRIPT = r"""
set -o pipefail
each() {
    while IFS= read -r -d '' item; do
        [[ -z $item ]] || { printf %s "$item" | command "$@" && printf '\0'; } || return
    done
}
apertium-tagger() { each apertium-tagger "$@"; }
export -f each apertium-tagger
each apertium-destxt | apertium -z -f none "$@" | each apertium-retxt
"""


@dataclass(kw_only=True)
class Apertium(Backend):
    argument = "mode"
    keeps_lines = True

    mode: str
    directory: str = field(default="", metadata=NEUTRAL)
    mark_unknown: bool = False
    timeout: float = field(default=600, metadata=NEUTRAL)
    batch_size: int = field(default=250, metadata=NEUTRAL)

    def translate(self, batch: Batch) -> list[str]:
        options = ["-d", str(self._data()), *([] if self.mark_unknown else ["-u"]), self.mode]
        text = "".join(line.replace("\0", "") + "\n\0" for line in batch.texts)
        command = shlex.join(["bash", "-c", _SCRIPT, "apertium", *options])
        done = run(command, text, self.folder, self.timeout)
        if done.returncode:
            raise failure(f"apertium exited with status {done.returncode}", done)
        return [output.strip() for output in done.stdout.decode().split("\0") if output]

    def covers(self, pair: str) -> bool:
        # A mistyped mode must be reported, and not pass for one with other pairs.
        return self._is_broken or _fits(self.mode, pair)

    def model_id(self, pair: str) -> str | None:
        """The pipeline, with the contents of the dictionaries and rules that it names."""
        if problem := self.problem():
            raise MtsuiteError(problem)
        words = shlex.split(read_text(self._data() / "modes" / f"{self.mode}.mode"))
        files = [self.folder / word for word in words]
        return " ".join(
            str(hash_contents([file])) if file.is_file() else word
            for word, file in zip(words, files, strict=True)
        )

    def problem(self) -> str | None:
        if not shutil.which("apertium"):
            return "apertium is not installed; on Debian, run: apt install apertium-eng-spa"
        modes = [path.stem for path in (self._data() / "modes").glob("*.mode")]
        if not modes:
            return f"{place(self._data() / 'modes')} has no Apertium mode; install a language pair"
        return None if self.mode in modes else unknown("Apertium mode", self.mode, modes)

    def describe(self) -> str:
        return self.mode

    def default_name(self) -> str:
        return f"apertium-{self.mode}"

    @cached_property
    def _is_broken(self) -> bool:
        return self.problem() is not None

    def _data(self) -> Path:
        if chosen := self.directory or os.environ.get("APERTIUM_DATADIR"):
            return path_from(self.folder, chosen)
        return Path(shutil.which("apertium") or "").resolve().parent.parent / "share" / "apertium"


@cache
def _fits(mode: str, pair: str) -> bool:
    """``eng-spa`` is for en-es alone. A mode with another kind of name is for any pair."""
    found = re.match(r"([a-z]{2,3})(?:_\w+)?-([a-z]{2,3})(?![a-z])", mode)
    if not found:
        return True
    return [Language.of(code).code for code in found.groups()] == [
        each.code for each in languages_of(pair)
    ]
