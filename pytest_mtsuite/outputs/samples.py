"""Outputs files that hold several samples for an item."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pytest_mtsuite.outputs.alignment import align_rows
from pytest_mtsuite.outputs.content import OutputRow
from pytest_mtsuite.outputs.fault import Fault, Given, gathered
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.suite.grouping import grouped


def align_samples(
    path: Path, rows: Sequence[OutputRow], items: Sequence[Item], repeats_are_samples: bool
) -> dict[ItemKey, Given]:
    if repeats_are_samples and not any(row.sample for row in rows):
        rows = _numbered(rows)
    found: dict[ItemKey, list[str | Fault]] = {}
    for layer in grouped(rows, lambda row: row.sample).values():
        for key, output in align_rows(path, layer, items).items():
            found.setdefault(key, []).append(output)
    return {key: gathered([*filter(_is_there, own)] or own) for key, own in found.items()}


def _is_there(output: str | Fault) -> bool:
    """Some items may have more samples than others."""
    return isinstance(output, str) or output.kind != "missing"


def _numbered(rows: Sequence[OutputRow]) -> list[OutputRow]:
    seen: Counter[tuple[str, ...]] = Counter()
    numbered = []
    for row in rows:
        seen[key := (row.pair, row.id, row.source, row.context)] += 1
        numbered.append(row._replace(sample=str(seen[key])))
    return numbered
