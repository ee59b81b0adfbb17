"""Glossaries that are tables: with a header, or without one as DeepL has them."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator
from functools import cache
from pathlib import Path

from pytest_mtsuite.errors import InputError, nearest
from pytest_mtsuite.files.decoding import check_line_count
from pytest_mtsuite.files.sheets import tables_in
from pytest_mtsuite.files.tables import SEPARATORS, Table, refuse_formula_error, unguarded
from pytest_mtsuite.languages import Language
from pytest_mtsuite.suite.columns import bare_title, rule_meant
from pytest_mtsuite.terms.entries import FORBIDDEN, Column, Entry

_TITLES = {
    "source": ("source", "source term", "term"),
    "target": ("target", "target term", "translation"),
}
_ROLES = {title: role for role, titles in _TITLES.items() for title in titles}
_FORBIDDEN = re.compile(r"\b(?:forbidden(?: terms?)?|avoid)\b")
_CODE = re.compile(r"[a-z]{2,3}(?:[-_ ][a-z]{4})?(?:[-_ ](?:[a-z]{2}|\d{3}))?")
_NO_HEADER = "expected a header with 'source' and 'target', or with the two languages"


def read_sheets(path: Path, content: str | bytes, languages: Collection[Language]) -> list[Entry]:
    """A header may name a language in English, or in one of ``languages``."""
    column_of = cache(lambda title: _column(title, languages))

    def is_header(names: list[str]) -> bool:
        return len({column_of(name) for name in names} - {None}) > 1

    if isinstance(content, str):
        check_line_count(path, content)
        if (entries := _without_header(path, content, column_of)) is not None:
            return entries
    if not (tables := tables_in(path, content, is_header).values()):
        raise InputError(path, 1, _NO_HEADER)
    return [entry for table in tables for entry in _entries(path, table, column_of)]


def _column(title: str, languages: Collection[Language]) -> Column | None:
    if role := _ROLES.get(bare_title(title)) or _ROLES.get(bare_title(title).removesuffix("s")):
        return role
    for code in (*re.findall(r"[(\[]([a-z]{2}[-_]\w+)[)\]]", title), re.sub(r" ?\d$", "", title)):
        if language := _of_code(code):
            return language
    name = re.sub(
        r"^(?:source|target|term|translation) | (?:terms?|translation)$", "", bare_title(title)
    )
    for code in dict.fromkeys(["en", *(language.code for language in languages)]):
        if language := _of_name(name, code):
            return language
    return _of_code(name)


def _of_code(code: str) -> Language | None:
    language = (
        Language.of(code.strip().replace(" ", "_")) if _CODE.fullmatch(code.strip()) else None
    )
    return language if language and language.plain_name else None


def _of_name(name: str, locale: str) -> Language | None:
    """ "German", "Brazilian Portuguese", "Portuguese (Brazil)" or "Chinese (Traditional)"."""
    languages, details = _names(locale)
    if name in languages:
        return Language.of(languages[name])
    first, _, detail = name.partition(" ")
    if first in languages and detail in details:
        return Language.of(f"{languages[first]}_{details[detail]}")
    return None


@cache
def _names(code: str) -> tuple[dict[str, str], dict[str, str]]:
    from babel import Locale, localedata

    locale = Locale(code if localedata.exists(code) else "en")
    details = {**locale.territories, **locale.scripts, "US": "US", "GB": "UK"}.items()
    return (
        {bare_title(name.lower()): key for key, name in locale.languages.items()},
        {bare_title(name.lower()): key for key, name in (*locale.territories.items(), *details)},
    )


def _entries(
    path: Path, table: Table, column_of: Callable[[str], Column | None]
) -> Iterator[Entry]:
    columns = _columns(path, table, column_of)
    is_plain = {"source", "target"} <= {column for column, _ in columns}
    for line, cells in table.rows:
        named = list(zip(table.header, cells, strict=False))
        if sum(name == cell.strip().lower() for name, cell in named if name) > 1:
            cause = "this row repeats the header; DeepL's CSV has only its rows, of four cells each"
            raise InputError(path, line, cause)
        entry = Entry(path, line)
        for (name, cell), (column, forbids) in zip(named, columns, strict=False):
            if column and cell.strip():
                refuse_formula_error(path, line, name, cell)
                (entry.forbidden if forbids else entry.words)[column].append(unguarded(cell))
            if bare_title(name) in ("pos", "part of speech"):
                entry.classes.add(cell.strip().lower())
        is_complete = "source" in entry.words and ("target" in entry.words or entry.forbidden)
        if is_plain and not is_complete:
            raise InputError(path, line, "this row needs a source term and its translation")
        yield entry


def _columns(
    path: Path, table: Table, column_of: Callable[[str], Column | None]
) -> list[tuple[Column | None, bool]]:
    """For each title, whose words it holds, and whether they are forbidden."""
    columns: list[tuple[Column | None, bool]] = []
    named = [column for name in table.header if (column := column_of(name))]
    last = named[0]
    # Beside just two languages, forbidden words are for whichever is the target.
    is_for_target = len(set(named)) == 2 or "target" in named
    for name in table.header:
        rest, forbids = _FORBIDDEN.subn("", name.replace("_", " "))
        if column := column_of(rest.strip(" ():") if forbids else name):
            last = column
        elif forbids and not bare_title(rest):
            column = FORBIDDEN if is_for_target else last
        elif rule_meant(name) in ("negative", "reject") or nearest(
            bare_title(name), ["forbidden"], 0.8
        ):
            cause = f"unknown column {name!r}; did you mean 'forbidden'? If not, rename it"
            raise InputError(path, table.line, cause)
        columns.append((column, bool(forbids)))
    return columns


def _without_header(
    path: Path, text: str, column_of: Callable[[str], Column | None]
) -> list[Entry] | None:
    """A term and its translation in each row, and then perhaps the codes of their languages."""
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
        rows = (cells for row in reader if (cells := _trimmed(row)) and cells[0][:4] != "sep=")
        entries: list[Entry] = []
        try:
            for cells in rows:
                entry = _headerless_entry(path, reader.line_num, cells)
                if not entries and (entry is None or _are_titles(cells, column_of)):
                    break
                if entry is None:
                    cause = (
                        "expected a term and its translation, and then two language codes or none"
                    )
                    raise InputError(path, reader.line_num, cause)
                entries.append(entry)
        except csv.Error as error:
            if entries:
                raise InputError(path, reader.line_num, f"not valid CSV: {error}") from None
        if entries:
            return entries
    return None


def _trimmed(row: list[str]) -> list[str]:
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _are_titles(cells: list[str], column_of: Callable[[str], Column | None]) -> bool:
    """Beside language codes, a first term may well be "source" or "German"."""
    known = [column_of(cell.lower()) for cell in cells[:2]]
    return all(known) if len(cells) == 4 else any(known)


def _headerless_entry(path: Path, line: int, cells: list[str]) -> Entry | None:
    codes = [_of_code(cell.lower()) for cell in cells[2:]]
    if len(cells) not in (2, 4) or not all(cells) or not all(codes):
        return None
    columns: list[Column] = [code for code in codes if code] or ["source", "target"]
    words = {column: [cell] for column, cell in zip(columns, cells, strict=False)}
    return Entry(path, line, words, is_reversible=False)
