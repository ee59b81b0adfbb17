"""Outputs files whose rows name their items: JSON Lines and tables."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.json_text import Row, json_lines
from pytest_mtsuite.files.sheets import tables_in
from pytest_mtsuite.files.tables import (
    Table,
    check_size,
    column_name,
    refuse_formula_error,
    unguarded,
)
from pytest_mtsuite.languages import parse_pair
from pytest_mtsuite.outputs.content import Content, OutputRow
from pytest_mtsuite.suite.columns import keys_of

_COLUMNS = ("pair", "id", "source", "context", "sample")
_OUTPUT = re.compile(r"output(?: ?\d+|:.+)?")
_NEEDS = "needs 'output', and 'id' or 'source'"


def read_json_lines(content: Content) -> list[OutputRow] | None:
    if content.suffix not in (".jsonl", ".ndjson", ".json"):
        return None
    records = json_lines(content.path, content.text)
    numbered = [(line, record) for line, record in records if not _is_header(record)]
    if (
        numbered
        and {"doc_id", "hypothesis"} <= numbered[0][1].keys()
        and "output" not in numbered[0][1]
    ):
        return list(_documents(content.path, numbered))
    return [_row(content.path, line, one) for line, record in numbered for one in _samples(record)]


def _samples(record: Row) -> list[Row]:
    outputs = record.get("output")
    match record:
        case {"verdict": _, "samples": [[_, _], *_] as judged}:  # a baseline's
            outputs = [each[0] if isinstance(each, list) and each else None for each in judged]
    if not (isinstance(outputs, list) and outputs):
        return [record]
    return [record | {"output": text, "sample": number} for number, text in enumerate(outputs, 1)]


def _documents(path: Path, records: list[tuple[int, Row]]) -> Iterator[OutputRow]:
    """As WMT has them since 2025. Each is a document of one segment, as in our own XML."""
    lines: dict[str, int] = {}
    for number, (line, record) in enumerate(records):
        name, output = _text(record.get("doc_id")), record.get("hypothesis", False)
        if not name or not isinstance(output, str | None):
            raise InputError(path, line, "this row needs 'doc_id', and a text as 'hypothesis'")
        if lines.setdefault(name, line) != line:
            raise InputError(path, line, f"line {lines[name]} has the document {name!r} too")
        yield OutputRow(line, output, number=number, segment=(name, "1"))


def read_table(content: Content) -> list[OutputRow] | None:
    path, is_workbook = content.path, content.workbook is not None
    tables = tables_in(path, content.workbook or content.text, _names_columns).values()
    if not tables and (is_workbook or content.suffix in (".tsv", ".csv")):
        several = "; for several systems, write 'output: NAME' above each"
        raise InputError(path, 1, f"the header {_NEEDS}{several}")
    return [row for table in tables for row in _rows(path, table, is_workbook)] if tables else None


def _rows(path: Path, table: Table, is_workbook: bool) -> Iterator[OutputRow]:
    header = _with_our_names(table.header)
    columns = [name for name in header if _OUTPUT.fullmatch(name)]
    uses = Counter(header)
    if repeated := [name for name in (*_COLUMNS, *columns) if uses[name] > 1]:
        raise InputError(path, table.line, f"the header has {repeated[0]!r} twice")
    check_size(path, len(table.rows) * len(columns), len(columns))
    pasted, pair = _has_pasted_outputs(header), ""
    # In text, a row that ends before its output has none, which is not the same as an empty one.
    absent = "" if is_workbook else None
    for line, cells in table.rows:
        record = dict(zip(header, cells, strict=False))
        for name in (*_COLUMNS, *columns):
            refuse_formula_error(path, line, name, record.get(name, ""))
        about = {name: record.get(name, "") for name in _COLUMNS}
        outputs = {name: record.get(name, absent) for name in columns}
        if pasted:
            if list(map(column_name, cells)) == table.header[: len(cells)]:
                continue
            about = about if is_workbook else {key: unguarded(each) for key, each in about.items()}
            pair = about["pair"] = about["pair"] or pair
            outputs = {name: text or None for name, text in outputs.items()}  # not pasted yet
        if about["id"] or about["source"] or any(outputs.values()):  # else a heading
            row = _row(path, line, about | {"output": None})
            for name, output in outputs.items():
                system = "" if columns == ["output"] else name.removeprefix("output:").strip()
                yield row._replace(output=output, system=system)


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
    context = cells.get("context")
    context = " ".join(map(_text, context)) if isinstance(context, list) else _text(context)
    return OutputRow(
        line, cells["output"], pair, id_, source, context=context, sample=_text(cells.get("sample"))
    )


def _text(value: object) -> str:
    return "" if value is None else str(value).strip()
