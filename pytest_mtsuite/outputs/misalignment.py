"""Noticing that a file's outputs are not in line with the items, as after rows were reordered."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice

from pytest_mtsuite.suite import Item

IF_REORDERED = (
    "If the suite was reordered, give the very file that was translated as --mt-sources "
    "(mtsuite: --sources), or translate again. Outputs in a table with their ids need no order"
)

_LEAST_STRAYS = 2
_LEAST_SHARE_OF_STRAYS = 0.15
_MOST_SHARED_WORDS = 0.3
_LEAST_LENGTHS = 12
_ENOUGH_LENGTHS = 500
_LEAST_SPREAD = 0.25
_LEAST_CORRELATION = 0.4


def stray_items(outputs: Mapping[Item, str]) -> list[Item]:
    """Items that got another item's known sentence, if they are too many for an accident.

    Sentences are compared as typed, which is cheap, and finds enough of them.
    """
    owners = _owners(tuple(outputs))
    recognised = [(item, text) for item, text in outputs.items() if text in owners]
    # A sentence counts once, since a poor system may give the same one for many sources.
    # A shift would have taken it from its owner too.
    moved = [
        (item, text)
        for item, text in recognised
        if (owner := owners[text]) is not item and outputs[owner] != text
        if text not in _known(item)
    ]
    least = max(_LEAST_STRAYS, _LEAST_SHARE_OF_STRAYS * len(recognised))
    if len(moved) < least:
        return []
    strays = {text: item for item, text in moved if _is_foreign(text, item, owners[text])}
    return list(strays.values()) if len(strays) >= least else []


@lru_cache(maxsize=8)  # many systems have outputs for the same items
def _owners(items: tuple[Item, ...]) -> dict[str, Item]:
    return {text: item for item in items for text in _known(item) if text}


def _known(item: Item) -> tuple[str, ...]:
    return item.accept + item.reject


@lru_cache(maxsize=2**14)  # and many of them give the same sentences
def _is_foreign(text: str, item: Item, owner: Item) -> bool:
    """Items with like sources, such as the tenses of one verb, do get each other's sentences."""
    if _alike(item.source, owner.source):
        return False
    return not any(_alike(text, known) for known in _known(item))


def _alike(one: str, other: str) -> bool:
    words, others = set(one.lower().split()), set(other.lower().split())
    return len(words & others) > _MOST_SHARED_WORDS * len(words | others)


def lengths_differ(outputs: Mapping[Item, str]) -> bool:
    """Lengths tell nothing where the sentences are few, or all about equally long."""
    from statistics import correlation, covariance

    step = max(len(outputs) // _ENOUGH_LENGTHS, 1)
    sample = [(item.source, text) for item, text in islice(outputs.items(), 0, None, step) if text]
    sources = [math.log(len(source)) for source, _ in sample]
    targets = [math.log(len(text)) for _, text in sample]
    return (
        len(sources) >= _LEAST_LENGTHS
        and all(min(side) < max(side) for side in (sources, targets))
        and correlation(sources, targets) < _LEAST_CORRELATION
        and all(covariance(side, side) >= _LEAST_SPREAD**2 for side in (sources, targets))
    )
