"""Excel's workbooks, read by calamine.

It knows no number formats, takes a formula with no result for an empty cell, and holds a sheet
as one rectangle. So it gets a copy in which such cells are text, once the size is checked.
"""

import re
from collections.abc import Iterator, Mapping
from functools import partial, reduce
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from pytest_mtsuite.errors import reporting_os_errors
from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.files.tables import check_size
from pytest_mtsuite.files.workbooks.cells import DIGITS, SheetLine, no_result, shown
from pytest_mtsuite.files.xml_elements import read_elements

_BUILT_IN_FORMATS = {"1": "0", "2": "0.00", "9": "0%", "10": "0.00%"}
_LETTERS = bytes(range(ord("A"), ord("_") + 1))
_NO_RESULT = "#A FORMULA WITH NO RESULT#"

_OPEN, _CLOSE = rb"<(?>\w++:|)", rb"</(?>\w++:|)"
_FILLED_CELL = re.compile(rb'c r="(\w++)[^<>]*+(?<!/)>')
_UNPLACED_CELL = re.compile(rb'%bc(?! r=")[\s/>]' % _OPEN)
# These two start with the tag's letter, which is far quicker to search for than its bracket.
_CELL_BEYOND_Z99999 = re.compile(rb'c(?<=[<:]c)(?! r="[A-Z]\d{1,5}+")[\s/>]')
_FORMULA = re.compile(rb"f(?<=[<:]f)\b")
_NUMBER_CELL = re.compile(
    rb"%(open)bc(?=[\s>])(?![^<>]*?\st=.[^n])(?P<attributes>[^<>]*+)(?<!/)>\s*+"
    rb"(?P<formula>%(open)bf\b[^<]*+(?:%(close)bf>)?)?\s*+"
    rb"(?:%(open)bv\b[^<>]*+>(?P<value>[^<]*+)(?:%(close)bv>)?)?\s*+%(close)bc>"
    % {b"open": _OPEN, b"close": _CLOSE}
)


def rows(path: Path, archive: ZipFile) -> Iterator[SheetLine]:
    for title, values in _sheets(path, archive):
        for line, cells in enumerate(values, 1):
            texts = [c if type(c) is str else shown(getattr(c, "value", c)) for c in cells]
            if _NO_RESULT in texts:
                raise no_result(path, line, texts.index(_NO_RESULT))
            yield title, line, texts


def _sheets(path: Path, archive: ZipFile) -> Iterator[tuple[str, list[list[object]]]]:
    calamine = import_extra("python_calamine", "xlsx")
    # From memory, calamine would copy the workbook again for each format that it tries.
    with TemporaryDirectory() as folder:
        with reporting_os_errors(copy := Path(folder, "copy.xlsx"), "written"):
            _write_copy(path, archive, copy)
        with calamine.load_workbook(copy) as book:
            for about in book.sheets_metadata:
                is_visible = about.visible == calamine.SheetVisibleEnum.Visible
                if is_visible and about.typ == calamine.SheetTypeEnum.WorkSheet:
                    sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                    yield about.name, sheet.to_python(skip_empty_area=False, preserve_errors=True)


def _write_copy(path: Path, archive: ZipFile, destination: Path) -> None:
    formats = _number_formats(path, archive)
    with ZipFile(destination, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            if name.lower().endswith((".xml", ".rels")):
                if b"sheetData" in (xml := archive.read(name)):
                    _check_rectangle(path, xml)
                    if formats or _FORMULA.search(xml):
                        xml = _NUMBER_CELL.sub(partial(_as_text, formats), xml)
                copy.writestr(name, xml)


def _number_formats(path: Path, archive: ZipFile) -> dict[bytes, str]:
    """Those that are followed, by the number of their style."""
    name = "xl/styles.xml"
    xml = archive.read(name).decode() if name in archive.namelist() else "<none/>"
    codes, styles = dict(_BUILT_IN_FORMATS), []
    for element in read_elements(path, xml, ("numFmts", "cellXfs")):
        for each in element.children("numFmt"):
            codes[each.attributes["numFmtId"]] = each.attributes["formatCode"]
        styles += [codes.get(each.inherited("numFmtId"), "") for each in element.children("xf")]
    return {b"%d" % number: code for number, code in enumerate(styles) if DIGITS.fullmatch(code)}


def _as_text(formats: Mapping[bytes, str], cell: re.Match[bytes]) -> bytes:
    style = re.search(rb"\ss=.(\d+)", cell["attributes"])
    if cell["value"] and (number_format := formats.get(style[1] if style else b"0")):
        text = shown(float(cell["value"]), number_format)
    elif cell["formula"] and not cell["value"]:
        text = _NO_RESULT
    else:
        return cell[0]
    attributes = re.sub(rb"\st=.n.", b"", cell["attributes"])
    return b'<c%b t="str"><v>%b</v></c>' % (attributes, text.encode())


def _check_rectangle(path: Path, xml: bytes) -> None:
    if not _CELL_BEYOND_Z99999.search(xml):
        return
    places, height, width = _FILLED_CELL.findall(xml), 0, 0
    if _UNPLACED_CELL.search(xml):  # which may follow the cell or row before it, filled or not
        places = re.findall(rb"\sr\s*=\s*.(\w+)", xml)
        cells = b"".join(re.findall(rb"%b(c|row)[\s/>]" % _OPEN, xml)).split(b"row")
        height, width = len(cells) - 1, max(map(len, cells))
    joined = b" ".join(places).upper()
    height += max(map(int, set(joined.translate(None, _LETTERS).split())), default=0)
    width += max(map(_column, set(joined.translate(None, b"0123456789").split())), default=0)
    check_size(path, height * width, width)


def _column(letters: bytes) -> int:
    return reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, letters[:4], 0)
