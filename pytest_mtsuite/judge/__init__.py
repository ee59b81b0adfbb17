"""Verdicts, from labels and patterns, and guesses where those decide nothing."""

from pytest_mtsuite.judge.guesses import Guess, Guesses
from pytest_mtsuite.judge.judgement import Judgement, Span, Verdict
from pytest_mtsuite.judge.label import Label
from pytest_mtsuite.judge.labels import Labels
from pytest_mtsuite.judge.patterns import judge_by_patterns
from pytest_mtsuite.judge.rules import Judge

__all__ = [
    "Guess",
    "Guesses",
    "Judge",
    "Judgement",
    "Label",
    "Labels",
    "Span",
    "Verdict",
    "judge_by_patterns",
]
