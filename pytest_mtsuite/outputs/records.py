"""Outputs files whose rows name their items: JSON Lines and tables."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.json_text import json_lines
from pytest_mtsuite.files.tables import Table, column_name, parse_table
from pytest_mtsuite.files.workbooks import sheet_tables
from pytest_mtsuite.languages import parse_pair
from pytest_mtsuite.outputs.content import Content, OutputRow
from pytest_mtsuite.suite.columns import keys_of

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
    header = _with_our_names(table.header)
    columns = [name for name in header if _OUTPUT.fullmatch(name)]
    if repeated := [name for name in (*_COLUMNS, *columns) if header.count(name) > 1]:
        raise InputError(path, table.line, f"the header has {repeated[0]!r} twice")
    pasted, pair = _has_pasted_outputs(header), None
    for line, cells in table.rows:
        record: dict[str, str | None] = dict.fromkeys(header, absent)
        record.update(zip(header, cells, strict=False))
        if pasted:
            if list(map(column_name, cells)) == table.header[: len(cells)]:
                continue
            pair = record["pair"] = record.get("pair") or pair
            record |= {name: record[name] or None for name in columns}  # nothing is pasted yet
        if any(record.get(name) for name in ("id", "source", *columns)):  # else a heading
            for name in columns:
                row = _row(path, line, record | {"output": record[name]})
                system = "" if columns == ["output"] else name.removeprefix("output:").strip()
                yield row._replace(system=system)


def _has_pasted_outputs(names: list[str]) -> bool:
    """Such a table is a suite's own sheet, and is read with the habits of one."""
    return any(name.startswith("output:") for name in names)


def _with_our_names(names: list[str]) -> list[str]:
    if not _has_pasted_outputs(names):
        return names
    return [key or name for name, key in zip(names, keys_of(names), strict=True)]


def _names_columns(names: list[str]) -> bool:
    return any(map(_OUTPUT.fullmatch, names)) and bool({"id", "source"} & {*_with_our_names(names)})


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
