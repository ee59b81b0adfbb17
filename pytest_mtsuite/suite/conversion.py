"""Turning items into a file, and finding what it would lose by reading it back."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError, MtsuiteError, unknown
from pytest_mtsuite.files.writing import write_atomically
from pytest_mtsuite.suite.files import mtsuite_suite_readers, read_suites
from pytest_mtsuite.suite.item import Item
from pytest_mtsuite.suite.writers import WRITERS, as_one_pattern, fields_of, own_meta


@dataclass(frozen=True)
class Conversion:
    content: str | bytes
    losses: dict[str, list[Item]]
    """For a key, the items in which it would not be the same."""


def convert(items: Sequence[Item], suffix: str) -> Conversion:
    if suffix not in WRITERS:
        raise MtsuiteError(unknown("kind of suite file", suffix, WRITERS))
    try:
        content = WRITERS[suffix](items)
    except UnicodeEncodeError as error:
        raise MtsuiteError(f"{error.object!r} holds half of a character; mend it first") from None
    with tempfile.TemporaryDirectory() as folder:
        write_atomically(draft := Path(folder, f"suite{suffix}"), content)
        try:
            copies = {copy.key: copy for copy in read_suites([draft], mtsuite_suite_readers())}
        except InputError as error:
            raise MtsuiteError(f"these items do not fit in {suffix}: {error.cause}") from None
    losses: dict[str, list[Item]] = {}
    for item in items:
        before = _meaning(item)
        after = _meaning(copies[item.key]) if item.key in copies else {}
        for key in before | after:
            if before.get(key) != after.get(key):
                losses.setdefault(key, []).append(item)
    return Conversion(content, losses)


def _meaning(item: Item) -> dict[str, Any]:
    """A blank sentence never counts, and a list of patterns is as good as their alternation."""
    fields = fields_of(item) | {"meta": own_meta(item)}
    for key in ("accept", "reject"):
        fields[key] = [sentence for sentence in fields.get(key, ()) if sentence.strip()]
    for key in ("positive", "negative"):
        fields[key] = as_one_pattern(getattr(item, key)) or getattr(item, key)
    return fields
