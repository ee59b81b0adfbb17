"""Tables as people save them: any separator, quoted or not, under a title, among empty rows."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.text import normalise, split_lines

HEADER_WITHIN_ROWS = 30
SEPARATORS = "\t;,|"

Row = tuple[int, list[str]]
"""A row's line, and its cells."""

_FORMULA = r"'*[=+\-@\t\r]"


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


def parse_table(path: Path, text: str, is_header: Callable[[list[str]], bool]) -> Table | None:
    """The table below the first row that ``is_header`` takes, or None if there is no such row."""
    if "\n" not in text:
        text = text.replace("\r", "\n")
    lines = split_lines(text)
    for start, line in enumerate(lines[:HEADER_WITHIN_ROWS]):
        for separator in SEPARATORS:
            if is_header([column_name(title) for title in line.split(separator)]):
                return make_table(path, _rows(path, lines[start:], start, separator))
    return None


def find_table(path: Path, rows: list[Row], is_header: Callable[[list[str]], bool]) -> Table | None:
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


def _rows(path: Path, lines: list[str], offset: int, separator: str) -> list[Row]:
    """Spreadsheets quote cells and scripts do not, and a sentence may well start with a quote."""
    # Where the header has a space after each separator, that space is no part of a cell.
    padded = lines[0].count(f"{separator} ") == lines[0].count(separator)
    split = (
        re.compile(f"{re.escape(separator)} *").split
        if padded
        else lambda line: line.split(separator)
    )
    bare = [(offset + number, split(line)) for number, line in enumerate(lines, 1)]
    if not any(cell.startswith('"') for _, cells in bare for cell in cells):
        return bare
    widths = {len(cells) for _, cells in bare if any(map(str.strip, cells))}
    bare_fits = len(widths) == 1 or (separator == "\t" and max(widths) == len(bare[0][1]))
    try:
        quoted = list(_quoted_rows(path, lines, offset, separator, padded))
    except InputError:
        if bare_fits:
            return bare
        raise
    # An open quote runs on to a later row, and so takes in a whole row's separators.
    swallowed = any(
        "\n" in cell and cell.count(separator) >= len(bare[0][1]) - 1
        for _, cells in quoted
        for cell in cells
    )
    if len(widths) > 1 and len(quoted) < len(bare) and not (swallowed and bare_fits):
        return quoted  # some cells hold line breaks
    if bare_fits and (len(quoted) < len(bare) or not _were_quoted(bare, separator)):
        return bare
    return quoted


def _quoted_rows(
    path: Path, lines: list[str], offset: int, separator: str, padded: bool
) -> Iterator[Row]:
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=padded, strict=True
    )
    line = offset + 1
    try:
        for cells in reader:
            yield line, cells
            line = offset + reader.line_num + 1
    except csv.Error as error:
        cause = f"a quoted cell is not closed properly ({error}); write a quote inside it twice"
        raise InputError(path, line, cause) from None


def _were_quoted(bare: list[Row], separator: str) -> bool:
    """Whether a program put the quotes around these cells, or they are part of the text."""
    cells = [cell for _, row in bare for cell in row]
    enclosed = [cell for cell in cells if cell.startswith('"')]
    if separator != "\t" or bare[0][1][0].startswith('"') or any('""' in cell for cell in enclosed):
        return True
    # Excel quotes just those cells of a tab-separated file that hold a comma.
    return enclosed == [cell for cell in cells if "," in cell or '"' in cell] and all(
        "," in cell for cell in enclosed
    )


def csv_text(rows: Iterable[Sequence[object]], separator: str = ",") -> str:
    """CSV in which no text becomes a formula: such a cell gets an apostrophe in front."""
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator).writerows(map(_guarded, row) for row in rows)
    return buffer.getvalue()


def unguarded(cell: str) -> str:
    """A cell of ``csv_text`` as it was given."""
    return cell[1:] if re.match(f"'{_FORMULA}", cell) else cell


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and re.match(_FORMULA, cell) else cell
