"""The JSON report: a stored run, with its rates or with a comparison."""

from typing import Any

from pytest_mtsuite.reports.rows import as_number, rate_rows, tally_fields
from pytest_mtsuite.results import Result, Run, Tally
from pytest_mtsuite.results.compare import Comparison
from pytest_mtsuite.results.rates import by_category, by_phenomenon, estimated_rate, mean_rate
from pytest_mtsuite.results.stored import report_text
from pytest_mtsuite.suite.grouping import grouped


def render_run(run: Run, **sections: object) -> str:
    return report_text(run, {name: _rates(own) for name, own in run.by_system.items()}, **sections)


def render_comparison(comparison: Comparison) -> str:
    """The JSON report of a run, with the comparison added."""
    pairs = {
        pair.pair: {
            "systems": pair.systems,
            "items": len(pair.shared),
            "without_output": len(pair.without_output),
            "with_undecided": len(pair.with_undecided),
            "many_undecided": pair.flagged if pair.shared else [],
            "rates": list(rate_rows(pair)),
            "correlations": pair.correlations,
            "broke_in": {name: ids for s in pair.series for name, ids in pair.broken(s).items()},
        }
        for pair in comparison.pairs
    }
    return render_run(comparison.run, signature=comparison.signature, comparison=pairs)


def _rates(results: list[Result]) -> dict[str, Any]:
    pairs = {
        pair: {
            **_counts(group),
            "mean_of_categories": as_number(mean_rate(by_category(group).values())),
            "mean_of_phenomena": as_number(mean_rate(by_phenomenon(group).values())),
            "categories": {name: _counts(each) for name, each in by_category(group).items()},
        }
        for pair, group in grouped(results, lambda result: result.item.pair).items()
    }
    return {**_counts(results), "pairs": pairs}


def _counts(results: list[Result]) -> dict[str, Any]:
    counts = tally_fields(Tally.of(results))
    if any(result.judgement.suggested for result in results):
        counts["estimated_rate"] = as_number(estimated_rate(results))
    return counts
