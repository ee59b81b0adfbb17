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
    layers = grouped(rows, lambda row: row.sample).values()
    if len(layers) == 1:
        return {**align_rows(path, rows, items)}
    found: dict[ItemKey, list[str | Fault]] = {}
    absent: dict[ItemKey, Given] = {}
    for layer in layers:
        listed = outputs = align_rows(path, layer, items)
        # Some items may have more samples than others, but a row without an output is a sample.
        if any(row.output is None for row in layer):
            listed = align_rows(path, [row._replace(output="") for row in layer], items)
        for key, output in outputs.items():
            if _is_missing(listed[key]):
                absent.setdefault(key, output)
            else:
                found.setdefault(key, []).append(output)
    return absent | {key: gathered(own) for key, own in found.items()}


def _is_missing(output: str | Fault) -> bool:
    return isinstance(output, Fault) and output.kind == "missing"


def _numbered(rows: Sequence[OutputRow]) -> list[OutputRow]:
    seen: Counter[tuple[str, ...]] = Counter()
    numbered = []
    for row in rows:
        seen[key := (row.pair, row.id, row.source, row.context)] += 1
        numbered.append(row._replace(sample=str(seen[key])))
    return numbered
