"""Outputs that were translated before, by a system with the same fingerprint."""

import time
from collections.abc import Mapping
from pathlib import Path

from pytest_mtsuite.config.settings import BUNDLED
from pytest_mtsuite.files.store import Schema, Store
from pytest_mtsuite.systems.service import Service
from pytest_mtsuite.systems.system import System

SCHEMA = Schema("outputs", key=("source", "context"), required=("source", "output"))

Segment = tuple[str, str]
"""A source as it is sent, and its context if the backend uses that."""


class Cache:
    def __init__(self, data: Path, system: System, pair: str, fingerprint: str) -> None:
        name = f"outputs/{system.kind}.{pair}.{fingerprint}.jsonl"
        about = {"backend": system.kind, "model": system.backend(pair).describe(), "pair": pair}
        self._bundled = Store(BUNDLED / name, SCHEMA)
        self._own = Store(data / name, SCHEMA, about)
        self._unfolded = False
        self._unsaved: dict[Segment, str] = {}
        # A service may finish hundreds of batches a second, and each save waits for the disk.
        self._seconds_between_saves = 1 if isinstance(system.backend(pair), Service) else 0
        self._next_save = 0.0

    def read(self) -> dict[Segment, str]:
        rows = self._bundled.read() | self._own.read()
        return {(source, context): row["output"] for (source, context), row in rows.items()}

    def add(self, outputs: Mapping[Segment, str]) -> None:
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
                {"source": source, **({"context": context} if context else {}), "output": output}
                for (source, context), output in self._unsaved.items()
            )
            self._unsaved, self._unfolded = {}, True
            self._next_save = time.monotonic() + self._seconds_between_saves
