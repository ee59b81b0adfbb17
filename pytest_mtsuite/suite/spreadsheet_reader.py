"""Suites as linguists keep them: CSV, TSV and workbooks, with one item in each row."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import read_bytes
from pytest_mtsuite.files.sheets import tables_in, text_or_workbook
from pytest_mtsuite.files.tables import Table, column_name, refuse_formula_error, unguarded
from pytest_mtsuite.suite.choice import for_each_pair
from pytest_mtsuite.suite.columns import (
    ONCE_META,
    REPEATABLE,
    RULES,
    header_faults,
    is_bilingual,
    is_header,
    keys_of,
    language_columns,
)
from pytest_mtsuite.suite.item import Item, in_sheet, made_up_id, make_item
from pytest_mtsuite.suite.memories import items_of, within_limit
from pytest_mtsuite.suite.spellings import check_spellings
from pytest_mtsuite.suite.units import Unit, pair_at
from pytest_mtsuite.text import normalise

_GROUPS = ("pair", "category", "phenomenon")
_MOST_WORDS = 3
"""In a title of the sources."""
_FILL_IN = (
    "an empty cell repeats the one above, so if the rows were sorted, "
    "fill in each row's direction, category and phenomenon"
)
_NO_HEADER = (
    "no header of a suite, such as: direction, category, phenomenon, source, correct, incorrect"
    "; or two language codes, such as: en, de"
)


def read_spreadsheet(path: Path) -> list[Item]:
    content = text_or_workbook(path, read_bytes(path))
    tables = tables_in(path, content, is_header)
    if not any("source" in keys_of(table.header) for table in tables.values()) and (
        units := bilingual_units(path, content)
    ):
        return items_of(path, units)
    if not tables:
        inner = Path(path.stem).suffix.lower()
        hint = f"; to have it read as {inner}, rename it" * (inner in (".yaml", ".yml", ".json"))
        raise InputError(path, 1, _NO_HEADER + hint)
    items: list[Item] = []
    typed: Counter[str] = Counter()
    for sheet, table in tables.items():
        if isinstance(content, str):
            table.rows[:] = [(line, list(map(unguarded, cells))) for line, cells in table.rows]
        try:
            rows = _rows(path, table, typed)
            items += [
                make_item(each, path, line, sheet=sheet)
                for line, row in rows
                for each in for_each_pair(row)
            ]
        except InputError as error:
            raise InputError(path, error.line, in_sheet(sheet, error.cause)) from None
    check_spellings(items, typed)
    return items


def bilingual_units(path: Path, content: str | bytes) -> Iterator[Unit] | None:
    """Of a sheet headed with language codes, the first of which is the source's."""
    # Below any other header, "Hi" and "Ja" are words.
    found = tables_in(path, content, lambda names: is_bilingual(names) or _is_any_header(names))
    tables = {sheet: table for sheet, table in found.items() if is_bilingual(table.header)}
    units = (unit for sheet, table in tables.items() for unit in _units(path, sheet, table))
    return within_limit(path, units) if tables else None


def _is_any_header(names: list[str]) -> bool:
    return is_header(names) or any(name.startswith("output") for name in names)


def _units(path: Path, sheet: str, table: Table) -> Iterator[Unit]:
    source, *targets = language_columns(table.header)
    header = ["" if n in targets else name for n, name in enumerate(table.header)]
    header[source] = "source"
    if faults := header_faults([*header, "pair"]):
        raise InputError(path, table.line, "; ".join(faults))
    keys = keys_of(header)
    pairs = {n: pair_at(path, table.line, table.header[source], table.header[n]) for n in targets}
    above: dict[str, str] = {}
    for line, cells in table.rows:
        rest = ["" if n in pairs else cell for n, cell in enumerate(cells)]
        fields = _fields(path, line, header, keys, rest)
        above = _groups(above, fields)
        text, context = fields.pop("source", ""), fields.pop("context", "")
        fields.pop("reference", None)
        texts = {column: _cell(cells, column) for column in pairs}
        is_translated = any(map(str.strip, texts.values()))
        if is_translated and not text:
            raise InputError(path, line, f"this row has nothing under {table.header[source]!r}")
        is_header_again = list(map(column_name, cells)) == table.header[: len(cells)]
        if is_header_again or not (is_translated or any(map(str.isalnum, text))):
            continue
        for column, pair in pairs.items():
            target = texts[column]
            refuse_formula_error(path, line, table.header[column], target)
            yield Unit(line, pair, text, target, "", context, False, fields | above, sheet)


