"""PO, XLIFF and TMX files as suites: each unit is an item with checks and a reference."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import MAX_LINES, read_text
from pytest_mtsuite.languages.pairs import is_wildcard
from pytest_mtsuite.suite import po, tmx, xliff
from pytest_mtsuite.suite.item import Item, by_pair, is_blank, make_item
from pytest_mtsuite.suite.recognition import memory_format
from pytest_mtsuite.suite.twins import numbered
from pytest_mtsuite.suite.units import Unit

_READERS = {"PO": po.read_units, "XLIFF": xliff.read_units, "TMX": tmx.read_units}
_NO_TARGET = (
    "this is translated, but the file does not say into which language; "
    'state it as "Language: de\\n" in a PO header, or as target-language or trgLang in XLIFF'
)


def units_in(path: Path, text: str) -> Iterator[Unit] | None:
    """None for a file of any other format."""
    kind = memory_format(path, text)
    return within_limit(path, _READERS[kind](path, text)) if kind else None


def within_limit(path: Path, units: Iterator[Unit]) -> Iterator[Unit]:
    yield from islice(units, MAX_LINES)
    for unit in units:
        raise InputError(path, unit.line, f"has more than the limit of {MAX_LINES:,} units")


def read_memory(path: Path) -> list[Item]:
    if (units := units_in(path, read_text(path))) is None:
        raise InputError(
            path, 1, "this is neither XLIFF nor TMX, which start with <xliff> or <tmx>"
        )
    if not (items := items_of(path, units)):
        raise InputError(path, 1, "no unit has a source to translate, in the source language")
    return items


def items_of(path: Path, units: Iterable[Unit]) -> list[Item]:
    shared = {"category": path.stem, "phenomenon": path.stem, "checks": "all"}
    items = []
    for unit in units:
        if is_blank(unit.source):
            continue
        if unit.reference and is_wildcard(unit.pair):
            raise InputError(path, unit.line, _NO_TARGET)
        own = {"id": unit.id, "pair": unit.pair, "source": unit.source, "context": unit.context}
        fields = {**shared, **own, "reference": unit.reference, **unit.fields}
        items.append(make_item(fields, path, unit.line, sheet=unit.sheet))
    # YAML starts a document wherever the pair changes.
    return numbered([item for own in by_pair(items).values() for item in own])
