"""What a run is to collect, in a form that can be sent to a worker on another machine."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import Field, dataclass, fields
from functools import cache
from itertools import starmap
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from pytest_mtsuite.plugin.markers import marked_by
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.term import Term

CaseKey = tuple[str, str, str]


class Case(NamedTuple):
    """One item for one system."""

    item: Item
    system: str

    @property
    def key(self) -> CaseKey:
        return self.system, self.item.pair, self.item.id


class Answer(NamedTuple):
    """All that a test needs to know of its result."""

    status: str
    verdict: str
    text: str
    output: str | None


@dataclass(frozen=True)
class Catalogue:
    items: list[Item]
    """What ``mt_item`` is parametrized over."""
    files: dict[str, list[tuple[int, str, str]]]
    """For each suite file's node id, its tests: an index into ``items``, a system and a name."""
    systems: dict[str, list[str]]
    """The pairs that each system covers."""
    held_back: dict[str, list[int]]
    """For each system, the indices of the items that are newer than its baseline's edition."""
    markers: dict[str, str]
    """The marker for each category, phenomenon, pair and tag."""
    taken_arguments: list[int]
    """The positions of pytest's path arguments that pytest is not to collect itself."""
    test_folders: list[str]
    """Suite folders with users' own tests, relative to rootdir."""
    needs_whole_selection: bool

    def cases(self) -> Iterator[Case]:
        held = self.held_cases()
        for item in self.items:
            for system, pairs in self.systems.items():
                if item.pair in pairs and (case := Case(item, system)) not in held:
                    yield case

    def held_cases(self) -> set[Case]:
        return {Case(self.items[at], name) for name, own in self.held_back.items() for at in own}

    def marks(self, item: Item) -> list[pytest.MarkDecorator]:
        return _marks("mt", *[self.markers[name] for name in marked_by(item)])

    def dumps(self) -> str:
        """ASCII JSON, which carries even a lone surrogate."""
        columns = [[*map(attrgetter(field.name), self.items)] for field in fields(Item)]
        return json.dumps(vars(self) | {"items": columns}, default=str)

    @classmethod
    def loads(cls, text: str) -> "Catalogue":
        values = json.loads(text)
        columns = map(_column, fields(Item), values["items"])
        return cls(**values | {"items": [*map(Item, *columns)]})


@cache
def _marks(*markers: str) -> list[pytest.MarkDecorator]:
    return [getattr(pytest.mark, marker) for marker in dict.fromkeys(markers)]


def _column(field: Field[Any], values: list[Any]) -> Iterable[Any]:
    """One field of all items, as it was before JSON. Every worker has to do this."""
    if field.name == "terms":
        return [tuple(starmap(_term, terms)) for terms in values]
    if field.name == "path":
        return map(cache(Path), values)
    return map(tuple, values) if field.default == () else values


def _term(source: str, targets: list[str], forbidden: list[str], from_glossary: bool) -> Term:
    return Term(source, tuple(targets), tuple(forbidden), from_glossary)
