"""A shell command that reads sources and writes outputs, as lines of text or of JSON."""

import json
import os
import re
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from pytest_mtsuite.config.schema import SettingError
from pytest_mtsuite.files.decoding import read_bytes
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.systems.backend import NEUTRAL, Backend, BackendError, Batch, Named
from pytest_mtsuite.systems.backends.shell import MOST_BYTES, failure, run
from pytest_mtsuite.systems.command_words import named_by, secrets_of
from pytest_mtsuite.systems.secrets import opaque_words
from pytest_mtsuite.text import counted, split_lines

# After a dollar sign, the braces are the shell's.
_PLACEHOLDER = re.compile(r"(?<!\$)\{(pair|source|target|input|output)\}")


@dataclass(kw_only=True)
class Command(Backend):
    argument = "command"

    command: str = field(repr=False)
    format: Literal["text", "jsonl"] = "text"
    timeout: float = field(default=3600, metadata=NEUTRAL)
    # Large, because a decoder loads its model again for each batch.
    batch_size: int = field(default=1000, metadata=NEUTRAL)

    def __post_init__(self) -> None:
        if not 0 < self.timeout <= 1_000_000:
            raise SettingError("timeout must be above 0 and at most 1,000,000 seconds", "timeout")
        self.uses_context = self.keeps_lines = self.format == "jsonl"

    def translate(self, batch: Batch) -> Sequence[str | Fault]:
        done, written = self._run(batch)
        if done.returncode:
            raise self._error(f"exited with status {done.returncode}", done)
        if written is None:
            raise self._error("wrote no file at {output}", done)
        try:
            text = written.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise self._error("printed text that is not UTF-8", done) from None
        # Counted first, because a list of millions of lines takes far more room than their text.
        lines = text.count("\n") + (text[-1:] not in ("", "\n"))
        if lines != len(batch.texts):
            counts = f"{counted(lines, 'line')} for {counted(len(batch.texts), 'source')}"
            raise self._error(f"printed {counts}", done)
        if self.format == "text":
            return split_lines(text)
        return [_output_in(*each) for each in zip(split_lines(text), batch.texts, strict=True)]

    def named(self, pair: str, source: str, target: str) -> Named:
        values = {"pair": pair, "source": source, "target": target}
        return named_by(self._filled_in(values), self.folder)

    def problem(self) -> str | None:
        program = re.match(r"\s*([\w./][\w./-]*)(?:\s|$)", self.command)
        if program and os.name == "posix":
            path = self.folder / program[1]
            if "/" in program[1] and path.is_file() and not os.access(path, os.X_OK):
                return "the program that the command starts with is not executable; chmod +x it"
            lookup = f"command -v {program[1]}"
            if run(lookup, "", self.folder, self.timeout).returncode:
                return "the program that the command starts with is not found"
        return None

    def secrets(self) -> list[str]:
        return [self.command, *opaque_words(self.command), *self.sure_secrets()]

    def sure_secrets(self) -> list[str]:
        return secrets_of(self.command)

    def _filled_in(self, values: Mapping[str, str]) -> str:
        return _PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), self.command)

    def _run(self, batch: Batch) -> tuple["subprocess.CompletedProcess[bytes]", bytes | None]:
        lines = batch.texts
        if self.format == "jsonl":
            # In ASCII, so that no reader finds a line break within a row.
            rows = zip(batch.texts, batch.contexts, strict=True)
            lines = [json.dumps({"source": text, "context": context}) for text, context in rows]
        text = "".join(f"{line}\n" for line in lines)
        used = _PLACEHOLDER.findall(self.command)
        with TemporaryDirectory(prefix="mtsuite-") as scratch:
            sources, outputs = Path(scratch, "input.txt"), Path(scratch, "output.txt")
            if "input" in used:
                sources.write_bytes(text.encode(errors="replace"))
                text = ""
            values = {"pair": batch.pair, "source": batch.source, "target": batch.target}
            values |= {"input": _quoted(sources), "output": _quoted(outputs)}
            done = run(self._filled_in(values), text, self.folder, self.timeout, outputs)
            if "output" not in used:
                return done, done.stdout
            return done, read_bytes(outputs, MOST_BYTES) if outputs.is_file() else None

    def _error(self, what: str, done: "subprocess.CompletedProcess[bytes]") -> BackendError:
        return failure(f"the command {what}", done, self.secrets())


def _output_in(line: str, source: str) -> str | Fault:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        row = None
    match row:
        case {"source": other} if other != source:
            return Fault("the command gave the row of another source; keep the rows in order")
        case {"error": error} if error:
            return Fault(f"the command gave the error: {error}")
        case {"output": str(output)}:
            return output
    return Fault('the command printed a line that is not {"output": "TEXT"}')


def _quoted(path: Path) -> str:
    return shlex.quote(str(path)) if os.name == "posix" else f'"{path}"'
