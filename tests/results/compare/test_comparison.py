import random
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from runs import run_of
from support import need_modules

from pytest_mtsuite.results.compare import Method, compare


def compared(systems, categories=("Words",), **method):
    [pair] = compare(run_of(systems, categories), Method(**method)).pairs
    return pair


def rates(pair):
    return {name: score.rate for name, score in pair.total.scores.items()}


def standings(pair):
    return [score.standing for score in pair.total.scores.values()]


def test_rates_are_on_the_items_that_all_systems_have():
    pair = compared({"a": "pppfu", "b": "sepfp"})
    assert rates(pair) == {"a": Fraction(2, 4), "b": Fraction(2, 4)}
    assert len(pair.without_output) == 1
    assert pair.own["a"].rate == Fraction(3, 5)


def test_undecided_items_leave_only_on_request():
    systems = {"a": "ppuf", "b": "pupp"}
    assert rates(compared(systems)) == {"a": Fraction(2, 4), "b": Fraction(3, 4)}
    pair = compared(systems, drop_undecided=True)
    assert rates(pair) == {"a": Fraction(1, 2), "b": 1}
    assert len(pair.with_undecided) == 2


def test_a_lone_system_keeps_its_errors_in_the_rate():
    assert rates(compared({"a": "ppppppppfes"})) == {"a": Fraction(8, 10)}


def test_a_system_with_no_output_does_not_empty_the_table():
    pair = compared({"a": "pf", "down": "ee", "b": "pp"})
    assert rates(pair) == {"a": Fraction(1, 2), "down": 0, "b": 1}


def test_the_test_is_paired():
    best = "p" * 60 + "f" * 40
    nested = "p" * 50 + "f" * 50
    crossing = "f" * 50 + "p" * 50
    assert standings(compared({"a": best, "b": nested, "c": crossing})) == ["best", "worse", "tied"]


def test_all_leaders_are_best_and_nobody_is_where_nothing_passes():
    assert standings(compared({"a": "pf", "b": "fp", "c": "ff"})) == ["best", "best", "tied"]
    assert standings(compared({"a": "ff", "b": "uf"})) == [None, None]


def test_equally_good_systems_are_seldom_called_worse():
    chance = random.Random(1)
    false_alarms = 0
    for _ in range(60):
        systems = {name: "".join(chance.choices("pf", k=100)) for name in "abcdefghijkl"}
        false_alarms += standings(compared(systems)).count("worse")
    assert false_alarms / (60 * 12) < 0.05


@given(st.lists(st.text("ppfus", min_size=24, max_size=24), min_size=2, max_size=2))
def test_counts_and_p_values_agree_with_a_direct_count(columns):
    need_modules("scipy")
    from scipy.stats import binomtest

    one, other = (f"p{column}" for column in columns)
    shared = [(a, b) for a, b in zip(one, other, strict=True) if "s" not in (a, b)]
    lost, gained = (sum(each[i] == "p" != each[1 - i] for each in shared) for i in (0, 1))
    total = compared({"a": one, "b": other}).total
    assert (total.size, total.scores["b"].lost, total.scores["b"].gained) == (
        len(shared),
        lost,
        gained,
    )
    p_values = [score.p for score in total.scores.values() if score.p is not None]
    expected = [binomtest(lost, lost + gained).pvalue] if lost != gained else []
    assert p_values == pytest.approx(expected)


def test_more_than_a_tenth_undecided_is_flagged():
    assert compared({"a": "u" + "p" * 9, "b": "uu" + "p" * 8}).flagged == ["b"]


def test_small_groups_stay_out_of_the_correlation():
    systems = {"a": "pp pf ff p", "b": "pp pf ff f"}
    assert compared(systems, "ABCD", min_items=2).correlations["a"]["b"] == pytest.approx(1)
    assert compared(systems, "ABCD", min_items=1).correlations["a"]["b"] < 0.5


def test_means_weigh_groups_alike():
    pair = compared({"a": "pfpp f"}, "AB")
    assert pair.mean("a", "category") == Fraction(3, 8)
    assert pair.mean("a", "phenomenon") == Fraction(1, 2)


def test_a_guess_moves_only_the_estimate():
    scores = compared({"a": "pguf", "b": "puuf"}).total.scores
    assert (scores["a"].rate, scores["a"].estimate) == (Fraction(1, 4), Fraction(1, 2))
    assert scores["b"].estimate is None


@pytest.mark.parametrize(
    ("names", "ordered"),
    [
        ("v2-step10 v2-step100 v2-step9", "v2-step9 v2-step10 v2-step100"),
        ("base c-10 c-2 c-last c-3", "base c-2 c-3 c-10 c-last"),
        ("gpt-5 gpt-3 gpt-4 a b c", None),
        ("new2 new1", None),
        ("b3 a2 c1", None),
        ("2.1 1.2 1.1", None),
    ],
)
def test_checkpoints_are_known_by_their_names(names, ordered):
    [pair] = compare(run_of(dict.fromkeys(names.split(), "p")), Method()).pairs
    assert (pair.systems, bool(pair.series)) == ((ordered or names).split(), bool(ordered))


def test_the_signature_changes_with_the_suite_and_with_each_setting_that_moves_a_figure():
    run = run_of({"a": "pf", "b": "pp"})
    methods = [Method(), Method(by="phenomenon"), Method(drop_undecided=True), Method(min_items=3)]
    methods += [Method(significance=0.01)]
    signatures = {compare(run, method).signature for method in methods}
    signatures.add(compare(replace(run, suite_hash="other"), Method()).signature)
    assert len(signatures) == len(methods) + 1
