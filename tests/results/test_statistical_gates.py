import random
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from support import item

from pytest_mtsuite.config.settings import Settings
from pytest_mtsuite.judge import Judgement, Panel
from pytest_mtsuite.results import BaselineEntry, Result, Run, percent
from pytest_mtsuite.results.outcomes import Policy
from pytest_mtsuite.results.significance import holm, mcnemar_worse
from pytest_mtsuite.results.statistical_gates import statistical_gates
from pytest_mtsuite.results.thresholds import threshold_gates
from pytest_mtsuite.suite.term import Term

SETTINGS = Settings(Path())
JUDGED = {verdict: Judgement(verdict, "") for verdict in ("pass", "fail", "undecided", "error")}
CHANGES = {verdict: BaselineEntry("", verdict, judged) for verdict, judged in JUDGED.items()}


def suite(pairs, categories, phenomena):
    return [
        item(pair=f"de-e{chr(97 + pair)}", category=f"C{category}", phenomenon=f"P{phenomenon}")
        for pair in range(pairs)
        for category in range(categories)
        for phenomenon in range(phenomena)
        for _ in range(20)
    ]


def results_of(items, verdicts):
    return [
        Result("sys", each, "", JUDGED[now], CHANGES[before])
        for each, (before, now) in zip(items, verdicts, strict=True)
    ]


def holds(results):
    return all(gate.holds for gate in statistical_gates("sys", results, Panel(), SETTINGS))


def equally_good(chance, size):
    """A tenth of the items flip, either way alike."""
    kinds = [("pass", "pass"), ("fail", "fail"), ("pass", "fail"), ("fail", "pass")]
    kinds += [("pass", "undecided"), ("undecided", "pass")]
    return chance.choices(kinds, [60, 30, 2.5, 2.5, 2.5, 2.5], k=size)


@pytest.mark.parametrize(("shape", "runs"), [((1, 10, 5), 300), ((20, 3, 2), 100)])
@pytest.mark.slow
def test_equally_good_models_rarely_raise_an_alarm(shape, runs):
    chance, items = random.Random(0), suite(*shape)
    alarms = sum(
        not holds(results_of(items, equally_good(chance, len(items)))) for _ in range(runs)
    )
    assert alarms <= 0.05 * runs


@pytest.mark.parametrize("phenomena", [1, 50])
def test_one_broken_phenomenon_is_caught(phenomena):
    chance, items = random.Random(0), suite(1, 1, phenomena)
    broken = [("pass", "fail")] * 14 + [("pass", "pass")] * 4 + [("fail", "fail")] * 2
    for _ in range(20):
        assert not holds(results_of(items, broken + equally_good(chance, len(items) - 20)))


def test_groups_that_did_not_move_cost_no_power():
    items = suite(2, 20, 6)
    verdicts = [("pass", "fail")] * 11 + [("pass", "pass")] * (len(items) - 11)
    assert not holds(results_of(items, verdicts))


def test_a_reviewed_baseline_does_not_make_an_equal_model_look_worse():
    judge, reviewed = Panel(), item(positive="good", accept="fine")
    before = BaselineEntry("fine", "pass", judge(reviewed, "fine"))
    results = [Result("sys", reviewed, "nice", judge(reviewed, "nice"), before)] * 20
    worse, needs_review = statistical_gates("sys", results, judge, SETTINGS)
    assert (worse.holds, needs_review.holds) == (True, False)


@pytest.mark.parametrize(
    ("by_pattern", "by_label", "allowed", "status"),
    [(0, 18, "10%", False), (4, 8, "10%", False), (0, 9, "10%", True), (0, 18, "100%", True)],
)
def test_a_phenomenon_whose_labelled_passes_turn_to_noise(by_pattern, by_label, allowed, status):
    judge, reviewed = Panel(), item(positive="good", negative="bad", accept="fine")
    outputs = [("good", "bad")] * by_pattern + [("fine", "<unk>")] * by_label
    outputs += [("good", "good")] * (20 - len(outputs))
    results = [
        Result(
            "sys",
            reviewed,
            new,
            judge(reviewed, new),
            BaselineEntry(old, "pass", judge(reviewed, old)),
        )
        for old, new in outputs
    ]
    results += results_of(suite(1, 5, 10), [("pass", "pass")] * 1000)
    settings = Settings(Path(), max_unreviewed=allowed)
    worse, needs_review = statistical_gates("sys", results, judge, settings)
    assert (worse.holds, needs_review.holds) == (True, status)
    assert ("fell from 20" in needs_review.message) is not status


