"""Which source words go with which target words, from the other items' right sentences."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from pytest_mtsuite.suggest.evidence import ABSENT, Evidence
from pytest_mtsuite.suggest.sentence import STEMS, Sentence, all_grams

_FEWEST_ITEMS = 3


class Lexicon:
    def __init__(self, evidence: Sequence[Evidence]) -> None:
        self._own = {each: all_grams(each.accepted + each.wanted)[STEMS] for each in evidence}
        self._sources: Counter[str] = Counter()
        self._targets: Counter[str] = Counter()
        self._together: dict[str, Counter[str]] = defaultdict(Counter)
        for each, targets in self._own.items():
            self._targets.update(targets)
            for stem in each.source.grams[STEMS] if targets else ():
                self._sources[stem] += 1
                self._together[stem].update(targets)

    def measures(self, evidence: Evidence, sentence: Sentence) -> Iterator[float]:
        """How well each source word is rendered, and each target word is accounted for."""
        own = self._own[evidence]
        sources = _known(
            evidence.source, self._sources, evidence.source.grams[STEMS] if own else ()
        )
        targets = _known(sentence, self._targets, own)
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


def _known(sentence: Sentence, counts: Counter[str], own: Collection[str]) -> dict[str, int]:
    """The sentence's stems that enough other items have, with their number."""
    others = {stem: counts[stem] - (stem in own) for stem in sentence.grams[STEMS]}
    return {stem: count for stem, count in others.items() if count >= _FEWEST_ITEMS}
