"""Items with one input: plural forms, and units that a file or a folder holds more than once."""

import re
from collections import Counter
from dataclasses import replace

from pytest_mtsuite.suite.item import Item, ItemKey

FIXED_COUNT = "fixed_count"
"""The tag of a plural form for just one number, as Arabic has for two, which need not show it."""

_UNIT_ID = re.compile(r"(s[0-9a-f]{11}|.+-s[0-9a-f]{8})(?:~\d+)?")


def unit_id(item: Item) -> str:
    """The id that it shares with its twins. Empty unless it was made from a unit."""
    found = _UNIT_ID.fullmatch(item.id) if item.checks else None
    return found[1] if found else ""


def numbered(items: list[Item]) -> list[Item]:
    """Twins have one input, so labels and baselines fit whichever of them gets an id."""
    uses = Counter(item.key for item in items if item.checks)
    shared = {
        (pair, found[1])
        for (pair, id_), n in uses.items()
        if n > 1 and (found := _UNIT_ID.fullmatch(id_))
    }
    if not shared:
        return items
    twins = [item for item in items if (item.pair, unit_id(item)) in shared]
    counts: Counter[ItemKey] = Counter()
    renamed = {}
    for item in sorted(twins, key=lambda item: (item.path, item.reference, item.note)):
        counts[key := (item.pair, unit_id(item))] += 1
        renamed[item] = replace(item, id=key[1] + f"~{counts[key]}" * (counts[key] > 1))
    return [renamed.get(item, item) for item in items]
