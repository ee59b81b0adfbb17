"""Scoring error spans character by character, as WMT23 did, and taking them from results."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pytest_mtsuite.campaigns.span_files import Annotation, ErrorSpan, SegmentId, SpanFile
from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.judge import judge_by_rules
from pytest_mtsuite.judge.panel import KNOWN_SENTENCES
from pytest_mtsuite.outputs.content import lines_in
from pytest_mtsuite.results import Result
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import counted


class SpanScore(NamedTuple):
    f1: float
    recall: float
    precision: float


def read_excluded(path: Path) -> set[SegmentId]:
    """A pair and a segment number on each line, under an optional header."""
    rows = [(n, line.split()) for n, line in enumerate(lines_in(path, read_text(path)), 1)]
    rows = [(number, cells) for number, cells in rows if cells]
    if not rows:
        raise InputError(path, None, "this file is empty; to exclude nothing, leave --exclude out")
    excluded = set()
    for number, cells in rows:
        if len(cells) == 2 and cells[1].isdecimal() and len(cells[1]) < 30 and "-" in cells[0]:
            excluded.add((cells[0], int(cells[1])))
        elif number != rows[0][0] or len(cells) != 2 or "-" in cells[0]:
            raise InputError(path, number, "expected a pair, a tab and a segment number")
    return excluded


def score_spans(
    predicted: SpanFile, gold: SpanFile, excluded: Collection[SegmentId]
) -> dict[str, SpanScore]:
    """For each pair that has predictions."""
    pairs = {pair for pair, _ in predicted.segments}
    gaps = coverage_faults(predicted, gold, excluded, pairs)
    if faults := [*gold.faults, *predicted.faults, *gaps]:
        raise faults[0]
    counting = _counting(gold, excluded, pairs)
    return {
        pair: _score((predicted.segments[id_], gold.segments[id_]) for id_ in ids)
        for pair, ids in grouped(counting, lambda id_: id_[0]).items()
    }


def coverage_faults(
    predicted: SpanFile, gold: SpanFile, excluded: Collection[SegmentId], pairs: Collection[str]
) -> Iterator[InputError]:
    for (pair, number), annotation in predicted.segments.items():
        if (pair, number) not in gold.segments and (pair, number) not in excluded:
            cause = f"the gold file has no {pair} segment {number}"
            yield InputError(predicted.path, annotation.line, cause)
    counting = _counting(gold, excluded, pairs)
    if missing := [id_ for id_ in counting if id_ not in predicted.segments]:
        pair, number = missing[0]
        cause = f"lacks {counted(len(missing), 'segment')}, first the {pair} segment {number}"
        yield InputError(predicted.path, None, cause)


def _counting(
    gold: SpanFile, excluded: Collection[SegmentId], pairs: Collection[str]
) -> list[SegmentId]:
    return [id_ for id_ in gold.segments if id_[0] in pairs and id_ not in excluded]


def _score(segments: Iterable[tuple[Annotation, Annotation]]) -> SpanScore:
    credit, predicted, gold = 0.0, 0, 0
    for segment in segments:
        ours, theirs = map(_positions, segment)
        predicted, gold = predicted + len(ours), gold + len(theirs)
        credit += sum(1 if ours[at] & theirs[at] else 0.5 for at in ours.keys() & theirs.keys())
    if not credit:
        return SpanScore(0, 0, 0)
    return SpanScore(2 * credit / (predicted + gold), credit / gold, credit / predicted)


def _positions(annotation: Annotation) -> dict[int, set[str]]:
    length = len(annotation.target.strip())
    severities: dict[int, set[str]] = {}
    for start, end, severity in annotation.spans:
        end = min(end, length)
        for position in [start] if start == end else range(start, end):
            severities.setdefault(position, set()).add(severity)
    return severities


def annotations(results: Iterable[Result]) -> dict[SegmentId, Annotation]:
    """One system's negative matches: major in a fail, minor in an undecided output."""
    segments = {}
    counts: Counter[str] = Counter()
    for result in results:
        output, pair = result.output or "", result.item.pair
        matches = result.judgement.spans
        if result.judgement.judge in KNOWN_SENTENCES:  # no pattern was tried
            matches = judge_by_rules(result.item, output).spans
        severity = {"fail": "major", "undecided": "minor"}.get(result.verdict)
        negative = sorted({(start, end) for start, end, kind in matches if kind == "negative"})
        spans = [ErrorSpan(start, end, severity) for start, end in negative] if severity else []
        segments[pair, counts[pair]] = Annotation(output, spans)
        counts[pair] += 1
    return segments
