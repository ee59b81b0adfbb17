"""Editing one key of one item in the text of a YAML suite."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.yaml_tree import read_documents
from pytest_mtsuite.text import normalise

SUFFIXES = (".yaml", ".yml")

_REST_OF_LINE = re.compile(r"[^\r\n]*")


class _Node(NamedTuple):
    """Unlike PyYAML's, an alias has its own place, and a block ends with its last value."""

    event: Any
    children: list["_Node"]
    end: int


def fields_as_written(item: Item, version: str) -> dict[str, Any]:
    """With what it inherits, and with its fragments by name. Empty for another format."""
    if item.path.suffix.lower() not in SUFFIXES:
        return {}
    return _written(item.path, version).get((item.line, item.id), {})


@lru_cache(maxsize=1)  # a trial asks with each key press
def _written(path: Path, version: str) -> dict[tuple[int, str], dict[str, Any]]:
    found = {}
    for file in read_documents(path):
        for phenomenon in file["phenomena"]:
            for item in phenomenon["items"]:
                levels = file, phenomenon, item
                define = {k: v for each in levels for k, v in (each.get("define") or {}).items()}
                fields = file | phenomenon | item | {"define": define}
                found[item.line, normalise(fields["id"])] = fields
    return found


def edited(text: str, item: Item, key: str, patterns: Sequence[str]) -> str:
    """An emptied key is written as ``[]``, or an inherited one would come back."""
    block = [each for each in _mappings(text) if _is_item(each, item)].pop()
    newline = "\r\n" if "\r\n" in text else "\n"
    value = _quoted(patterns[0]) if len(patterns) == 1 else f"[{', '.join(map(_quoted, patterns))}]"
    for name, old in _entries(block):
        if name.event.value == key:
            is_dashed = isinstance(old.event, yaml.SequenceStartEvent) and not old.event.flow_style
            if patterns and is_dashed:
                return _with_list(text, name, old, patterns, newline)
            return f"{text[: name.end]}: {value}{text[old.end :]}"
    if block.event.flow_style:
        end = block.children[-1].end
        return f"{text[:end]}, {key}: {value}{text[end:]}"
    end, indent = _line_end(text, block.end), " " * block.children[0].event.start_mark.column
    return f"{text[:end]}{newline}{indent}{key}: {value}{text[end:]}"


def _with_list(text: str, name: _Node, old: _Node, patterns: Sequence[str], newline: str) -> str:
    """A pattern that stays keeps its lines, with their comments."""
    ends = [_line_end(text, node.end) for node in (name, *old.children)]
    kept = {
        getattr(node.event, "value", None): text[start:end]
        for node, start, end in zip(old.children, ends, ends[1:], strict=False)
    }
    first = old.children[0].event.start_mark
    dash = text[first.index - first.column : first.index]
    lines = [kept.get(pattern, newline + dash + _quoted(pattern)) for pattern in patterns]
    return text[: ends[0]] + "".join(lines) + text[ends[-1] :]


def _quoted(pattern: str) -> str:
    return yaml.safe_dump(pattern, default_style="'", allow_unicode=True, width=2**30).strip()


def _line_end(text: str, at: int) -> int:
    return next(_REST_OF_LINE.finditer(text, at)).end()


def _is_item(node: _Node, item: Item) -> bool:
    ids = [
        getattr(value.event, "value", "")
        for name, value in _entries(node)
        if name.event.value == "id"
    ]
    return node.event.start_mark.line + 1 == item.line and [*map(normalise, ids)] == [item.id]


def _entries(node: _Node) -> Iterator[tuple[_Node, _Node]]:
    return zip(node.children[::2], node.children[1::2], strict=True)


def _mappings(text: str) -> Iterator[_Node]:
    unclosed = [_Node(None, [], 0)]
    event: Any
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append(_Node(event, [], 0))
        elif isinstance(event, yaml.NodeEvent):
            unclosed[-1].children.append(_Node(event, [], _end(text, event)))
        elif isinstance(event, yaml.CollectionEndEvent):
            node = unclosed.pop()
            end = _end(text, event) if node.event.flow_style else node.children[-1].end
            unclosed[-1].children.append(node := node._replace(end=end))
            if isinstance(event, yaml.MappingEndEvent):
                yield node


def _end(text: str, event: Any) -> int:
    """Without the empty lines that a block scalar takes in."""
    start: int = event.start_mark.index
    return start + len(text[start : event.end_mark.index].rstrip())
