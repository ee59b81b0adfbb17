"""Writing an Excel workbook of text."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from zipfile import ZIP_DEFLATED, ZipFile

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.decoding import MAX_FILE_BYTES
from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.files.workbooks.cells import column_letters

MAX_CELL_LENGTH = 32_767

_SHEET = "xl/worksheets/sheet1.xml"
# A workbook spells what XML cannot hold as _xHHHH_, and so must spell that underscore too.
_TO_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def xlsx_bytes(
    rows: Iterable[Sequence[object]],
    widths: Sequence[float] = (),
    choices: Mapping[int, Sequence[str]] | None = None,
) -> bytes:
    """A workbook of one sheet whose first row is the header. Each cell is text, never a formula.

    ``widths`` are in characters. ``choices`` gives a drop-down list to a column, counted from 0.
    """
    rows = list(rows)
    empty, styles = _empty_workbook(len(rows), widths, choices or {})
    before, after = re.split(rb"<sheetData(?: ?/|></sheetData)>", empty.read(_SHEET))
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as book:
        for name in empty.namelist():
            if name != _SHEET:
                book.writestr(name, empty.read(name))
        with book.open(_SHEET, "w") as sheet:
            sheet.write(before + b"<sheetData>")
            sheet.writelines(_rows_xml(rows, *styles))
            sheet.write(b"</sheetData>" + after)
    if sum(part.file_size for part in book.filelist) > MAX_FILE_BYTES:
        limit = f"{MAX_FILE_BYTES >> 20} MB"
        raise MtsuiteError(f"this workbook would unpack to more than the limit of {limit}")
    return buffer.getvalue()


def _empty_workbook(
    height: int, widths: Sequence[float], choices: Mapping[int, Sequence[str]]
) -> tuple[ZipFile, list[int]]:
    """All but the cells, and the numbers of the styles for the header and for the text."""
    openpyxl = import_extra("openpyxl", "xlsx")
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Sheet1")
    sheet.freeze_panes = "A2"
    styles = []
    for bold in (True, False):
        cell = openpyxl.cell.WriteOnlyCell(sheet)
        cell.font = openpyxl.styles.Font(name="Calibri", size=11, bold=bold)
        cell.alignment = openpyxl.styles.Alignment(wrap_text=True, vertical="top")
        cell.number_format = "@"
        styles.append(cell.style_id)
    for column, width in enumerate(widths):
        dimension = sheet.column_dimensions[column_letters(column)]
        dimension.width, dimension.number_format = width, "@"  # for the empty cells
    for column, allowed in choices.items():
        drop_down = openpyxl.worksheet.datavalidation.DataValidation(
            type="list", formula1=f'"{",".join(allowed)}"', allow_blank=True
        )
        drop_down.add(f"{column_letters(column)}2:{column_letters(column)}{max(height, 2)}")
        sheet.data_validations.append(drop_down)
    book.save(buffer := io.BytesIO())
    return ZipFile(buffer), styles


def _rows_xml(rows: Sequence[Sequence[object]], bold: int, plain: int) -> Iterator[bytes]:
    """openpyxl takes ten times as long over each cell."""
    columns = [column_letters(column) for column in range(max(map(len, rows), default=0))]
    for line, row in enumerate(rows, 1):
        rest_of_tag = f'{line}" s="{bold if line == 1 else plain}" t="inlineStr">'
        cells = [
            f'<c r="{column}{rest_of_tag}<is>{_text_xml(str(value))}</is></c>'
            for column, value in zip(columns, row, strict=False)
            if value not in ("", None)
        ]
        yield f'<row r="{line}">{"".join(cells)}</row>'.encode()


def _text_xml(text: str) -> str:
    if "_x" in text or not text.isprintable():
        text = _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    if len(text) > MAX_CELL_LENGTH:
        raise MtsuiteError(
            f"a cell holds at most {MAX_CELL_LENGTH:,} characters, "
            f"and the text that starts {text[:40]!r} has {len(text):,}"
        )
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f"<t>{text}</t>" if text == text.strip() else f'<t xml:space="preserve">{text}</t>'
