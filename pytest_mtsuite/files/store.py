"""Sorted JSON Lines files that are made to be committed, and that survive a crash."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.files.json_text import Row, json_lines, to_json
from pytest_mtsuite.files.writing import reporting_os_errors, write_atomically

FORMAT = 1

Rows = dict[tuple[str, ...], Row]


@dataclass(frozen=True)
class Schema:
    """What the rows of one kind of file hold."""

    kind: str
    key: tuple[str, ...]
    required: tuple[str, ...]
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def key_of(self, row: Row) -> tuple[str, ...]:
        return tuple([row.get(name, "") for name in self.key])

    def fault_in(self, row: Row) -> str | None:
        for name in self.required:
            if not isinstance(row.get(name), str):
                return f"{name!r} is missing, or is not text"
        for name, allowed in self.choices.items():
            if row[name] not in allowed:
                return f"{name!r} must be one of {', '.join(allowed)}"
        return None


@dataclass
class _Written:
    """What a store wrote last. A reviewer changes one row of a large file with every key."""

    text: str | None = None
    rows: Rows = field(default_factory=dict)
    lines: dict[tuple[str, ...], str] = field(default_factory=dict)


@dataclass(frozen=True)
class Store:
    """One file: a header line with the format number, then a row for each key."""

    path: Path
    schema: Schema
    about: Mapping[str, str] = field(default_factory=dict)
    _written: _Written = field(default_factory=_Written, init=False, compare=False)

    def read(self) -> Rows:
        if not self._parts():
            return self._read_file(self.path)
        with self._locked():
            return self._read_all()

    def append(self, rows: Iterable[Row]) -> None:
        """Save rows at a cost that does not grow with the file. ``update`` folds them in."""
        with self._locked():
            part = self._scratch / f"{self.path.name}.{time.time_ns()}.part"
            write_atomically(part, self._text(map(to_json, rows)))

    def update(self, edit: Callable[[Rows], object] = lambda rows: None) -> None:
        """Let ``edit`` add, replace and remove rows, with no other writer in between."""
        with self._locked():
            rows = self._read_all()
            edit(rows)
            last = self._written
            lines = {
                key: last.lines[key] if last.rows.get(key) is row else to_json(row)
                for key, row in rows.items()
            }
            text = self._text(map(lines.__getitem__, sorted(lines)))
            last.text, last.rows, last.lines = text, rows, lines
            write_atomically(self.path, text, self._scratch)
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

        with reporting_os_errors(self.path):
            if not (self._scratch / ".gitignore").exists():
                write_atomically(self._scratch / ".gitignore", "*\n")
            with FileLock(self._scratch / "lock"):
                yield

    def _text(self, lines: Iterable[str]) -> str:
        header = {"format": FORMAT, "kind": self.schema.kind, **self.about}
        return "\n".join([to_json(header), *lines]) + "\n"

    def _read_all(self) -> Rows:
        rows: Rows = {}
        for path in [self.path, *self._parts()]:
            rows |= self._read_file(path)
        return rows

    def _read_file(self, path: Path) -> Rows:
        if not path.exists():
            return {}
        if (text := read_text(path)) == self._written.text:
            return dict(self._written.rows)
        lines = json_lines(path, text)
        number, header = next(lines, (1, {}))
        check_format(path, number, header.get("format"))
        if header.get("kind") != self.schema.kind:
            raise InputError(path, number, f"this is not a {self.schema.kind} file")
        rows: Rows = {}
        for number, row in lines:
            if fault := self.schema.fault_in(row):
                raise InputError(path, number, fault)
            if rows.setdefault(self.schema.key_of(row), row) != row:
                raise InputError(path, number, "an earlier line has this entry too; keep one")
        return rows


def check_format(path: Path, line: int, number: object) -> None:
    if not isinstance(number, int):
        raise InputError(path, line, "no format number: pytest-mtsuite did not write this file")
    if number > FORMAT:
        raise InputError(
            path, line, f"format {number} is newer than this release reads; upgrade pytest-mtsuite"
        )
