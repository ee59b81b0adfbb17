"""Writing cells into a workbook's XML. openpyxl would drop charts and formulas' results."""

import io
import posixpath
import re
import zipfile
from collections.abc import Mapping
from xml.sax.saxutils import escape

from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.files.workbooks.cells import column_letters

Cells = Mapping[tuple[int, int], str]
"""Texts by line, counted from 1, and column, counted from 0."""

_CELL = re.compile(r'<(?:\w+:)?c\s[^>]*?\br="([A-Z]+)\d+"[^>]*?(?:/>|>.*?</(?:\w+:)?c>)', re.DOTALL)


def with_cells(data: bytes, sheet: str, cells: Cells) -> bytes:
    """Raises LookupError where a cell's place is not found, or holds a formula."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(buffer, "w") as new:
        name = _part_of(old, sheet)
        # The stated size is optional, and may no longer be true.
        xml = re.sub(r"<(\w+:)?dimension\s[^>]*/>", "", old.read(name).decode(), count=1)
        for (line, column), text in cells.items():
            xml = _with_cell(xml, line, column, text)
        for part in old.infolist():
            new.writestr(part, xml if part.filename == name else old.read(part))
    return buffer.getvalue()


def _part_of(archive: zipfile.ZipFile, sheet: str) -> str:
    parse = import_extra("defusedxml.ElementTree", "xlsx").fromstring
    sheets = parse(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")
    entry = {each.get("name"): each.attrib for each in sheets}[sheet]
    link = {name.rpartition("}")[2]: value for name, value in entry.items()}["id"]
    links = parse(archive.read("xl/_rels/workbook.xml.rels"))
    return posixpath.join("/xl", {each.get("Id"): each.get("Target") for each in links}[link])[1:]


def _with_cell(xml: str, line: int, column: int, text: str) -> str:
    letters = column_letters(column)
    rows = re.finditer(rf'(<((?:\w+:)?)row\s[^>]*?\br="{line}"[^>]*>)(.*?)</\2row>', xml, re.DOTALL)
    row = [*rows].pop()
    prefix, cells = row[2], {cell[1]: cell[0] for cell in _CELL.finditer(row[3])}
    old = cells.get(letters, "")
    if re.search(rf"<{prefix}f[\s/>]", old) or _CELL.sub("", row[3]).strip():
        raise LookupError(letters)
    style = "".join(re.findall(r'\ss="\d+"', old.partition(">")[0]))
    start = f'<{prefix}c r="{letters}{line}"{style}'
    value = f'<{prefix}is><{prefix}t xml:space="preserve">{escape(text)}</{prefix}t></{prefix}is>'
    cells[letters] = f'{start} t="inlineStr">{value}</{prefix}c>' if text else f"{start}/>"
    in_order = "".join(cells[name] for name in sorted(cells, key=lambda name: (len(name), name)))
    opening = re.sub(r'\sspans="[^"]*"', "", row[1])
    return xml[: row.start()] + opening + in_order + xml[row.end(3) :]
