"""Saving patterns into a user's suite. Only their own place in the file is rewritten."""

import codecs
import hashlib
import os
import stat
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from pytest_mtsuite.config.settings import is_bundled
from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.files.decoding import read_bytes
from pytest_mtsuite.files.sheets import text_or_workbook
from pytest_mtsuite.files.writing import write_atomically
from pytest_mtsuite.review.saving import dfki_suite, spreadsheet, yaml_suite
from pytest_mtsuite.review.saving.draft import Draft, Patterns
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.files import Readers, mtsuite_suite_readers, read_suites
from pytest_mtsuite.suite.item import PATTERN_KEYS
from pytest_mtsuite.suite.writers import as_one_pattern, fields_of

_EDITORS: dict[str, Callable[[str, Item, str, Sequence[str]], str]] = {
    **dict.fromkeys(yaml_suite.SUFFIXES, yaml_suite.edited),
    ".json": dfki_suite.edited,
    **dict.fromkeys((".csv", ".tsv", ".txt", ".xlsx"), spreadsheet.edited_text),
}
_ENCODINGS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    b"": "utf-8",
}
_CHANGED = "The suite's file has changed since the app read it. Start the app again to save here."
_BY_HAND = (
    "the patterns cannot be saved here without changing something else; edit the file by hand"
)


@dataclass(frozen=True)
class Version:
    """Of one suite file, with those of its items that are under review."""

    path: Path
    data: bytes
    items: list[Item]

    def is_on_disk(self) -> bool:
        return read_bytes(self.path) == self.data


class Suites:
    """The files of some items, as they were when those were read."""

    def __init__(self, readers: Readers, items: Iterable[Item]) -> None:
        self._readers = readers
        self._digests = {path: _digest(path) for path in {item.path for item in items}}

    def draft(self, item: Item, typed: Patterns) -> Draft:
        known = self._digests[item.path]
        is_as_read = self._has_editor(item.path) and _digest(item.path) == known
        return Draft.of(
            item, yaml_suite.fields_as_written(item, known) if is_as_read else {}, typed
        )

    def obstacle(self, draft: Draft) -> str:
        """Why it cannot be saved, if that is known beforehand."""
        path, suffix = draft.item.path, draft.item.path.suffix.lower()
        if is_bundled(path):
            return "A bundled suite cannot be edited. Make your own copy with mtsuite convert."
        if not self._has_editor(path):
            return (
                f"No pattern can be saved in a {suffix} file. Make YAML of it with mtsuite convert."
            )
        if _digest(path) != self._digests[path]:
            return _CHANGED
        if not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
            return "The suite's file is read-only."
        return dfki_suite.obstacle(draft.changes) if suffix == ".json" else ""

    def versions(self, draft: Draft, items: Iterable[Item]) -> tuple[Version, Version]:
        """Today's, and one in which the suite's own reader finds the draft, and no other change."""
        if why := self.obstacle(draft):
            raise MtsuiteError(why)
        item, path, tried = draft.item, draft.item.path, _patterns(draft.tried())
        new = old = read_bytes(path)
        before = self._read(old, path)
        wanted = [
            replace(each, **tried) if _entry(each) == _entry(item) else each for each in before
        ]
        try:
            for key, patterns in draft.changes.items():
                new = _edited(new, item, key, patterns)
            after = self._read(new, path)
        except (InputError, LookupError, ValueError, BadZipFile):
            after = []
        if [*map(_meaning, after)] != [*map(_meaning, wanted)]:
            raise InputError(path, item.line, _BY_HAND)
        own = [each for each in items if each.path == path]
        read_again = dict(zip(map(_entry, before), after, strict=True))
        updated = [_updated(each, read_again.get(_entry(each), each)) for each in own]
        return Version(path, old, own), Version(path, new, updated)

    def replace(self, old: Version, new: Version) -> None:
        path = old.path
        lock_files = f"~${path.name}", f".~lock.{path.name}#"
        if any(path.with_name(name).exists() for name in lock_files):
            raise InputError(path, None, "it is open in a spreadsheet program; close it there")
        if not old.is_on_disk():
            raise MtsuiteError(_CHANGED)
        write_atomically(path, new.data)
        self._digests[path] = _digest(path)

    def _has_editor(self, path: Path) -> bool:
        """A plugin may read a format of its own under one of our suffixes."""
        suffix = path.suffix.lower()
        return suffix in _EDITORS and self._readers[suffix] == mtsuite_suite_readers()[suffix]

    def _read(self, data: bytes, path: Path) -> list[Item]:
        """From a hidden file beside the suite, which may name its neighbours."""
        copy = path.with_name(f".draft-{os.getpid()}-{path.name}")
        write_atomically(copy, data)
        try:
            return read_suites([copy], self._readers)
        finally:
            copy.unlink()


def _edited(data: bytes, item: Item, key: str, patterns: Sequence[str]) -> bytes:
    if isinstance(content := text_or_workbook(item.path, data), bytes):
        return spreadsheet.edited_workbook(data, item, key, patterns)
    mark = next(mark for mark in _ENCODINGS if data.startswith(mark))
    text = _EDITORS[item.path.suffix.lower()](content, item, key, patterns)
    return mark + text.encode(_ENCODINGS[mark], "backslashreplace")


def _digest(path: Path) -> str:
    return hashlib.sha256(read_bytes(path)).hexdigest() if path.is_file() else ""


def _entry(item: Item) -> tuple[object, ...]:
    """One entry of a file may make an item for each of several pairs."""
    return item.sheet, item.line, item.id, item.source


def _patterns(item: Item) -> dict[str, Any]:
    return {key: getattr(item, key) for key in PATTERN_KEYS}


def _updated(item: Item, read_again: Item) -> Item:
    """An item under review has more than its file says, such as a wildcard's target."""
    return replace(item, line=read_again.line, **_patterns(read_again))


def _meaning(item: Item) -> dict[str, Any]:
    """Patterns of which any may match mean the same as one with bars between them."""
    alternatives = {"positive": item.positive, "negative": item.negative}
    return fields_of(item) | {k: as_one_pattern(each) or each for k, each in alternatives.items()}
