"""The one model of a table of figures, for any format to lay out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pytest_mtsuite.results.compare import Standing


class Cell(NamedTuple):
    text: str
    standing: Standing | None = None
    aside: str = ""
    """The interval and the estimated rate."""
    colour: str = ""
    interval: tuple[str, ...] = ()
    """A rate's bounds, whether or not ``aside`` shows them."""
    estimate: str = ""


class Line(NamedTuple):
    label: str
    size: str
    cells: Sequence[Cell]
    indented: bool = False
    path: tuple[str, ...] | None = None
    """The group whose rates the line has. It is empty for all items."""


@dataclass(frozen=True)
class Table:
    title: str
    head: Line
    body: Sequence[Line]
    foot: Sequence[Line] = ()
    systems: Sequence[str] = ()
    """Where a system has several columns, the system of each column."""

    @property
    def lines(self) -> list[Line]:
        return [self.head, *self.body, *self.foot]

    def by_system(self) -> list["Table"]:
        """A table for each system's columns, or else for each column."""
        names = self.systems or range(len(self.head.cells))
        return [
            self._only([at for at, each in enumerate(names) if each == name])
            for name in dict.fromkeys(names)
        ]

    def _only(self, columns: list[int]) -> "Table":
        head, *lines = (
            each._replace(cells=[each.cells[at] for at in columns]) for each in self.lines
        )
        title, size = self.systems[columns[0]] if self.systems else "", len(self.body)
        return Table(title, head, lines[:size], lines[size:])