def _rows(path: Path, table: Table, typed: Counter[str]) -> Iterator[tuple[int, dict[str, Any]]]:
    """Counts in ``typed`` the rows that spell out each category and phenomenon."""
    if faults := header_faults(table.header):
        raise InputError(path, table.line, "; ".join(faults))
    keys = keys_of(table.header)
    _refuse_untitled_rules(path, table, keys)
    above: dict[str, str] = {}
    ungrouped = 0  # the line of the first item that has no category or phenomenon
    for line, cells in table.rows:
        fields = _fields(path, line, table.header, keys, cells)
        if _is_header_again(fields.get("source", ""), cells):
            continue
        category, phenomenon = fields.get("category", ""), fields.get("phenomenon", "")
        for name in {normalise(category), normalise(phenomenon)}:
            typed[name] += 1
        above = _groups(above, fields)
        if "source" not in fields and _is_heading(fields):
            continue
        if "pair" not in above:
            raise InputError(path, line, f"this row has no direction, such as de-en; {_FILL_IN}")
        category = above.get("category") or above.get("phenomenon")
        if category and ungrouped:
            cause = f"this row has no category or phenomenon, though later ones do; {_FILL_IN}"
            raise InputError(path, ungrouped, cause)
        ungrouped = ungrouped or (0 if category else line)
        category = category or path.stem
        if "id" not in fields:
            # Names stay out of it, so that labels and baselines outlive a renaming.
            fields["id"] = made_up_id(fields.get("source", ""), fields.get("context", ""))
        yield line, {"category": category, "phenomenon": category} | fields | above


def _refuse_untitled_rules(path: Path, table: Table, keys: list[str | None]) -> None:
    """A title that is merged over two columns is stored in the first alone."""
    last = max(column for column, name in enumerate(table.header) if name)
    for column in range(1, last):
        if keys[column - 1] in RULES and not table.header[column]:
            for line, cells in table.rows:
                if cell := _cell(cells, column).strip():
                    title = table.header[column - 1]
                    cause = f"the column of {cell!r} has no title; call it {title!r} too, or 'note'"
                    raise InputError(path, line, cause)


def _cell(cells: list[str], column: int) -> str:
    """A row may end before it."""
    return cells[column] if column < len(cells) else ""


def _is_header_again(source: str, cells: list[str]) -> bool:
    is_title = len(source.split()) <= _MOST_WORDS and keys_of([column_name(source)]) == ["source"]
    return is_title and is_header([cell.lower() for cell in cells])


def _is_heading(fields: dict[str, Any]) -> bool:
    """Or a footnote."""
    return fields.keys() <= set(_GROUPS) or fields.keys() in ({"id"}, {"meta"})


def _groups(above: dict[str, str], fields: dict[str, Any]) -> dict[str, str]:
    """An empty or merged cell repeats the one above, but no phenomenon outlives its category."""
    groups = above | {key: fields[key] for key in _GROUPS if key in fields}
    if groups.get("category") != above.get("category") and "phenomenon" not in fields:
        groups.pop("phenomenon", None)
    return groups


def _fields(
    path: Path, line: int, header: list[str], keys: list[str | None], cells: list[str]
) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    meta: dict[str, Any] = {}
    for column, (name, key, cell) in enumerate(zip(header, keys, cells, strict=False), 1):
        if not cell.strip():
            continue
        if key == "meta":
            meta |= _mapping(cell)
        elif key is None:
            meta[name if name and name not in meta else f"column {column}"] = cell
        else:
            refuse_formula_error(path, line, name, cell)
            if key in REPEATABLE:
                fields.setdefault(key, []).append(cell)
            else:
                fields[key] = cell
            if key in ONCE_META:
                meta[key] = cell
    return fields | {"meta": meta} if meta else fields


def _mapping(cell: str) -> dict[str, Any]:
    try:
        value = json.loads(cell, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        value = None
    return value if isinstance(value, dict) else {"meta": cell}
