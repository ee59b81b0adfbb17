"""Sorted JSON Lines files that are made to be committed, and that survive a crash."""

import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from pytest_mtsuite.errors import InputError, reporting_os_errors
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.files.json_text import json_lines, to_json
from pytest_mtsuite.files.records import FORMAT, Record, check_format, checked
from pytest_mtsuite.files.writing import write_atomically
from pytest_mtsuite.text import split_lines

R = TypeVar("R", bound=Record)
Key = tuple[str, ...]
_Entries = dict[Key, tuple[R, str]]
"""Each record with its line, which is written back as it is, whatever else it holds."""
_CONFLICT_MARK = re.compile(r"^(?:<{7}|={7}|>{7}|\|{7}).*", re.MULTILINE)


@dataclass(frozen=True)
class Store(Generic[R]):
    """One file: a header line with the format number, then a record for each key."""

    path: Path
    record: type[R]
    about: Mapping[str, object] = field(default_factory=dict)
    merges_itself: bool = False
    """For records that can be made again: both sides of a merge count, less where they differ."""
    _written: dict[str, _Entries[R]] = field(default_factory=dict, init=False, compare=False)
    """The last text written. A reviewer changes one line of a large file with every key."""

    def read(self) -> dict[Key, R]:
        with self._locked() if (parts := self._parts()) else nullcontext():
            entries = self._read_all(self._parts() if parts else [])
        return {key: record for key, (record, _) in entries.items()}

    def append(self, records: Iterable[R]) -> None:
        """Save records at a cost that does not grow with the file. ``update`` folds them in."""
        with self._locked():
            part = self._scratch / f"{self.path.name}.{time.time_ns()}.part"
            write_atomically(part, self._text(map(_line, records)))

    def update(self, edit: Callable[[dict[Key, R]], object] = lambda records: None) -> None:
        """Let ``edit`` add, replace and remove records, with no other writer in between."""
        with self._locked():
            old = self._read_all(self._parts())
            records = {key: record for key, (record, _) in old.items()}
            edit(records)
            new = {
                key: old[key] if key in old and old[key][0] == record else (record, _line(record))
                for key, record in records.items()
            }
            text = self._text(new[key][1] for key in sorted(new))
            attributes = self.path.with_name(".gitattributes")
            if self.merges_itself and not attributes.exists():
                write_atomically(attributes, f"*{self.path.suffix} merge=union\n", self._scratch)
            write_atomically(self.path, text, self._scratch)
            self._written.clear()
            self._written[text] = new
            for part in self._parts():
                part.unlink()

    @property
    def _scratch(self) -> Path:
        return self.path.parent / ".work"

    def _parts(self) -> list[Path]:
        parts = self._scratch.glob("*.part")
        return sorted(part for part in parts if part.name.startswith(f"{self.path.name}."))

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock

        with reporting_os_errors(self.path, "written"):
            if not (self._scratch / ".gitignore").exists():
                write_atomically(self._scratch / ".gitignore", "*\n")
            with FileLock(self._scratch / "lock"):
                yield

    def _text(self, lines: Iterable[str]) -> str:
        header = {"format": FORMAT, "kind": self.record.kind, **self.about}
        return "\n".join([to_json(header), *lines]) + "\n"

    def _read_all(self, parts: list[Path]) -> _Entries[R]:
        entries: _Entries[R] = {}
        for path in filter(Path.exists, [self.path, *parts]):
            text = read_text(path)
            entries |= self._written.get(text) or self._parsed(path, text)
        return entries

    def _parsed(self, path: Path, text: str) -> _Entries[R]:
        if self.merges_itself:
            text = _CONFLICT_MARK.sub("", text)
        rows, lines = json_lines(path, text), split_lines(text)
        self._check_header(path, *next(rows, (1, {})))
        entries: _Entries[R] = {}
        disputed = set()
        for number, row in rows:
            if self.merges_itself and "format" in row:
                self._check_header(path, number, row)
                continue
            try:
                record = checked(row, self.record)
            except ValueError as error:
                raise InputError(path, number, str(error)) from None
            if entries.setdefault(record.key, (record, lines[number - 1]))[0] != record:
                if not self.merges_itself:
                    raise InputError(path, number, "an earlier line has this entry too; keep one")
                disputed.add(record.key)
        for key in disputed:
            del entries[key]
        return entries

    def _check_header(self, path: Path, number: int, header: Mapping[str, object]) -> None:
        check_format(path, number, header.get("format"))
        if header.get("kind") != self.record.kind:
            raise InputError(path, number, f"this is not a {self.record.kind} file")


def _line(record: Record) -> str:
    return to_json(msgspec.to_builtins(record))
