"""All that the learner knows of one sentence."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pytest_mtsuite.suggest.corpus import Corpus
from pytest_mtsuite.suggest.evidence import Comparison, Evidence
from pytest_mtsuite.suggest.examples import Example
from pytest_mtsuite.suggest.lexicon import Lexicon
from pytest_mtsuite.suggest.sentence import PAIRS, TOKENS, edits, pairs
from pytest_mtsuite.suite import Item

_SOURCE_WORDS = 12


class Features(NamedTuple):
    measures: list[float]
    changes: set[str]
    """Terms for how it differs from the nearest right and wrong sentences."""
    wording: set[str]
    """Terms for what it says, beside what the source says."""
    may_pass: bool


class Describer:
    """Gives features from some labels. A sentence's own label is never among them."""

    def __init__(self, examples: Mapping[Item, Sequence[Example]]) -> None:
        self._evidence = {item.key: Evidence.of(item, own) for item, own in examples.items()}
        self._corpus = Corpus(list(self._evidence.values()))
        self._lexicon = Lexicon(list(self._evidence.values()))

    def __call__(self, item: Item, sentence: str, without: str = "") -> Features:
        """``without`` is one more labelled sentence to leave out."""
        comparison = Comparison(self._evidence[item.key], sentence, without)
        scopes = self._corpus.scopes[comparison.evidence]
        groups = item.category, scopes.phenomenon, scopes.family
        return Features(
            [
                *comparison.measures(),
                *self._corpus.measures(comparison),
                *self._lexicon.measures(comparison.evidence, comparison.sentence),
            ],
            {*groups, scopes.topic, *self._changes(comparison)},
            {*groups, *self._wording(comparison)},
            self._corpus.knows_all_words(comparison),
        )

    def _changes(self, comparison: Comparison) -> Iterator[str]:
        sentence, category = comparison.sentence, comparison.evidence.item.category
        _, phenomenon, family, topic, _ = self._corpus.scopes[comparison.evidence]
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

    def _wording(self, comparison: Comparison) -> Iterator[str]:
        sentence, source = comparison.sentence, comparison.evidence.source
        _, phenomenon, family, topic, _ = self._corpus.scopes[comparison.evidence]
        shape = self._corpus.shape(sentence.tokens)
        threes, wholes = self._corpus.frames(sentence)
        yield from (*sentence.grams[TOKENS], *sentence.grams[PAIRS], *threes)
        for part in (*shape, *pairs(shape), *wholes):
            yield from (f"{family}|{part}", f"{phenomenon}|{part}")
        for token in sentence.grams[TOKENS]:
            yield f"{family}|{token}"
            yield from [f"{word}/{token}" for word in source.bare[:_SOURCE_WORDS]]
        yield from [f"{topic}|{two}" for two in sentence.grams[PAIRS]]
