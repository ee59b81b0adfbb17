"""Which source words go with which target words, from the other items' right sentences."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from pytest_mtsuite.suggest.counts import Array, Counts, keys_for
from pytest_mtsuite.suggest.evidence import ABSENT, Evidence
from pytest_mtsuite.suggest.sentence import STEMS, Sentence, all_grams

_FEWEST_ITEMS = 3


class Stems(NamedTuple):
    """Of one item's source, and of its right sentences."""

    sources: frozenset[str]
    targets: frozenset[str]

    @classmethod
    def of(cls, evidence: Evidence) -> "Stems":
        right = all_grams(evidence.accepted + evidence.wanted)
        return cls(evidence.source.grams[STEMS], right[STEMS])

    def keys(self) -> list[Array]:
        """What is to be counted for the item. A source counts only beside a translation."""
        return [
            keys_for(["source"], self.sources if self.targets else ()),
            keys_for(["target"], self.targets),
            _together(self.sources, self.targets),
        ]


def lexical_measures(counts: Counts, sentence: Sentence, own: Stems) -> Iterator[float]:
    """How well each source word is rendered, and each target word is accounted for."""
    sources = _known(counts, "source", own.sources, own.sources if own.targets else ())
    targets = _known(counts, "target", sentence.grams[STEMS], own.targets)
    both = counts[_together(sources, targets)] - [stem in own.targets for stem in targets]
    with_source, with_target = np.array([*sources.values()]), np.array([*targets.values()])
    rendered = (2 * both / (with_source[:, None] + with_target)).max(axis=1, initial=0)
    accounted = (both / with_target).max(axis=0, initial=0)
    for scores in (rendered.tolist(), accounted.tolist()):
        yield from (min(scores, default=ABSENT), max(scores, default=ABSENT))
        yield math.fsum(scores) / len(scores) if scores else ABSENT


def _together(sources: Collection[str], targets: Collection[str]) -> Array:
    return keys_for([("beside", stem) for stem in sources], targets)


def _known(
    counts: Counts, side: str, stems: Collection[str], own: Collection[str]
) -> dict[str, int]:
    """Those that enough other items have, with their number."""
    [found] = counts[keys_for([side], stems)].tolist()
    others = {stem: count - (stem in own) for stem, count in zip(stems, found, strict=True)}
    return {stem: count for stem, count in others.items() if count >= _FEWEST_ITEMS}
