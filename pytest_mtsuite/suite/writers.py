"""Writing items as YAML, DFKI JSON or a spreadsheet."""

import codecs
import dataclasses
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, groupby, islice
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

import yaml

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.decoding import MAX_LINES
from pytest_mtsuite.files.tables import MAX_CELLS, column_name, csv_text
from pytest_mtsuite.files.workbooks import xlsx_bytes
from pytest_mtsuite.suite.columns import ONCE_META, key_of, title_meant
from pytest_mtsuite.suite.dfki_reader import MORE_KEYS, OUR_KEYS
from pytest_mtsuite.suite.item import PATTERN_KEYS, Item
from pytest_mtsuite.suite.term import as_cell, as_mapping

PART = 10_000
"""So many items are handled at a time, where they take many times their size in memory."""

T = TypeVar("T")

_SHAREABLE = (
    "category",
    "description",
    "tags",
    "ignore_case",
    "exact",
    "checks",
    "since",
    "if_none",
    "if_both",
)
_TITLES = {"pair": "direction", "accept": "correct", "reject": "incorrect"}
_IN_ONE_CELL: dict[str, Any] = {"tags": ", ".join, "checks": ", ".join, "terms": as_cell}
_FIRST_COLUMNS = ("id", "pair", "category", "phenomenon", "source")
_DEFAULTS: dict[str, Any] = {
    field.name: {} if field.name == "meta" else field.default
    for field in dataclasses.fields(Item)
    if field.name not in ("path", "line", "sheet")
}
values_of = attrgetter(*_DEFAULTS)
"""All that an item holds, less its place."""


class Draft(NamedTuple):
    """A file in pieces, so that each part of the items can be read back on its own."""

    pieces: list[Any]
    """One for each of ``parts_of(items)``."""
    joined: Callable[[list[Any]], bytes]
    """The file that holds just these pieces."""


def parts_of(things: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(things)
    return iter(lambda: list(islice(rest, PART)), [])


def fields_of(item: Item) -> dict[str, Any]:
    """What an item holds beyond the defaults, by the keys of the YAML format."""
    entries = zip(_DEFAULTS, values_of(item), _DEFAULTS.values(), strict=True)
    fields = {key: value for key, value, default in entries if value != default}
    if item.terms:
        fields["terms"] = tuple(term for term in item.terms if not term.from_glossary)
        if not fields["terms"]:
            del fields["terms"]
    return fields


def own_meta(item: Item) -> dict[str, Any]:
    """Less what a sheet's reader copies into it."""
    return {k: v for k, v in item.meta.items() if k not in ONCE_META or v != getattr(item, k)}


class _Pattern(str):
    """Shown in single quotes, so that nobody has to add them when they edit it."""


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    _Pattern, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), "'")
)


def _yaml(items: Sequence[Item]) -> Draft:
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": -1}
    pieces = [
        yaml.dump_all(_documents(part), Dumper=_Dumper, encoding="utf-8", **options)
        for part in parts_of(items)
    ]
    return Draft(pieces, b"---\n".join)


def _documents(items: Sequence[Item]) -> Iterator[dict[str, Any]]:
    """Only neighbours are grouped: outputs in plain text depend on the order of the items."""
    for pair, of_pair in groupby(items, lambda item: item.pair):
        runs = groupby(of_pair, lambda item: (item.category, item.phenomenon))
        phenomena = [_phenomenon(name, list(run)) for (_, name), run in runs]
        yield {"pair": pair, **_take_shared(phenomena), "phenomena": phenomena}


def _phenomenon(name: str, items: list[Item]) -> dict[str, Any]:
    entries = [
        {
            key: _yaml_value(key, value)
            for key, value in fields_of(item).items()
            if key not in ("pair", "phenomenon")
        }
        for item in items
    ]
    return {"name": name, **_take_shared(entries), "items": entries}


def _take_shared(entries: list[dict[str, Any]]) -> dict[str, Any]:
    first = {key: entries[0][key] for key in _SHAREABLE if key in entries[0]}
    shared = {
        key: value for key, value in first.items() if all(e.get(key) == value for e in entries)
    }
    for entry in entries:
        for key in shared:
            del entry[key]
    return shared


def _yaml_value(key: str, value: Any) -> Any:
    if key == "meta":
        return json.loads(json.dumps(value, default=str))  # of plain types only
    if key == "terms":
        return as_mapping(value)
    if key in PATTERN_KEYS:
        return _Pattern(value[0]) if len(value) == 1 and value[0] else list(map(_Pattern, value))
    return list(value) if isinstance(value, tuple) else value


