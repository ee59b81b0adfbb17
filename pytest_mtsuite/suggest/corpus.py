"""What the other items say of a sentence: which words and edits were right there, or wrong."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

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

_COMMON_WORDS = 70
_ITEMS_FOR_A_TOPIC = 4
_HARMLESS = 6.0
"""The log odds of changing nothing."""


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

    right: Collection[Hashable]
    wrong: Collection[Hashable]


class Votes:
    """How many items have each thing on each side."""

    def __init__(self) -> None:
        self._right: Counter[Hashable] = Counter()
        self._wrong: Counter[Hashable] = Counter()

    def add(self, sides: Sides) -> None:
        self._right.update(sides.right)
        self._wrong.update(sides.wrong)

    def on(self, things: Iterable[Hashable], own: Sides) -> tuple[float, float, int]:
        """The worst and the mean log odds, and how many things no item has as right.

        The item's own votes are taken out, so that no sentence ever votes for itself.
        """
        odds, unseen = [], 0
        for thing in things:
            right = self._right.get(thing, 0) - (thing in own.right)
            wrong = self._wrong.get(thing, 0) - (thing in own.wrong)
            odds.append(math.log((right + 0.3) / (wrong + 0.3)))
            unseen += not right
        odds = odds or [_HARMLESS]
        return min(odds), math.fsum(odds) / len(odds), unseen


class Corpus:
    """The evidence of all the items of one pair."""

    def __init__(self, evidence: Sequence[Evidence]) -> None:
        words = Counter(word for each in evidence for word in _vocabulary(each))
        self._common = set(sorted(words, key=lambda word: (-words[word], word))[:_COMMON_WORDS])
        stems = Counter(stem for each in evidence for stem in each.source.grams[STEMS])
        self.scopes = {each: _scopes(each, stems) for each in evidence}
        self._pieces = {each: self._piece_sides(each) for each in evidence}
        self._edits = {each: _edit_sides(each) for each in evidence}
        self._piece_votes: dict[str, Votes] = defaultdict(Votes)
        self._edit_votes = Votes()
        for each in evidence:
            self._edit_votes.add(self._edits[each])
            for scope in set(self.scopes[each]):
                self._piece_votes[scope].add(self._pieces[each])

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

    def measures(self, comparison: Comparison) -> Iterator[float]:
        evidence, sentence = comparison.evidence, comparison.sentence
        pieces = comparison.novel[TOKENS], comparison.novel[PAIRS], *self.frames(sentence)
        for scope in self.scopes[evidence]:
            for kind in pieces:
                yield from self._piece_votes[scope].on(kind, self._pieces[evidence])
        for others in (comparison.right, comparison.rejected):
            ways = [self._way(other, comparison) for other in others[:3]] or [(-9.0,) * 4]
            yield from (*ways[0], *max(ways))

    def knows_all_words(self, comparison: Comparison) -> bool:
        """Whether each of the sentence's tokens is in a right sentence of some item."""
        votes = self._piece_votes[self.scopes[comparison.evidence].everything]
        return not votes.on(comparison.novel[TOKENS], self._pieces[comparison.evidence])[2]

    def _way(self, other: Sentence, comparison: Comparison) -> tuple[float, ...]:
        """How harmless the edits are that lead from a known sentence to this one."""
        changes = edits(other, comparison.sentence)
        worst, _, unseen = self._edit_votes.on(changes, self._edits[comparison.evidence])
        spelling = min([fuzz.ratio(*change) for change in changes], default=100)
        return worst, -unseen, len(changes), spelling

    def _piece_sides(self, evidence: Evidence) -> Sides:
        right: set[str] = set()
        wrong: set[str] = set()
        known = (right, evidence.accepted + evidence.wanted), (wrong, evidence.rejected)
        for pieces, sentences in known:
            for sentence in sentences:
                pieces.update(sentence.grams[TOKENS], sentence.grams[PAIRS], *self.frames(sentence))
        return Sides(right, wrong - right)


def _vocabulary(evidence: Evidence) -> set[str]:
    sentences = *evidence.accepted, *evidence.rejected, *evidence.wanted
    return {word for sentence in sentences for word in sentence.bare}


def _scopes(evidence: Evidence, stems: Counter[str]) -> Scopes:
    shared = [stem for stem in evidence.source.grams[STEMS] if stems[stem] >= _ITEMS_FOR_A_TOPIC]
    first, second, *_ = *sorted(shared, key=lambda stem: (stems[stem], stem)), "", ""
    name = evidence.item.phenomenon
    return Scopes("*", f"p:{name}", f"f:{name.split(' - ')[-1]}", f"t:{first}", f"t:{second}")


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
