"""Learning from one pair's labels, measuring on those held out, and guessing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pytest_mtsuite.labels import Guess
from pytest_mtsuite.suggest.examples import Example
from pytest_mtsuite.suggest.features import Describer
from pytest_mtsuite.suggest.model import FOLDS, Labelled, Model, Scores, Table, fit
from pytest_mtsuite.suggest.sentence import MOST_CHARACTERS
from pytest_mtsuite.suggest.spoiling import spoilt
from pytest_mtsuite.suggest.threshold import (
    FEWEST_GUESSES,
    PRECISION,
    Candidate,
    Measurement,
    candidate,
    highest_safe_risk,
)
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import counted

HELD_OUT_ONE_IN = 8
_FEWEST_ITEMS_WITH_EACH_VERDICT = 2 * FOLDS


class Unsure(Exception):
    """The labels cannot show that guesses would be precise enough. The message says why."""


@dataclass(frozen=True)
class Learner:
    describe: Describer
    model: Model
    highest_risk: float

    def guess(self, sentences: Sequence[tuple[Item, str]]) -> list[Guess | None]:
        """For sentences in their ``comparable`` form. None where the learner is not sure."""
        if not sentences:
            return []
        table = Table.of(self.describe(*each) for each in sentences)
        candidates = _candidates(self.model.scores(table))
        return [
            each.guess
            if each and each.risk <= self.highest_risk and len(sentence) <= MOST_CHARACTERS
            else None
            for each, (_, sentence) in zip(candidates, sentences, strict=True)
        ]


def learn(examples: Mapping[Item, Sequence[Example]]) -> tuple[Learner, Measurement]:
    """Held-out sentences reach no feature, model or threshold until they have been guessed."""
    held_out = [each for own in examples.values() for each in own if _is_held_out(each)]
    rest = {item: [e for e in own if not _is_held_out(e)] for item, own in examples.items()}
    learner = _trained(rest, len(held_out))
    guesses = learner.guess([(each.item, each.sentence) for each in held_out])
    measurement = Measurement.of(guesses, [each.passes for each in held_out])
    if not measurement.bears_out_precision:
        raise Unsure(
            f"On held-out labels, {measurement.right:,} of "
            f"{counted(measurement.guesses, 'guess', 'guesses')} were right, "
            f"which does not bear out {PRECISION:.0%} precision"
        )
    model, risk = learner.model, learner.highest_risk
    del learner  # its describer is as large as the next
    return Learner(Describer(examples), model, risk), measurement


def _is_held_out(example: Example) -> bool:
    return example.undecided and example.lot % HELD_OUT_ONE_IN == 0


def _trained(examples: Mapping[Item, Sequence[Example]], held_out: int) -> Learner:
    training = [each for own in examples.values() for each in own if each.undecided]
    labels = f"{counted(len(training) + held_out, 'labelled sentence')} that no pattern decides"
    if len(training) < FEWEST_GUESSES:
        least = round(FEWEST_GUESSES / (1 - 1 / HELD_OUT_ONE_IN), -2)
        raise Unsure(f"Too few labels to measure precision: {labels}, of at least {least:.0f}")
    passing = dict.fromkeys(each.item for each in training if each.passes)
    failing = dict.fromkeys(each.item for each in training if not each.passes)
    scarce, plenty = sorted([passing, failing], key=len)
    if len(scarce) < _FEWEST_ITEMS_WITH_EACH_VERDICT:
        raise Unsure(
            f"Too few items have a labelled {'pass' if scarce is passing else 'fail'} that no "
            f"pattern decides; it takes at least {_FEWEST_ITEMS_WITH_EACH_VERDICT}"
        )
    # Dealing out the scarcer verdict's items first puts both verdicts into every training set.
    fold_of = {item: number % FOLDS for number, item in enumerate(scarce | plenty)}
    describe, passes = Describer(examples), [each.passes for each in training]
    table = Table.of(describe(each.item, each.sentence) for each in training)
    real = Labelled(table, passes, [fold_of[each.item] for each in training])
    model, scores = fit(real, _spoilt(training, describe, fold_of))
    risk = highest_safe_risk(_candidates(scores), passes)
    if risk is None:
        raise Unsure(f"The {labels} are too few or too varied to show {PRECISION:.0%} precision")
    return Learner(describe, model, risk)


def _spoilt(
    training: Sequence[Example], describe: Describer, fold_of: Mapping[Item, int]
) -> Labelled:
    made = list(spoilt([each for each in training if each.passes]))
    # Half of them are described as if nobody had labelled the sentence that they came from.
    table = Table.of(
        describe(origin.item, sentence, origin.sentence if number % 2 else "")
        for number, (origin, sentence) in enumerate(made)
    )
    return Labelled(table, [False] * len(made), [fold_of[origin.item] for origin, _ in made])


def _candidates(scores: Scores) -> list[Candidate | None]:
    return list(map(candidate, scores.chances.tolist(), scores.may_pass.tolist()))
