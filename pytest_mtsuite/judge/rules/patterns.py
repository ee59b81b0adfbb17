"""The rule of an item's regular expressions."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from pytest_mtsuite.judge.judgement import Judgement, Span
from pytest_mtsuite.judge.rules.searching import PatternError, search
from pytest_mtsuite.languages.fragments import in_words, resolve
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.item import readable
from pytest_mtsuite.text import normalise_pattern, raw_offsets

if TYPE_CHECKING:
    from pytest_mtsuite.judge.case import Case


def judge(case: "Case") -> Judgement | None:
    item, output = case.item, case.output
    if not item.patterns:
        return None
    sentence = item.as_judged(output)
    try:
        any_of = _spans(item.positive, "positive", sentence, item)
        all_of = _spans(item.positive_all, "positive", sentence, item)
        negative = _spans(item.negative, "negative", sentence, item)
    except PatternError as error:
        return Judgement("error", f"{item.place}: {error}")
    positive = len(all_of) == len(item.positive_all) and bool(any_of if item.positive else all_of)
    spans = (*any_of, *all_of, *negative)
    if spans and sentence and sentence != output:
        spans = _in_raw_text(spans, output)
    if positive and negative:
        return Judgement(item.if_both, "a positive and a negative pattern both match", spans)
    if positive:
        return Judgement("pass", "a positive pattern matches", spans)
    if negative:
        return Judgement("fail", "a negative pattern matches", spans)
    reason = "only some of the required patterns match" if spans else "no pattern matches"
    return Judgement(item.if_none, reason, spans)


def describe(item: Item) -> Iterator[tuple[str, str]]:
    any_of = " or ".join(map(readable, item.positive))
    if wanted := " and ".join(filter(None, [any_of, *map(readable, item.positive_all)])):
        yield "expected", in_words(wanted, item.pair)
    if item.negative:
        yield "not", in_words(" or ".join(map(readable, item.negative)), item.pair)


def find(item: Item, pattern: str, sentence: str) -> tuple[int, int] | None:
    pattern = resolve(pattern, item.pair)
    return search(pattern if item.exact else normalise_pattern(pattern), sentence, item.ignore_case)


def _spans(
    patterns: tuple[str, ...], kind: Literal["positive", "negative"], sentence: str, item: Item
) -> list[Span]:
    return [Span(*found, kind) for pattern in patterns if (found := find(item, pattern, sentence))]


def _in_raw_text(spans: tuple[Span, ...], output: str) -> tuple[Span, ...]:
    offsets = raw_offsets(output)
    starts = [start for start, _ in offsets] + [offsets[-1][1]]
    return tuple(
        Span(starts[start], offsets[end - 1][1] if end > start else starts[start], kind)
        for start, end, kind in spans
    )
