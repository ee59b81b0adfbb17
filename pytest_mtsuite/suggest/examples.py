"""The sentences whose verdict is known."""

from typing import NamedTuple

from pytest_mtsuite.judge import Panel
from pytest_mtsuite.judge.panel import REVIEWS
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import digest

MOST_PER_ITEM = 100
"""Each is compared with all the others of its item."""


class Example(NamedTuple):
    item: Item
    sentence: str
    passes: bool
    undecided: bool
    """No pattern decides it, so it is like the outputs that are to be guessed."""

    @property
    def lot(self) -> int:
        """As good as random, but the same in every run and whatever other labels there are."""
        return int(digest(f"{self.item.id} {self.sentence}")[:8], 16)


def examples_of(item: Item, panel: Panel) -> list[Example]:
    """An item's own sentences and its stored labels, each once, and none that is disputed."""
    known = sorted(panel.known_sentences(item).items())
    unaided = panel.decide([(item, sentence) for sentence, _ in known], without=REVIEWS)
    examples = [
        Example(item, item.comparable(sentence), verdict == "pass", found.verdict == "undecided")
        for (sentence, verdict), found in zip(known, unaided, strict=True)
    ]
    return sorted(examples, key=lambda example: example.lot)[:MOST_PER_ITEM]
