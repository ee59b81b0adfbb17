"""Stored verdicts on whole sentences. They hold for every system."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pytest_mtsuite.store import Row, Rows, Schema, Store
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.text import normalise, snake_case

SCHEMA = Schema(
    "labels",
    key=("pair", "id", "source", "output", "author"),
    required=("pair", "id", "source", "output", "verdict", "author"),
    choices={"verdict": ("pass", "fail")},
)


@dataclass(frozen=True, slots=True)
class Label:
    pair: str
    id: str
    source: str
    output: str
    verdict: Literal["pass", "fail"]
    author: str
    note: str = ""

    def row(self) -> Row:
        row = {name: getattr(self, name) for name in SCHEMA.required}
        return row | {"note": self.note} if self.note else row

    def is_current_for(self, item: Item) -> bool:
        """A label stops counting when its item's source changes."""
        return self.source == item.source or normalise(self.source) == normalise(item.source)


def comparable(item: Item, sentence: str) -> str:
    """The form in which two sentences count as the same for this item."""
    return normalise(sentence).lower() if item.ignore_case else normalise(sentence)


class Labels:
    """The labels in some folders. On one sentence, an earlier folder overrules a later one."""

    def __init__(self, *folders: Path) -> None:
        self._folders = folders
        self._by_pair: dict[str, list[dict[ItemKey, list[Label]]]] = {}

    def of_item(self, item: Item) -> Iterator[Label]:
        """All of an item's labels, current or not."""
        for labels in self._layers(item.pair):
            yield from labels.get(item.key, ())

    def of_sentence(self, item: Item, sentence: str) -> list[Label]:
        """The labels that count for a sentence in its ``comparable`` form."""
        for labels in self._layers(item.pair):
            found = [
                label
                for label in labels.get(item.key, ())
                if comparable(item, label.output) == sentence and label.is_current_for(item)
            ]
            if found:
                return found
        return []

    def _layers(self, pair: str) -> list[dict[ItemKey, list[Label]]]:
        if pair not in self._by_pair:
            layers = [_read(folder, pair) for folder in self._folders]
            self._by_pair[pair] = [layer for layer in layers if layer]
        return self._by_pair[pair]


def label_store(folder: Path, pair: str, author: str) -> Store:
    """Each author has a file of their own, so that two people's labels never conflict in git."""
    return Store(folder / f"{pair}.{snake_case(author)}.jsonl", SCHEMA)


def save_labels(folder: Path, labels: Iterable[Label]) -> None:
    """Store labels. Each replaces its author's earlier label on the same output."""
    files: dict[tuple[str, str], Rows] = {}
    for label in labels:
        row = label.row()
        files.setdefault((label.pair, label.author), {})[SCHEMA.key_of(row)] = row
    for (pair, author), new in files.items():
        label_store(folder, pair, author).update(lambda rows, new=new: rows.update(new))  # type: ignore[misc]


def _read(folder: Path, pair: str) -> dict[ItemKey, list[Label]]:
    labels: dict[ItemKey, list[Label]] = {}
    for path in sorted(folder.glob(f"{pair}.*jsonl")):
        for row in Store(path, SCHEMA).read().values():
            label = Label(*[row[name] for name in SCHEMA.required], note=str(row.get("note", "")))  # type: ignore[misc]
            labels.setdefault((label.pair, label.id), []).append(label)
    return labels
