"""LibreOffice's workbooks, which store each cell as it is shown."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from pytest_mtsuite.files.tables import check_size
from pytest_mtsuite.files.workbooks.cells import SheetLine, no_result
from pytest_mtsuite.files.xml_elements import Element, read_elements

_MOST_SPACES = 100
"""In a row. They are stored as a count, so a small file could fill the memory."""


def rows(path: Path, archive: ZipFile) -> Iterator[SheetLine]:
    hidden_styles = set()
    lines: Counter[str] = Counter()
    xml = archive.read("content.xml").decode()
    for element in read_elements(path, xml, ("table-properties", "table-row")):
        if element.tag == "table-properties":
            if element.attributes.get("table:display") == "false":
                hidden_styles.add(element.inherited("style:name"))
        elif element.parent and element.parent.inherited("table:style-name") not in hidden_styles:
            title = element.inherited("table:name")
            first, count = lines[title] + 1, _count(element, "table:number-rows-repeated")
            lines[title] += count
            if texts := _texts(path, first, element):
                check_size(path, count * len(texts), len(texts))
                yield from ((title, line, texts[:]) for line in range(first, first + count))


def _texts(path: Path, line: int, row: Element) -> list[str]:
    texts: list[str] = []
    column = 0
    for cell in row.children("table-cell", "covered-table-cell"):
        paragraphs, count = cell.children("p"), _count(cell, "table:number-columns-repeated")
        stored = cell.attributes.get("office:string-value", cell.attributes.get("office:value"))
        if "table:formula" in cell.attributes and not paragraphs and stored is None:
            raise no_result(path, line, column)
        if text := "\n".join(map(_text, paragraphs)) or stored:
            check_size(path, 0, column + count)
            texts += [""] * (column - len(texts)) + [text] * count
        column += count
    return texts


def _text(part: Element | str) -> str:
    if isinstance(part, str):
        return part
    if part.tag == "s":
        return " " * min(_count(part, "text:c"), _MOST_SPACES)
    return {"tab": "\t", "line-break": "\n"}.get(part.tag) or "".join(map(_text, part.content))


def _count(element: Element, attribute: str) -> int:
    return max(int(element.attributes.get(attribute, 1)), 1)
