"""Verdicts, from a panel of named judges."""

from pytest_mtsuite.judge.case import judge_by_rules
from pytest_mtsuite.judge.checker import Checker
from pytest_mtsuite.judge.judgement import Judgement, Span, Verdict
from pytest_mtsuite.judge.panel import Panel

__all__ = ["Checker", "Judgement", "Panel", "Span", "Verdict", "judge_by_rules"]
