"""Workbooks, read and written as text."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.files.decoding import check_unpacked_size, read_bytes
from pytest_mtsuite.files.tables import Row, check_size
from pytest_mtsuite.files.workbooks.cells import SheetLine
from pytest_mtsuite.files.workbooks.writing import xlsx_bytes

__all__ = ["OLE", "read_sheets", "xlsx_bytes"]

OLE = b"\xd0\xcf\x11\xe0"
"""How an .xls file starts."""


def read_sheets(path: Path, data: bytes | None = None) -> dict[str, list[Row]]:
    """Each visible sheet's rows that are not empty, without the empty cells at their ends."""
    sheets: dict[str, list[Row]] = {}
    cells = 0
    try:
        for title, line, texts in _rows(path, read_bytes(path) if data is None else data):
            cells += max(len(texts), 1)
            check_size(path, cells, len(texts))
            while texts and not texts[-1]:
                texts.pop()
            if texts:
                sheets.setdefault(title, []).append((line, texts))
    except (MtsuiteError, KeyboardInterrupt):
        raise
    except BaseException as error:  # each parser has its own, and Rust's panic is no Exception
        cause = "not a readable workbook; save it as .xlsx, without a password"
        raise InputError(path, None, cause) from error
    return sheets


def _rows(path: Path, data: bytes) -> Iterator[SheetLine]:
    """calamine could read all three, but the other two neither as shown nor in bounded memory."""
    from pytest_mtsuite.files.workbooks import ods, xls, xlsx

    if data.startswith(OLE):
        return xls.rows(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    check_unpacked_size(path, data, sum(part.file_size for part in archive.filelist))
    return (ods.rows if "content.xml" in archive.namelist() else xlsx.rows)(path, archive)
