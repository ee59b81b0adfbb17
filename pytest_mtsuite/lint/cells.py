"""Habits of spreadsheets that mean something to a linguist, and nothing to the judge."""

import re
from collections.abc import Iterator, Sequence

import regex

from pytest_mtsuite.errors import place
from pytest_mtsuite.languages import UNSPACED
from pytest_mtsuite.lint.findings import Finding
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.grouping import grouped

# For each separator, the least length of an alternative, as a share of the source's length.
# A semicolon also stands between the clauses of one translation.
_SEPARATORS = {"\n": 1 / 3, "/": 1 / 3, "|": 1 / 3, ";": 1 / 2}
_HABITS = {
    r"\d\.\d": r"a full stop stands for any sign; write \.",
    r"(?<![\\\w])[^\W\d]{2,}\*(?=$|[ |)])": r"* repeats the last letter; for any ending, write \w*",
    r"^(?!.*\().*( \||\| )": "the space beside | is part of the alternative; delete it",
    rf"\\b[{UNSPACED}]|[{UNSPACED}]\\b": r"\b finds no word's edge in this script; delete it",
}
_LISTED = regex.compile(r"\[[^\[\]]*+\](*SKIP)(*FAIL)|(?<=\w ?)[;/、；／｜؛](?= ?\w)")


def check_cells(item: Item) -> Iterator[Finding]:
    for cell in item.accept + item.reject if item.is_from_spreadsheet else ():
        if any(_holds_alternatives(cell, item.source, mark) for mark in _SEPARATORS):
            message = f"{cell!r} counts as one sentence; give each translation a column of its own"
            yield Finding("several-sentences", item, message)
        if cell.lstrip().startswith("*") and "*" not in item.source:
            message = (
                f"the star in {cell!r} counts as part of the sentence; "
                "write a wrong sentence without it, in a column 'incorrect'"
            )
            yield Finding("starred-sentence", item, message)


def check_pattern_cells(item: Item) -> Iterator[Finding]:
    sentences = "".join((item.source, *item.accept, *item.reject))
    for pattern in item.patterns if item.is_from_spreadsheet else ():
        causes = [cause for habit, cause in _HABITS.items() if regex.search(habit, pattern)]
        if (mark := _LISTED.search(pattern)) and mark[0] not in sentences:
            causes.append(f"{mark[0]} stands for itself; alternatives are written a|b")
        for cause in causes:
            yield Finding("misread-pattern", item, f"in '{pattern}', {cause}")


def unused_columns(items: Sequence[Item]) -> Iterator[str]:
    """Notes, not findings: a spreadsheet may well have columns of its own."""
    rows = [item for item in items if item.is_from_spreadsheet]
    for path, of_file in grouped(rows, lambda item: item.path).items():
        titles = dict.fromkeys(name for item in of_file for name in item.meta)
        if names := ", ".join(repr(name) for name in titles if not name.startswith("output:")):
            yield (
                f"{place(path)}: columns that are not used for judging: {names}; "
                "rules go in 'correct', 'incorrect', 'positive' and 'negative', "
                "and a system's translations in 'output: NAME'"
            )


def _holds_alternatives(cell: str, source: str, mark: str) -> bool:
    parts = [part.strip() for part in cell.split(mark) if part.strip()]
    if len(parts) < 2 or mark in source.strip():
        return False
    if re.search(r"[.!?。]$", parts[0]):
        return True
    between_words = mark == "/" and not re.search(r"\s/|/\s", cell)  # as in and/or
    return not between_words and min(map(len, parts)) >= _SEPARATORS[mark] * len(source)
