import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import need_modules

from pytest_mtsuite.results.significance import mcnemar_different, pearson, wilson


@pytest.fixture(scope="module")
def stats():
    need_modules("scipy")
    from scipy import stats

    return stats


@given(lost=st.integers(0, 3000), gained=st.integers(0, 3000) | st.integers(0, 20))
def test_the_two_sided_test_is_the_exact_binomial_one(stats, lost, gained):
    expected = stats.binomtest(lost, lost + gained).pvalue if lost + gained else 1
    assert mcnemar_different(lost, gained) == pytest.approx(expected, rel=1e-6, abs=1e-250)


@given(
    passed=st.integers(0, 5000),
    others=st.integers(0, 5000),
    confidence=st.sampled_from([0.8, 0.9, 0.95, 0.99]),
)
def test_wilson_intervals(stats, passed, others, confidence):
    items = max(1, passed + others)
    expected = stats.binomtest(passed, items).proportion_ci(confidence, method="wilson")
    assert wilson(passed, items, confidence) == pytest.approx(tuple(expected), abs=1e-12)


@given(points=st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)), min_size=3, max_size=40))
def test_pearson_correlation(stats, points):
    one, other = ([passed / 30 for passed in side] for side in zip(*points, strict=True))
    if len(set(one)) == 1 or len(set(other)) == 1:
        assert pearson(one, other) is None
    else:
        assert pearson(one, other) == pytest.approx(stats.pearsonr(one, other)[0], abs=1e-9)


def test_two_points_give_no_correlation():
    assert pearson([0.1, 0.9], [0.2, 0.8]) is None
