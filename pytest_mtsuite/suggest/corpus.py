"""What the other items say of a sentence: which words and edits were right there, or wrong."""

import math
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise, starmap
from typing import Any, NamedTuple

import numpy as np
from rapidfuzz import fuzz

from pytest_mtsuite.suggest.counts import Array, Counts, keys_for
from pytest_mtsuite.suggest.evidence import Comparison, Evidence
from pytest_mtsuite.suggest.sentence import (
    PAIRS,
    STEMS,
    TOKENS,
    Sentence,
    edits,
    nearest_first,
    pairs,
)
from pytest_mtsuite.suite.grouping import grouped

_COMMON_WORDS = 70
_ITEMS_FOR_A_TOPIC = 4
_HARMLESS = 6.0
"""The log odds of changing nothing."""
_EDITS = "edits"
"""The one scope of edits."""


class Scopes(NamedTuple):
    """The groups of items whose labels bear on an item."""

    everything: str
    phenomenon: str
    family: str
    """The phenomena with the same last part, as "Modal - future" and "Reflexive - future"."""
    topic: str
    """The items that share its source's rarest word."""
    second_topic: str


class Sides(NamedTuple):
    """What one item shows to be right, and what it has only where the sentence is wrong."""

    right: set[Any]
    wrong: set[Any]

    def keys(self, scopes: Collection[str]) -> list[Array]:
        """A thing that is wrong has the key beside its own."""
        return [keys_for(scopes, self.right), keys_for(scopes, self.wrong) ^ 1]


class Ballot(NamedTuple):
    """All that one item adds to the corpus."""

    scopes: Scopes
    pieces: Sides
    edits: Sides


class Vote(NamedTuple):
    """What the other items say of some things."""

    worst: float
    """The lowest of their log odds of being right."""
    mean: float
    unseen: int
    """How many of them no item has as right."""


class Corpus:
    """The evidence of all the items of one pair."""

    def __init__(
        self, counts: Counts, words: Counter[str], stems: Counter[str], phenomena: set[str]
    ) -> None:
        """``words`` counts the items with each in a known sentence, and ``stems`` in the source."""
        self._counts, self._stems = counts, stems
        self._common = set(sorted(words, key=lambda word: (-words[word], word))[:_COMMON_WORDS])
        # Most families are one phenomenon, and need no votes of their own.
        self._same_as = {
            family: _phenomenon(*names)
            for family, names in grouped(phenomena, _family).items()
            if len(names) == 1
        }

    def ballot(self, evidence: Evidence) -> Ballot:
        scopes = _scopes(evidence, self._stems)
        return Ballot(scopes, self._piece_sides(evidence), _edit_sides(evidence))

    def keys(self, ballot: Ballot) -> list[Array]:
        """What is to be counted for its item."""
        return ballot.pieces.keys({*self._counted(ballot.scopes)}) + ballot.edits.keys([_EDITS])

    def shape(self, tokens: Iterable[str]) -> list[str]:
        """The grammar without the content: common words, and the endings of the others."""
        return [
            lower
            if (lower := token.lower()) in self._common or len(token) < 2
            else ("X" if token[0].isupper() else f"-{token[-1]}")
            for token in tokens
        ]

    def frames(self, sentence: Sentence) -> tuple[set[str], set[str]]:
        """The shape in threes, and as a whole with and without its order."""
        shape = self.shape(sentence.tokens)
        threes = {f"~{two} {third}" for two, third in zip(pairs(shape), [*shape[1:], "$"])}  # noqa: B905
        unordered = sorted(part for part in shape if part != "X")
        return threes, {f"={' '.join(shape)}", f"#{' '.join(unordered)}"}

    def measures(self, comparison: Comparison, own: Ballot) -> Iterator[float]:
        sentence = comparison.sentence
        pieces = comparison.novel[TOKENS], comparison.novel[PAIRS], *self.frames(sentence)
        yield from chain(*self._votes(self._counted(own.scopes), pieces, own.pieces))
        for others in (comparison.right, comparison.rejected):
            ways = self._ways(others[:3], sentence, own) if others else [(-9.0,) * 4]
            yield from (*ways[0], *max(ways))

    def knows_all_words(self, comparison: Comparison, own: Ballot) -> bool:
        """Whether each of the sentence's tokens is in a right sentence of some item."""
        [vote] = self._votes([own.scopes.everything], [comparison.novel[TOKENS]], own.pieces)
        return not vote.unseen

    def _counted(self, scopes: Scopes) -> list[str]:
        return [self._same_as.get(scope, scope) for scope in scopes]

    def _votes(
        self, scopes: Sequence[str], groups: Sequence[Collection[Hashable]], own: Sides
    ) -> Iterator[Vote]:
        """In each scope, on each group of things.

        The item's own votes are taken out, so that no sentence ever votes for itself.
        """
        things = [*chain(*groups)]
        keys = keys_for(scopes, things)
        right = self._counts[keys] - [thing in own.right for thing in things]
        wrong = self._counts[keys ^ 1] - [thing in own.wrong for thing in things]
        all_odds = np.log((right + 0.3) / (wrong + 0.3))
        bounds = [*pairwise(accumulate(map(len, groups), initial=0))]
        for row, rights in zip(all_odds.tolist(), right.tolist(), strict=True):
            for start, end in bounds:
                odds = row[start:end] or [_HARMLESS]
                yield Vote(min(odds), math.fsum(odds) / len(odds), rights[start:end].count(0))

    def _ways(
        self, others: list[Sentence], sentence: Sentence, own: Ballot
    ) -> list[tuple[float, ...]]:
        """How harmless the edits are that lead from each known sentence to this one."""
        ways = [edits(other, sentence) for other in others]
        return [
            (vote.worst, -vote.unseen, len(way), min(starmap(fuzz.ratio, way), default=100))
            for way, vote in zip(ways, self._votes([_EDITS], ways, own.edits), strict=True)
        ]

    def _piece_sides(self, evidence: Evidence) -> Sides:
        right: set[str] = set()
        wrong: set[str] = set()
        known = (right, evidence.accepted + evidence.wanted), (wrong, evidence.rejected)
        for pieces, sentences in known:
            for sentence in sentences:
                pieces.update(sentence.grams[TOKENS], sentence.grams[PAIRS], *self.frames(sentence))
        return Sides(right, wrong - right)


def _scopes(evidence: Evidence, stems: Counter[str]) -> Scopes:
    shared = [stem for stem in evidence.source.grams[STEMS] if stems[stem] >= _ITEMS_FOR_A_TOPIC]
    first, second, *_ = *sorted(shared, key=lambda stem: (stems[stem], stem)), "", ""
    name = evidence.item.phenomenon
    return Scopes("*", _phenomenon(name), _family(name), f"t:{first}", f"t:{second}")


def _phenomenon(name: str) -> str:
    return f"p:{name}"


def _family(phenomenon: str) -> str:
    return f"f:{phenomenon.split(' - ')[-1]}"


def _edit_sides(evidence: Evidence) -> Sides:
    """Edits between two right sentences are harmless; those that lead to a wrong one are not."""
    right = evidence.accepted + evidence.wanted
    some = evidence.accepted + evidence.wanted[:: max(1, len(evidence.wanted) // 8)]

    def leading_to(sentences: list[Sentence], neighbours: int) -> set[tuple[str, str]]:
        return {
            edit
            for sentence in sentences
            for other in nearest_first(sentence, right)[:neighbours]
            for edit in edits(other, sentence)
        }

    harmless = leading_to(some, 4)
    harmless |= {(new, old) for old, new in harmless}
    return Sides(harmless, leading_to(evidence.rejected, 1) - harmless)
