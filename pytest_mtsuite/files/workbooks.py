"""Excel workbooks, read and written as text."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.files.decoding import MAX_FILE_BYTES, check_unpacked_size, read_bytes
from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.files.tables import Row, check_size

MAX_CELL_LENGTH = 32_767

_Formulas = dict[tuple[str, int, int], list[str]]
"""For a formula's sheet, row and column, the cells of that row."""

# A workbook spells what XML cannot hold as _xHHHH_, and so must spell that underscore too.
_TO_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_ESCAPED = re.compile(r"_x(00[01][0-9A-F]|D[89A-F][0-9A-F]{2}|FFF[EF]|005F)_")
_CELL_OR_ROW = re.compile(rb"<(?:\w+:)?(c|row)[\s/>]")


def read_sheets(path: Path, data: bytes | None = None) -> dict[str, list[Row]]:
    """Each visible sheet's rows that are not empty, without the empty cells at their ends."""
    import_extra("defusedxml", "xlsx")  # openpyxl expands no entity once this is installed
    openpyxl = import_extra("openpyxl", "xlsx")
    data = read_bytes(path) if data is None else data
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        size = sum(part.file_size for part in archive.filelist)
        if size <= MAX_FILE_BYTES:
            _count_cells(path, archive)
        check_unpacked_size(path, data, size)
        with warnings.catch_warnings(action="ignore"):  # about styles that it does not know
            formulas: _Formulas = {}
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
            sheets = _sheets(path, book, formulas)
            if formulas:
                book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
                _fill_in_results(path, book, formulas)
        return sheets
    except MtsuiteError:
        raise
    except Exception as error:  # openpyxl lets each of its parsers' own errors through
        cause = "not a readable workbook; save it as .xlsx, without a password"
        raise InputError(path, None, cause) from error


def _count_cells(path: Path, archive: zipfile.ZipFile) -> None:
    """openpyxl holds a whole row before it gives any of it, and takes long to reach a limit."""
    cells = in_row = 0
    for name in archive.namelist():
        with archive.open(name) as part:
            while "worksheets/" in name and (chunk := part.read(2**20)):
                rows = list(map(len, b"".join(_CELL_OR_ROW.findall(chunk)).split(b"row")))
                cells += sum(rows)
                rows[0] += in_row
                in_row = rows[-1]
                check_size(path, cells, max(rows))


def _rows_of_cells(path: Path, book: Any) -> Iterator[tuple[str, int, Sequence[Any]]]:
    cells_seen = 0
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # the size that a sheet states is often wrong
            for line, cells in enumerate(sheet.iter_rows(), 1):
                cells_seen += max(len(cells), 1)  # with the empty ones, which are not stored
                check_size(path, cells_seen, len(cells))
                yield sheet.title, line, cells


def _sheets(path: Path, book: Any, formulas: _Formulas) -> dict[str, list[Row]]:
    sheets: dict[str, list[Row]] = {}
    for title, line, cells in _rows_of_cells(path, book):
        texts = ["=" if cell.data_type == "f" else _shown(cell) for cell in cells]
        while texts and not texts[-1]:
            texts.pop()
        if "=" in texts:
            columns = [column for column, cell in enumerate(cells) if cell.data_type == "f"]
            formulas |= {(title, line, column): texts for column in columns}
        if texts:
            sheets.setdefault(title, []).append((line, texts))
    return sheets


def _fill_in_results(path: Path, book: Any, formulas: _Formulas) -> None:
    for title, line, cells in _rows_of_cells(path, book):
        for column, cell in enumerate(cells):
            if texts := formulas.get((title, line, column)):
                if cell.value is None and cell.data_type == "n":
                    cause = f"{cell.coordinate} is a formula with no result; open and save the file"
                    raise InputError(path, line, cause)
                texts[column] = _shown(cell)


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value) if "_x" in value else value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    if not isinstance(value, int | float):
        return str(value)
    if not (shape := re.fullmatch(r"(0+)(?:\.(0+))?(%?)", cell.number_format or "")):
        return f"{value:.15g}"
    decimals, percent = len(shape[2] or ""), shape[3]
    width = len(shape[0]) - len(percent)
    return f"{value * (100 if percent else 1):0{width}.{decimals}f}{percent}"


def xlsx_bytes(
    rows: Iterable[Sequence[object]],
    widths: Sequence[float] = (),
    choices: Mapping[int, Sequence[str]] | None = None,
) -> bytes:
    """A workbook of one sheet whose first row is the header. Each cell is text, never a formula.

    ``widths`` are in characters. ``choices`` gives a drop-down list to a column, counted from 0.
    """
    openpyxl = import_extra("openpyxl", "xlsx")
    texts = [[_escaped(value) for value in row] for row in rows]
    letter, styles = openpyxl.utils.get_column_letter, openpyxl.styles
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Sheet1")
    sheet.freeze_panes = "A2"
    wrapped = styles.Alignment(wrap_text=True, vertical="top")
    for name, bold in (("Header", True), ("Text", False)):
        font = styles.Font(name="Calibri", size=11, bold=bold)
        book.add_named_style(styles.NamedStyle(name, font, alignment=wrapped, number_format="@"))
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[letter(column)].width = width
        sheet.column_dimensions[letter(column)].number_format = "@"  # for the empty cells
    for column, allowed in (choices or {}).items():
        drop_down = openpyxl.worksheet.datavalidation.DataValidation(
            type="list", formula1=f'"{",".join(allowed)}"', allow_blank=True
        )
        drop_down.add(f"{letter(column + 1)}2:{letter(column + 1)}{max(len(texts), 2)}")
        sheet.data_validations.append(drop_down)
    for line, row in enumerate(texts):
        cells = [openpyxl.cell.WriteOnlyCell(sheet, text) if text else None for text in row]
        for cell in filter(None, cells):
            cell.style, cell.data_type = "Text" if line else "Header", "s"
        sheet.append(cells)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def _escaped(value: object) -> str:
    text = "" if value is None else str(value)
    text = _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    if len(text) > MAX_CELL_LENGTH:
        raise MtsuiteError(
            f"a cell holds at most {MAX_CELL_LENGTH:,} characters, "
            f"and the text that starts {text[:40]!r} has {len(text):,}"
        )
    return text
