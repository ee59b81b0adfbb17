"""From a submission's file to its scores and verdicts, and from their stored form back to a run."""

import zlib
from collections.abc import Iterator
from typing import Any

import msgspec

from pytest_mtsuite.campaigns.metrics import Score
from pytest_mtsuite.campaigns.span_scores import score_spans
from pytest_mtsuite.engine import start
from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.labels import Labels
from pytest_mtsuite.outputs import OutputRow
from pytest_mtsuite.results import Result, Run, SystemInfo, Tally
from pytest_mtsuite.results.compare.merging import relabelled
from pytest_mtsuite.results.outcomes import Policy
from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.models import Evaluation
from pytest_mtsuite.server.settings import PLAIN
from pytest_mtsuite.server.task import CASED, Task
from pytest_mtsuite.server.uploads import Upload, read_outputs, read_spans
from pytest_mtsuite.suite import Item
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.backends.in_memory import backend_for

PASS_RATE = "pass rate"
COUNTS = ("undecided", "findings")

_Judged = tuple[str, list[tuple[str, Judgement]]]
"""The judges' signature, and each item's output and judgement."""


def evaluate(campaign: Campaign, task: Task, upload: Upload, labels: Labels) -> Evaluation:
    judged: _Judged = "", []
    if task.gold:
        [found] = score_spans(read_spans(task, upload), task.gold, task.excluded).values()
        names = ("F1", "recall", "precision")
        scores = {PLAIN: [Score(n, 100 * value) for n, value in zip(names, found, strict=True)]}
    else:
        rows = read_outputs(campaign, task, upload)
        scores, judged = dict(_scores(task, rows)), _judge(campaign, task, rows)
    packed = zlib.compress(msgspec.msgpack.encode(judged))
    findings = sum(bool(judgement.findings) for _, judgement in judged[1]) if judged[1] else None
    return Evaluation(
        signature=campaign.signatures[task],
        scores={c: {s.name: [s.value, s.signature] for s in own} for c, own in scores.items()},
        samples=msgspec.msgpack.encode(
            {c: {s.name: s.samples for s in own} for c, own in scores.items()}
        ),
        judged=packed,
        **(rates(task, packed, labels) if task.lines else {"findings": findings, "passes": b""}),
    )


def rates(task: Task, judged: bytes, labels: Labels) -> dict[str, Any]:
    """The columns of an evaluation that labels can change."""
    results = relabelled(stored_run(task, "", judged), labels).results
    tally = Tally.of(results)
    passes = sum(1 << at for at, result in enumerate(results) if result.verdict == "pass")
    return {
        "pass_rate": float(100 * (tally.rate or 0)),
        "undecided": tally.undecided,
        "findings": tally.with_findings,
        "passes": passes.to_bytes(len(results) // 8 + 1),
    }


def figures_of(
    condition: str,
    scores: dict[str, Any],
    pass_rate: float | None,
    undecided: int | None,
    findings: int | None,
) -> dict[str, float]:
    """From an evaluation's columns. Empty for a scoring condition that it was left out of."""
    if scores and condition not in scores:
        return {}
    figures = {name: value for name, (value, _) in scores.get(condition, {}).items()}
    figures |= {PASS_RATE: pass_rate, "undecided": undecided, "findings": findings}
    return {name: value for name, value in figures.items() if value is not None}


def stored_run(task: Task, system: str, judged: bytes) -> Run:
    """Before any reviewer's label."""
    signature, outputs = msgspec.msgpack.decode(zlib.decompress(judged), type=_Judged)
    policy = Policy()
    results = [
        policy.applied_to(Result(system, item, output, judgement))
        for item, (output, judgement) in zip(task.lines, outputs, strict=True)
    ]
    return Run({system: SystemInfo()}, results, signature)


def stored_samples(samples: bytes, condition: str, metric: str) -> list[float]:
    stored = msgspec.msgpack.decode(samples, type=dict[str, dict[str, msgspec.Raw]])
    return msgspec.msgpack.decode(stored[condition][metric], type=list[float])


def _scores(task: Task, rows: dict[int, OutputRow]) -> Iterator[tuple[str, list[Score]]]:
    references = task.references
    counting = [rows[line] for line in references]
    outputs = [row.output or "" for row in counting]
    has_capitals = any(text != text.lower() for text in outputs)
    for condition in task.conditions if references else ():
        if condition != CASED or has_capitals or len(task.conditions) == 1:
            scoring = task.scoring(condition)
            [scores] = scoring.scores([outputs], list(references.values()), task.target)
            if counting[0].transcript is not None and task.corpus.order.sources:
                said = [task.corpus.order.sources[line] for line in references]
                scores.append(scoring.word_error_rate([r.transcript or "" for r in counting], said))
            yield condition, scores


def _judge(campaign: Campaign, task: Task, rows: dict[int, OutputRow]) -> _Judged:
    """Without a suite, the checks still give their findings on the test set."""
    lines: dict[Item, int] = task.lines or {
        item: line for line, item in enumerate(task.corpus.items()) if line in rows
    }
    if not lines:
        return "", []
    project, items = campaign.project, list(lines)
    outputs = [rows[line].output for line in lines.values()]
    system = System("submission", "file", backend_for(outputs, items, project.settings.root, 1))
    engine = start(project, [system], items, {"no_baseline": True})
    judged = [(result.output or "", result.judgement) for result in engine.results()]
    return engine.panel.signature(items), judged
