"""A run as the JSON report holds it, written and read back whole."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from pytest_mtsuite.checks import Finding
from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.files.json_text import parse_json, to_json
from pytest_mtsuite.files.records import FORMAT, check_format, checked
from pytest_mtsuite.judge import Judgement, Span, Verdict
from pytest_mtsuite.outputs.fault import FaultKind
from pytest_mtsuite.results.gate import GateResult
from pytest_mtsuite.results.outcomes import Policy
from pytest_mtsuite.results.result import Outcome, Result, Status
from pytest_mtsuite.results.run import Origin, Run, SystemInfo
from pytest_mtsuite.results.samples import BaselineEntry, Sample
from pytest_mtsuite.suite import Item, make_item

MAX_REPORT_BYTES = 4 * 2**30
"""Many systems on a large suite give a report that is larger than any of its inputs."""
_KEYS = re.compile(r'"(results|suite_hash)"\s*:')
_ITEM_KEYS = (
    "pair",
    "id",
    "source",
    "category",
    "phenomenon",
    "context",
    "reference",
    "group",
    "ignore_case",
    "exact",
    "tags",
)
_Offset = Annotated[int, msgspec.Meta(ge=0)]
_Spans = tuple[tuple[_Offset, _Offset, Literal["positive", "negative"]], ...]


class _Finding(msgspec.Struct):
    check: str
    reason: str
    spans: tuple[tuple[_Offset, _Offset], ...]


class _OldSample(msgspec.Struct, kw_only=True):
    output: str
    verdict: Verdict
    verdict_today: Verdict
    reason_today: str = ""
    findings: tuple[_Finding, ...] = ()
    mended: bool | msgspec.UnsetType = msgspec.UNSET


class _Before(_OldSample, kw_only=True):
    change: str | None
    moved_by: str | None
    samples: tuple[_OldSample, ...] | msgspec.UnsetType = msgspec.UNSET


class _Sample(msgspec.Struct, omit_defaults=True):
    output: str
    verdict: Verdict
    reason: str
    spans: _Spans
    findings: tuple[_Finding, ...]
    judge: str
    suggested: Literal["pass", "fail"] | None = None


class _Row(msgspec.Struct, omit_defaults=True):
    system: str
    pair: str
    id: str
    category: str
    phenomenon: str
    source: str
    output: str | None
    verdict: Verdict
    reason: str
    spans: _Spans
    outcome: Status
    findings: tuple[_Finding, ...] | None = None
    judge: str | None = None
    kind: Literal["translated"] | FaultKind | None = None
    why: str = ""
    context: str = ""
    reference: str = ""
    group: str = ""
    ignore_case: bool = False
    exact: bool = False
    tags: tuple[str, ...] = ()
    suggested: Literal["pass", "fail"] | None = None
    baseline: _Before | None = None
    share: float | None = None
    samples: tuple[_Sample, ...] = ()


class _System(msgspec.Struct):
    name: str
    description: str = ""
    fingerprints: dict[str, str | None] = {}
    baseline: str = ""
    usage: dict[str, int] = {}
    line_breaks: bool = False
    origin: Origin | None = None


class _Head(msgspec.Struct):
    suite_hash: str = ""
    partial: bool = False
    time: str | None = None
    commit: str | None = None
    systems: list[_System] = []
    gates: list[GateResult] = []
    accepted: list[str] = []
    how_to_accept: str = Policy.how_to_accept
    results: list[Any] = []
    skipped: list[Any] = []


def report_text(run: Run, rates: Mapping[str, Mapping[str, object]], **sections: object) -> str:
    """One result on each line, so that two reports can be diffed. ``rates`` are by system."""
    head = {
        "format": FORMAT,
        "suite_hash": run.suite_hash,
        "green": run.green,
        "partial": run.partial,
        "time": run.time,
        "commit": run.commit,
        "systems": [{"name": n, **info._asdict(), **rates[n]} for n, info in run.systems.items()],
        "gates": msgspec.to_builtins(run.gates),
        "accepted": run.accepted,
        "how_to_accept": run.how_to_accept,
        **sections,
    }
    # One join for all: a report on many systems is too large to copy twice.
    parts = ["{\n", *(f"{to_json(key)}: {to_json(value)},\n" for key, value in head.items())]
    for key, skipped, end in (("results", False, ",\n"), ("skipped", True, "\n}\n")):
        own = (each for each in run.results if (each.verdict == "skipped") == skipped)
        parts.append(f'"{key}": [')
        parts += (f"{',' * bool(at)}\n{to_json(result_row(each))}" for at, each in enumerate(own))
        parts.append(f"\n]{end}")
    return "".join(parts)


def result_row(result: Result) -> dict[str, Any]:
    row = _Row(
        system=result.system,
        **_judged(result.output, result.judgement),
        outcome=result.outcome.status,
        kind=result.kind,
        why=result.outcome.why,
        **{key: getattr(result.item, key) for key in _ITEM_KEYS},
    )
    if before := result.baseline:
        row.baseline = _Before(**_old(before), change=result.movement, moved_by=result.moved_by)
        if before.samples:
            row.baseline.samples = tuple(_OldSample(**_old(each)) for each in before.samples)
    if result.samples:
        row.share = float(result.share)
        row.samples = tuple(_Sample(**_judged(*each)) for each in result.samples)
    fields: dict[str, Any] = msgspec.to_builtins(row)
    return fields


def _judged(output: str | None, judgement: Judgement) -> dict[str, Any]:
    return {"output": output, **judgement._asdict(), "findings": _stored(judgement.findings)}


def _old(entry: BaselineEntry) -> dict[str, Any]:
    return {
        "output": entry.output,
        "verdict": entry.stored,
        "verdict_today": entry.today.verdict,
        "reason_today": entry.today.reason,
        "findings": _stored(entry.today.findings),
        "mended": entry.mended or msgspec.UNSET,
    }


def _stored(findings: tuple[Finding, ...]) -> tuple[_Finding, ...]:
    return tuple([_Finding(*each) for each in findings])


def _read(findings: tuple[_Finding, ...] | None) -> tuple[Finding, ...]:
    return tuple([Finding(each.check, each.reason, each.spans) for each in findings or ()])


def is_report(path: Path) -> bool:
    """A .json file may also be an outputs file, with an object on each line."""
    named_so = path.suffix.lower() == ".json" and path.is_file()
    return named_so and _KEYS.search(read_text(path, MAX_REPORT_BYTES)) is not None


def read_report(path: Path) -> Run:
    document = parse_json(path, read_text(path, MAX_REPORT_BYTES))
    if not isinstance(document, dict) or "results" not in document:
        raise InputError(path, 1, "this is not a JSON report: it has no 'results'")
    check_format(path, 1, document.get("format"))
    try:
        head = checked(document, _Head)
        results = list(_results(head, path))
    except ValueError as error:
        raise InputError(path, None, str(error)) from None
    if not results:
        raise InputError(
            path,
            None,
            "; ".join(["this report has no results", *(g.message for g in head.gates[:1])]),
        )
    listed = {
        s.name: SystemInfo(*(getattr(s, key) for key in SystemInfo._fields)) for s in head.systems
    }
    systems = listed | {r.system: SystemInfo() for r in results if r.system not in listed}
    # The hash goes into the signature line of every format, where it must be a plain word.
    suite_hash = re.sub(r"[^0-9a-z+]", "", head.suite_hash) or Run.suite_hash
    return Run(
        systems,
        results,
        suite_hash,
        head.gates,
        head.accepted,
        head.how_to_accept,
        head.time,
        head.commit,
        head.partial,
    )


def _results(head: _Head, path: Path) -> Iterator[Result]:
    items: dict[tuple[object, ...], Item] = {}
    seen: set[tuple[str, ...]] = set()
    for section, entries in (("results", head.results), ("skipped", head.skipped)):
        for number, entry in enumerate(entries, 1):
            try:
                row = checked(entry, _Row)
                if (row.system, row.pair, row.id) in seen:
                    raise ValueError("an earlier entry has this system and item too")
                seen.add((row.system, row.pair, row.id))
                fields = tuple([getattr(row, key) for key in _ITEM_KEYS])
                if fields not in items:
                    items[fields] = make_item(dict(zip(_ITEM_KEYS, fields, strict=True)), path, 1)
                yield _result(row, items[fields])
            except (ValueError, InputError) as error:
                cause = error.cause if isinstance(error, InputError) else error
                raise ValueError(f"entry {number} of {section!r}: {cause}") from None


def _result(row: _Row, item: Item) -> Result:
    if row.output is None and row.verdict not in ("error", "skipped"):
        raise ValueError("'output' is missing")
    before = None
    if old := row.baseline:
        before = _entry(old)._replace(samples=tuple(map(_entry, old.samples or ())))
    return Result(
        row.system,
        item,
        row.output,
        _judgement(row),
        before,
        row.kind or _kind_in_release_0_1(row),
        Outcome(row.outcome, row.why),
        tuple([Sample(each.output, _judgement(each)) for each in row.samples]),
    )


def _judgement(row: _Row | _Sample) -> Judgement:
    spans, findings = tuple([Span(*span) for span in row.spans]), _read(row.findings)
    return Judgement(row.verdict, row.reason, spans, row.judge or "", row.suggested, findings)


def _entry(old: _OldSample) -> BaselineEntry:
    today = Judgement(old.verdict_today, old.reason_today, findings=_read(old.findings))
    return BaselineEntry(old.output, old.verdict, today, mended=old.mended is True)


def _kind_in_release_0_1(row: _Row) -> Literal["translated"] | FaultKind:
    if row.output is not None:
        return "translated"
    return "missing" if row.reason.endswith("has no output for it") else "failed"
