"""Counts and rates as flat rows, for JSON, CSV and the API."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from pytest_mtsuite.reports.comparison_notes import PLURALS
from pytest_mtsuite.results import Tally
from pytest_mtsuite.results.compare import Group, PairComparison


def group_rows(pair: PairComparison, group: Group) -> Iterator[dict[str, Any]]:
    category, phenomenon = (*group.path, None, None)[:2]
    for system, score in group.scores.items():
        yield {
            "pair": pair.pair,
            "level": ("all", "category", "phenomenon")[len(group.path)],
            "category": category,
            "phenomenon": phenomenon,
            "system": system,
            **tally_fields(score.tally),
            "low": score.interval[0],
            "high": score.interval[1],
            "estimated_rate": as_number(score.estimate),
            "standing": score.standing,
            "p": score.p,
            "lost": score.lost,
            "gained": score.gained,
        }


def rate_rows(pair: PairComparison) -> Iterator[dict[str, Any]]:
    if not pair.shared:
        return
    for group in pair.outline(pair.method.by):
        yield from group_rows(pair, group)
    yield from (row | {"left_out": pair.left_out} for row in group_rows(pair, pair.total))
    for level, plural in PLURALS.items():
        for system in pair.systems:
            rate = float(pair.mean(system, level))
            yield {"pair": pair.pair, "level": f"mean of {plural}", "system": system, "rate": rate}
    for system in filter(pair.contrasts.get, pair.systems):
        figures = {"items": len(pair.contrasts[system]), "rate": as_number(pair.group_rate(system))}
        yield {"pair": pair.pair, "level": "whole groups", "system": system, **figures}


def tally_fields(tally: Tally) -> dict[str, Any]:
    return {
        "items": tally.items,
        "pass": tally.passed,
        "fail": tally.failed,
        "undecided": tally.undecided,
        "error": tally.errors,
        "skipped": tally.skipped,
        "flaky": tally.flaky,
        "with_findings": tally.with_findings,
        "rate": as_number(tally.rate),
    }


def as_number(share: Fraction | None) -> float | None:
    return None if share is None else float(share)
