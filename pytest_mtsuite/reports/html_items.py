"""A pair's items for the HTML report. What many of them share is written once, and numbered."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Any, Generic, TypeVar

from msgspec import Struct

from pytest_mtsuite.checks import Finding
from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.judge.rules import describe_rules
from pytest_mtsuite.reports.causes import why_red
from pytest_mtsuite.reports.explain import spans_of, verdict_of
from pytest_mtsuite.results import GateResult, Result, Run
from pytest_mtsuite.results.compare import PairComparison
from pytest_mtsuite.results.compare.comparison import Row
from pytest_mtsuite.results.result import Outcome
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import one_line, visible

T = TypeVar("T")

ANY_FAULT = "Any fault"
_VERDICTS = {"fail": "Failed", "undecided": "Undecided", "error": "Errors", "skipped": "Skipped"}


class _Numbers(dict[T, int], Generic[T]):
    def __missing__(self, key: T) -> int:
        self[key] = len(self)
        return self[key]


_Outputs = _Numbers[tuple[str | None, Judgement]]


class _State(Struct, frozen=True):
    """How one system did on one item."""

    verdict: str
    words: str
    share: float | None
    why: str
    stored: str
    """The baseline's verdict when it was accepted."""
    tags: tuple[str, ...]
    """The filters that find it."""


class _Output(Struct, array_like=True):
    text: str | None
    judgement: int
    spans: Sequence[tuple[int, int, str]]


class _Item(Struct, omit_defaults=True, rename="camel"):
    id: str
    path: int
    source: str
    outputs: list[_Output]
    results: list[tuple[int, list[int], list[int]] | None]
    """For each system: its state, its outputs, and the baseline's."""
    rules: list[tuple[str, str]]
    context: str = ""
    reference: str = ""
    left_out: str = ""
    broke_in: list[str] = []


def systems_of(pair: PairComparison) -> list[str]:
    return list(dict.fromkeys([*pair.systems, *pair.own]))


def red_tag(why: str) -> str:
    return visible(f"Red: {why}")


def example_tag(gate: GateResult) -> str:
    return visible(f"Worst for {gate.name}")


def items_data(pair: PairComparison, run: Run, gated: bool) -> dict[str, Any]:
    writer = _Writer(pair, run, gated)
    rows_by_cause = {
        "": pair.shared,
        "some system is undecided": pair.with_undecided,
        "some system skips or lacks it": pair.without_output,
    }
    # A run's rates are on each system's own items, so they leave none out.
    items = [
        writer.item(row, left_out="" if gated else cause)
        for cause, rows in rows_by_cause.items()
        for row in rows
    ]
    return {
        "items": items,
        "paths": [[*map(visible, path)] for path in writer.paths],
        "states": list(writer.states),
        "judgements": [_judgement(*each) for each in writer.judgements],
    }


class _Writer:
    def __init__(self, pair: PairComparison, run: Run, gated: bool) -> None:
        self.paths, self.states = _Numbers[tuple[str, str]](), _Numbers[_State]()
        self.judgements = _Numbers[tuple[Any, ...]]()
        self._systems, self._series, self._gated = systems_of(pair), pair.series, gated
        self._examples = {
            (gate.system, key): example_tag(gate) for gate in run.gates for key in gate.items
        }
        self._plain_states: dict[tuple[str, Outcome], int] = {}

    def item(self, row: Row, left_out: str) -> _Item:
        item = next(iter(row.values())).item
        outputs: _Outputs = _Numbers()
        results = [self._result(row[s], outputs) if s in row else None for s in self._systems]
        return _Item(
            visible(item.id),
            self.paths[item.category, item.phenomenon],
            _shown(item.source),
            [self._output(*each) for each in outputs],
            results,
            _rules(item),
            _shown(item.context),
            _shown(item.reference),
            left_out,
            [visible(name) for series in self._series if (name := series.broke_in(row))],
        )

    def _result(self, result: Result, outputs: _Outputs) -> tuple[int, list[int], list[int]]:
        if result.samples:
            now = [outputs[each] for each in result.samples]
        else:
            now = [outputs[result.output, result.judgement]]
        before = [outputs[each] for each in result.baseline.draws] if result.baseline else []
        return self._state(result), now, before

    def _state(self, result: Result) -> int:
        example = self._examples.get((result.system, result.item.key), "") if self._examples else ""
        if example or result.baseline or result.samples or result.judgement.findings:
            return self.states[_state(result, self._gated, example)]
        # Most results are this plain, and working out each one's state would double the time.
        if (key := (result.judgement.verdict, result.outcome)) not in self._plain_states:
            self._plain_states[key] = self.states[_state(result, self._gated, "")]
        return self._plain_states[key]

    def _output(self, text: str | None, found: Judgement) -> _Output:
        number = self.judgements[found.verdict, found.reason, found.suggested, found.findings]
        spans: Sequence[tuple[int, int, str]] = spans_of(found) if found.findings else found.spans
        if text is None or text.isprintable():
            return _Output(text, number, spans)
        spans = [(len(visible(text[:a])), len(visible(text[:b])), kind) for a, b, kind in spans]
        return _Output(visible(text), number, spans)


def _state(result: Result, gated: bool, example: str) -> _State:
    return _State(
        "flaky" if result.flaky else result.verdict,
        verdict_of(result),
        None if result.verdict == "skipped" else float(result.share),
        visible(result.outcome.why) * gated,
        result.baseline.stored if result.baseline else "",
        (*_tags(result, gated), *[example] * bool(example)),
    )


def _tags(result: Result, gated: bool) -> Iterator[str]:
    if gated and result.outcome.red:
        yield from ("Red", red_tag(why_red(result)))
    if not result.is_sound_pass and result.verdict != "skipped":
        yield ANY_FAULT
    if result.verdict != "pass":
        yield "Flaky" if result.flaky else _VERDICTS[result.verdict]
    if result.has_findings:
        yield "Findings"
        yield from (visible(f"Findings: {check}") for check in sorted(result.checks_failed))
        if result.baseline and result.new_findings:
            yield "Findings: new"
    if result.baseline:
        if result.movement == "regressed":
            yield "Regressed"
        # A run's summary keeps apart what only a changed rule has fixed.
        if result.movement == "fixed" and (not gated or result.moved_by == "output"):
            yield "Fixed"
        if result.judged and result.baseline.rules_moved:
            yield "Moved by rules"


def _judgement(
    verdict: str, reason: str, guess: str | None, findings: Sequence[Finding]
) -> dict[str, Any]:
    return {
        "verdict": verdict,
        "reason": _shown(reason),
        "guess": guess if verdict == "undecided" else None,
        "findings": [(visible(each.check), _shown(each.reason)) for each in findings],
    }


def _rules(item: Item) -> list[tuple[str, str]]:
    rules = describe_rules(item)
    rules += zip(repeat("accepted"), item.accept)
    rules += zip(repeat("rejected"), item.reject)
    return [(label, visible(text)) for label, text in rules]


def _shown(text: str) -> str:
    return text and visible(one_line(text))
