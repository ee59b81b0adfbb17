"""Turning items into a file, and finding what it would lose by reading it back."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.files.decoding import MAX_FILE_BYTES
from pytest_mtsuite.files.writing import write_atomically
from pytest_mtsuite.suite.files import mtsuite_suite_readers, read_suites
from pytest_mtsuite.suite.item import Item, ItemKey
from pytest_mtsuite.suite.writers import (
    WRITERS,
    Draft,
    as_one_pattern,
    fields_of,
    own_meta,
    parts_of,
    values_of,
)


@dataclass(frozen=True)
class Conversion:
    content: bytes
    losses: dict[str, list[Item]]
    """For a key, the items in which it would not be the same."""


def convert(items: Sequence[Item], suffix: str) -> Conversion:
    draft = _draft(items, suffix)
    losses: dict[str, list[Item]] = {}
    content = b""
    # Reading all back at once would take several times the memory of the items.
    for part, piece in zip(parts_of(items), draft.pieces, strict=True):
        copies = _read_back(content := draft.joined([piece]), suffix)
        for item in part:
            for key in _lost_keys(item, copies.get(item.key)):
                losses.setdefault(key, []).append(item)
    if len(draft.pieces) > 1:
        content = draft.joined(draft.pieces)
    if len(content) > MAX_FILE_BYTES:
        cause = (
            f"more than {MAX_FILE_BYTES >> 20} MB, the limit for a suite; convert fewer at a time"
        )
        raise MtsuiteError(f"these items would take {cause}")
    return Conversion(content, losses)


def _draft(items: Sequence[Item], suffix: str) -> Draft:
    try:
        return WRITERS[suffix](items)
    except UnicodeEncodeError as error:
        text = error.object[max(0, error.start - 40) : error.end + 40]
        raise MtsuiteError(f"{text!r} holds half of a character; mend it first") from None


def _read_back(content: bytes, suffix: str) -> dict[ItemKey, Item]:
    with tempfile.TemporaryDirectory() as folder:
        write_atomically(path := Path(folder, f"suite{suffix}"), content)
        try:
            return {copy.key: copy for copy in read_suites([path], mtsuite_suite_readers())}
        except InputError as error:
            raise MtsuiteError(f"these items do not fit in {suffix}: {error.cause}") from None


def _lost_keys(item: Item, copy: Item | None) -> list[str]:
    if copy and values_of(copy) == values_of(item):
        return []
    before, after = _meaning(item), _meaning(copy) if copy else {}
    return [key for key in before | after if before.get(key) != after.get(key)]


def _meaning(item: Item) -> dict[str, Any]:
    """A blank sentence never counts, and a list of patterns is as good as their alternation."""
    fields = fields_of(item) | {"meta": own_meta(item)}
    fields.pop("since", None)  # it counts in the bundled files alone
    for key in ("accept", "reject"):
        fields[key] = [sentence for sentence in fields.get(key, ()) if sentence.strip()]
    for key in ("positive", "negative"):
        fields[key] = as_one_pattern(getattr(item, key)) or getattr(item, key)
    return fields
