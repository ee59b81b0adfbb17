"""Suites as linguists keep them: CSV, TSV and XLSX, with one item in each row."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.suite.columns import REPEATABLE, is_header, key_of, title_meant
from pytest_mtsuite.suite.item import Item, ItemKey, made_up_id, make_item
from pytest_mtsuite.tables import Table, find_table, parse_table, unguarded
from pytest_mtsuite.text import read_text, snake_case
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
    keys = _keys(path, table)
    above: dict[str, str] = {}
    made_up: dict[ItemKey, int] = {}
    for line, cells in table.rows:
        fields = _fields(path, line, table.header, keys, cells)
        if key_of(fields.get("source", "").lower()) == "source" and _is_header_again(cells):
            continue
        above = _groups(above, fields)
        if len(fields) <= 1 and fields.keys() <= {*_GROUPS, "id", "meta"}:
            continue  # a heading or a footnote
        category = above.get("category") or above.get("phenomenon") or path.stem
        fields = {"category": category, "phenomenon": category} | fields | above
        if "id" in fields:
            yield make_item(fields, path, line)
            continue
        phenomenon = snake_case(above.get("phenomenon") or above.get("category") or "")
        fields["id"] = made_up_id(phenomenon, fields.get("source", ""), fields.get("context", ""))
        item = make_item(fields, path, line)
        if (first := made_up.setdefault(item.key, line)) != line:
            cause = (
                f"line {first} has this source and phenomenon too; merge them, or give each an id"
            )
            raise InputError(path, line, cause)
        yield item


def _is_header_again(cells: list[str]) -> bool:
    return is_header([cell.lower() for cell in cells])


def _groups(above: dict[str, str], fields: dict[str, Any]) -> dict[str, str]:
    """An empty or merged cell repeats the one above, but no phenomenon outlives its category."""
    groups = above | {key: fields[key] for key in _GROUPS if key in fields}
    if groups.get("category") != above.get("category") and "phenomenon" not in fields:
        groups.pop("phenomenon", None)
    return groups


def _keys(path: Path, table: Table) -> list[str | None]:
    keys = [key_of(name) for name in table.header]
    for name, key in zip(table.header, keys, strict=True):
        if key is None and (meant := title_meant(name)):
            cause = f"unknown column {name!r}; did you mean {meant!r}? If not, rename it"
            raise InputError(path, table.line, cause)
        if key and key not in REPEATABLE and keys.count(key) > 1:
            raise InputError(path, table.line, f"the header has two columns for the {key}")
    for key, title in (("source", "'source'"), ("pair", "'direction', with a pair such as de-en")):
        if key not in keys:
            raise InputError(path, table.line, f"the header needs a column {title}")
    return keys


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
