"""sacrebleu's TER, with the same result in a fraction of its time.

Its search for shifts asks for very many edit distances, and computes each in Python within a beam
around the diagonal. Where the beam cannot matter, rapidfuzz gives the same number.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch

from rapidfuzz.distance import Levenshtein

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.modules import import_extra

MAX_WORDS = 1000

_SURELY_IN_BEAM = 22  # the beam reaches 25 words to each side, less rounding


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


@contextmanager
def quick_shifts(texts: Iterable[str]) -> Iterator[None]:
    """For scoring these outputs and references."""
    if (longest := max(len(text.split()) for text in texts)) > MAX_WORDS:
        cause = f"a segment has {longest:,} words, and TER takes at most {MAX_WORDS:,}"
        raise MtsuiteError(f"{cause}; split it, or give --metrics bleu,chrf")
    search = import_extra("sacrebleu.metrics.lib_ter", "score")
    original = search.BeamEditDistance

    def quicker(reference: list[str]) -> Any:
        in_beam = original(reference)
        return lambda words: _Alignment(in_beam, words, reference)

    with patch.object(search, "BeamEditDistance", quicker):
        yield
