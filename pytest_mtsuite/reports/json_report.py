"""The JSON report: every result, with the rates and gates."""

from dataclasses import asdict
from fractions import Fraction
from typing import Any

from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.files.store import FORMAT
from pytest_mtsuite.results import Result, Run, Tally
from pytest_mtsuite.results.outcomes import Outcome
from pytest_mtsuite.results.rates import by_category, by_phenomenon, estimated_rate, mean_rate
from pytest_mtsuite.suite.grouping import grouped


def render_json(run: Run, **sections: object) -> str:
    """One result on each line, so that two reports can be diffed."""
    head = {
        "format": FORMAT,
        "suite_hash": run.suite_hash,
        "green": run.green,
        "systems": [_system(run, name) for name in run.systems],
        "gates": [asdict(gate) for gate in run.gates],
        **sections,
    }
    rows = grouped(run.results, lambda result: result.verdict == "skipped")
    # One join for all: a report on many systems is too large to copy twice.
    parts = ["{\n", *(f"{to_json(key)}: {to_json(value)},\n" for key, value in head.items())]
    for key, skipped, end in (("results", False, ",\n"), ("skipped", True, "\n}\n")):
        parts.append(f'"{key}": [')
        parts += (
            f"{',' if index else ''}\n{to_json(result_row(result, run.policy.outcome(result)))}"
            for index, result in enumerate(rows.get(skipped, []))
        )
        parts.append(f"\n]{end}")
    return "".join(parts)


def result_row(result: Result, outcome: Outcome) -> dict[str, Any]:
    item, judgement = result.item, result.judgement
    row: dict[str, Any] = {
        "system": result.system,
        "pair": item.pair,
        "id": item.id,
        "category": item.category,
        "phenomenon": item.phenomenon,
        "source": item.source,
        "output": result.output,
        "verdict": judgement.verdict,
        "reason": judgement.reason,
        "spans": judgement.spans,
        "outcome": outcome.status,
    }
    if item.context:
        row["context"] = item.context
    if item.ignore_case:
        row["ignore_case"] = True
    if judgement.suggested:
        row["suggested"] = judgement.suggested
    if before := result.baseline:
        row["baseline"] = {
            "output": before.output,
            "verdict": before.stored,
            "verdict_today": before.today.verdict,
            "change": result.movement,
            "moved_by": result.moved_by,
        }
    return row


def _system(run: Run, name: str) -> dict[str, Any]:
    results = run.by_system[name]
    pairs = {
        pair: {
            **_counts(group),
            "mean_of_categories": as_number(mean_rate(by_category(group).values())),
            "mean_of_phenomena": as_number(mean_rate(by_phenomenon(group).values())),
            "categories": {name: _counts(each) for name, each in by_category(group).items()},
        }
        for pair, group in grouped(results, lambda result: result.item.pair).items()
    }
    return {"name": name, "description": run.systems[name], **_counts(results), "pairs": pairs}


def _counts(results: list[Result]) -> dict[str, Any]:
    counts = tally_fields(Tally.of(results))
    if any(result.judgement.suggested for result in results):
        counts["estimated_rate"] = as_number(estimated_rate(results))
    return counts


def tally_fields(tally: Tally) -> dict[str, Any]:
    return {
        "items": tally.items,
        "pass": tally.passed,
        "fail": tally.failed,
        "undecided": tally.undecided,
        "error": tally.errors,
        "skipped": tally.skipped,
        "rate": as_number(tally.rate),
    }


def as_number(share: Fraction | None) -> float | None:
    return None if share is None else float(share)
