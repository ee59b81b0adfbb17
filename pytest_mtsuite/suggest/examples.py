"""The sentences whose verdict is known, and the outputs whose verdict is not."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pytest_mtsuite.judge import Panel
from pytest_mtsuite.judge.cores import each_row
from pytest_mtsuite.judge.judges import Rules, StoredGuesses
from pytest_mtsuite.judge.panel import REVIEWS
from pytest_mtsuite.results import Result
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


def all_examples(items: Sequence[Item], panel: Panel) -> dict[Item, list[Example]]:
    def without_item(item: Item) -> list[tuple[str, bool, bool]]:
        """Another core would send a copy of it."""
        return [example[1:] for example in examples_of(item, panel)]

    found = (each_row if panel.is_pure else map)(without_item, items)
    return {i: [Example(i, *each) for each in own] for i, own in zip(items, found, strict=True)}


def open_outputs(
    items: Sequence[Item], results: Iterable[Result], panel: Panel
) -> list[tuple[Item, str]]:
    """The distinct outputs that nothing decides, in their ``comparable`` form.

    Those of baselines and of earlier guesses are among them, so that one guesser judges all alike.
    """
    outputs = panel.guesses.outputs(items)
    for result in results:
        samples = [*result.draws, *(result.baseline.draws if result.baseline else ())]
        outputs += [(result.item, each.output) for each in samples if each.output]
    distinct = {(item, item.comparable(output)): output for item, output in outputs}
    found = panel.decide(
        [(item, output) for (item, _), output in distinct.items()], frozenset([StoredGuesses.name])
    )
    return [
        key
        for key, judgement in zip(distinct, found, strict=True)
        if (judgement.verdict, judgement.judge) == ("undecided", Rules.name)
    ]
