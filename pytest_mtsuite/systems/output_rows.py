"""Outputs files whose rows name their items: JSON Lines and tables."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.store import json_lines
from pytest_mtsuite.suite.item import parse_pair
from pytest_mtsuite.text import normalise, split_lines

_NEEDS = "needs 'output', and 'id' or 'source'"


class OutputRow(NamedTuple):
    line: int
    output: str | None
    pair: str = ""
    id: str = ""
    source: str = ""
    """Normalised."""


def read_rows(path: Path, text: str) -> list[OutputRow] | None:
    """None for plain text."""
    if path.suffix.lower() in (".jsonl", ".ndjson", ".json"):
        records = json_lines(path, text)
    else:
        lines = split_lines(text)
        header = [name.strip().lower() for name in lines[0].split("\t")] if lines else []
        if "output" not in header or not {"id", "source"} & set(header):
            if path.suffix.lower() == ".tsv":
                raise InputError(path, 1, f"the header {_NEEDS}")
            return None
        records = _tab_separated(path, header, lines)
    return [_row(path, line, record) for line, record in records if "format" not in record]


def _tab_separated(
    path: Path, header: list[str], lines: list[str]
) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(lines[1:], 2):
        if line.strip():
            cells = line.split("\t")
            if any(cells[len(header) :]):
                raise InputError(path, number, "this row has more cells than the header")
            yield number, dict.fromkeys(header) | dict(zip(header, cells, strict=False))


def _row(path: Path, line: int, record: Mapping[str, Any]) -> OutputRow:
    cells = {key.strip().lower(): value for key, value in record.items()}
    id_, source = (normalise(str(cells.get(key) or "")) for key in ("id", "source"))
    if "output" not in cells or not (id_ or source):
        raise InputError(path, line, f"this row {_NEEDS}")
    if not isinstance(cells["output"], str | None):
        raise InputError(path, line, "the output must be text")
    try:
        pair = parse_pair(str(cells["pair"])) if cells.get("pair") else ""
    except ValueError as error:
        raise InputError(path, line, str(error)) from None
    return OutputRow(line, cells["output"], pair, id_, source)
