"""The HTML report's tables and causes. Its figures are the cells of the terminal's tables."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pytest_mtsuite.reports.causes import (
    Path,
    advice_on_accepting,
    failing_groups,
    gate_title,
    red_items,
)
from pytest_mtsuite.reports.comparison_notes import PARTIAL, legend, notes_on_pair, notes_on_run
from pytest_mtsuite.reports.comparison_tables import change_table, correlation_table, rate_table
from pytest_mtsuite.reports.html_items import ANY_FAULT, example_tag, red_tag, systems_of
from pytest_mtsuite.reports.run_tables import findings_table, has_many_pairs, rate_tables
from pytest_mtsuite.reports.table import Cell, Line, Table
from pytest_mtsuite.results import GateResult, Run
from pytest_mtsuite.results.compare import Comparison, PairComparison
from pytest_mtsuite.results.compare.history import stamp
from pytest_mtsuite.text import counted, visible

Data = dict[str, Any]

_EXAMPLES = 3


def page_data(comparison: Comparison, gated: bool) -> Data:
    run, method = comparison.run, comparison.method
    if gated:
        tables = list(rate_tables(run, phenomena=True, every_pair=True))
        totals, findings = tables.pop(0) if has_many_pairs(run) else None, findings_table(run)
        rates = {table.title: {"rates": _table(table), "notes": []} for table in tables}
    else:
        totals = findings = None
        rates = {pair.pair: _compared(pair) for pair in comparison.pairs}
    return {
        "signature": comparison.signature,
        "confidence": f"{method.confidence * 100:g}%",
        "intervals": method.intervals,
        "expanded": method.by == "phenomenon",
        "green": run.green if gated else None,
        "partial": PARTIAL * run.partial,
        "causes": _causes(run) if gated else [_gate(run, gate) for gate in run.gates],
        "advice": visible(advice_on_accepting(run)) * gated,
        "facts": [*map(visible, _facts(run))],
        "notes": [note for note in notes_on_run(comparison) if note != PARTIAL],
        "totals": totals and _table(totals),
        "findings": findings and _table(findings),
        "pairs": [_pair(pair, run) | rates[pair.pair] for pair in comparison.pairs],
    }


def _facts(run: Run) -> Iterator[str]:
    for name, info in run.systems.items():
        if info.baseline:
            yield f"The baseline of {name} is {info.baseline}."
        if info.usage:
            yield f"{name} used {info.usage_text}."
    yield from (f"Baseline {line}" for line in run.accepted)


def _pair(pair: PairComparison, run: Run) -> Data:
    def point(name: str, place: float, dated: bool) -> Data:
        origin = run.systems[name].origin
        when = stamp(origin.time, origin.commit) if origin and dated else ""
        label = when.split()[0] if when else str(place)
        return {"system": visible(name), "place": place, "label": label, "when": visible(when)}

    return {
        "pair": pair.pair,
        "systems": [*map(visible, systems_of(pair))],
        "descriptions": [visible(run.systems[name].description) for name in systems_of(pair)],
        "series": [
            {
                "name": visible(series.of),
                "points": [point(*each, bool(series.of)) for each in series.places.items()],
            }
            for series in pair.series
        ],
    }


def _compared(pair: PairComparison) -> Data:
    notes = list(notes_on_pair(pair))
    if not pair.shared:
        return {"notes": notes}
    rates = rate_table(pair, by="phenomenon")
    columns = [(name, "rate") for name in pair.systems]
    columns += [("", cell.text) for cell in rates.head.cells[len(columns) :]]
    lines = [*rates.body, *rates.foot]
    if changes := change_table(pair, by="phenomenon"):
        columns += [(name, "change") for name in pair.systems]
        by_path = {line.path: line.cells for line in (*changes.body, *changes.foot)}
        blank = [Cell("")] * len(pair.systems)
        lines = [
            line._replace(cells=[*line.cells, *by_path.get(line.path, blank)]) for line in lines
        ]
    data = {
        "rates": _laid_out(rates, columns, lines),
        "notes": notes,
        "flagged": [*map(visible, pair.flagged)],
    }
    if len(pair.systems) > 1:
        notes.append(legend(pair.method, "★", "☆"))
        if isinstance(table := correlation_table(pair), Table):
            data["correlations"] = _laid_out(
                table, [(name, "r") for name in pair.systems], table.body
            )
    return data


def _table(table: Table) -> Data:
    columns = zip(table.systems, (cell.text for cell in table.head.cells), strict=True)
    return _laid_out(table, list(columns), table.lines[1:])


def _laid_out(table: Table, columns: Sequence[tuple[str, str]], lines: Sequence[Line]) -> Data:
    """Each column has its system, if any, and its heading."""
    shown = [
        {
            "label": visible(line.label),
            "size": line.size,
            "path": line.path and [*map(visible, line.path)],
            "indented": line.indented,
            "cells": [(c.text, c.standing, c.interval, c.estimate) for c in line.cells],
        }
        for line in lines
    ]
    return {
        "title": visible(table.title),
        "columns": [{"system": visible(name), "heading": heading} for name, heading in columns],
        "body": shown[: len(table.body)],
        "foot": shown[len(table.body) :],
    }


def _causes(run: Run) -> list[Data]:
    """Red items say more than the thresholds that they break, so they come first."""
    causes = [
        {
            "holds": False,
            "title": visible(f"{system}: {counted(sum(phenomena.values()), 'red item')} ({why})"),
            "system": visible(system),
            "groups": _groups(phenomena, red_tag(why), ""),
        }
        for system, why, phenomena in red_items(run)
    ]
    gates = sorted(run.gates, key=lambda gate: (False, None, True).index(gate.holds))
    return causes + [_gate(run, gate) for gate in gates]


def _gate(run: Run, gate: GateResult) -> Data:
    otherwise = "Undecided" if gate.name == "max-undecided" else ANY_FAULT
    groups = failing_groups(run, gate) if gate.holds is False else {}
    return {
        "holds": gate.holds,
        "title": visible(gate_title(gate)),
        "message": visible(gate.message),
        "system": visible(gate.system),
        "groups": _groups(groups, "Regressed", example_tag(gate) if gate.items else otherwise),
        "examples": [(pair, visible(id_)) for pair, id_ in gate.items[:_EXAMPLES]],
    }


def _groups(counts: Mapping[Path, int], tag: str, tag_if_uncounted: str) -> list[Data]:
    return [
        {"path": [*map(visible, path)], "count": count, "show": tag if count else tag_if_uncounted}
        for path, count in counts.items()
    ]
