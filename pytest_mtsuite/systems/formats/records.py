"""Outputs files whose rows name their items: JSON Lines and tables."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.store import json_lines
from pytest_mtsuite.suite.item import parse_pair
from pytest_mtsuite.systems.formats.content import Content, OutputRow
from pytest_mtsuite.tables import Table, parse_table
from pytest_mtsuite.xlsx import sheet_tables

_COLUMNS = ("pair", "id", "source")
_OUTPUT = re.compile(r"output(?: ?\d+|:.+)?")
_NEEDS = "needs 'output', and 'id' or 'source'"


def read_json_lines(content: Content) -> list[OutputRow] | None:
    if content.suffix not in (".jsonl", ".ndjson", ".json"):
        return None
    records = json_lines(content.path, content.text)
    return [_row(content.path, line, record) for line, record in records if not _is_header(record)]


def read_table(content: Content) -> list[OutputRow] | None:
    path, is_workbook = content.path, content.suffix == ".xlsx"
    if is_workbook:
        tables = list(sheet_tables(path, _names_columns).values())
    else:
        tables = list(filter(None, [parse_table(path, content.text, _names_columns)]))
    if not tables and content.suffix in (".tsv", ".csv", ".xlsx"):
        several = "; for several systems, write 'output: NAME' above each"
        raise InputError(path, 1, f"the header {_NEEDS}{several}")
    # In text, a row that ends before its output has none, which is not the same as an empty one.
    rows = [row for table in tables for row in _rows(path, table, "" if is_workbook else None)]
    return rows if tables else None


def _rows(path: Path, table: Table, absent: str | None) -> Iterator[OutputRow]:
    columns = [name for name in table.header if _OUTPUT.fullmatch(name)]
    if repeated := [name for name in (*_COLUMNS, *columns) if table.header.count(name) > 1]:
        raise InputError(path, table.line, f"the header has {repeated[0]!r} twice")
    for line, cells in table.rows:
        record = dict.fromkeys(table.header, absent) | dict(zip(table.header, cells, strict=False))
        if any(record.get(name) for name in ("id", "source", *columns)):  # else a heading
            for name in columns:
                row = _row(path, line, record | {"output": record[name]})
                system = name.removeprefix("output:").strip() if len(columns) > 1 else ""
                yield row._replace(system=system)


def _names_columns(names: list[str]) -> bool:
    return ("id" in names or "source" in names) and any(map(_OUTPUT.fullmatch, names))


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
