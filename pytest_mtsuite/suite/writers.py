"""Writing items as YAML, DFKI JSON or a spreadsheet."""

import codecs
import dataclasses
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, groupby, islice
from typing import Any, TypeVar

import yaml

from pytest_mtsuite.files.tables import column_name, csv_text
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
_FIRST_COLUMNS = ("id", "pair", "category", "phenomenon", "source")
_DEFAULTS: dict[str, Any] = {
    field.name: {} if field.name == "meta" else field.default
    for field in dataclasses.fields(Item)
    if field.name not in ("path", "line", "sheet")
}


def parts_of(things: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(things)
    return iter(lambda: list(islice(rest, PART)), [])


def fields_of(item: Item) -> dict[str, Any]:
    """What an item holds beyond the defaults, by the keys of the YAML format."""
    values = {key: getattr(item, key) for key in _DEFAULTS}
    values["terms"] = tuple(term for term in item.terms if not term.from_glossary)
    return {key: value for key, value in values.items() if value != _DEFAULTS[key]}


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


def _yaml(items: Sequence[Item]) -> bytes:
    """Only neighbours are grouped: outputs in plain text depend on the order of the items."""
    documents = _documents(items)
    return yaml.dump_all(
        documents, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=-1, encoding="utf-8"
    )


def _documents(items: Sequence[Item]) -> Iterator[dict[str, Any]]:
    for pair, of_pair in groupby(items, lambda item: item.pair):
        for part in parts_of(of_pair):
            runs = groupby(part, lambda item: (item.category, item.phenomenon))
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


def _dfki(items: Sequence[Item]) -> bytes:
    entries = []
    for item in items:
        values = {key: getattr(item, key) for key in OUR_KEYS.values()}
        values["pair"] = item.pair.replace("-", "") if len(item.pair) == 5 else item.pair
        for key in ("positive", "negative"):
            values[key] = as_one_pattern(values[key]) or "".join(values[key][:1])
        entry = {theirs: values[ours] for theirs, ours in OUR_KEYS.items()}
        if item.checks or item.reference:
            entry |= {key: value for key in MORE_KEYS if (value := getattr(item, key))}
        entries.append(entry)
    encoder = json.JSONEncoder(ensure_ascii=False, indent=1, sort_keys=True)
    pieces = chain(encoder.iterencode({"items": entries}), "\n")
    # A lone surrogate becomes \udXXX, which JSON reads back as it was.
    return b"".join("".join(part).encode(errors="backslashreplace") for part in parts_of(pieces))


def _table(items: Sequence[Item]) -> list[list[str]]:
    widths = dict.fromkeys((_TITLES.get(key, key) for key in (*_FIRST_COLUMNS, *_DEFAULTS)), 0)
    for record in map(_cells, items):
        for title, cells in record.items():
            widths[title] = max(widths.get(title, 0), len(cells))
    header = [
        f"{title} {number}" if width > 1 else title
        for title, width in widths.items()
        for number in range(1, width + 1)
    ]
    rows = [
        [cell for title, n in widths.items() for cell in [*record.get(title, ()), *[""] * n][:n]]
        for record in map(_cells, items)
    ]
    return [header, *rows]


def _cells(item: Item) -> dict[str, Sequence[str]]:
    fields: dict[str, Any] = fields_of(item) | {"tags": ", ".join(item.tags), "meta": ""}
    fields["checks"] = ", ".join(item.checks)
    meta = own_meta(item)
    fields["terms"] = as_cell(fields.get("terms", ()))
    own = {key: value for key, value in meta.items() if _fits_a_column(key, value)}
    if rest := {key: value for key, value in meta.items() if key not in own}:
        fields["meta"] = json.dumps(rest, ensure_ascii=False, default=str)
    return {
        _TITLES.get(key, key): value if isinstance(value, tuple) else [str(value)]
        for key, value in (fields | own).items()
        if value
    }


def _fits_a_column(key: str, value: object) -> bool:
    is_free = key == column_name(key) != "" and key != "output" and not _is_ours(key)
    return is_free and isinstance(value, str) and bool(value.strip())


@cache
def _is_ours(title: str) -> bool:
    return bool(key_of(title) or title_meant(title))


def _separated(items: Sequence[Item], separator: str) -> bytes:
    parts = (csv_text(part, separator).encode() for part in parts_of(_table(items)))
    return b"".join([codecs.BOM_UTF8, *parts])  # without a BOM, Excel garbles UTF-8


def _workbook(items: Sequence[Item]) -> bytes:
    rows = _table(items)
    widths = [min(max(map(len, column)) + 2, 50) for column in zip(*rows, strict=True)]
    return xlsx_bytes(rows, widths)


WRITERS: dict[str, Callable[[Sequence[Item]], bytes]] = {
    ".yaml": _yaml,
    ".yml": _yaml,
    ".json": _dfki,
    ".csv": partial(_separated, separator=","),
    ".tsv": partial(_separated, separator="\t"),
    ".txt": partial(_separated, separator="\t"),
    ".xlsx": _workbook,
}
