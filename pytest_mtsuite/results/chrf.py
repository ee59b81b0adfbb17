"""chrF as counts that can be summed over segments, with the same scores as sacrebleu's."""

import string
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

_LETTER_ORDER = 6


def sentence_chrf(output: str, reference: str) -> float:
    return chrf_score(chrf_counts(output, reference))


def chrf_counts(output: str, reference: str, word_order: int = 0) -> list[int]:
    """For each order, the n-grams of the output, of the reference, and of both."""
    counts = []
    for ours, theirs in zip(_grams(output, word_order), _grams(reference, word_order), strict=True):
        counts += [ours.total() if theirs else 0, theirs.total(), overlap(ours, theirs)]
    return counts


def chrf_score(sums: Sequence[float]) -> float:
    """Recall weighs four times as much as precision."""
    precision = recall = orders = 0.0
    for ours, theirs, shared in zip(sums[::3], sums[1::3], sums[2::3], strict=True):
        if ours and theirs:
            precision, recall = precision + shared / ours, recall + shared / theirs
            orders += 1
    if not recall:
        return 0.0
    precision, recall = precision / orders, recall / orders
    return 100 * (5 * precision * recall / (4 * precision + recall))


def overlap(ours: Counter[Any], theirs: Counter[Any]) -> int:
    """``(ours & theirs).total()``, but faster."""
    both = ours.keys() & theirs.keys()
    return sum(map(min, map(ours.__getitem__, both), map(theirs.__getitem__, both)))


@lru_cache(maxsize=64)
def _grams(text: str, word_order: int) -> list[Counter[Any]]:
    letters = "".join(text.split())
    words = tuple(part for word in text.split() for part in _mark_apart(word)) if word_order else ()
    return [
        Counter([units[at : at + n] for at in range(len(units) - n + 1)])
        for units, order in ((letters, _LETTER_ORDER), (words, word_order))
        for n in range(1, order + 1)
    ]


def _mark_apart(word: str) -> tuple[str, ...]:
    if len(word) > 1 and word[-1] in string.punctuation:
        return word[:-1], word[-1]
    return (word[0], word[1:]) if len(word) > 1 and word[0] in string.punctuation else (word,)
