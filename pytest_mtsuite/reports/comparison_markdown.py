"""A comparison as Markdown."""

from pytest_mtsuite.reports.comparison_grid import Cell, Grid, Line, parts
from pytest_mtsuite.reports.markdown import escape, marked_up_table
from pytest_mtsuite.results.compare import Comparison

_MARKS = {"best": "**", "tied": "*", "worse": "", None: ""}


def render_markdown(comparison: Comparison) -> str:
    paragraphs = [
        escape(part) if isinstance(part, str) else _table(part)
        for part in parts(comparison, "Bold type", "Italic type")
    ]
    return "\n\n".join([*paragraphs, escape(comparison.signature)]) + "\n"


def _table(grid: Grid) -> str:
    head, *rows = (_row(line, sizes=bool(grid.head.size)) for line in grid.lines)
    return "\n".join([f"### {escape(grid.title)}", "", *marked_up_table(head, rows, 1)])


def _row(line: Line, sizes: bool) -> list[str]:
    label = "&emsp;" * line.indented + escape(line.label)
    return [label, *[line.size] * sizes, *map(_cell, line.cells)]


def _cell(cell: Cell) -> str:
    mark = _MARKS[cell.standing]
    return f"{mark}{escape(cell.text)}{mark} {escape(cell.aside)}".rstrip()
