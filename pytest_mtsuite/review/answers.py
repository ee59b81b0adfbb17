"""What an answer does to the stored labels."""

from collections.abc import Collection, Iterable
from typing import Literal

from msgspec.structs import replace

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.labels import Label, Labels
from pytest_mtsuite.labels.label import Edit
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import normalise

MAX_AUTHOR_LENGTH = 50
ACCEPTED_GUESS = "an accepted guess"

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
    note: str | None = None,
    seen: Collection[str] = (),
    finding: str = "",
) -> Edit:
    """The answer replaces its author's own label and any stale one. None keeps the own note.

    It overrules only the labels that were on the screen, whose stamps are in ``seen``. Any other
    opposite label makes a disagreement.
    """
    earlier = labels.on(item, output, finding)
    own = by_author(earlier, item, author)
    replaced = (*own, *(label for label in earlier if not label.is_current_for(item)))
    opposite = [label for label in earlier if label not in replaced and label.verdict != verdict]
    unseen = {label.author for label in opposite if label.stamp not in seen}
    traces = by_author(labels.withdrawn(item, output, finding), item, author)
    revision = max((label.revision + 1 for label in own + traces), default=0)
    about = *item.key, item.source, output
    fresh = Label(*about, verdict, author, context=item.context, finding=finding, revision=revision)
    label = next((label for label in own if label.verdict == verdict), fresh)
    label = replace(label, note=note_in(own) if note is None else note.strip(), sheet_row="")
    if overruled := {label.author for label in opposite} - unseen:
        latest = max(each.round for each in earlier)
        label = replace(label, overrules=tuple(sorted(overruled)), round=latest + 1)
    return Edit((label,), replaced + traces)


def discarding(labels: Labels, item: Item, output: str, author: str) -> Edit:
    """Remove the stale labels on a sentence, or else the author's verdict, or else the rest."""
    every = all_on(labels, item, output)
    if stale := tuple(label for label in every if not label.is_current_for(item)):
        return Edit(removed=stale)
    own = by_author(labels.on(item, output), item, author) or by_author(every, item, author)
    return Edit(tuple(replace(label, withdrawn=True, note="", sheet_row="") for label in own), own)


def all_on(labels: Labels, item: Item, output: str) -> list[Label]:
    """Those on a sentence's phenomenon, and those on its findings."""
    if not (of_item := labels.all_of(item)):
        return []
    findings = dict.fromkeys(label.finding for label in of_item)
    return [label for finding in findings for label in labels.on(item, output, finding)]


def by_author(labels: Iterable[Label], item: Item, author: str) -> tuple[Label, ...]:
    return tuple(
        label
        for label in labels
        if label.author.casefold() == author.casefold() and label.is_current_for(item)
    )


def note_in(own: Iterable[Label]) -> str:
    """What the author wrote. An answer by hand is no longer an accepted guess."""
    return next((label.note for label in own if label.note not in ("", ACCEPTED_GUESS)), "")
