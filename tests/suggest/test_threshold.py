import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_mtsuite.labels import Guess
from pytest_mtsuite.suggest.threshold import (
    FEWEST_GUESSES,
    Measurement,
    candidate,
    highest_safe_risk,
)


def threshold(*groups):
    """Each group is a chance of passing, how many sentences do pass, and how many do not."""
    rows = [(p, truth) for p, yes, no in groups for truth in [True] * yes + [False] * no]
    return highest_safe_risk([candidate(p, True) for p, _ in rows], [truth for _, truth in rows])


def test_a_pass_needs_more_certainty_than_a_fail():
    assert candidate(0.9, True).risk > candidate(0.1, True).risk
    assert candidate(0.6, True).guess.verdict == "fail"


def test_a_screened_sentence_can_fail_but_not_pass():
    assert candidate(0.99, False) is None
    assert candidate(0.01, False).guess == Guess("fail", 0.99)


def test_flawless_guesses_must_still_be_many():
    assert threshold((0.01, 0, FEWEST_GUESSES - 2)) is None
    assert threshold((0.01, 0, FEWEST_GUESSES + 1)) == 0.01


def test_the_threshold_keeps_a_margin_above_the_target():
    assert threshold((0.01, 0, 1000), (0.1, 39, 961)) == 0.01
    assert threshold((0.01, 0, 1000), (0.1, 15, 985)) == 0.1


def test_easy_guesses_do_not_pay_for_doubtful_ones():
    assert threshold((0.01, 0, 5000), (0.4, 4, 6)) == 0.01


@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 30), st.integers(0, 30)), max_size=6))
def test_the_guesses_within_the_threshold_are_precise(groups):
    groups = [(0.0, 0, 600), *groups]
    limit = threshold(*groups)
    right = wrong = 0
    for chance, yes, no in groups:
        risk, guess = candidate(chance, True)
        if limit is not None and risk <= limit:
            right += yes if guess.verdict == "pass" else no
            wrong += no if guess.verdict == "pass" else yes
    assert wrong <= 0.02 * (right + wrong)


def test_a_measurement_counts_passes_and_fails_apart():
    passed, failed = Guess("pass", 1), Guess("fail", 1)
    found = Measurement.of([passed, passed, failed, None], [True, False, False, True])
    assert found == Measurement(sentences=4, passes=2, right_passes=1, fails=1, right_fails=1)


@pytest.mark.parametrize(
    ("right", "made", "borne_out"), [(97, 100, True), (94, 100, False), (0, 0, False)]
)
def test_held_out_labels_can_refute_the_precision(right, made, borne_out):
    assert Measurement(100, made, right, 0, 0).bears_out_precision == borne_out
