"""A comparison as booktabs tables, to ``\\input`` into a paper."""

import re
import unicodedata
from collections.abc import Iterator

from pytest_mtsuite.compare import Comparison
from pytest_mtsuite.reports.comparison_grid import Cell, Grid, Line, parts

_CHARACTERS_IN_A_LINE = 100
_ROWS_ON_A_PAGE = 36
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
    paragraphs = [
        _small(escape(part)) if isinstance(part, str) else "\n\n".join(_tables(part))
        for part in parts(comparison, "Bold type", "Italic type")
    ]
    signature = escape(comparison.signature).replace(r"\textbar{}", r"\textbar\allowbreak{}")
    text = "\n\n".join([*paragraphs, _small(signature)])
    head = [f"% {comparison.signature}", r"% Needs \usepackage{booktabs} \usepackage[T1]{fontenc}"]
    return "\n".join([*head, *[_DEFINE_FOREIGN] * (_FOREIGN in text), text, ""])


def _small(paragraph: str) -> str:
    return rf"{{\footnotesize\raggedright {paragraph}\par}}"


def _tables(grid: Grid) -> Iterator[str]:
    """A tabular cannot break, so a wide or long table becomes several."""
    sizes = bool(grid.head.size)
    label_width = min(max(len(line.label) for line in grid.lines), _CHARACTERS_IN_A_LINE // 2)
    for block in grid.blocks(_CHARACTERS_IN_A_LINE - label_width):
        for start in range(0, len(block.body), _ROWS_ON_A_PAGE):
            end = start + _ROWS_ON_A_PAGE
            sections = [[block.head], block.body[start:end]]
            sections += [block.foot] if block.foot and end >= len(block.body) else []
            rows = ["\n".join(_row(line, sizes) for line in section) for section in sections]
            lines = [
                r"\begin{center}\footnotesize\setlength{\tabcolsep}{3pt}",
                rf"{escape(grid.title)}\par\nopagebreak\smallskip",
                rf"\begin{{tabular}}{{l{'r' * (sizes + len(block.head.cells))}}}",
                r"\toprule",
                "\n\\midrule\n".join(rows),
                r"\bottomrule",
                r"\end{tabular}",
                r"\end{center}",
            ]
            yield "\n".join(lines)


def _row(line: Line, sizes: bool) -> str:
    label = r"\quad " * line.indented + escape(line.label)
    return " & ".join([label, *[line.size] * sizes, *map(_cell, line.cells)]) + r" \\"


def _cell(cell: Cell) -> str:
    text, mark = escape(cell.text), _MARKS.get(cell.standing or "")
    return (f"{mark}{{{text}}}" if mark else text) + escape(cell.aside)
