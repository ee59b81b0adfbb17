"""The sentences whose verdict is known."""

from typing import NamedTuple

from pytest_mtsuite.judge import Judge
from pytest_mtsuite.labels.label import comparable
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


def examples_of(item: Item, judge: Judge) -> list[Example]:
    """An item's own sentences and its stored labels, each once, and none that is disputed."""
    stored = [label.output for label in judge.labels.of_item(item) if label.is_current_for(item)]
    sentences = {comparable(item, each): each for each in (*item.accept, *item.reject, *stored)}
    examples = []
    for sentence, written in sorted(sentences.items()):
        labelled = judge.by_labels(item, written)
        if labelled and labelled.verdict != "undecided":
            undecided = judge.by_patterns(item, written).verdict == "undecided"
            examples.append(Example(item, sentence, labelled.verdict == "pass", undecided))
    return sorted(examples, key=lambda example: example.lot)[:MOST_PER_ITEM]
