"""TER's count of edits, with tercom's choices, so that it equals sacrebleu's.

The search for shifts asks for very many edit distances within a beam around the diagonal. The plain
distance from rapidfuzz is never more than that, so only the most promising shifts need the beam.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

MAX_WORDS = 1000

_BEAM = 25
_LONGEST_SHIFT = 10
_FARTHEST_SHIFT = 50
_MOST_SHIFTS_TRIED = 1000
_OUTSIDE = 10**9


class _Shift(NamedTuple):
    start: int
    length: int
    target: int

    def applied_to(self, words: str) -> str:
        start, end = self.start, self.start + self.length
        at = self.target - self.length if self.target > end else self.target
        rest = words[:start] + words[end:]
        return rest[:at] + words[start:end] + rest[at:]


class _Alignment(NamedTuple):
    words: str
    distance: int
    wrong: list[bool]
    """For each of the words."""
    missed: list[bool]
    """For each word of the reference."""
    after: list[int]
    """For each gap in the reference, from its start, the matching gap in the words."""


def edits(output: Sequence[str], reference: Sequence[str]) -> int:
    """Shifts, insertions, deletions and substitutions of words."""
    if not output or not reference:
        return len(output) + len(reference)
    # With a character for each word, slicing and comparing are cheap.
    letters = {word: chr(n) for n, word in enumerate({*output, *reference})}
    words, wanted = ("".join(map(letters.__getitem__, each)) for each in (output, reference))
    alignment, made, tried = _aligned(words, wanted), 0, 0
    while True:
        shifts = list(_shifts(alignment, wanted))
        tried += len(shifts)
        if tried >= _MOST_SHIFTS_TRIED or not (better := _best(shifts, alignment, wanted)):
            return made + alignment.distance
        alignment, made = better, made + 1


def _best(shifts: list[_Shift], now: _Alignment, reference: str) -> _Alignment | None:
    """After the shift that saves most; among equals the longest, and then the earliest."""
    ranked = []
    for shift in set(shifts):
        words = shift.applied_to(now.words)
        least = Levenshtein.distance(words, reference)
        ranked.append((least, (-shift.length, shift.start, shift.target), words))
    best = None
    to_beat: tuple[int, tuple[int, ...]] = (now.distance, ())
    for least, rank, words in sorted(ranked):
        if (least, rank) > to_beat:
            break
        alignment = _aligned(words, reference)
        if (alignment.distance, rank) < to_beat:
            best, to_beat = alignment, (alignment.distance, rank)
    return best


def _shifts(alignment: _Alignment, reference: str) -> Iterator[_Shift]:
    """Runs of words that are wrong where they stand, and that the reference misses elsewhere."""
    words, _, wrong, missed, after = alignment
    for start, word in enumerate(words):
        there = max(start - _FARTHEST_SHIFT, 0) - 1
        while (there := reference.find(word, there + 1, start + _FARTHEST_SHIFT + 1)) >= 0:
            for length in range(1, min(_LONGEST_SHIFT, len(words) - start) + 1):
                if not reference.startswith(words[start : start + length], there):
                    break
                if (
                    any(wrong[start : start + length])
                    and any(missed[there : there + length])
                    and not start < after[there + 1] <= start + length
                ):
                    for target in dict.fromkeys(after[there : there + length + 1]):
                        yield _Shift(start, length, target)


def _aligned(words: str, reference: str) -> _Alignment:
    costs = _costs(words, reference)
    i, j = len(words), len(reference)
    wrong, missed, after = [True] * i, [True] * j, [0] * (j + 1)
    while j:
        differs = not i or words[i - 1] != reference[j - 1]
        if i and costs[i][j] == costs[i - 1][j - 1] + differs:
            after[j] = i
            i, j = i - 1, j - 1
            wrong[i] = missed[j] = differs
        elif i and costs[i][j] == costs[i - 1][j] + 1:
            i -= 1
        else:
            after[j] = i
            j -= 1
    return _Alignment(words, costs[-1][-1], wrong, missed, after)


def _costs(words: str, reference: str) -> list[list[int]]:
    """The table of edit distances between all prefixes, within the beam."""
    size, slope = len(reference) + 1, len(reference) / len(words)
    beam = math.ceil(slope / 2 + _BEAM) if slope / 2 > _BEAM else _BEAM
    rows = [list(range(size))]
    for i, word in enumerate(words, 1):
        above, row, middle = rows[-1], [_OUTSIDE] * size, math.floor(i * slope)
        if middle <= beam:
            row[0] = above[0] + 1
        cost = row[0]
        for j in range(
            max(middle - beam, 1), size if i == len(words) else min(middle + beam, size)
        ):
            diagonal = above[j - 1] + (word != reference[j - 1])
            cost = (cost if cost < above[j] else above[j]) + 1  # min() would take twice as long
            row[j] = cost = diagonal if diagonal < cost else cost
        rows.append(row)
    return rows
