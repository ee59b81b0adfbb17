"""Guessing the undecided outputs of one pair."""

from collections.abc import Sequence

from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from pytest_mtsuite.judge import Panel
from pytest_mtsuite.suggest.examples import all_examples
from pytest_mtsuite.suggest.learner import learn_and_guess
from pytest_mtsuite.suggest.threshold import Opinion
from pytest_mtsuite.suite import Item


def suggest(items: Sequence[Item], outputs: Sequence[tuple[Item, str]], panel: Panel) -> Opinion:
    """Learn from the items' labels and guess. Raises ``Unsure`` where they do not suffice."""
    in_order = sorted(items, key=lambda item: item.id)
    # The trees are small: on a busy machine, threads would mostly wait for each other.
    with threadpool_limits(1):
        found, measurement = learn_and_guess(all_examples(in_order, panel), outputs)
    guesses = zip(outputs, found, strict=True)
    return Opinion(measurement, guesses=[(*output, guess) for output, guess in guesses if guess])
