"""Verdicts."""

from pytest_mtsuite.judge.judgement import Judgement, Span, Verdict
from pytest_mtsuite.judge.patterns import judge_by_patterns
from pytest_mtsuite.judge.rules import Judge

__all__ = ["Judge", "Judgement", "Span", "Verdict", "judge_by_patterns"]
