"""Editing the cells of one key in one row. A column is added where the row has too few."""

import re
from collections.abc import Sequence
from itertools import chain, repeat

from pytest_mtsuite.files.tables import (
    SEPARATORS,
    Table,
    column_name,
    csv_text,
    find_table,
    parse_table,
)
from pytest_mtsuite.files.workbooks import read_sheets
from pytest_mtsuite.review.saving.workbook import Cells, with_cells
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.columns import is_bilingual, is_header, keys_of


def edited_workbook(data: bytes, item: Item, key: str, patterns: Sequence[str]) -> bytes:
    for sheet, rows in read_sheets(item.path, data).items():
        if item.sheet in ("", sheet) and (table := find_table(item.path, rows, _is_header)):
            return with_cells(data, sheet, _cells(table, item, key, patterns))
    raise LookupError(item.sheet)


def edited_text(text: str, item: Item, key: str, patterns: Sequence[str]) -> str:
    table = parse_table(item.path, text, _is_header)
    if table is None:
        raise LookupError(item.path)
    newline = "\n" if "\n" in text else "\r"
    header = text.split(newline)[table.line - 1].rstrip("\r")
    separator = next(s for s in SEPARATORS if _is_header([*map(column_name, header.split(s))]))
    padded = header.count(f"{separator} ") == header.count(separator)
    rows = dict(table.rows)
    for (line, column), cell in _cells(table, item, key, patterns).items():
        start = len(text) - len(text.split(newline, line - 1)[-1])
        spans = _spans(text, start, separator, padded, rows.get(line, []))
        missing = (separator + " " * padded) * (column + 1 - len(spans))
        begin, end = (spans[-1][1],) * 2 if missing else spans[column]
        text = text[:begin] + missing + _spelt(cell, separator) + text[end:]
    return text


def _is_header(names: list[str]) -> bool:
    return is_header(names) or is_bilingual(names)


def _cells(table: Table, item: Item, key: str, patterns: Sequence[str]) -> Cells:
    """Those that must change."""
    row = dict(enumerate(dict(table.rows)[item.line]))
    columns = [column for column, each in enumerate(keys_of(table.header)) if each == key]
    cells = {}
    for column in range(len(table.header), len(table.header) + len(patterns) - len(columns)):
        columns.append(column)
        cells[table.line, column] = f"{key} {len(columns)}" if len(columns) > 1 else key
    for column, pattern in zip(columns, chain(patterns, repeat("")), strict=False):
        if row.get(column, "") != pattern:
            cells[item.line, column] = pattern
    return cells


def _spans(
    text: str, at: int, separator: str, padded: bool, cells: Sequence[str]
) -> list[tuple[int, int]]:
    """Where a row's cells stand. Between tabs, only the cells as read tell quoting from text."""
    plain = re.compile(rf"[^{separator}\r\n]*")
    any_cell = re.compile(rf'"(?>(?:[^"]++|"")*)"|{plain.pattern}')
    gap = re.compile(re.escape(separator) + " *" * padded)
    spans: list[tuple[int, int]] = []
    while True:
        cell = next(plain.finditer(text, at))
        if list(cells[len(spans) :][:1]) != [cell[0]]:
            cell = next(any_cell.finditer(text, at))
        spans.append(cell.span())
        if not (between := gap.match(text, cell.end())):
            return spans
        at = between.end()


def _spelt(cell: str, separator: str) -> str:
    """Between tabs, a quotation mark inside a cell needs no quoting, and is safer without."""
    if not cell or (separator == "\t" and not re.search(r"""^["'=+@-]|\t""", cell)):
        return cell
    return csv_text([[cell]], separator).removesuffix("\r\n")
