"""All that the learner knows of one sentence."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from pytest_mtsuite.judge.cores import each_row
from pytest_mtsuite.suggest.corpus import Ballot, Corpus, Scopes
from pytest_mtsuite.suggest.counts import Array, Counts
from pytest_mtsuite.suggest.evidence import Comparison, Evidence, Wordings
from pytest_mtsuite.suggest.examples import Example
from pytest_mtsuite.suggest.lexicon import Stems, lexical_measures
from pytest_mtsuite.suggest.sentence import PAIRS, STEMS, TOKENS, Sentence, edits, pairs, words_of
from pytest_mtsuite.suite import Item

_SOURCE_WORDS = 12
_COUNTED_AT_ONCE = 2000
"""Items, whose keys take several times as much memory as their counts."""


class Query(NamedTuple):
    item: Item
    sentence: str
    is_spoilt: bool = False
    """Then only its measures are needed."""
    without: str = ""
    """One more labelled sentence to leave out."""


class Features(NamedTuple):
    measures: list[float]
    changes: set[str]
    """Terms for how it differs from the nearest right and wrong sentences."""
    wording: set[str]
    """Terms for what it says, beside what the source says."""
    may_pass: bool


class _Profile(NamedTuple):
    evidence: Evidence
    ballot: Ballot
    stems: Stems


class Describer:
    """Gives features from some labels. A sentence's own label is never among them.

    Only counts are kept. An item's profile is large, and is made anew when its turn comes.
    """

    def __init__(self, examples: Mapping[Item, Sequence[Example]]) -> None:
        self._examples, items = dict(examples), list(examples)
        self._wordings: dict[Item, Wordings] = {}
        words: Counter[str] = Counter()
        stems: Counter[str] = Counter()
        for item, (texts, own_words, own_stems) in zip(
            items, each_row(self._survey, items), strict=True
        ):
            self._wordings[item] = texts
            words.update(own_words)
            stems.update(own_stems)
        self._counts = Counts()
        self._corpus = Corpus(self._counts, words, stems, {item.phenomenon for item in items})
        self._count(items, +1)

    def renew(self, examples: Mapping[Item, Sequence[Example]]) -> None:
        """These items have other labels now. The common words stay those that a model knows."""
        self._count(list(examples), -1)
        self._examples |= examples
        self._count(list(examples), +1)

    def __call__(self, queries: Iterable[Query]) -> Iterator[Features]:
        """It is fastest if an item's sentences stand together."""
        for item, own in groupby(queries, lambda query: query.item):
            profile = self._profile(item)
            yield from (self._features(query, *profile) for query in own)

    def _survey(self, item: Item) -> tuple[Wordings, set[str], frozenset[str]]:
        texts = Wordings.of(item)
        words = words_of([*texts.wanted, *(each.sentence for each in self._examples[item])])
        return texts, words, Sentence.of(item.comparable(item.source)).grams[STEMS]

    def _profile(self, item: Item) -> _Profile:
        evidence = Evidence.of(item, self._examples[item], self._wordings[item])
        return _Profile(evidence, self._corpus.ballot(evidence), Stems.of(evidence))

    def _keys(self, item: Item) -> Array:
        _, ballot, stems = self._profile(item)
        return np.concatenate([*self._corpus.keys(ballot), *stems.keys()], axis=None)

    def _count(self, items: Sequence[Item], step: int) -> None:
        for at in range(0, len(items), _COUNTED_AT_ONCE):
            self._counts.add([*each_row(self._keys, items[at : at + _COUNTED_AT_ONCE])], step)

    def _features(self, query: Query, evidence: Evidence, own: Ballot, stems: Stems) -> Features:
        comparison = Comparison(evidence, query.sentence, query.without)
        measures = [
            *comparison.measures(),
            *self._corpus.measures(comparison, own),
            *lexical_measures(self._counts, comparison.sentence, stems),
        ]
        if query.is_spoilt:
            return Features(measures, set(), set(), False)
        groups = query.item.category, own.scopes.phenomenon, own.scopes.family
        return Features(
            measures,
            {*groups, own.scopes.topic, *self._changes(comparison, own.scopes)},
            {*groups, *self._wording(comparison, own.scopes)},
            self._corpus.knows_all_words(comparison, own),
        )

    def _changes(self, comparison: Comparison, scopes: Scopes) -> Iterator[str]:
        sentence, category = comparison.sentence, comparison.evidence.item.category
        _, phenomenon, family, topic, _ = scopes
        for side, others in [("right", comparison.right), ("wrong", comparison.rejected)]:
            if not others:
                continue
            for old, new in edits(others[0], sentence):
                was, now = (self._corpus.shape(text.split()) for text in (old, new))
                words, shapes = f"{old}>{new}", f"~{' '.join(was)}>{' '.join(now)}"
                yield from (side + words, side + shapes, f"{side}{category}{len(was)}>{len(now)}")
                if side == "right":
                    yield from (family + words, family + shapes, phenomenon + shapes)
            for token in sentence.grams[TOKENS] ^ others[0].grams[TOKENS]:
                term = f"{side}{'+' if token in sentence.grams[TOKENS] else '-'}{token}"
                yield from (term, term + family)
        for token in comparison.novel[TOKENS]:
            yield from (token, token + topic, token + phenomenon, f"-{token[-2:]}{family}")
        yield from comparison.novel[PAIRS]

    def _wording(self, comparison: Comparison, scopes: Scopes) -> Iterator[str]:
        sentence, source = comparison.sentence, comparison.evidence.source
        _, phenomenon, family, topic, _ = scopes
        shape = self._corpus.shape(sentence.tokens)
        threes, wholes = self._corpus.frames(sentence)
        yield from (*sentence.grams[TOKENS], *sentence.grams[PAIRS], *threes)
        for part in (*shape, *pairs(shape), *wholes):
            yield from (f"{family}|{part}", f"{phenomenon}|{part}")
        for token in sentence.grams[TOKENS]:
            yield f"{family}|{token}"
            yield from [f"{word}/{token}" for word in source.bare[:_SOURCE_WORDS]]
        yield from [f"{topic}|{two}" for two in sentence.grams[PAIRS]]
