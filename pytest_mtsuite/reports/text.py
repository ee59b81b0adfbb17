"""Tables and comparisons for a terminal."""

import shutil
import textwrap
from collections.abc import Callable, Iterator, Sequence

from pytest_mtsuite.reports.columns import fitted, width_of
from pytest_mtsuite.reports.comparison_tables import parts
from pytest_mtsuite.reports.table import Cell, Table
from pytest_mtsuite.results.compare import Comparison
from pytest_mtsuite.text import printable

Paint = Callable[..., str]
"""``paint(text, red=True)``: the text in colour, or as it is."""
_MARKS = {"best": "*", "tied": "~", "worse": " ", None: " "}
_LONGEST_LABEL = 24
_WIDEST_NOTE = 100
_NO_TERMINAL = (10_000, 24)


def render_comparison(comparison: Comparison) -> str:
    width = max(40, shutil.get_terminal_size(_NO_TERMINAL).columns)
    lines: list[str] = []
    for part in parts(comparison, _MARKS["best"], _MARKS["tied"]):
        if isinstance(part, str):
            lines += textwrap.wrap(part, min(width, _WIDEST_NOTE), break_on_hyphens=False)
        else:
            lines += [""] if lines and lines[-1] else []
            lines += [part.title, "", *table_lines(part, width)]
    return "\n".join([*lines, comparison.signature, ""])


def table_lines(table: Table, width: int, paint: Paint = lambda text, **_: text) -> Iterator[str]:
    """As many systems side by side as fit; the others follow below."""
    labels = ["  " * line.indented + printable(line.label) for line in table.lines]
    longest = max(map(width_of, labels))
    size_width = max(len(line.size) for line in table.lines) + 1
    blocks = [_block(each, paint) for each in table.by_system()]
    while blocks:
        shown = [blocks.pop(0)]
        room = width - size_width - shown[0][0]
        while blocks and room - blocks[0][0] >= min(longest, _LONGEST_LABEL):
            room -= blocks[0][0]
            shown.append(blocks.pop(0))
        label_width = min(longest, max(room, 12))
        starts = [
            paint(fitted(label, label_width) + line.size.rjust(size_width), bold=line is table.head)
            for label, line in zip(labels, table.lines, strict=True)
        ]
        rows = zip(
            [" " * (label_width + size_width), *starts], *(each for _, each in shown), strict=True
        )
        titles, head, *lines = ("".join(row).rstrip() for row in rows)
        rule = "-" * (label_width + size_width + sum(wide for wide, _ in shown))
        size = len(table.body)
        yield from [titles, head] if titles else [head, rule]
        yield from [*lines[:size], *[rule] * bool(table.foot), *lines[size:], ""]


def _block(table: Table, paint: Paint) -> tuple[int, list[str]]:
    """One system's columns: their width, and their lines below its name."""
    cells = zip(*(line.cells for line in table.lines), strict=True)
    columns = [_column(each, paint, marks=not table.title) for each in cells]
    width = sum(wide for wide, _ in columns) + 1
    title = paint(fitted(printable(table.title), width - 2), bold=True) if table.title else ""
    rows = zip(*(texts for _, texts in columns), strict=True)
    return width, [f"  {title}", *(" " + "".join(row) for row in rows)]


def _column(cells: Sequence[Cell], paint: Paint, marks: bool) -> tuple[int, list[str]]:
    """Figures end below one another, whatever stands after them."""
    aside = max(len(cell.aside) for cell in cells)
    texts = [
        cell.text + _MARKS[cell.standing] * marks + cell.aside.ljust(aside * bool(row))
        for row, cell in enumerate(cells)
    ]
    width = max(map(width_of, texts)) + 1
    styles = [{"bold": True}, *({cell.colour: True} if cell.colour else {} for cell in cells[1:])]
    return width, [
        " " * (width - width_of(text)) + paint(text, **style)
        for text, style in zip(texts, styles, strict=True)
    ]
