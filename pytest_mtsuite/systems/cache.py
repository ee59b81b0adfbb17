"""Outputs that were translated before, by a system with the same fingerprint."""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pytest_mtsuite.config.settings import BUNDLED
from pytest_mtsuite.files.records import Record
from pytest_mtsuite.files.store import Store
from pytest_mtsuite.outputs.fault import Fault, Unfinished
from pytest_mtsuite.systems.changes import changed, explained, outline
from pytest_mtsuite.systems.fingerprint import Identity, change_since, outdated_import
from pytest_mtsuite.systems.query import Query
from pytest_mtsuite.systems.system import System

_FREE_CHECKING_SECONDS = 1
_WORK_PER_CHECK = 20
"""After the free time, saves are spaced so that checking the identity stays a small share."""


class _CachedOutput(Record, frozen=True, kw_only=True):
    kind = "outputs"

    source: str
    context: str = ""
    extras: str = ""
    sample: int = 0
    output: str
    unfinished: bool = False
    """The output then tells how."""

    @property
    def key(self) -> tuple[str, ...]:
        return self.source, self.context, self.extras, str(self.sample)

    @property
    def query(self) -> Query:
        return Query(self.source, self.context, self.extras, self.sample)

    @property
    def given(self) -> str | Fault:
        return Unfinished(self.output) if self.unfinished else self.output


def cache_name(system: System, pair: str, identity: Identity) -> str:
    """Within the folder of stored data."""
    return f"outputs/{system.kind}.{pair}.{identity.fingerprint}.jsonl"


def header_of(path: Path) -> dict[str, Any]:
    """Empty if it cannot be read. Conflict marks may stand before it."""
    with suppress(OSError, ValueError, TypeError, RecursionError), path.open("rb") as file:
        header = dict(json.loads(next((line for line in file if b"{" in line), b"")))
        return header | {"watched": dict(header.get("watched", {}))}
    return {}


class Cache:
    def __init__(self, data: Path, system: System, pair: str, identity: Identity) -> None:
        self._data, self._system, self._pair, self._identity = data, system, pair, identity
        name, backend = cache_name(system, pair, identity), system.backend(pair)
        about: dict[str, object] = {
            "backend": system.kind,
            "model": backend.describe(),
            "pair": pair,
        }
        if identity.watched:
            about |= {"settings": identity.settings, "watched": outline(identity.digests)}
        self._bundled = Store(BUNDLED / name, _CachedOutput)
        self._own = Store(data / name, _CachedOutput, about, merges_itself=True)
        self._unfolded = False
        self._unsaved: list[_CachedOutput] = []
        self._seconds_between_saves = backend.pace().seconds_between_saves
        self._next_save = self._seconds_of_checks = 0.0
        self.change = outdated_import(identity)
        """What changed during the run, after which nothing is stored."""

    def read(self) -> dict[Query, str | Fault]:
        rows = self._bundled.read() | self._own.read()
        return {row.query: row.given for row in rows.values()}

    def why_new(self) -> str | None:
        """What has changed since the most similar state of the system that has a cache."""
        if not (watched := self._identity.watched) or self._own.path.exists():
            return None
        changes = [changed(each, self._identity.digests) for each in self._earlier_outlines()]
        nearest = min(changes, key=len, default=None)
        return explained(nearest, watched.needed) if nearest else None

    def add(self, outputs: Mapping[Query, str | Fault]) -> None:
        for query, output in outputs.items():
            if isinstance(output, str):
                self._unsaved.append(_CachedOutput(**query._asdict(), output=output))
            elif isinstance(output, Unfinished) and self._system.caches_unfinished:
                record = _CachedOutput(**query._asdict(), output=output.reason, unfinished=True)
                self._unsaved.append(record)
        if time.monotonic() >= self._next_save:
            self._save()

    def close(self) -> None:
        self._save()
        if self._unfolded:
            self._own.update()

    def _save(self) -> None:
        if not self._unsaved or self.change:
            return
        start = time.monotonic()
        self.change = change_since(self._identity, self._system, self._pair, self._data)
        spent = time.monotonic() - start
        if not self.change:
            self._own.append(self._unsaved)
            self._unsaved, self._unfolded = [], True
            self._seconds_of_checks += spent
            pause = spent * _WORK_PER_CHECK * (self._seconds_of_checks > _FREE_CHECKING_SECONDS)
            self._next_save = time.monotonic() + max(pause, self._seconds_between_saves)

    def _earlier_outlines(self) -> Iterator[dict[str, str]]:
        """The newest first."""
        paths = self._own.path.parent.glob(f"{self._system.kind}.{self._pair}.*.jsonl")
        for path in sorted(paths, key=lambda path: -path.lstat().st_mtime):
            if (header := header_of(path)).get("settings") == self._identity.settings:
                yield header["watched"]
