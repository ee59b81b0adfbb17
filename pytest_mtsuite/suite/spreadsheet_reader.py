"""Suites as linguists keep them: CSV, TSV and XLSX, with one item in each row."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.suite.columns import REPEATABLE, header_faults, is_header, keys_of
from pytest_mtsuite.suite.item import Item, made_up_id, make_item
from pytest_mtsuite.tables import Table, column_name, find_table, parse_table, unguarded
from pytest_mtsuite.text import read_text
from pytest_mtsuite.xlsx import read_sheets

_GROUPS = ("pair", "category", "phenomenon")
_FORMULA_ERRORS = frozenset(("#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#ERROR!"))
_NO_HEADER = (
    "no header of a suite, such as: direction, category, phenomenon, source, correct, incorrect"
)


def read_text_table(path: Path) -> list[Item]:
    table = parse_table(path, read_text(path), is_header)
    if table is None:
        raise InputError(path, 1, _NO_HEADER)
    rows = [(line, list(map(unguarded, cells))) for line, cells in table.rows]
    return list(_items(path, Table(table.line, table.header, rows)))


def read_workbook(path: Path) -> list[Item]:
    tables = sheet_tables(path)
    if not tables:
        raise InputError(path, 1, _NO_HEADER)
    items: list[Item] = []
    for name, table in tables.items():
        try:
            items += _items(path, table)
        except InputError as error:
            sheet = f"sheet {name!r}: " if len(tables) > 1 else ""
            raise InputError(path, error.line, sheet + error.cause) from None
    return items


def sheet_tables(path: Path) -> dict[str, Table]:
    """A sheet without a header is a legend or the like."""
    sheets = read_sheets(path).items()
    return {name: table for name, rows in sheets if (table := find_table(path, rows, is_header))}


def _items(path: Path, table: Table) -> Iterator[Item]:
    if faults := header_faults(table.header):
        raise InputError(path, table.line, "; ".join(faults))
    keys = keys_of(table.header)
    above: dict[str, str] = {}
    for line, cells in table.rows:
        fields = _fields(path, line, table.header, keys, cells)
        if _is_header_again(cells, keys.index("source")):
            continue
        above = _groups(above, fields)
        if len(fields) <= 1 and fields.keys() <= {*_GROUPS, "id", "meta"}:
            continue  # a heading or a footnote
        category = above.get("category") or above.get("phenomenon") or path.stem
        fields = {"category": category, "phenomenon": category} | fields | above
        if "id" not in fields:
            # Names stay out of it, so that labels and baselines outlive a renaming.
            fields["id"] = made_up_id(fields.get("source", ""), fields.get("context", ""))
        yield make_item(fields, path, line)


def _is_header_again(cells: list[str], source: int) -> bool:
    titles = [column_name(cell) for cell in cells[source : source + 1]]
    return keys_of(titles) == ["source"] and is_header([cell.lower() for cell in cells])


def _groups(above: dict[str, str], fields: dict[str, Any]) -> dict[str, str]:
    """An empty or merged cell repeats the one above, but no phenomenon outlives its category."""
    groups = above | {key: fields[key] for key in _GROUPS if key in fields}
    if groups.get("category") != above.get("category") and "phenomenon" not in fields:
        groups.pop("phenomenon", None)
    return groups


def _fields(
    path: Path, line: int, header: list[str], keys: list[str | None], cells: list[str]
) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    meta: dict[str, Any] = {}
    for column, (name, key, cell) in enumerate(zip(header, keys, cells, strict=False), 1):
        if not cell.strip():
            continue
        if key == "meta":
            meta |= _mapping(cell)
        elif key is None:
            meta[name if name and name not in meta else f"column {column}"] = cell
        elif cell in _FORMULA_ERRORS:
            cause = f"{name}: {cell} is what is left of a text taken for a formula; type it again"
            raise InputError(path, line, cause)
        elif key in REPEATABLE:
            fields.setdefault(key, []).append(cell)
        else:
            fields[key] = cell
    return fields | {"meta": meta} if meta else fields


def _mapping(cell: str) -> dict[str, Any]:
    try:
        value = json.loads(cell, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        value = None
    return value if isinstance(value, dict) else {"meta": cell}
