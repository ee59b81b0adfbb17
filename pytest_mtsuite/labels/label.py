"""A stored verdict on a whole sentence. It holds for every system."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pytest_mtsuite.files.json_text import Row
from pytest_mtsuite.files.store import Schema
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.text import normalise


class _LabelSchema(Schema):
    def fault_in(self, row: Row) -> str | None:
        if "overrules" in row or "round" in row:
            authors = row.get("overrules")
            if not isinstance(authors, list) or not all(isinstance(name, str) for name in authors):
                return "'overrules' must be a list of authors"
            if not isinstance(row.get("round"), int):
                return "'round' must be a whole number"
        return super().fault_in(row)


SCHEMA = _LabelSchema(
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
    overrules: tuple[str, ...] = ()
    """The authors whose opposite labels this one's author saw, and decided against."""
    round: int = 0
    """Higher than the overruled labels' own, so that their authors can overrule in turn."""
    context: str = ""
    file: Path | None = field(default=None, compare=False)

    def row(self) -> Row:
        row = {name: getattr(self, name) for name in SCHEMA.required}
        if self.context:
            row["context"] = self.context
        if self.note:
            row["note"] = self.note
        if self.overrules:
            row |= {"overrules": list(self.overrules), "round": self.round}
        return row

    def is_current_for(self, item: Item) -> bool:
        """A label stops counting when its item's source or context changes."""
        same_context = self.context == item.context or normalise(self.context) == normalise(
            item.context
        )
        return same_context and item.has_source(self.source)

    def is_overruled_by(self, other: "Label") -> bool:
        return (
            self.author in other.overrules
            and self.round < other.round
            and self.verdict != other.verdict
        )


@dataclass(frozen=True)
class Edit:
    """A change to the stored labels that can be taken back."""

    added: tuple[Label, ...] = ()
    removed: tuple[Label, ...] = ()

    @classmethod
    def joining(cls, edits: Sequence["Edit"]) -> "Edit":
        added = tuple(label for edit in edits for label in edit.added)
        return cls(added, tuple(label for edit in edits for label in edit.removed))

    def undone(self) -> "Edit":
        return Edit(self.removed, self.added)

    @property
    def items(self) -> set[ItemKey]:
        return {(label.pair, label.id) for label in self.added + self.removed}


def comparable(item: Item, sentence: str) -> str:
    """The form in which two sentences count as the same for this item."""
    return normalise(sentence).lower() if item.ignore_case else normalise(sentence)
