"""The items.json of the DFKI test suite."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError, unknown
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.files.json_text import parse_json
from pytest_mtsuite.suite.item import Item, make_item

OUR_KEYS = {
    "id": "id",
    "langpair": "pair",
    "category": "category",
    "phenomenon": "phenomenon",
    "source_sentence": "source",
    "positive_regex": "positive",
    "negative_regex": "negative",
    "positive_tokens": "accept",
    "negative_tokens": "reject",
}
MORE_KEYS = ("checks", "reference", "context", "note")
"""Not DFKI's, and written only for items that are judged by checks or have a reference."""
_KEYS = OUR_KEYS | {key: key for key in MORE_KEYS}

_REPEATED = "\0repeated"


def read_dfki(path: Path) -> list[Item]:
    text = read_text(path)
    document = parse_json(path, text, object_pairs_hook=_object, parse_int=str, parse_float=str)
    entries = document.get("items") if isinstance(document, dict) else document
    if not isinstance(entries, list) or _REPEATED in document:
        raise InputError(path, 1, 'expected one list of items, as {"items": [...]}')
    lines = _id_lines(text)
    return [_item(entry, path, next(lines, 1)) for entry in entries]


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entry = dict(pairs)
    if len(entry) < len(pairs):
        [(entry[_REPEATED], _)] = Counter(key for key, _ in pairs).most_common(1)
    return entry


def _id_lines(text: str) -> Iterator[int]:
    line, position = 1, 0
    for found in re.finditer(r'"id"\s*:', text):
        line += text.count("\n", position, found.start())
        position = found.start()
        yield line


def _item(entry: Any, path: Path, line: int) -> Item:
    if not isinstance(entry, dict):
        raise InputError(path, line, "each item must be a JSON object")
    if _REPEATED in entry:
        raise InputError(path, line, f"this item has the key {entry[_REPEATED]!r} twice")
    try:
        fields = {_KEYS[key]: value for key, value in entry.items() if value}
    except KeyError as error:
        raise InputError(path, line, unknown("key", error.args[0], _KEYS)) from None
    return make_item(fields, path, line)
