"""A comparison as booktabs tables, to ``\\input`` into a paper."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pytest_mtsuite.reports.comparison_notes import (
    legend,
    note_on_intervals,
    notes_on_pair,
    notes_on_run,
)
from pytest_mtsuite.reports.comparison_tables import correlation_table, rate_table
from pytest_mtsuite.reports.table import Cell, Line, Table
from pytest_mtsuite.results.compare import Comparison
from pytest_mtsuite.text import visible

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


def render_comparison(comparison: Comparison) -> str:
    """The rates of each pair, with everything that a reader needs right below them."""
    boxes, method = [], comparison.method
    for pair in comparison.pairs:
        notes = list(notes_on_pair(pair))
        if not pair.shared:
            boxes.append(_box(_small(notes)))
            continue
        marks = [legend(method, "Bold type", "Italic type")] * (len(pair.systems) > 1)
        notes = [*marks, *note_on_intervals(method), *notes, *notes_on_run(comparison)]
        boxes += _tables(rate_table(pair, estimates=False), ["Pass rates are in percent.", *notes])
    return _file(comparison.signature, boxes)


def render_correlations(comparison: Comparison) -> str:
    boxes: list[str] = []
    for pair in comparison.pairs:
        table = correlation_table(pair)
        if isinstance(table, str):
            boxes.append(_box(_small([table])))
        else:
            boxes += _tables(table, [f"{table.title}."])
    return _file(comparison.signature, boxes)


def render_table(table: Table, notes: Sequence[str], signature: str) -> str:
    return _file(signature, list(_tables(table, notes)))


def _file(signature: str, boxes: Sequence[str]) -> str:
    head = [
        f"% {visible(signature)}",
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


def _tables(table: Table, notes: Sequence[str]) -> Iterator[str]:
    """All systems side by side, shrunk to the line if need be. A long table goes on in another."""
    pages = math.ceil(len(table.body) / _ROWS_ON_A_PAGE)
    size = math.ceil(len(table.body) / pages)
    for start in range(0, len(table.body), size):
        last, body = start + size >= len(table.body), list(table.body[start : start + size])
        if body[0].indented:
            category = next(line for line in reversed(table.body[:start]) if not line.indented)
            blanks = [Cell("")] * len(category.cells)
            body.insert(0, Line(f"{category.label} (continued)", "", blanks))
        measured = [
            r"\sbox0{\footnotesize\setlength{\tabcolsep}{2.5pt}%",
            _tabular(replace(table, body=body, foot=table.foot if last else ())) + "}%",
            r"\ifdim\wd0>\linewidth\sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi",
            "",
        ]
        below = rf"\par\smallskip{_small(notes)}" if last else ""
        yield _box(rf"\usebox0{below}", r"\wd0", "\n".join(measured))


def _tabular(table: Table) -> str:
    sizes = bool(table.head.size)

    def row(line: Line, cells: Iterable[str]) -> str:
        label = r"\quad " * line.indented + escape(line.label)
        return " & ".join([label, *[line.size] * sizes, *cells]) + r" \\"

    names = [escape(cell.text) for cell in table.head.cells]
    columns = zip(*(line.cells for line in table.lines), strict=True)
    width = sum(max(len(cell.text + cell.aside) for cell in each) + 3 for each in columns)
    if width > _UPRIGHT_CHARACTERS:
        names = [rf"\rotatebox{{90}}{{{name}}}" for name in names]
    lines = [rf"\begin{{tabular}}{{l{'r' * (sizes + len(names))}}}", r"\toprule"]
    lines.append(row(table.head, names))
    for section in filter(None, (table.body, table.foot)):
        lines += [r"\midrule", *(row(line, map(_cell, line.cells)) for line in section)]
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}"])


def _cell(cell: Cell) -> str:
    text, mark = escape(cell.text.removesuffix("%")), _MARKS.get(cell.standing or "")
    return (f"{mark}{{{text}}}" if mark else text) + escape(cell.aside.replace("%", ""))
