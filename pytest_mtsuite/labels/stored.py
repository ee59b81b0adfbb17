"""The labels in a folder: finding those that count, and changing them."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from pytest_mtsuite.files.store import Key, Store
from pytest_mtsuite.labels.label import Edit, Label
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import snake_case

_WITHDRAWN = "withdrawn"
"""A folder of their own, where no other reader of label files takes them for labels."""


class Labels:
    def __init__(self, folder: Path | None = None, author: str = "") -> None:
        self.set_aside: Collection[Label] = ()
        """Labels that ``all_of`` leaves out, so that no answer replaces them."""
        self._folder, self._author = folder, author
        self._by_pair: dict[str, dict[ItemKey, list[Label]]] = {}
        self._by_sentence: dict[Item, dict[tuple[str, str], list[Label]]] = {}
        self._files: dict[Label, set[Path]] = {}
        self._stores: dict[Path, Store[Label]] = {}
        self._stamps: dict[str, dict[Path, tuple[int, ...]]] = {}

    def only_by(self, author: str) -> "Labels":
        """The same folder, as if nobody else had written to it."""
        return Labels(self._folder, author)

    def all_of(self, item: Item) -> Sequence[Label]:
        labels = self._of_pair(item.pair).get(item.key, ())
        return labels and [
            each for each in labels if not each.withdrawn and each not in self.set_aside
        ]

    def of_item(self, item: Item) -> Sequence[Label]:
        """Those on the phenomenon, current or not."""
        return [each for each in self.all_of(item) if not each.finding]

    def of_findings(self, item: Item) -> Sequence[Label]:
        return [each for each in self.all_of(item) if each.finding]

    def on(self, item: Item, output: str, finding: str = "") -> Sequence[Label]:
        """Those on one output's phenomenon, or on one of its findings, counting or not."""
        if item.key not in self._of_pair(item.pair):
            return ()
        if item not in self._by_sentence:
            self._by_sentence[item] = grouped(
                self.all_of(item), lambda each: (item.comparable(each.output), each.finding)
            )
        return self._by_sentence[item].get((item.comparable(output), finding), ())

    def withdrawn(self, item: Item, output: str, finding: str = "") -> list[Label]:
        """The traces of those that were removed from one output."""
        traces = [each for each in self._of_pair(item.pair).get(item.key, ()) if each.withdrawn]
        subject = item.comparable(output), finding
        return [each for each in traces if (item.comparable(each.output), each.finding) == subject]

    def counting(self, item: Item, output: str, finding: str = "") -> list[Label]:
        """Those on one output that are current, and not overruled."""
        current = [label for label in self.on(item, output, finding) if label.is_current_for(item)]
        overruling = [label for label in current if label.overrules]
        return [label for label in current if not any(map(label.is_overruled_by, overruling))]

    def dismiss(self, item: Item, output: str, finding: str) -> bool:
        return {label.verdict for label in self.counting(item, output, finding)} == {"pass"}

    def holds(self, label: Label) -> bool:
        return label in self._of_pair(label.pair).get((label.pair, label.id), ())

    def by_item(self, pairs: Collection[str]) -> dict[ItemKey, list[Label]]:
        """The labels of some pairs, whether a suite has their items or not."""
        return {
            key: standing
            for pair in sorted(pairs)
            for key, own in self._of_pair(pair).items()
            if (standing := [label for label in own if not label.withdrawn])
        }

    def among(self, items: Sequence[Item]) -> list[Item]:
        """The items that have a label."""
        labelled = self.by_item({item.pair for item in items})
        return [item for item in items if item.key in labelled] if labelled else []

    def pairs(self) -> set[str]:
        return {path.name.partition(".")[0] for path in self._paths("*-*")}

    def file_of(self, label: Label) -> Path:
        """Each author has a file of their own, so that two people's labels never conflict."""
        if label in self._files:
            return min(self._files[label])
        assert self._folder is not None
        folder = self._folder / _WITHDRAWN if label.withdrawn else self._folder
        return folder / _file_name(label.pair, label.author)

    def apply(self, edit: Edit) -> None:
        """Make a change on disk, and then here."""
        for pair, _ in edit.items:
            self._of_pair(pair)
        added = grouped(edit.added, self.file_of)
        places = [(path, each) for each in edit.removed for path in self._files.get(each, ())]
        removed = grouped(places, lambda place: place[0])
        # Files that gain a label come first, so that a crash between two files loses none.
        for path in added | removed:
            part = Edit(
                tuple(added.get(path, ())), tuple(each for _, each in removed.get(path, ()))
            )
            self._stores.setdefault(path, Store(path, Label)).update(partial(_edit_file, part))
            self._by_sentence.clear()
            self._stamps[path.name.partition(".")[0]][path] = _stamp(path)
            for label in part.removed:
                of_pair, key = self._by_pair[label.pair], (label.pair, label.id)
                of_pair[key] = [each for each in of_pair.get(key, ()) if each != label]
            for label in part.added:
                of_pair, key = self._by_pair[label.pair], (label.pair, label.id)
                of_pair[key] = [*(e for e in of_pair.get(key, ()) if e.key != label.key), label]
                self._files.setdefault(label, set()).add(path)

    def refresh(self) -> set[ItemKey]:
        """Take in what other programs have written since, and return the items that it touches."""
        touched = set()
        for pair in list(self._by_pair):
            if self._stamps_of(pair) != self._stamps[pair]:
                old, new = self._by_pair[pair], self._read(pair)
                touched |= {key for key in old | new if old.get(key) != new.get(key)}
                self._by_sentence.clear()
        return touched

    def _of_pair(self, pair: str) -> dict[ItemKey, list[Label]]:
        return self._by_pair[pair] if pair in self._by_pair else self._read(pair)

    def _read(self, pair: str) -> dict[ItemKey, list[Label]]:
        stamps = self._stamps_of(pair)
        labels: dict[ItemKey, list[Label]] = {}
        for path in stamps:
            for label in Store(path, Label).read().values():
                if self._author and label.author.casefold() != self._author.casefold():
                    continue
                labels.setdefault((label.pair, label.id), []).append(label)
                self._files.setdefault(label, set()).add(path)
        self._by_pair[pair], self._stamps[pair] = labels, stamps
        return labels

    def _paths(self, pair: str) -> list[Path]:
        names = _file_name(pair, self._author) if self._author else f"{pair}.*jsonl"
        folders = (self._folder, self._folder / _WITHDRAWN) if self._folder else ()
        return [path for folder in folders for path in sorted(folder.glob(names))]

    def _stamps_of(self, pair: str) -> dict[Path, tuple[int, ...]]:
        return {path: _stamp(path) for path in self._paths(pair) if path.exists()}


def _file_name(pair: str, author: str) -> str:
    # Not every locale and file system takes other letters in a name, or spells them alike.
    name = snake_case(author)
    return f"{pair}.{name if name.isascii() else name.encode('punycode').decode()}.jsonl"


def _edit_file(edit: Edit, labels: dict[Key, Label]) -> None:
    for label in edit.removed:
        if labels.get(label.key) == label:
            del labels[label.key]
    labels.update({label.key: label for label in edit.added})


def _stamp(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size
