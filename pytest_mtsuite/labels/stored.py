"""The labels on disk: finding those that count, and changing them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from pytest_mtsuite.files.json_text import Row
from pytest_mtsuite.files.store import Rows, Store
from pytest_mtsuite.labels.label import SCHEMA, Edit, Label, comparable
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.text import snake_case

_Layer = dict[ItemKey, list[Label]]


class Labels:
    """The labels in some folders. On one sentence, an earlier folder overrules a later one.

    The first folder is the project's own, and the only one that is ever written.
    """

    def __init__(self, *folders: Path) -> None:
        self.set_aside: Collection[Label] = ()
        """Labels that ``own`` leaves out, so that no answer replaces them."""
        self._folders = folders
        self._by_pair: dict[str, list[_Layer]] = {}
        self._stores: dict[Path, Store] = {}
        self._stamps: dict[str, dict[Path, tuple[int, ...]]] = {}

    def of_item(self, item: Item) -> Iterator[Label]:
        """All of an item's labels, current or not."""
        for index, labels in enumerate(self._layers(item.pair)):
            for label in labels.get(item.key, ()):
                # A user's item may share its id with a bundled one, and is no edit of it.
                if (
                    index == 0
                    or label.is_current_for(item)
                    or item.path.is_relative_to(self._folders[index].parent)
                ):
                    yield label

    def own(self, item: Item) -> Sequence[Label]:
        """An item's labels in the first folder, current or not."""
        labels = self._layers(item.pair)[0].get(item.key, ())
        return [each for each in labels if each not in self.set_aside] if self.set_aside else labels

    def own_by_item(self, pairs: Collection[str]) -> dict[ItemKey, list[Label]]:
        """The first folder's labels of some pairs, whether a suite has their items or not."""
        return {
            key: own
            for pair in sorted(pairs)
            for layer in self._layers(pair)[:1]
            for key, own in layer.items()
            if own
        }

    def own_pairs(self) -> set[str]:
        files = [path for folder in self._folders[:1] for path in folder.glob("*-*.jsonl")]
        return {path.name.partition(".")[0] for path in files}

    def own_on(self, item: Item, output: str) -> list[Label]:
        """Those of ``own`` that are on one output, whether they count or not."""
        labels = self.own(item)
        sentence = comparable(item, output) if labels else ""
        return [label for label in labels if comparable(item, label.output) == sentence]

    def of_sentence(self, item: Item, sentence: str) -> list[Label]:
        """The labels that count for a sentence in its ``comparable`` form."""
        for labels in self._layers(item.pair):
            found = [
                label
                for label in labels.get(item.key, ())
                if comparable(item, label.output) == sentence and label.is_current_for(item)
            ]
            if found:
                return [label for label in found if not any(map(label.is_overruled_by, found))]
        return []

    def votes_on(self, item: Item) -> list[tuple[str, str, int]]:
        """What the item's current labels say, whoever wrote them, in order."""
        current = [label for label in self.of_item(item) if label.is_current_for(item)]
        return sorted(
            {(comparable(item, each.output), each.verdict, each.round) for each in current}
        )

    def apply(self, edit: Edit) -> None:
        """Make a change on disk, and then here."""
        for (pair, path), part in _by_file(self._folders[0], edit).items():
            layer = self._layers(pair)[0]
            self._stores.setdefault(path, Store(path, SCHEMA)).update(partial(_edit_rows, part))
            self._stamps[pair][path] = _stamp(path)
            for label in part.removed:
                others = layer.get((pair, label.id), [])
                layer[pair, label.id] = [each for each in others if each != label]
            for label in part.added:
                others, key = layer.get((pair, label.id), []), _key(label)
                layer[pair, label.id] = [each for each in others if _key(each) != key] + [label]

    def refresh(self) -> set[ItemKey]:
        """Take in what other programs have written since, and return the items that it touches."""
        touched = set()
        for pair, layers in self._by_pair.items():
            if (stamps := _stamps(self._folders[0], pair)) != self._stamps[pair]:
                old, new = layers[0], _read(self._folders[0], pair)
                touched |= {key for key in old | new if old.get(key) != new.get(key)}
                layers[0], self._stamps[pair] = new, stamps
        return touched

    def _layers(self, pair: str) -> list[_Layer]:
        if pair not in self._by_pair:
            self._stamps[pair] = _stamps(self._folders[0], pair) if self._folders else {}
            self._by_pair[pair] = [_read(folder, pair) for folder in self._folders]
        return self._by_pair[pair]


def label_store(folder: Path, pair: str, author: str) -> Store:
    """Each author has a file of their own, so that two people's labels never conflict in git."""
    # Not every locale and file system takes other letters in a name, or spells them alike.
    name = snake_case(author)
    plain = name if name.isascii() else name.encode("punycode").decode()
    return Store(folder / f"{pair}.{plain}.jsonl", SCHEMA)


def _by_file(folder: Path, edit: Edit) -> dict[tuple[str, Path], Edit]:
    """Files that gain a label come first, so that a crash between two files loses none."""
    files: dict[tuple[str, Path], tuple[list[Label], list[Label]]] = {}
    for side, labels in enumerate((edit.added, edit.removed)):
        for label in labels:
            path = label.file or label_store(folder, label.pair, label.author).path
            files.setdefault((label.pair, path), ([], []))[side].append(replace(label, file=path))
    return {key: Edit(tuple(added), tuple(removed)) for key, (added, removed) in files.items()}


def _edit_rows(edit: Edit, rows: Rows) -> None:
    for label in edit.removed:
        if (row := rows.get(_key(label))) and _label(row) == label:
            del rows[_key(label)]
    rows.update({_key(label): label.row() for label in edit.added})


def _key(label: Label) -> tuple[str, ...]:
    return tuple([getattr(label, name) for name in SCHEMA.key])


def _label(row: Row, file: Path | None = None) -> Label:
    values = [row[name] for name in SCHEMA.required]
    values += (
        str(row.get("note", "")),
        tuple(row.get("overrules", ())),
        row.get("round", 0),
        str(row.get("context", "")),
        file,
    )
    return Label(*values)


def _files(folder: Path, pair: str) -> list[Path]:
    return sorted(folder.glob(f"{pair}.*jsonl"))


def _stamp(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size


def _stamps(folder: Path, pair: str) -> dict[Path, tuple[int, ...]]:
    return {path: _stamp(path) for path in _files(folder, pair) if path.exists()}


def _read(folder: Path, pair: str) -> _Layer:
    labels: _Layer = {}
    for path in _files(folder, pair):
        for row in Store(path, SCHEMA).read().values():
            labels.setdefault((row["pair"], row["id"]), []).append(_label(row, path))
    return labels
