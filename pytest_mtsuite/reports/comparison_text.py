"""A comparison for a terminal."""

import shutil
import textwrap
from collections.abc import Iterator

from pytest_mtsuite.reports.columns import fitted, width_of
from pytest_mtsuite.reports.comparison_grid import Cell, Grid, parts
from pytest_mtsuite.results.compare import Comparison

_MARKS = {"best": "*", "tied": "~", "worse": " ", None: " "}
_WIDEST_NOTE = 100
_NO_TERMINAL = (10_000, 24)


def render_text(comparison: Comparison) -> str:
    width = max(40, shutil.get_terminal_size(_NO_TERMINAL).columns)
    lines: list[str] = []
    for part in parts(comparison, _MARKS["best"], _MARKS["tied"]):
        if isinstance(part, str):
            lines += textwrap.wrap(part, min(width, _WIDEST_NOTE), break_on_hyphens=False)
        else:
            lines += [""] if lines and lines[-1] else []
            lines += [part.title, "", *_table(part, width)]
    return "\n".join([*lines, comparison.signature, ""])


def _table(grid: Grid, width: int) -> Iterator[str]:
    labels = ["  " * line.indented + line.label for line in grid.lines]
    label_width = min(max(map(width_of, labels)), width // 2)
    size_width = max(len(line.size) for line in grid.lines) + 2
    starts = [
        fitted(label, label_width) + line.size.rjust(size_width)
        for label, line in zip(labels, grid.lines, strict=True)
    ]
    for block in grid.blocks(width - label_width - size_width):
        columns = map(_column, zip(*(line.cells for line in block.lines), strict=True))
        head, *lines = ["  ".join(row) for row in zip(starts, *columns, strict=True)]
        rule, size = "-" * (width_of(head) - 1), len(block.body)
        foot = [rule, *lines[size:]] if block.foot else []
        yield from (line.rstrip() for line in [head, rule, *lines[:size], *foot, ""])


def _column(cells: tuple[Cell, ...]) -> list[str]:
    """Rates end below one another, whatever stands after them."""
    head, *others = cells
    aside = max(len(cell.aside) for cell in others)
    texts = [cell.text + _MARKS[cell.standing] + cell.aside.ljust(aside) for cell in others]
    texts.insert(0, f"{head.text} ")
    width = max(map(width_of, texts))
    return [" " * (width - width_of(text)) + text for text in texts]
