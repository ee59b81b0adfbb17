"""Verdicts, from a panel of named judges."""

from pytest_mtsuite.judge.judgement import Judgement, Span, Verdict
from pytest_mtsuite.judge.panel import Panel
from pytest_mtsuite.judge.rules import judge_by_rules

__all__ = ["Judgement", "Panel", "Span", "Verdict", "judge_by_rules"]
