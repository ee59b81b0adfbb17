"""What an answer does to the stored labels."""

from collections.abc import Collection
from typing import Literal

from msgspec.structs import replace

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.labels import Label, Labels
from pytest_mtsuite.labels.label import Edit
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import normalise

MAX_AUTHOR_LENGTH = 50

Vote = Literal["pass", "fail"]


def author_name(text: str) -> str:
    """The name becomes part of a file's name."""
    name = normalise(text)
    if not 0 < len(name) <= MAX_AUTHOR_LENGTH:
        raise MtsuiteError(f"a label needs an author's name of 1 to {MAX_AUTHOR_LENGTH} characters")
    return name


def labelling(
    labels: Labels,
    item: Item,
    output: str,
    verdict: Vote,
    author: str,
    note: str = "",
    seen: Collection[str] = (),
) -> Edit:
    """The answer replaces its author's own label and any stale one.

    It overrules only the authors in ``seen``, whose labels were on the screen. Any other opposite
    label makes a disagreement.
    """
    earlier = labels.on(item, output)
    own = by_author(labels, item, output, author)
    replaced = (*own, *_stale(labels, item, output))
    opposed = {
        label.author
        for label in earlier
        if label not in replaced and label.verdict != verdict and label.author in seen
    }
    fresh = Label(item.pair, item.id, item.source, output, verdict, author, context=item.context)
    label = next((label for label in own if label.verdict == verdict), fresh)
    label = replace(label, note=note.strip() or label.note)
    if opposed:
        latest = max(each.round for each in earlier)
        label = replace(label, overrules=tuple(sorted(opposed)), round=latest + 1)
    return Edit((label,), replaced)


def discarding(labels: Labels, item: Item, output: str, author: str) -> Edit:
    """Remove the stale labels on a sentence or, where there are none, the author's own."""
    return Edit(removed=_stale(labels, item, output) or by_author(labels, item, output, author))


def by_author(labels: Labels, item: Item, output: str, author: str) -> tuple[Label, ...]:
    return tuple(
        label
        for label in labels.on(item, output)
        if label.author.casefold() == author.casefold() and label.is_current_for(item)
    )


def _stale(labels: Labels, item: Item, output: str) -> tuple[Label, ...]:
    return tuple(label for label in labels.on(item, output) if not label.is_current_for(item))
