"""Tables as people save them: any separator, quoted or not, under a title, among empty rows."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import check_line_count, plain_suffix
from pytest_mtsuite.text import normalise, split_lines

HEADER_WITHIN_ROWS = 30
MAX_CELLS = 5_000_000
MAX_COLUMNS = 16_384
WORKBOOKS = (".xlsx", ".xls", ".ods")
SEPARATORS = "\t;,|"

Row = tuple[int, list[str]]
"""A row's line, and its cells."""

IsHeader = Callable[[list[str]], bool]

_FORMULA_SIGNS = tuple("=+-@\t\r")
_FORMULA_ERROR = re.compile(
    r"#(N/[ADB]|NV|Н/Д|(NAME|NOME?|NAAM|¿NOMBRE|ИМЯ)\?"
    r"|¡?(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR|WERT|BEZUG|VALEUR|VALORE?|ЗНАЧ)!)|Err:5\d\d"
)
_UNCLOSED = (
    "a quoted cell is not closed properly; where a quotation mark is text, "
    "write it twice and quote the whole cell, or use a .tsv file"
)


@dataclass(frozen=True)
class Table:
    line: int
    """The header's."""
    header: list[str]
    """The columns' names, as ``column_name`` gives them."""
    rows: list[Row]
    """No row is empty, and none is longer than the header."""


def column_name(title: str) -> str:
    return normalise(title).strip('"').strip().lower()


def refuse_formula_error(path: Path, line: int, column: str, cell: str) -> None:
    if cell[:1] in "#E" and _FORMULA_ERROR.fullmatch(cell):
        cause = f"{cell} is what is left of a formula, or of a text taken for a formula"
        raise InputError(path, line, f"{column}: {cause}; type the text again")


def check_size(path: Path, cells: int, columns: int) -> None:
    if cells > MAX_CELLS or columns > MAX_COLUMNS:
        cause = f"has more than {MAX_CELLS:,} cells, or more than {MAX_COLUMNS:,} in a row"
        cause += ", with the empty ones before the last"
        raise InputError(path, None, cause)


def parse_table(path: Path, text: str, is_header: IsHeader) -> Table | None:
    """The table below the first row that ``is_header`` takes, or None if there is no such row."""
    text = text if "\n" in text else text.replace("\r", "\n")
    check_line_count(path, text)
    for start, line in enumerate(text.split("\n", HEADER_WITHIN_ROWS)[:HEADER_WITHIN_ROWS]):
        for separator in [each for each in SEPARATORS if each in line or each == "\t"]:
            if is_header([column_name(title) for title in line[: 2**16].split(separator)]):
                check_size(path, text.count(separator), line.count(separator) + 1)
                return make_table(path, _rows(path, split_lines(text), start, separator))
    return None


def find_table(path: Path, rows: list[Row], is_header: IsHeader) -> Table | None:
    """The same for a sheet, in which a cell right of the header is in a column without a name."""
    for start, (line, titles) in enumerate(rows[:HEADER_WITHIN_ROWS]):
        if is_header([column_name(title) for title in titles]):
            unnamed = [""] * (max(len(cells) for _, cells in rows[start:]) - len(titles))
            return make_table(path, [(line, titles + unnamed), *rows[start + 1 :]])
    return None


def make_table(path: Path, rows: Iterable[Row]) -> Table:
    """From a header row and the rows below it."""
    (header_line, titles), *body = [row for row in rows if any(map(str.strip, row[1]))]
    for line, cells in body:
        if any(map(str.strip, cells[len(titles) :])):
            cause = "this row has more cells than the header; quote a text that holds the separator"
            raise InputError(path, line, cause)
    header = [column_name(title) for title in titles]
    return Table(header_line, header, [(line, cells[: len(header)]) for line, cells in body])


def _rows(path: Path, lines: list[str], at: int, separator: str) -> Iterator[Row]:
    """The suffix and the header give the dialect, so no row changes how another is read."""
    header, suffix = lines[at], plain_suffix(path)
    # Where the header has a space after each separator, that space is no part of a cell.
    padded = header.count(f"{separator} ") == header.count(separator)
    split = re.compile(re.escape(separator) + " *" * padded).split
    is_csv = separator != "\t" or suffix == ".csv" or header.startswith('"')
    width = len(split(header))
    while at < len(lines):
        cells, size = split(lines[at]), 1
        if '"' in lines[at] and any(cell.startswith('"') for cell in cells):
            rest = (f"{lines[number]}\n" for number in range(at, len(lines)))
            reader = csv.reader(rest, delimiter=separator, skipinitialspace=padded, strict=True)
            quoted = _closed_row(reader, separator, width)
            if quoted is None and (is_csv or suffix == ".txt"):
                raise InputError(path, at + 1, _UNCLOSED)
            enclosed = set(quoted or ()) - set(cells)
            if quoted and (is_csv or reader.line_num > 1 or _is_quoting(path, at + 1, enclosed)):
                cells, size = quoted, reader.line_num
        yield at + 1, cells
        at += size


def _closed_row(reader: Iterator[list[str]], separator: str, width: int) -> list[str] | None:
    """None if a quote stays open, or is closed only by chance in a later cell or row."""
    try:
        cells = next(reader)
    except csv.Error:
        return None
    between = re.compile(f"{re.escape(separator)}(?! )").findall
    for column, cell in enumerate(cells):
        _, broken, last_line = cell.rpartition("\n")
        takes_in_rows = broken and between(cell) and len(between(last_line)) == column
        if takes_in_rows or (separator == "\t" and "\t" in cell and len(cells) != width):
            return None
    return cells


def _is_quoting(path: Path, line: int, enclosed: set[str]) -> bool:
    """Whether the marks around these cells, between tabs, are no part of their text.

    Any program quotes a cell with a quote or a tab. Excel, which names such files
    .txt, also quotes one with a comma, and scripts quote nothing.
    """
    from_excel = plain_suffix(path) == ".txt"
    needless = sorted(cell for cell in enclosed if not re.search(r'["\t\r]', cell))
    unclear = [cell for cell in needless if bool(re.search("[,;]", cell)) != from_excel]
    if not from_excel and len(needless) < len(enclosed):
        unclear = needless
    if unclear:
        cause = (
            f'the marks around "{unclear[0]}" may be text or quoting; if they are text, write '
            'them as """, and if not, delete them or name the file .csv'
        )
        raise InputError(path, line, cause)
    return from_excel or len(needless) < len(enclosed)


def csv_text(rows: Iterable[Sequence[object]], separator: str = ",") -> str:
    """CSV in which no text becomes a formula: such a cell gets an apostrophe in front."""
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator).writerows(map(_guarded, row) for row in rows)
    return buffer.getvalue()


def unguarded(cell: str) -> str:
    """A cell of ``csv_text`` as it was given."""
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _needs_guard(cell) else cell


def _needs_guard(cell: str) -> bool:
    """Also behind apostrophes of its own, so that ``unguarded`` takes off just ours."""
    return cell.lstrip("'").startswith(_FORMULA_SIGNS)
