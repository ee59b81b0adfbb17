"""Searching with users' regular expressions, which may be invalid or endless."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from pytest_mtsuite.judge.rules.pruning import prune
from pytest_mtsuite.judge.rules.words import as_words, has_simple_case

if TYPE_CHECKING:
    import regex

TIMEOUT_SECONDS = 0.5
MAX_REPEATS = 100_000
_PART = re.compile(
    r"\{(\d{1,18})(?:,\d*)?\}|(?:[^\\(){[]|\\.|\[\^?\]?(?:\\.|[^\]\\])*\])+|.", re.DOTALL
)
"""A counted repeat, a stretch with no group or repeat in it, or a single character."""


class PatternError(Exception):
    """A pattern that is not valid, or that takes too long."""


@lru_cache(maxsize=2**15)
def compile_pattern(pattern: str, ignore_case: bool) -> regex.Pattern[str]:
    import regex

    _check_repeats(pattern)
    try:
        return regex.compile(pattern, regex.IGNORECASE * ignore_case, cache_pattern=False)
    except (regex.error, RecursionError, OverflowError, ValueError, KeyError) as error:
        raise PatternError(f"the pattern '{pattern}' is not valid: {error}") from None


def search(pattern: str, sentence: str, ignore_case: bool) -> tuple[int, int] | None:
    """Where a pattern first matches."""
    is_simple = not ignore_case or has_simple_case(pattern + sentence)
    if is_simple and (words := as_words(pattern)):
        return words.search(sentence, ignore_case)
    _check_repeats(pattern)
    if not pattern or (pruned := prune(pattern, sentence, ignore_case)) is None:
        return None
    if is_simple and (words := as_words(pruned)):
        return words.search(sentence, ignore_case)
    try:
        found = compile_pattern(pruned, ignore_case).search(sentence, timeout=TIMEOUT_SECONDS)
    except (TimeoutError, MemoryError):
        raise PatternError(f"the pattern '{pattern}' timed out") from None
    return found.span() if found else None


@lru_cache(maxsize=2**12)
def _check_repeats(pattern: str) -> None:
    """regex writes counted repeats out in memory: nested ones multiply, and siblings add up."""
    groups = [[0]]
    for part in _PART.finditer(pattern) if "{" in pattern else ():
        if part[1]:
            groups[-1][-1] = max(groups[-1][-1], 1) * int(part[1])
        elif part[0] == "(":
            groups.append([0])
        else:
            inner = sum(groups.pop()) if part[0] == ")" and len(groups) > 1 else 0
            groups[-1].append(inner)
    if sum(map(sum, groups)) > MAX_REPEATS:
        raise PatternError(f"the pattern '{pattern}' repeats more than {MAX_REPEATS:,} times")