@pytest.mark.parametrize("verdicts", [["undecided"] * 5 + ["pass"] * 2, ["fail"] * 20])
def test_chance_and_sure_fails_are_no_matter_for_review(verdicts):
    own = [("pass", now) for now in verdicts] + [("fail", "fail")] * (20 - len(verdicts))
    others = ([("pass", "fail"), ("fail", "pass")] * 3 + [("pass", "pass")] * 14) * 9
    results = results_of(suite(1, 1, 10), own + others)
    assert list(statistical_gates("sys", results, Panel(), SETTINGS))[1].holds


VERDICTS = st.sampled_from(["pass", "fail", "undecided"])


@given(
    st.lists(
        st.tuples(VERDICTS, VERDICTS, st.none() | st.sampled_from(list(JUDGED)[1:])), max_size=40
    ),
    st.sampled_from(["items", "significant"]),
    st.none() | st.integers(0, 100).map(Fraction),
    st.booleans(),
)
def test_a_system_that_passes_fewer_items_is_never_greener(rows, gate, least, with_baseline):
    policy = Policy(gate, least, with_baseline=["sys"] * with_baseline)

    def green(verdicts):
        results = results_of(suite(1, 1, 2)[: len(rows)], verdicts)
        gates = [*threshold_gates("sys", results, policy, narrowed=False)]
        if gate == "significant":
            gates += statistical_gates("sys", results, Panel(), SETTINGS)
        return Run({}, list(map(policy.applied_to, results)), gates=gates).green

    worse = [(before, loss if loss and now == "pass" else now) for before, now, loss in rows]
    assert green(worse) <= green([row[:2] for row in rows])


@given(st.integers(1, 3000), st.integers(0, 3000))
def test_mcnemar_agrees_with_scipy(lost, gained):
    expected = stats.binomtest(lost, lost + gained, alternative="greater").pvalue
    assert mcnemar_worse(lost, gained) == pytest.approx(expected, rel=1e-7, abs=1e-250)


def test_holm_on_a_worked_example():
    assert holm([0.04, 0.01, 0.03, 0.005, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.025, 0.9])


def test_halves_round_up():
    assert [percent(Fraction(4, 32), 0), percent(Fraction(1, 400)), percent(None)] == [
        "13",
        "0.3",
        "-",
    ]


@pytest.mark.parametrize("terms", [(), (Term("Hund", ("dog",), from_glossary=True),)])
def test_items_that_only_sentences_judge_have_no_allowance(terms):
    judge = Panel()
    items = [replace(item(phenomenon=f"P{n}", accept="A dog."), terms=terms) for n in range(12)]
    results = [
        Result("sys", each, "Dog", judge(each, "Dog"), BaselineEntry("A dog.", "pass", before))
        for each in items
        for before in [judge(each, "A dog.")]
    ]
    ruled = [item(phenomenon="Ruled", positive="good")] * 1000
    results += results_of(ruled, [("pass", "pass")] * 1000)
    _, needs_review = statistical_gates("sys", results, judge, SETTINGS)
    assert "the items that have no rule lost 12" in needs_review.message


@pytest.mark.parametrize(("losses", "status"), [(10, True), (11, False)])
def test_labelled_passes_that_turn_into_fails_count_toward_the_allowance(losses, status):
    judge, reviewed = Panel(), item(negative="bad", accept="not bad")
    before = BaselineEntry("not bad", "pass", judge(reviewed, "not bad"))
    outputs = ["bad"] * losses + ["not bad"] * (100 - losses)
    results = [Result("sys", reviewed, each, judge(reviewed, each), before) for each in outputs]
    worse, needs_review = statistical_gates("sys", results, judge, SETTINGS)
    assert (worse.holds, needs_review.holds) == (True, status)
