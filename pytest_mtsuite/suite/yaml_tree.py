"""YAML as text-only values that know their lines, built from the C parser's events."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

import yaml
from yaml import events

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import read_text, syntax_error

MAX_DEPTH = 50
MAX_ALIASED_VALUES = 2_000_000

_QUOTING_HINT = "put patterns, and sentences with ': ' or a leading sign, in single quotes"


class Block(dict[str, Any]):
    """A mapping with its own line and each key's."""

    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]


class UnquotedList(list[Any]):
    """A list in brackets with unquoted entries, which any comma divides."""


def read_documents(path: Path) -> Iterator[Any]:
    text = read_text(path)
    try:
        yield from _Builder(path, text).documents()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if error.context_mark and re.search("quoted scalar|flow|simple key", error.context or ""):
            mark = error.context_mark
        line = mark.line + 1 if mark else 1
        tab = re.match(r" *\t", "".join(text.split("\n")[line - 1 : line]))
        hint = "indent with spaces, not tabs" if tab else _QUOTING_HINT
        raise syntax_error(path, text, line, f"not valid YAML: {error.problem}", hint) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise InputError(path, line, f"not valid YAML: {error.reason}") from None


class _Builder:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.text = text
        self.may_lose_text = re.search(r" #[^\s#]", text) is not None
        self.next_event: Any = yaml.CBaseLoader(text).get_event
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0
        self.aliased_values = 0

    def documents(self) -> Iterator[Any]:
        while (event := self.next_event()) is not None:
            is_start = type(event) is events.DocumentStartEvent
            if is_start and (document := self.value(self.next_event(), 0)) != "":
                yield document

    def fault(self, event: Any, cause: str) -> InputError:
        return InputError(self.path, event.start_mark.line + 1, cause)

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is events.AliasEvent:
            return self.alias(event)
        if event.tag is not None and not event.tag.startswith("tag:yaml.org"):
            raise self.fault(event, "text that starts with ! needs single quotes")
        values_before = self.values
        self.values += 1
        if kind is events.ScalarEvent:
            value = event.value
            if self.may_lose_text and not event.style:
                self.check_not_cut(event)
        elif depth > MAX_DEPTH:
            raise self.fault(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        elif kind is events.MappingStartEvent:
            value = self.block(event, depth + 1)
        else:
            value = self.sequence(event, depth + 1)
        if event.anchor is not None:
            self.anchors[event.anchor] = value, self.values - values_before
        return value

    def check_not_cut(self, event: Any) -> None:
        end = event.end_mark.index
        if event.value and re.compile(r" +#[^\s#]").match(self.text, end):
            cause = "# starts a comment here; quote the text, or put a space after the #"
            raise self.fault(event, cause)

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.fault(event, f"*{event.anchor} names no anchor; {_QUOTING_HINT}")
        value, size = self.anchors[event.anchor]
        self.values += size
        self.aliased_values += size
        if self.aliased_values > MAX_ALIASED_VALUES:
            raise self.fault(event, f"aliases pass the limit of {MAX_ALIASED_VALUES:,} values")
        return value

    def sequence(self, start: Any, depth: int) -> list[Any]:
        entries = []
        unquoted = start.flow_style
        while not isinstance(event := self.next_event(), events.SequenceEndEvent):
            unquoted = unquoted and isinstance(event, events.ScalarEvent) and not event.style
            entries.append(self.value(event, depth))
        return UnquotedList(entries) if unquoted else entries

    def block(self, start: Any, depth: int) -> Block:
        block = Block()
        block.line = start.start_mark.line + 1
        lines = block.lines = {}
        while type(event := self.next_event()) is not events.MappingEndEvent:
            if type(event) is not events.ScalarEvent:
                raise self.fault(event, f"a key must be plain text; {_QUOTING_HINT}")
            key, start_mark = event.value, cast("yaml.Mark", event.start_mark)
            if key in lines:
                raise self.fault(event, f"the key {key!r} is already on line {lines[key]}")
            lines[key] = start_mark.line + 1
            block[key] = self.value(self.next_event(), depth)
        if "<<" in block:
            self.merge(block)
        return block

    def merge(self, block: Block) -> None:
        merged, line = block.pop("<<"), block.lines.pop("<<")
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, Block):
                raise InputError(self.path, line, "<< takes a mapping, or a list of them")
            for key, value in other.items():
                block.setdefault(key, value)
                block.lines.setdefault(key, other.lines[key])
