"""Labels whose item has another id now, as after a spreadsheet's rows were numbered.

They are moved only on request: an item with the same source may as well test something else.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from pytest_mtsuite.labels.label import Edit, Label
from pytest_mtsuite.labels.stored import Labels
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import normalise

HOW_TO_RELINK = "if the ids have changed, run `mtsuite review --relink`"


def by_source(items: Sequence[Item]) -> dict[tuple[str, str], Item]:
    """The items that no other item of their pair shares a source with."""
    groups = grouped(items, lambda item: (item.pair, normalise(item.source)))
    return {key: group[0] for key, group in groups.items() if len(group) == 1}


def moved_labels(labels: Labels, items: Sequence[Item]) -> dict[Label, Item]:
    """Each label that counts for no item, with the one item that has its source and context."""
    own = labels.by_item({item.pair for item in items})
    current = {
        each for item in items for each in own.get(item.key, ()) if each.is_current_for(item)
    }
    loose = [label for of_item in own.values() for label in of_item if label not in current]
    owners = by_source(items) if loose else {}
    found = {label: owners.get((label.pair, normalise(label.source))) for label in loose}
    return {label: item for label, item in found.items() if item and label.is_current_for(item)}


def relinking(labels: Labels, moved: dict[Label, Item]) -> Edit:
    """An answer under the new id wins. An author's two opposite old ones both stay as they are."""
    added, removed = [], []
    groups = grouped(
        moved,
        lambda old: (
            moved[old],
            moved[old].as_judged(old.output),
            old.author.casefold(),
            old.finding,
        ),
    )
    for (item, output, author, finding), olds in groups.items():
        if len({label.verdict for label in olds}) == 1:
            removed += olds
            later = [each for each in labels.on(item, output, finding) if each.is_current_for(item)]
            if author not in [label.author.casefold() for label in later]:
                added.append(replace(olds[0], id=item.id))
    return Edit(tuple(added), tuple(removed))
