"""A comparison as CSV."""

from collections.abc import Iterator
from typing import Any

from pytest_mtsuite.files.tables import csv_text
from pytest_mtsuite.reports.rows import rate_rows, tally_fields
from pytest_mtsuite.results.compare import Comparison, PairComparison

_COLUMNS = (
    *("pair", "level", "category", "phenomenon", "system"),
    *("items", "pass", "fail", "undecided", "error", "skipped", "left_out"),
    *("rate", "low", "high", "estimated_rate", "standing", "p", "lost", "gained"),
    *("other_system", "correlation", "signature", "flaky", "with_findings"),
)


def render_comparison(comparison: Comparison) -> str:
    """One tidy table. The ``level`` column says what a row is about."""
    signature = {"signature": comparison.signature}
    rows = [
        row | signature
        for pair in comparison.pairs
        for row in (*rate_rows(pair), *_own_rows(pair), *_correlation_rows(pair))
    ]
    return csv_text([_COLUMNS, *([row.get(name) for name in _COLUMNS] for row in rows)])


def _own_rows(pair: PairComparison) -> Iterator[dict[str, Any]]:
    for system, tally in pair.own.items():
        yield {"pair": pair.pair, "level": "own items", "system": system, **tally_fields(tally)}


def _correlation_rows(pair: PairComparison) -> Iterator[dict[str, Any]]:
    for system, row in pair.correlations.items():
        for other, correlation in row.items():
            if other != system and correlation is not None:
                names = {"pair": pair.pair, "system": system, "other_system": other}
                yield {**names, "level": "correlation", "correlation": correlation}
