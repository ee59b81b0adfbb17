"""Editing one key of one item in the text of DFKI's items.json."""

import json
import re
from collections.abc import Mapping, Sequence

from pytest_mtsuite.files.json_text import JSON_STRING
from pytest_mtsuite.languages import parse_pair
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.writers import as_one_pattern
from pytest_mtsuite.text import normalise

_ITEM = re.compile(rf'\{{(?>(?:{JSON_STRING}|[^{{}}"]++)*)\}}')
_LIST = rf'\[(?>(?:{JSON_STRING}|[^]"]++)*)]'
_MEMBER = re.compile(rf"(\s*)({JSON_STRING})(\s*:\s*)({JSON_STRING}|{_LIST}|[^,}}\s]+)")


def obstacle(changes: Mapping[str, Sequence[str]]) -> str:
    if "positive_all" in changes:
        return "DFKI's format has no patterns that all must match. Write one, as (?=.*a)(?=.*b)."
    if any(as_one_pattern(tuple(patterns)) is None for patterns in changes.values()):
        return "DFKI's format has one pattern of each kind, and these cannot be joined. Write one."
    return ""


def edited(text: str, item: Item, key: str, patterns: Sequence[str]) -> str:
    escapes = text.isascii() and "\\u" in text
    name = f'"{key}_regex"'
    value = json.dumps(as_one_pattern(tuple(patterns)), ensure_ascii=escapes)
    found = [each for each in _ITEM.finditer(text) if _is_item(each[0], item)].pop()
    members = list(_MEMBER.finditer(text, *found.span()))
    for member in members:
        if member[2] == name:
            return text[: member.start(4)] + value + text[member.end(4) :]
    last = members[-1]
    return f"{text[: last.end()]},{last[1]}{name}{last[3]}{value}{text[last.end() :]}"


def _is_item(text: str, item: Item) -> bool:
    entry = json.loads(text, parse_int=str, parse_float=str)
    if "source_sentence" not in entry:
        return False
    return normalise(entry["id"]) == item.id and parse_pair(entry["langpair"]) == item.pair
