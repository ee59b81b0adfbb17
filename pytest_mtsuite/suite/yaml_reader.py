"""The YAML suite format: a file of phenomena, each with its items."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError, unknown
from pytest_mtsuite.suite.choice import for_each_pair
from pytest_mtsuite.suite.item import KEYS, Item, make_item
from pytest_mtsuite.suite.yaml_tree import Block, UnquotedList, read_documents

_OF_ONE_ITEM = frozenset({"id", "source", "accept", "reject", "reference", "terms"})
_INHERITED = frozenset(KEYS) - _OF_ONE_ITEM - {"phenomenon"}
_FILE_KEYS = _INHERITED | {"phenomena"}
_PHENOMENON_KEYS = _INHERITED | {"name", "items"}
_ITEM_KEYS = _INHERITED | _OF_ONE_ITEM

_SENTENCE_END = re.compile(r"""[.!?…。！？]["'”“»«)]?$""")


def read_yaml(path: Path) -> list[Item]:
    return [item for document in read_documents(path) for item in _items(document, path)]


def _items(document: Any, path: Path) -> Iterator[Item]:
    file = _checked(document, _FILE_KEYS, path, 1)
    file_fields = _inherit({}, file, path)
    for entry in _entries(file, "phenomena", path):
        phenomenon = _checked(entry, _PHENOMENON_KEYS, path, file.lines["phenomena"])
        if "name" not in phenomenon:
            raise InputError(path, phenomenon.line, "this phenomenon has no name")
        shared = _inherit(file_fields, phenomenon, path)
        shared["phenomenon"] = shared.pop("name")
        shared_lines = file.lines | phenomenon.lines | {"phenomenon": phenomenon.lines["name"]}
        for item_entry in _entries(phenomenon, "items", path):
            item = _checked(item_entry, _ITEM_KEYS, path, phenomenon.lines["items"])
            _refuse_split_sentences(item, path)
            for fields in for_each_pair(_inherit(shared, item, path)):
                yield make_item(fields, path, item.line, shared_lines | item.lines)


def _checked(block: Any, allowed: frozenset[str], path: Path, line: int) -> Block:
    if not isinstance(block, Block):
        wanted = sorted(allowed - _INHERITED)
        cause = f"expected a mapping with keys such as {', '.join(wanted)}"
        if isinstance(block, str) and ":\xa0" in block:
            cause += "; a no-break space stands after a colon, where a plain one belongs"
        raise InputError(path, line, cause)
    for key in block:
        if key == "terms" and key not in allowed:
            cause = "terms belong to one item; for many, name a glossary in the setting glossaries"
            raise InputError(path, block.lines[key], cause)
        if key not in allowed:
            raise InputError(path, block.lines[key], unknown("key", key, allowed))
    return block


def _entries(block: Block, key: str, path: Path) -> list[Any]:
    entries = block.get(key)
    if not isinstance(entries, list):
        raise InputError(path, block.lines.get(key, block.line), f"expected a list of {key} here")
    return entries


def _inherit(outer: dict[str, Any], block: Block, path: Path) -> dict[str, Any]:
    """The nearest value wins. Tags add up, so that ``critical`` cannot be lost by accident."""
    fields = outer | block
    fields.pop("phenomena", None)
    fields.pop("items", None)
    for key in ("define", "meta"):
        if key in block:
            if block[key] and not isinstance(block[key], dict):
                raise InputError(path, block.lines[key], f"{key} must be a mapping")
            fields[key] = {**outer.get(key, {}), **(block[key] or {})}
    if "tags" in block:
        tags = block["tags"]
        fields["tags"] = [*outer.get("tags", ()), *(tags if isinstance(tags, list) else [tags])]
    return fields


def _refuse_split_sentences(item: Block, path: Path) -> None:
    """YAML reads ``[Yes, he did.]`` as two sentences."""
    for key in ("accept", "reject"):
        entries = item.get(key)
        if type(entries) is UnquotedList and len(entries) > 1:
            ends = [bool(_SENTENCE_END.search(entry)) for entry in entries]
            if ends[-1] and not all(ends):
                cause = f"a comma cuts off {entries[ends.index(False)]!r}; quote each sentence"
                raise InputError(path, item.lines[key], f"{key}: {cause}")
