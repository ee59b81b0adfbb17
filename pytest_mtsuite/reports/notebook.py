"""A comparison as plain HTML tables, which a notebook shows in its own style."""

from html import escape

from pytest_mtsuite.reports.comparison_tables import parts
from pytest_mtsuite.reports.table import Cell, Line, Table
from pytest_mtsuite.results.compare import Comparison

_MARKS = {"best": "b", "tied": "i"}
# Jupyter would typeset what stands between two dollar signs.
_NO_FORMULAS = "tex2jax_ignore mathjax_ignore"


def render_notebook(comparison: Comparison) -> str:
    blocks = [
        f"<p>{escape(part)}</p>" if isinstance(part, str) else _table(part)
        for part in [*parts(comparison, "Bold type", "Italic type"), comparison.signature]
    ]
    return f'<div class="{_NO_FORMULAS}">{"".join(blocks)}</div>'


def _table(table: Table) -> str:
    rows = "".join(_row(line, "td") for line in (*table.body, *table.foot))
    caption = f"<caption>{escape(table.title)}</caption>"
    return f"<table>{caption}<thead>{_row(table.head, 'th')}</thead><tbody>{rows}</tbody></table>"


def _row(line: Line, tag: str) -> str:
    label = f'<th style="text-align: left">{"&emsp;" * line.indented}{escape(line.label)}</th>'
    cells = "".join(f"<{tag}>{_cell(cell)}</{tag}>" for cell in (Cell(line.size), *line.cells))
    return f"<tr>{label}{cells}</tr>"


def _cell(cell: Cell) -> str:
    text, tag = escape(cell.text), _MARKS.get(cell.standing or "")
    return (f"<{tag}>{text}</{tag}>" if tag else text) + escape(cell.aside)
