"""A comparison for programs: flat rows, and CSV and JSON made of them."""

from collections.abc import Iterator
from typing import Any

from pytest_mtsuite.files.tables import csv_text
from pytest_mtsuite.reports import json_report
from pytest_mtsuite.reports.comparison_notes import PLURALS
from pytest_mtsuite.reports.json_report import as_number, tally_fields
from pytest_mtsuite.results.compare import Comparison, Group, PairComparison

_COLUMNS = (
    *("pair", "level", "category", "phenomenon", "system"),
    *("items", "pass", "fail", "undecided", "error", "skipped", "left_out"),
    *("rate", "low", "high", "estimated_rate", "standing", "p", "lost", "gained"),
    *("other_system", "correlation", "signature"),
)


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


def render_csv(comparison: Comparison) -> str:
    """One tidy table. The ``level`` column says what a row is about."""
    signature = {"signature": comparison.signature}
    rows = [
        row | signature
        for pair in comparison.pairs
        for row in (*_rate_rows(pair), *_own_rows(pair), *_correlation_rows(pair))
    ]
    return csv_text([_COLUMNS, *([row.get(name) for name in _COLUMNS] for row in rows)])


def render_json(comparison: Comparison) -> str:
    """The JSON report of a run, with the comparison added."""
    pairs = {
        pair.pair: {
            "systems": pair.systems,
            "items": len(pair.shared),
            "without_output": len(pair.without_output),
            "with_undecided": len(pair.with_undecided),
            "many_undecided": pair.flagged if pair.shared else [],
            "rates": list(_rate_rows(pair)),
            "correlations": pair.correlations,
        }
        for pair in comparison.pairs
    }
    return json_report.render_json(comparison.run, signature=comparison.signature, comparison=pairs)


def _rate_rows(pair: PairComparison) -> Iterator[dict[str, Any]]:
    if not pair.shared:
        return
    for group in pair.outline(pair.method.by):
        yield from group_rows(pair, group)
    yield from (row | {"left_out": pair.left_out} for row in group_rows(pair, pair.total))
    for level, plural in PLURALS.items():
        for system in pair.systems:
            rate = float(pair.mean(system, level))
            yield {"pair": pair.pair, "level": f"mean of {plural}", "system": system, "rate": rate}


def _own_rows(pair: PairComparison) -> Iterator[dict[str, Any]]:
    for system, tally in pair.own.items():
        yield {"pair": pair.pair, "level": "own items", "system": system, **tally_fields(tally)}


def _correlation_rows(pair: PairComparison) -> Iterator[dict[str, Any]]:
    for system, row in pair.correlations.items():
        for other, correlation in row.items():
            if other != system and correlation is not None:
                names = {"pair": pair.pair, "system": system, "other_system": other}
                yield {**names, "level": "correlation", "correlation": correlation}
