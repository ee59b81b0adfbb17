"""A stored verdict on a whole sentence. It holds for every system."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pytest_mtsuite.files.records import Record
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.text import digest


class Label(Record, frozen=True):
    kind = "labels"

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
    finding: str = ""
    """Makes it a label on this check's finding, not on the phenomenon. A pass dismisses it."""
    sheet_row: str = ""
    """Names the spreadsheet's row that it came from, which may so be mended and imported again."""
    revision: int = 0
    """How often its author has changed or withdrawn their answer before."""
    withdrawn: bool = False
    """Makes it a mere trace of a removed label, so that no older sheet brings that back."""

    @property
    def key(self) -> tuple[str, ...]:
        return self.pair, self.id, self.source, self.output, self.author, self.finding

    @property
    def stamp(self) -> str:
        """Tells a label that somebody saw from what has replaced it since."""
        version = f"{self.round} {self.revision} {self.withdrawn}"
        return digest(self.author, self.verdict, self.note, version)[:6]

    def is_current_for(self, item: Item) -> bool:
        return item.has_input(self.source, self.context)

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
