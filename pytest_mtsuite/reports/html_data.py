"""What the HTML report's script is given. Every figure is worked out here, and only shown there."""

from collections.abc import Sequence
from typing import Any

from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.judge.rules import describe_rules
from pytest_mtsuite.reports.comparison_notes import PLURALS, legend, notes_on_pair, notes_on_run
from pytest_mtsuite.reports.comparison_tables import correlation_table
from pytest_mtsuite.reports.explain import stretches_of
from pytest_mtsuite.results import Run, percent
from pytest_mtsuite.results.compare import Comparison, Group, Method, PairComparison, Score
from pytest_mtsuite.results.compare.checkpoints import training_steps
from pytest_mtsuite.results.compare.comparison import Row
from pytest_mtsuite.text import one_line, visible


def page_data(comparison: Comparison, gated: bool) -> dict[str, Any]:
    run = comparison.run
    return {
        "signature": comparison.signature,
        "confidence": f"{comparison.method.confidence * 100:g}%",
        "intervals": comparison.method.intervals,
        "expanded": comparison.method.by == "phenomenon",
        "legend": legend(comparison.method, "★", "☆"),
        "notes": list(notes_on_run(comparison)),
        "green": run.green if gated else None,
        "gates": [
            {"holds": gate.holds, "text": visible(f"{gate.name}[{gate.system}]: {gate.message}")}
            for gate in run.gates
        ],
        "pairs": [_pair(pair, run, gated) for pair in comparison.pairs],
    }


def _pair(pair: PairComparison, run: Run, gated: bool) -> dict[str, Any]:
    groups = [pair.total, *pair.outline("phenomenon")] if pair.shared else []
    steps = training_steps(pair.systems)
    # Items and outputs share few reasons, so each is written once and known by its number.
    reasons: dict[str, int] = {}
    items = [
        _item(row, pair.systems, reasons, gated) | {"leftOut": left_out}
        for rows, left_out in [
            (pair.shared, ""),
            (pair.with_undecided, "some system is undecided"),
            (pair.without_output, "some system skips or lacks it"),
        ]
        for row in rows
    ]
    return {
        "pair": pair.pair,
        "systems": [
            {
                "name": visible(name),
                "description": visible(run.systems[name].description),
                "flagged": bool(groups) and name in pair.flagged,
                "step": steps.get(name),
            }
            for name in pair.systems
        ],
        "groups": [_group(group, pair.method) for group in groups],
        "means": {
            f"Mean of {plural}": [
                percent(pair.mean(name, level), pair.method.digits) for name in pair.systems
            ]
            for level, plural in PLURALS.items()
            if groups
        },
        "correlations": _correlations(pair),
        "notes": list(notes_on_pair(pair)),
        "items": items,
        "reasons": [visible(one_line(reason)) for reason in reasons],
    }


def _group(group: Group, method: Method) -> dict[str, Any]:
    scores = [_score(score, method.digits) for score in group.scores.values()]
    return {"path": group.path, "size": group.size, "scores": scores}


def _score(score: Score, digits: int) -> dict[str, Any]:
    tally = score.tally
    return {
        "rate": percent(score.rate, digits),
        "low": percent(score.interval[0], digits),
        "high": percent(score.interval[1], digits),
        "estimate": None if score.estimate is None else percent(score.estimate, digits),
        "standing": score.standing,
        "counts": [tally.passed, tally.failed, tally.undecided, tally.errors],
    }


def _correlations(pair: PairComparison) -> dict[str, Any] | None:
    if not pair.shared or len(pair.systems) < 2:
        return None
    table = correlation_table(pair)
    if isinstance(table, str):
        return {"title": table, "rows": []}
    return {
        "title": table.title,
        "rows": [[cell.text for cell in line.cells] for line in table.body],
    }


def _item(row: Row, systems: Sequence[str], reasons: dict[str, int], gated: bool) -> dict[str, Any]:
    """Systems often agree, so ``now`` and ``before`` give each system's place in ``outputs``."""
    item = next(iter(row.values())).item
    results = [row.get(name) for name in systems]
    distinct: dict[tuple[str | None, Judgement], int] = {}

    def number(output: str | None, judgement: Judgement) -> int:
        return distinct.setdefault((output, judgement), len(distinct))

    data: dict[str, Any] = {
        "id": item.id,
        "path": (item.category, item.phenomenon),
        "source": _shown(item.source),
        "context": _shown(item.context),
        "now": [result and number(result.output, result.judgement) for result in results],
    }
    if any(result and result.baseline for result in results):
        changes = [result and result.baseline for result in results]
        data["before"] = [change and number(change.output, change.today) for change in changes]
        data["moves"] = [result and result.movement for result in results]
    if gated:
        data["red"] = [bool(result and result.outcome.red) for result in results]
    data["outputs"] = [
        {
            "pieces": None if output is None else _pieces(output, judgement),
            "verdict": judgement.verdict,
            "reason": reasons.setdefault(judgement.reason, len(reasons)),
            **({"guess": judgement.suggested} if judgement.suggested else {}),
        }
        for output, judgement in distinct
    ]
    sentences = [
        *(("accepted", each) for each in item.accept),
        *(("rejected", each) for each in item.reject),
    ]
    data["rules"] = {}
    for label, text in [*describe_rules(item), *sentences]:
        data["rules"].setdefault(label.capitalize(), []).append(visible(text))
    return data


def _pieces(output: str, judgement: Judgement) -> list[str | tuple[str, str]]:
    """Plain texts, and a text with its kind for each match."""
    stretches = stretches_of(output, judgement.spans)
    return [(visible(text), kind) if kind else visible(text) for text, kind in stretches]


def _shown(text: str) -> str:
    return visible(one_line(text))
