"""Writing an Excel workbook of text."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.modules import import_extra

MAX_CELL_LENGTH = 32_767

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