def as_one_pattern(patterns: tuple[str, ...]) -> str | None:
    """None if joining would change the meaning, as it does for flags and references to groups."""
    if len(patterns) < 2:
        return "".join(patterns)
    if any(re.search(r"\\[1-9g]|\(\?(?![:=!>]|<[=!]|[a-z-]+:)|\(\*", each) for each in patterns):
        return None
    return "|".join(patterns)


def _dfki(items: Sequence[Item]) -> Draft:
    start, end = b'{\n "items": [\n', b"\n ]\n}"
    pieces = []
    for part in parts_of(map(_dfki_entry, items)):
        text = json.dumps({"items": part}, ensure_ascii=False, indent=1, sort_keys=True)
        # A lone surrogate becomes \udXXX, which JSON reads back as it was.
        pieces.append(text.encode(errors="backslashreplace").removeprefix(start).removesuffix(end))
    return Draft(pieces, lambda some: b"".join([start, b",\n".join(some), end, b"\n"]))


def _dfki_entry(item: Item) -> dict[str, Any]:
    values = {key: getattr(item, key) for key in OUR_KEYS.values()}
    values["pair"] = item.pair.replace("-", "") if re.fullmatch("..-..", item.pair) else item.pair
    for key in ("positive", "negative"):
        values[key] = as_one_pattern(values[key]) or "".join(values[key][:1])
    entry = {theirs: values[ours] for theirs, ours in OUR_KEYS.items()}
    if item.checks or item.reference:
        entry |= {key: value for key in MORE_KEYS if (value := getattr(item, key))}
    return entry


def _table(items: Sequence[Item]) -> tuple[list[str], list[list[str]]]:
    """The header and the rows. A key has as many columns as any item has values for it."""
    records = list(map(_cells, items))
    counts = dict.fromkeys((*_FIRST_COLUMNS, *_DEFAULTS), 0)
    for record in records:
        for key, cells in record.items():
            if len(cells) > counts.get(key, 0):
                counts[key] = len(cells)
    header: list[str] = []
    starts = {}
    for key, count in counts.items():
        starts[key], title = len(header), _TITLES.get(key, key)
        header += [title] if count == 1 else [f"{title} {n}" for n in range(1, count + 1)]
    if len(items) >= MAX_LINES or (len(items) + 1) * len(header) > MAX_CELLS:
        limit = f"{MAX_LINES:,} lines and {MAX_CELLS:,} cells"
        raise MtsuiteError(f"a table holds at most {limit}; write YAML, or fewer items at a time")
    rows = [[""] * len(header) for _ in records]
    for row, record in zip(rows, records, strict=True):
        for key, cells in record.items():
            row[starts[key] : starts[key] + len(cells)] = cells
    return header, rows


def _cells(item: Item) -> dict[str, Sequence[str]]:
    """By the item's keys, and those of its ``meta`` that can have a column of their own."""
    fields = fields_of(item)
    fields.pop("since", None)  # which has no column
    for key, write in _IN_ONE_CELL.items():
        if key in fields:
            fields[key] = write(fields[key])
    if fields.pop("meta", None):
        meta = own_meta(item)
        own = {key: value for key, value in meta.items() if _fits_a_column(key, value)}
        if rest := {key: value for key, value in meta.items() if key not in own}:
            fields["meta"] = json.dumps(rest, ensure_ascii=False, default=str)
        fields |= own
    return {key: each if type(each) is tuple else (str(each),) for key, each in fields.items()}


def _fits_a_column(key: str, value: object) -> bool:
    is_free = key == column_name(key) != "" and key != "output" and not _is_ours(key)
    return is_free and isinstance(value, str) and bool(value.strip())


@cache
def _is_ours(title: str) -> bool:
    return bool(key_of(title) or title_meant(title))


def _separated(items: Sequence[Item], separator: str) -> Draft:
    header, rows = _table(items)
    # Without a byte-order mark, Excel garbles UTF-8.
    start = codecs.BOM_UTF8 + csv_text([header], separator).encode()
    pieces = [csv_text(part, separator).encode() for part in parts_of(rows)]
    return Draft(pieces, lambda some: b"".join([start, *some]))


def _workbook(items: Sequence[Item]) -> Draft:
    header, rows = _table(items)
    widths = [min(max(map(len, column)) + 2, 50) for column in zip(header, *rows, strict=True)]
    return Draft(list(parts_of(rows)), lambda some: xlsx_bytes([header, *chain(*some)], widths))


WRITERS: dict[str, Callable[[Sequence[Item]], Draft]] = {
    ".yaml": _yaml,
    ".yml": _yaml,
    ".json": _dfki,
    ".csv": partial(_separated, separator=","),
    ".tsv": partial(_separated, separator="\t"),
    ".txt": partial(_separated, separator="\t"),
    ".xlsx": _workbook,
}
