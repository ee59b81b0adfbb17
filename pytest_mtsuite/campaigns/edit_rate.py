"""sacrebleu's TER, with the same result in a fraction of its time.

Its search for shifts asks for very many edit distances, and computes each in Python within a beam
around the diagonal. Where the beam cannot matter, rapidfuzz gives the same number.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch

from rapidfuzz.distance import Levenshtein

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.imports import import_extra

MAX_WORDS = 1000

_SURELY_IN_BEAM = 22  # the beam reaches 25 words to each side, less rounding

_Case = tuple[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class _Alignment:
    """Stands in for sacrebleu's pair of a distance and a trace, which is seldom looked at."""

    in_beam: Any
    words: list[str]
    reference: list[str]

    def __iter__(self) -> Iterator[Any]:
        yield from self.in_beam(self.words)

    def __getitem__(self, index: int) -> Any:
        distance = Levenshtein.distance(self.words, self.reference)
        # A path of this cost cannot stray further from the diagonal.
        straying = (distance + abs(len(self.words) - len(self.reference))) / 2
        if index == 0 and min(straying, len(self.reference)) <= _SURELY_IN_BEAM:
            return distance
        return self.in_beam(self.words)[index]


def edit_rates(
    case_sensitive: bool, systems: Sequence[Sequence[str]], references: Sequence[tuple[str, ...]]
) -> list[float]:
    """Each system's TER. An output that several systems share is scored once."""
    cases_of = [list(zip(outputs, references, strict=True)) for outputs in systems]
    counts = _counts({case for cases in cases_of for case in cases}, case_sensitive)
    rates = []
    for cases in cases_of:
        edits, length = map(sum, zip(*(counts[case] for case in cases), strict=True))
        rates.append(100 * (edits / length if length else min(edits, 1)))
    return rates


def _counts(cases: set[_Case], case_sensitive: bool) -> dict[_Case, tuple[float, float]]:
    longest = max(len(text.split()) for output, others in cases for text in (output, *others))
    if longest > MAX_WORDS:
        cause = f"a segment has {longest:,} words, and TER takes at most {MAX_WORDS:,}"
        raise MtsuiteError(f"{cause}; split it, or give --metrics bleu,chrf")
    metric = import_extra("sacrebleu", "score").TER(case_sensitive=case_sensitive)
    search = import_extra("sacrebleu.metrics.lib_ter", "score")
    original = search.BeamEditDistance

    def quicker(reference: list[str]) -> Any:
        in_beam = original(reference)
        return lambda words: _Alignment(in_beam, words, reference)

    with patch.object(search, "BeamEditDistance", quicker):
        scores = {case: metric.sentence_score(*case) for case in cases}
    return {case: (score.num_edits, score.ref_length) for case, score in scores.items()}
