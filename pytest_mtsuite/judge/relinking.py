"""Labels whose item has another id now, as after a spreadsheet's rows were numbered.

They are moved only on request: an item with the same source may as well test something else.
"""

from collections.abc import Sequence
from dataclasses import replace

from pytest_mtsuite.grouping import grouped
from pytest_mtsuite.judge.label import Edit, Label
from pytest_mtsuite.judge.labels import Labels
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import normalise

HOW_TO_RELINK = "if the ids have changed, run `mtsuite review --relink`"


def by_source(items: Sequence[Item]) -> dict[tuple[str, str], Item]:
    """The items that no other item of their pair shares a source with."""
    groups = grouped(items, lambda item: (item.pair, normalise(item.source)))
    return {key: group[0] for key, group in groups.items() if len(group) == 1}


def moved_labels(labels: Labels, items: Sequence[Item]) -> dict[Label, Item]:
    """Each label that counts for no item, with the one item that has its source."""
    current = {label for item in items for label in labels.own(item) if label.is_current_for(item)}
    loose = [each for own in labels.own_by_item().values() for each in own if each not in current]
    owners = by_source(items) if loose else {}
    found = {label: owners.get((label.pair, normalise(label.source))) for label in loose}
    return {label: item for label, item in found.items() if item}


def relinking(labels: Labels, moved: dict[Label, Item]) -> Edit:
    """Where an author has answered again under the new id, that answer stays."""
    added = [
        replace(label, id=item.id)
        for label, item in moved.items()
        if not any(
            later.author == label.author and later.is_current_for(item)
            for later in labels.own_on(item, label.output)
        )
    ]
    return Edit(tuple(added), tuple(moved))
