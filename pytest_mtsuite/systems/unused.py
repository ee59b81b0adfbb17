"""The cache's files that no system can use any more."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pytest_mtsuite.errors import MtsuiteError, place
from pytest_mtsuite.files.decoding import read_bytes
from pytest_mtsuite.files.records import FORMAT
from pytest_mtsuite.languages import parse_pair
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.systems.cache import cache_name, header_of
from pytest_mtsuite.systems.changes import changed
from pytest_mtsuite.systems.fingerprint import Identity, identify
from pytest_mtsuite.systems.system import System

_NAME = re.compile(r"(?P<kind>.+)\.(?P<pair>[^.]+)\.[0-9a-f]{16}\.jsonl")


class UnusedFile(NamedTuple):
    path: Path
    model: str
    outputs: int


def unused_files(
    data: Path, systems: Sequence[System], notify: Callable[[str], None]
) -> list[UnusedFile]:
    """Raises if a system that may own a file cannot be identified."""
    unused = []
    for (kind, pair), files in grouped(_cache_files(data), _kind_and_pair).items():
        owners = list(_identified([each for each in systems if each.kind == kind], pair, data))
        in_use = {data / cache_name(system, pair, identity) for system, identity in owners}
        for path in (path for path in files if path not in in_use):
            header = header_of(path)
            doubts = (_doubt(header, system, pair, identity) for system, identity in owners)
            if doubt := next(filter(None, doubts), None):
                notify(f"{place(path)} is kept: {doubt}")
            else:
                outputs = len(read_bytes(path).splitlines()) - 1
                unused.append(UnusedFile(path, str(header.get("model", "")), outputs))
    return unused


def _cache_files(data: Path) -> Iterator[Path]:
    """Only those that this release or an earlier one wrote, under the name that they have."""
    for path in sorted((data / "outputs").glob("*.jsonl")):
        header, name = header_of(path), _NAME.fullmatch(path.name)
        is_ours = header.get("kind") == "outputs" and header.get("format") in range(1, FORMAT + 1)
        with suppress(ValueError):
            if is_ours and name and parse_pair(name["pair"]) == header.get("pair"):
                yield path


def _kind_and_pair(path: Path) -> tuple[str, str]:
    kind, pair, *_ = path.name.rsplit(".", 3)
    return kind, pair


def _identified(
    systems: Sequence[System], pair: str, data: Path
) -> Iterator[tuple[System, Identity]]:
    """Also those of other pairs, since a judge is asked in any pair."""
    for system in systems:
        try:
            if identity := identify(system, pair, data):
                yield system, identity
        except MtsuiteError as error:
            if system.covers(pair):
                cause = str(error).removeprefix(f"{system.name}: ")
                raise MtsuiteError(f"{system.name} {pair}: {cause}") from error


def _doubt(header: Mapping[str, Any], system: System, pair: str, now: Identity) -> str | None:
    """Why the file may be this system's in another shell, or on another machine."""
    if not now.watched or header.get("settings") != now.settings:
        return None
    for name in changed(header["watched"], now.digests):
        if name.startswith("$"):
            return f"{system.name} made it with another value of {name}"
        if any(f"{name}/".startswith(f"{absent}/") for absent in now.watched.absent):
            return f"{system.name} made it with {name}, which is not here"
    problem = system.backend(pair).problem()
    return problem and f"{system.name} cannot run here: {problem}"
