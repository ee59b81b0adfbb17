"""Outputs files whose rows name their items: JSON Lines and tables."""

from collections.abc import Mapping
from itertools import zip_longest
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.store import json_lines
from pytest_mtsuite.suite.item import parse_pair
from pytest_mtsuite.systems.formats.content import Content, OutputRow
from pytest_mtsuite.tables import Table, parse_table
from pytest_mtsuite.xlsx import sheet_tables

_COLUMNS = ("pair", "id", "source", "output")
_NEEDS = "needs 'output', and 'id' or 'source'"


def read_json_lines(content: Content) -> list[OutputRow] | None:
    if content.suffix not in (".jsonl", ".ndjson", ".json"):
        return None
    records = json_lines(content.path, content.text)
    return [_row(content.path, line, record) for line, record in records if not _is_header(record)]


def read_table(content: Content) -> list[OutputRow] | None:
    path = content.path
    table = _table(content)
    if table is None:
        if content.suffix in (".tsv", ".csv", ".xlsx"):
            raise InputError(path, 1, f"the header {_NEEDS}")
        return None
    if repeated := [name for name in _COLUMNS if table.header.count(name) > 1]:
        raise InputError(path, table.line, f"the header has {repeated[0]!r} twice")
    # A row that ends before its output has none, which is not the same as an empty one.
    return [_row(path, line, dict(zip_longest(table.header, cells))) for line, cells in table.rows]


def _table(content: Content) -> Table | None:
    if content.suffix != ".xlsx":
        return parse_table(content.path, content.text, _names_columns)
    tables = sheet_tables(content.path, _names_columns)
    if len(tables) > 1:
        raise InputError(content.path, None, "several sheets have outputs; give each its own file")
    return next(iter(tables.values()), None)


def _names_columns(names: list[str]) -> bool:
    return "output" in names and ("id" in names or "source" in names)


def _is_header(record: Mapping[str, Any]) -> bool:
    """So that a baseline, or a file of the cache, can serve as an outputs file."""
    return "format" in record and "kind" in record and "output" not in record


def _row(path: Path, line: int, record: Mapping[str, Any]) -> OutputRow:
    cells = {key.strip().lower(): value for key, value in record.items()}
    id_, source = _text(cells.get("id")), _text(cells.get("source"))
    if "output" not in cells or not (id_ or source):
        raise InputError(path, line, f"this row {_NEEDS}")
    if not isinstance(cells["output"], str | None):
        raise InputError(path, line, "the output must be text")
    try:
        pair = parse_pair(str(cells["pair"])) if cells.get("pair") else ""
    except ValueError as error:
        raise InputError(path, line, str(error)) from None
    return OutputRow(line, cells["output"], pair, id_, source)


def _text(value: object) -> str:
    return "" if value is None else str(value).strip()
