"""The tables of a file, whether it is a workbook or delimited text."""

from pathlib import Path

from pytest_mtsuite.files.decoding import decode, read_bytes
from pytest_mtsuite.files.tables import IsHeader, Table, find_table, parse_table
from pytest_mtsuite.files.workbooks import OLE, read_sheets

_ZIP = b"PK\x03\x04"


def text_or_workbook(path: Path, data: bytes) -> str | bytes:
    """A workbook stays as it is, under any name."""
    is_workbook = data.startswith((_ZIP, OLE)) or path.suffix.lower() == ".xlsx"
    return data if is_workbook else decode(data, path)


def tables_in(path: Path, content: str | bytes, is_header: IsHeader) -> dict[str, Table]:
    """By their sheets' names, if there are several. A sheet with no such header is a legend."""
    if isinstance(content, str):
        found = {"": parse_table(path, content, is_header)}
    else:
        sheets = read_sheets(path, content).items()
        found = {name: find_table(path, rows, is_header) for name, rows in sheets}
    tables = {name: table for name, table in found.items() if table}
    return {name if len(tables) > 1 else "": table for name, table in tables.items()}


def read_tables(path: Path, is_header: IsHeader) -> dict[str, Table]:
    return tables_in(path, text_or_workbook(path, read_bytes(path)), is_header)
