"""Excel's workbooks up to 2003."""

import io
from collections.abc import Iterator
from typing import Any

from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.files.workbooks.cells import SheetLine, shown


def rows(data: bytes) -> Iterator[SheetLine]:
    xlrd = import_extra("xlrd", "xlsx")
    options = {"formatting_info": True, "ragged_rows": True, "on_demand": True}
    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), **options)

    def text(cell: Any) -> str:
        match cell.ctype:
            case xlrd.XL_CELL_NUMBER:
                number_format = book.format_map[book.xf_list[cell.xf_index].format_key]
                return shown(cell.value, number_format.format_str or "")
            case xlrd.XL_CELL_DATE:
                moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
                return shown(moment if cell.value >= 1 else moment.time())
            case xlrd.XL_CELL_BOOLEAN:
                return shown(bool(cell.value))
            case xlrd.XL_CELL_ERROR:
                return shown(xlrd.error_text_from_code[cell.value])
        return shown(cell.value)

    for number, sheet in enumerate(book):
        for line, cells in enumerate(() if sheet.visibility else sheet.get_rows(), 1):
            yield sheet.name, line, list(map(text, cells))
        book.unload_sheet(number)
