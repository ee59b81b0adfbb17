"""Comparing systems: rates on shared items, intervals, the best systems and correlations."""

from pytest_mtsuite.results.compare.comparison import Comparison, PairComparison, compare
from pytest_mtsuite.results.compare.groups import Group, Score, Standing
from pytest_mtsuite.results.compare.method import Method

__all__ = ["Comparison", "Group", "Method", "PairComparison", "Score", "Standing", "compare"]
