"""The items of a run: those of the wanted pairs, with a copy of each ``en-*`` item for a target."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.languages.fragments import can_resolve
from pytest_mtsuite.languages.pairs import is_wildcard, stands_for
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.suite.item import Item, ItemKey, id_in_use
from pytest_mtsuite.suite.twins import unit_id
from pytest_mtsuite.text import counted


@dataclass(frozen=True)
class Choice:
    written: Sequence[Item]
    """As the files have them."""
    items: list[Item]
    notes: list[str]
    """Counts of the items that were left out, though their pair is wanted."""

    def files_of_several_pairs(self) -> set[Path]:
        pairs = grouped({(item.path, item.pair) for item in self.written}, lambda each: each[0])
        return {path for path, own in pairs.items() if len(own) > 1 or is_wildcard(own[0][1])}


def choose(written: Sequence[Item], pairs: Sequence[str], targets: Sequence[str] = ()) -> Choice:
    """Only ``pairs``, if there are any. Otherwise all, with the wildcards for ``targets``."""
    wanted = [item for item in written if is_wildcard(item.pair) or not pairs or item.pair in pairs]
    known = {item.pair for item in written}
    for pair in pairs:
        if not any(stands_for(each, pair) for each in known):
            raise MtsuiteError(unknown("pair", pair, known))
    notes = [] if pairs else list(_without_target(wanted, targets))
    items = for_targets(wanted, pairs or targets)
    lacking = {
        item
        for item in items
        for pattern in item.patterns
        if "{{" in pattern and not can_resolve(pattern, item.pair)
    }
    for pair, count in Counter(item.pair for item in items if item in lacking).items():
        notes.append(f"{counted(count, 'item')} of {pair} deselected: CLDR lacks their words")
    return Choice(written, [item for item in items if item not in lacking], notes)


def for_targets(items: Sequence[Item], pairs: Iterable[str]) -> list[Item]:
    """Each file's wildcards pair by pair, so that a pair's items keep their order."""
    pairs = list(dict.fromkeys(pairs))
    chosen: dict[ItemKey, Item] = {}
    # A template, such as a .pot file, adds nothing to a translation that has the same units.
    units = {item.key for item in items if unit_id(item)}
    for (_, written), neighbours in groupby(items, lambda item: (item.path, item.pair)):
        copies = own = list(neighbours)
        if is_wildcard(written):
            fitting = [pair for pair in pairs if stands_for(written, pair)]
            copies = [replace(item, pair=pair) for pair in fitting for item in own]
            copies = [item for item in copies if item.key not in units]
        for item in copies:
            if (first := chosen.setdefault(item.key, item)) is not item:
                raise item.error(id_in_use(first))
    return list(chosen.values())


def for_each_pair(fields: dict[str, Any]) -> list[dict[str, Any]]:
    """An item's keys, once for each pair that it lists."""
    pairs = fields.get("pair")
    if isinstance(pairs, str) and ("," in pairs or ";" in pairs):
        pairs = re.split("[,;]", pairs.strip(",; "))
    if isinstance(pairs, list) and pairs:
        return [fields | {"pair": pair} for pair in pairs]
    return [fields]


def refuse_wildcards(items: Iterable[Item], system: str = "") -> None:
    for item in items:
        if is_wildcard(item.pair):
            pair = item.pair.replace("*", "de" if item.pair.startswith("ja") else "ja")
            cause = (
                f"no target is known for {item.pair}; give one as --mt-pair={pair} (--pair in a "
                f"command, pair= in Python), or set `pairs` for {system or 'the system'}"
            )
            raise item.error(cause)


def _without_target(items: Sequence[Item], targets: Sequence[str]) -> Iterator[str]:
    for pair, count in Counter(item.pair for item in items if is_wildcard(item.pair)).items():
        if not any(stands_for(pair, target) for target in targets):
            yield f"{counted(count, 'item')} of {pair} deselected: no system has such a pair"
