"""A comparison as booktabs tables, to ``\\input`` into a paper."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pytest_mtsuite.reports.comparison_grid import Cell, Grid, Line, correlation_grid, rate_grid
from pytest_mtsuite.reports.comparison_notes import (
    legend,
    note_on_intervals,
    notes_on_pair,
    notes_on_run,
)
from pytest_mtsuite.results.compare import Comparison
from pytest_mtsuite.text import printable

_UPRIGHT_CHARACTERS = 70
"""Where the columns would take more than this, the names above them are rotated."""
_ROWS_ON_A_PAGE = 32
_MARKS = {"best": r"\textbf", "tied": r"\textit"}
_SPECIAL = {
    **{char: f"\\{char}" for char in "&%$#_{}"},
    # Braces keep these from being read as an argument of \\ or joined into a ligature.
    **{char: f"{{{char}}}" for char in "[]*"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "`": r"\textasciigrave{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
}
_FOREIGN = r"\mtsuitechar"
# pdfLaTeX stops at a character that the document has not set up, so show its code in its place.
_DEFINE_FOREIGN = (
    rf"\providecommand{{{_FOREIGN}}}[2]{{\ifdefined\Umathcode#1\else"
    r"\ifcsname u8:\detokenize{#1}\endcsname#1\else{[}U+#2{]}\fi\fi}"
)


def escape(text: str) -> str:
    def escaped(found: re.Match[str]) -> str:
        char = found[0]
        if char.isascii():
            return _SPECIAL.get(char, f"{char}{{}}")
        return rf"{_FOREIGN}{{{char}}}{{{ord(char):04X}}}"

    special = rf"[{re.escape(''.join(_SPECIAL))}]|([-,'])(?=\1)|[^\x00-\x7f]"
    return re.sub(special, escaped, unicodedata.normalize("NFC", text))


def render_latex(comparison: Comparison) -> str:
    """The rates of each pair, with everything that a reader needs right below them."""
    boxes, method = [], comparison.method
    for pair in comparison.pairs:
        notes = list(notes_on_pair(pair))
        if not pair.shared:
            boxes.append(_box(_small(notes)))
            continue
        marks = [legend(method, "Bold type", "Italic type")] * (len(pair.systems) > 1)
        notes = [*marks, *note_on_intervals(method), *notes, *notes_on_run(comparison)]
        boxes += _tables(rate_grid(pair, estimates=False), ["Pass rates are in percent.", *notes])
    return _file(comparison, boxes)


def render_correlations(comparison: Comparison) -> str:
    boxes: list[str] = []
    for pair in comparison.pairs:
        grid = correlation_grid(pair)
        boxes += (
            [_box(_small([grid]))] if isinstance(grid, str) else _tables(grid, [f"{grid.title}."])
        )
    return _file(comparison, boxes)


def _file(comparison: Comparison, boxes: Sequence[str]) -> str:
    head = [
        f"% {printable(comparison.signature)}",
        r"% Needs \usepackage{booktabs,graphicx} \usepackage[T1]{fontenc}",
    ]
    if len(boxes) > 1:
        head.append(r"% These are several tables: \input them outside a float, which cannot break.")
    text = "".join(boxes)
    return "\n".join([*head, *[f"{_DEFINE_FOREIGN}%"] * (_FOREIGN in text), text])


def _box(content: str, width: str = r"\linewidth", before: str = "") -> str:
    """Only commands that also work in a float and in the argument of ``\\resizebox``."""
    return f"\\par\\medskip\\noindent{{{before}\\parbox{{{width}}}{{{content}}}}}\\par\n"


def _small(notes: Sequence[str]) -> str:
    return "\n".join([r"\scriptsize\raggedright", *map(escape, notes), r"\par"])


def _tables(grid: Grid, notes: Sequence[str]) -> Iterator[str]:
    """All systems side by side, shrunk to the line if need be. A long table goes on in another."""
    pages = math.ceil(len(grid.body) / _ROWS_ON_A_PAGE)
    size = math.ceil(len(grid.body) / pages)
    for start in range(0, len(grid.body), size):
        last, body = start + size >= len(grid.body), list(grid.body[start : start + size])
        if body[0].indented:
            category = next(line for line in reversed(grid.body[:start]) if not line.indented)
            body.insert(
                0, Line(f"{category.label} (continued)", "", [Cell("")] * len(category.cells))
            )
        measured = [
            r"\sbox0{\footnotesize\setlength{\tabcolsep}{2.5pt}%",
            _tabular(replace(grid, body=body, foot=grid.foot if last else ())) + "}%",
            r"\ifdim\wd0>\linewidth\sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi",
            "",
        ]
        below = rf"\par\smallskip{_small(notes)}" if last else ""
        yield _box(rf"\usebox0{below}", r"\wd0", "\n".join(measured))


def _tabular(grid: Grid) -> str:
    sizes = bool(grid.head.size)

    def row(line: Line, cells: Iterable[str]) -> str:
        label = r"\quad " * line.indented + escape(line.label)
        return " & ".join([label, *[line.size] * sizes, *cells]) + r" \\"

    names = [escape(cell.text) for cell in grid.head.cells]
    if sum(grid.column_widths()) > _UPRIGHT_CHARACTERS:
        names = [rf"\rotatebox{{90}}{{{name}}}" for name in names]
    lines = [rf"\begin{{tabular}}{{l{'r' * (sizes + len(names))}}}", r"\toprule"]
    lines.append(row(grid.head, names))
    for section in filter(None, (grid.body, grid.foot)):
        lines += [r"\midrule", *(row(line, map(_cell, line.cells)) for line in section)]
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}"])


def _cell(cell: Cell) -> str:
    text, mark = escape(cell.text.removesuffix("%")), _MARKS.get(cell.standing or "")
    return (f"{mark}{{{text}}}" if mark else text) + escape(cell.aside.replace("%", ""))
