"""Outputs that were translated before, by a system with the same fingerprint."""

import time
from collections.abc import Mapping
from pathlib import Path

from pytest_mtsuite.config.settings import BUNDLED
from pytest_mtsuite.files.records import Record
from pytest_mtsuite.files.store import Store
from pytest_mtsuite.suite import Input
from pytest_mtsuite.systems.system import System


class _CachedOutput(Record, frozen=True, kw_only=True):
    kind = "outputs"

    source: str
    context: str = ""
    output: str

    @property
    def key(self) -> Input:
        return Input(self.source, self.context)


class Cache:
    def __init__(self, data: Path, system: System, pair: str, fingerprint: str) -> None:
        name = f"outputs/{system.kind}.{pair}.{fingerprint}.jsonl"
        about = {"backend": system.kind, "model": system.backend(pair).describe(), "pair": pair}
        self._bundled = Store(BUNDLED / name, _CachedOutput)
        self._own = Store(data / name, _CachedOutput, about)
        self._unfolded = False
        self._unsaved: dict[Input, str] = {}
        self._seconds_between_saves = system.backend(pair).pace().seconds_between_saves
        self._next_save = 0.0

    def read(self) -> dict[Input, str]:
        rows = self._bundled.read() | self._own.read()
        return {row.key: row.output for row in rows.values()}

    def add(self, outputs: Mapping[Input, str]) -> None:
        self._unsaved |= outputs
        if time.monotonic() >= self._next_save:
            self._save()

    def close(self) -> None:
        self._save()
        if self._unfolded:
            self._own.update()

    def _save(self) -> None:
        if self._unsaved:
            self._own.append(
                _CachedOutput(source=source, context=context, output=output)
                for (source, context), output in self._unsaved.items()
            )
            self._unsaved, self._unfolded = {}, True
            self._next_save = time.monotonic() + self._seconds_between_saves
