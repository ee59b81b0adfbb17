"""Guessing the undecided outputs of one pair."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from pytest_mtsuite.judge import Panel
from pytest_mtsuite.judge.judges import Rules, StoredGuesses
from pytest_mtsuite.labels import Guess
from pytest_mtsuite.results import Result
from pytest_mtsuite.suggest.examples import examples_of
from pytest_mtsuite.suggest.learner import learn
from pytest_mtsuite.suggest.threshold import Measurement
from pytest_mtsuite.suite import Item


@dataclass(frozen=True)
class Suggestions:
    measurement: Measurement
    guesses: list[tuple[Item, str, Guess]]


def open_outputs(
    items: Sequence[Item], results: Iterable[Result], panel: Panel
) -> list[tuple[Item, str]]:
    """The distinct outputs that nothing decides, in their ``comparable`` form.

    Those of baselines and of earlier guesses are among them, so that one learner judges all alike.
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


def suggest(
    items: Sequence[Item], outputs: Sequence[tuple[Item, str]], panel: Panel
) -> Suggestions:
    """Learn from the items' labels and guess. Raises ``Unsure`` where they do not suffice."""
    in_order = sorted(items, key=lambda item: item.id)
    # The trees are small: on a busy machine, threads would mostly wait for each other.
    with threadpool_limits(1):
        learner, measurement = learn({item: examples_of(item, panel) for item in in_order})
        guesses = zip(outputs, learner.guess(outputs), strict=True)
    return Suggestions(measurement, [(*output, guess) for output, guess in guesses if guess])
