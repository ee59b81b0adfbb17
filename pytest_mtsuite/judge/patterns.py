"""Judging an output by an item's regular expressions."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from pytest_mtsuite.judge.judgement import Judgement, Span
from pytest_mtsuite.judge.pruning import prune
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import normalise, normalise_pattern, raw_offsets

if TYPE_CHECKING:
    import regex

TIMEOUT_SECONDS = 0.5
MAX_REPEATS = 100_000

_USES_WORTH_COMPILING = 8
_COUNT = re.compile(r"(\)?)(?<!\\)\{(\d{1,18})[,}]")


class PatternError(Exception):
    """A pattern that is not valid, or that takes too long."""


def _compile(pattern: str, ignore_case: bool) -> regex.Pattern[str]:
    import regex

    # regex writes counted repeats out in memory, so nested ones multiply.
    repeats = [(after_group, int(n)) for after_group, n in _COUNT.findall(pattern)]
    nested = math.prod(max(n, 1) for after_group, n in repeats if after_group)
    if nested * max([n for after_group, n in repeats if not after_group] + [1]) > MAX_REPEATS:
        raise PatternError(f"the pattern '{pattern}' repeats more than {MAX_REPEATS:,} times")
    flags = regex.IGNORECASE if ignore_case else 0
    try:
        return regex.compile(normalise_pattern(pattern), flags, cache_pattern=False)
    except (regex.error, RecursionError, OverflowError, ValueError, KeyError) as error:
        raise PatternError(f"the pattern '{pattern}' is not valid: {error}") from None


# Most pruned patterns are used once, so keeping many of them would only take memory.
compile_pattern = lru_cache(maxsize=2**15)(_compile)
_compile_pruned = lru_cache(maxsize=2**12)(_compile)


@lru_cache(maxsize=2**16)
def _uses(pattern: str) -> Iterator[int]:
    return itertools.count()


def search(pattern: str, sentence: str, ignore_case: bool) -> tuple[int, int] | None:
    """Where a pattern first matches a normalised sentence."""
    if not pattern:
        return None
    if next(_uses(pattern)) >= _USES_WORTH_COMPILING:
        compiled = compile_pattern(pattern, ignore_case)
    elif (pruned := prune(normalise_pattern(pattern), sentence, ignore_case)) is not None:
        compiled = _compile_pruned(pruned, ignore_case)
    else:
        return None
    try:
        found = compiled.search(sentence, timeout=TIMEOUT_SECONDS)
    except (TimeoutError, MemoryError):
        raise PatternError(f"the pattern '{pattern}' timed out") from None
    return found.span() if found else None


def judge_by_patterns(item: Item, output: str) -> Judgement:
    sentence = normalise(output)
    if not sentence:
        return Judgement("fail", "the output is empty", whole_sentence=True)
    try:
        any_of = _spans(item.positive, "positive", sentence, item)
        all_of = _spans(item.positive_all, "positive", sentence, item)
        negative = _spans(item.negative, "negative", sentence, item)
    except PatternError as error:
        return Judgement("error", f"{item.place}: {error}")
    positive = len(all_of) == len(item.positive_all) and bool(any_of if item.positive else all_of)
    spans = (*any_of, *all_of, *negative)
    if spans and sentence != output:
        spans = _in_raw_text(spans, output)
    if positive and negative:
        return Judgement(item.if_both, "a positive and a negative pattern both match", spans)
    if positive:
        return Judgement("pass", "a positive pattern matches", spans)
    if negative:
        return Judgement("fail", "a negative pattern matches", spans)
    if spans:
        return Judgement(item.if_none, "only some of the required patterns match", spans)
    return Judgement(item.if_none, "no pattern matches" if item.patterns else "no rule covers it")


def _spans(
    patterns: tuple[str, ...], kind: Literal["positive", "negative"], sentence: str, item: Item
) -> list[Span]:
    return [
        Span(*found, kind)
        for pattern in patterns
        if (found := search(pattern, sentence, item.ignore_case))
    ]


def _in_raw_text(spans: tuple[Span, ...], output: str) -> tuple[Span, ...]:
    offsets = raw_offsets(output)
    starts = [start for start, _ in offsets] + [offsets[-1][1]]
    return tuple(
        Span(starts[start], offsets[end - 1][1] if end > start else starts[start], kind)
        for start, end, kind in spans
    )
