"""Learning from one pair's labels, measuring on those held out, and guessing."""

from collections.abc import Mapping, Sequence
from itertools import chain

from pytest_mtsuite.judge.cores import each_chunk
from pytest_mtsuite.labels import Guess
from pytest_mtsuite.suggest.examples import Example
from pytest_mtsuite.suggest.features import Describer, Query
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


def learn_and_guess(
    examples: Mapping[Item, Sequence[Example]], outputs: Sequence[tuple[Item, str]]
) -> tuple[list[Guess | None], Measurement]:
    """For outputs in their ``comparable`` form. None where the learner is not sure.

    Held-out sentences reach no model or threshold, and no features but the outputs'.
    """
    held_out = [each for own in examples.values() for each in own if _is_held_out(each)]
    rest = {item: [e for e in own if not _is_held_out(e)] for item, own in examples.items()}
    training = [each for own in rest.values() for each in own if each.undecided]
    labels = (
        f"{counted(len(training) + len(held_out), 'labelled sentence')} that no pattern decides"
    )
    fold_of, passes = _folds(training, labels), [each.passes for each in training]
    damaged = _spoilt(training)
    to_measure = [Query(each.item, each.sentence) for each in held_out]
    to_guess = [Query(*each) for each in outputs]

    describe = Describer(rest)
    to_train = [Query(each.item, each.sentence) for each in training]
    real, unsound, unseen = _tables(describe, to_train, damaged, to_measure)
    describe.renew({each.item: examples[each.item] for each in held_out})
    undecided = _tables(describe, to_guess)[0] if to_guess else real[[]]
    del describe  # the models need its memory

    model, scores = fit(
        Labelled(real, passes, [fold_of[each.item] for each in training]),
        Labelled(unsound, [False] * len(damaged), [fold_of[each.item] for each in damaged]),
    )
    risk = highest_safe_risk(_candidates(scores), passes)
    if risk is None:
        raise Unsure(f"The {labels} are too few or too varied to show {PRECISION:.0%} precision")
    measurement = Measurement.of(
        _guesses(model, risk, to_measure, unseen), [each.passes for each in held_out]
    )
    if not measurement.bears_out_precision:
        raise Unsure(
            f"On held-out labels, {measurement.right:,} of "
            f"{counted(measurement.guesses, 'guess', 'guesses')} were right, "
            f"which does not bear out {PRECISION:.0%} precision"
        )
    return _guesses(model, risk, to_guess, undecided), measurement


def _is_held_out(example: Example) -> bool:
    return example.undecided and example.lot % HELD_OUT_ONE_IN == 0


def _folds(training: Sequence[Example], labels: str) -> dict[Item, int]:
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
    return {item: number % FOLDS for number, item in enumerate(scarce | plenty)}


def _spoilt(training: Sequence[Example]) -> list[Query]:
    """Half of them are described as if nobody had labelled the sentence that they came from."""
    made = spoilt([each for each in training if each.passes])
    return [
        Query(origin.item, sentence, True, origin.sentence if number % 2 else "")
        for number, (origin, sentence) in enumerate(made)
    ]


def _tables(describe: Describer, *groups: Sequence[Query]) -> list[Table]:
    """The features of each group. All are described together, so that an item comes up once."""
    queries = sorted(dict.fromkeys(chain(*groups)), key=lambda query: query.item.id)
    whole = Table.joined([*each_chunk(lambda chunk: Table.of([*describe(chunk)]), queries, 200)])
    row_of = {query: row for row, query in enumerate(queries)}
    return [whole[[row_of[query] for query in group]] for group in groups]


def _guesses(
    model: Model, highest_risk: float, queries: Sequence[Query], table: Table
) -> list[Guess | None]:
    candidates = _candidates(model.scores(table)) if queries else []
    return [
        each.guess
        if each and each.risk <= highest_risk and len(query.sentence) <= MOST_CHARACTERS
        else None
        for each, query in zip(candidates, queries, strict=True)
    ]


def _candidates(scores: Scores) -> list[Candidate | None]:
    return list(map(candidate, scores.chances.tolist(), scores.may_pass.tolist()))
