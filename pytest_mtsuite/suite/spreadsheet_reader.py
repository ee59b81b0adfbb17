"""Suites as linguists keep them: CSV, TSV and XLSX, with one item in each row."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.files.tables import Table, column_name, parse_table, unguarded
from pytest_mtsuite.files.workbooks import sheet_tables
from pytest_mtsuite.suite.columns import REPEATABLE, header_faults, is_header, keys_of
from pytest_mtsuite.suite.item import Item, made_up_id, make_item

_GROUPS = ("pair", "category", "phenomenon")
_FORMULA_ERRORS = frozenset(("#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#ERROR!"))
_FILL_IN = (
    "an empty cell repeats the one above, so if the rows were sorted, "
    "fill in each row's direction, category and phenomenon"
)
_NO_HEADER = (
    "no header of a suite, such as: direction, category, phenomenon, source, correct, incorrect"
)


def read_text_table(path: Path) -> list[Item]:
    table = parse_table(path, read_text(path), is_header)
    if table is None:
        raise InputError(path, 1, _NO_HEADER)
    rows = [(line, list(map(unguarded, cells))) for line, cells in table.rows]
    return _items(path, {"": Table(table.line, table.header, rows)})


def read_workbook(path: Path) -> list[Item]:
    tables = sheet_tables(path, is_header)
    if not tables:
        raise InputError(path, 1, _NO_HEADER)
    return _items(path, tables if len(tables) > 1 else {"": next(iter(tables.values()))})


def _items(path: Path, tables: Mapping[str, Table]) -> list[Item]:
    items: list[Item] = []
    for sheet, table in tables.items():
        try:
            items += [make_item(row, path, line, sheet=sheet) for line, row in _rows(path, table)]
        except InputError as error:
            cause = f"sheet {sheet!r}: {error.cause}" if sheet else error.cause
            raise InputError(path, error.line, cause) from None
    return items


def _rows(path: Path, table: Table) -> Iterator[tuple[int, dict[str, Any]]]:
    if faults := header_faults(table.header):
        raise InputError(path, table.line, "; ".join(faults))
    keys = keys_of(table.header)
    above: dict[str, str] = {}
    ungrouped = 0  # the line of the first item that has no category or phenomenon
    for line, cells in table.rows:
        fields = _fields(path, line, table.header, keys, cells)
        if _is_header_again(cells, keys.index("source")):
            continue
        above = _groups(above, fields)
        if fields.keys() <= set(_GROUPS) or fields.keys() in ({"id"}, {"meta"}):
            continue  # a heading or a footnote
        if "pair" not in above:
            raise InputError(path, line, f"this row has no direction, such as de-en; {_FILL_IN}")
        category = above.get("category") or above.get("phenomenon")
        if category and ungrouped:
            cause = f"this row has no category or phenomenon, though later ones do; {_FILL_IN}"
            raise InputError(path, ungrouped, cause)
        ungrouped = ungrouped or (0 if category else line)
        category = category or path.stem
        if "id" not in fields:
            # Names stay out of it, so that labels and baselines outlive a renaming.
            fields["id"] = made_up_id(fields.get("source", ""), fields.get("context", ""))
        yield line, {"category": category, "phenomenon": category} | fields | above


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
