"""Spelling out a pattern: the wordings that its author had in mind."""

import itertools
import random
import re
import warnings
from collections.abc import Iterable, Sequence
from re import _parser  # type: ignore[attr-defined]
from typing import Any, TypeVar

from pytest_mtsuite.text import normalise, normalise_pattern

MOST_WORDINGS = 120

T = TypeVar("T")


def wordings(patterns: Iterable[str]) -> list[str]:
    """Texts that the patterns ask for, with a space for each wildcard."""
    texts = {normalise(text) for pattern in patterns for text in _spelled_out(pattern)}
    return sorted(_some(sorted(texts - {""})))


def _spelled_out(pattern: str) -> list[str]:
    """Wordings are evidence and no rule, so syntax that only ``regex`` knows may give none."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _sequence(_parser.parse(normalise_pattern(pattern)))
    except (re.error, RecursionError, OverflowError):
        return []


def _sequence(nodes: Any) -> list[str]:
    texts = [""]
    for is_literal, run in itertools.groupby(nodes, lambda node: node[0] is _parser.LITERAL):
        if is_literal:
            steps = [["".join(chr(code) for _, code in run)]]
        else:
            steps = [_choices(kind.name, value) for kind, value in run]
        for choices in steps:
            picks = [divmod(n, len(choices)) for n in _some(range(len(texts) * len(choices)))]
            texts = [texts[text] + choices[choice] for text, choice in picks]
    return texts


def _choices(kind: str, value: Any) -> list[str]:
    match kind:
        case "BRANCH":
            return _some([text for branch in value[1] for text in _sequence(branch)])
        case "SUBPATTERN":
            return _sequence(value[-1])
        case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
            least, _, nodes = value
            return _sequence(nodes) + ([] if least else [""])
        case "IN" if all(member is _parser.LITERAL for member, _ in value):
            return _some([chr(code) for _, code in value])
        case "AT" | "ASSERT" | "ASSERT_NOT":
            return [""]
    return [" "]


def _some(things: Sequence[T]) -> list[T]:
    if len(things) <= MOST_WORDINGS:
        return list(things)
    return random.Random(0).sample(things, MOST_WORDINGS)
