"""What identifies a system's outputs, and so decides whether the cache may be reused."""

import glob
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.languages import fill_in_pair
from pytest_mtsuite.systems.system import System
from pytest_mtsuite.text import digest


def fingerprint(system: System, pair: str) -> str | None:
    """None where nothing identifies the model: it may have been retrained behind its name."""
    backend = system.backend(pair)
    model: dict[str, object] = {"id": backend.model_id(pair), "version": system.version}
    try:
        model["watch"] = [_watched(system, fill_in_pair(each, pair), pair) for each in system.watch]
        if system.watch:
            model["own files"] = hash_contents(backend.own_files(pair))
    except OSError as error:
        raise MtsuiteError(f"{system.name}: cannot read a watched file: {error}") from error
    if not any(model.values()):
        return None
    codes = system.language_codes(pair)
    parts = [system.kind, backend.output_settings(), codes, model]
    if of_pair := backend.pair_settings(*codes):
        parts.append(of_pair)
    return digest(json.dumps(parts, sort_keys=True, default=str))[:16]


def hash_contents(paths: Iterable[Path]) -> str | None:
    """A hash of the names and bytes of files, and of all below folders. None for no file."""
    digests = []
    for top in paths:
        # Unlike Path.rglob, this follows links, which is how checkpoints are often chosen.
        below = glob.glob("**", root_dir=top, recursive=True, include_hidden=True)  # noqa: PTH207
        for name in [""] if top.is_file() else sorted(below):
            if (top / name).is_file() and not {"__pycache__", ".git"} & set(Path(name).parts):
                with (top / name).open("rb") as file:
                    contents = hashlib.file_digest(file, "sha256").hexdigest()
                digests.append([Path(name).as_posix(), contents])
    return digest(json.dumps(digests)) if digests else None


def _watched(system: System, pattern: str, pair: str) -> str:
    folder = system.backend(pair).folder
    path = folder / Path(pattern).expanduser()
    matches = glob.glob(pattern, root_dir=folder, recursive=True)  # noqa: PTH207
    contents = hash_contents([path] if path.exists() else [folder / m for m in sorted(matches)])
    if contents is None:
        raise MtsuiteError(
            f"{system.name}: watch = {pattern!r} matches no file; "
            "to run without the model, watch a committed file of its checksums"
        )
    return contents
