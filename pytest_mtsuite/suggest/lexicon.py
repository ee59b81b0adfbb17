"""Which source words go with which target words, from the other items' right sentences."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from pytest_mtsuite.suggest.corpus import Change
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


class Lexicon:
    def __init__(self) -> None:
        self._sources: Counter[str] = Counter()
        self._targets: Counter[str] = Counter()
        self._together: dict[str, Counter[str]] = defaultdict(Counter)

    def count(self, stems: Stems, change: Change) -> None:
        change(self._targets, stems.targets)
        if stems.targets:
            change(self._sources, stems.sources)
            for stem in stems.sources:
                change(self._together[stem], stems.targets)

    def measures(self, sentence: Sentence, stems: Stems) -> Iterator[float]:
        """How well each source word is rendered, and each target word is accounted for."""
        own = stems.targets
        sources = _known(stems.sources, self._sources, stems.sources if own else ())
        targets = _known(sentence.grams[STEMS], self._targets, own)
        rendered, accounted = dict.fromkeys(sources, 0.0), dict.fromkeys(targets, 0.0)
        for source, with_source in sources.items():
            together = self._together[source]
            for target, with_target in targets.items():
                both = together.get(target, 0) - (target in own)
                dice = 2 * both / (with_source + with_target)
                rendered[source] = max(rendered[source], dice)
                accounted[target] = max(accounted[target], both / with_target)
        for scores in (rendered.values(), accounted.values()):
            yield from (min(scores, default=ABSENT), max(scores, default=ABSENT))
            yield math.fsum(scores) / len(scores) if scores else ABSENT


def _known(stems: Iterable[str], counts: Counter[str], own: Collection[str]) -> dict[str, int]:
    """Those that enough other items have, with their number."""
    others = {stem: counts[stem] - (stem in own) for stem in stems}
    return {stem: count for stem, count in others.items() if count >= _FEWEST_ITEMS}
