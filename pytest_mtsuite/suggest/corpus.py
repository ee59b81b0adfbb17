"""What the other items say of a sentence: which words and edits were right there, or wrong."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, NamedTuple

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
from pytest_mtsuite.suite.grouping import grouped

_COMMON_WORDS = 70
_ITEMS_FOR_A_TOPIC = 4
_HARMLESS = 6.0
"""The log odds of changing nothing."""

Change = Callable[[Counter[Any], Iterable[Any]], None]
"""``Counter.update`` or ``Counter.subtract``."""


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

    right: set[int]
    wrong: set[int]

    @classmethod
    def of(cls, right: set[Any], others: set[Any]) -> "Sides":
        """Hashes stand for the things, which would take most of the learner's memory."""
        return cls(set(map(hash, right)), set(map(hash, others - right)))


class Ballot(NamedTuple):
    """All that one item adds to the corpus."""

    scopes: Scopes
    pieces: Sides
    edits: Sides


class Votes:
    """How many items have each thing on each side."""

    def __init__(self) -> None:
        self._right: Counter[int] = Counter()
        self._wrong: Counter[int] = Counter()

    def count(self, sides: Sides, change: Change) -> None:
        change(self._right, sides.right)
        change(self._wrong, sides.wrong)

    def on(self, things: Iterable[Hashable], own: Sides) -> tuple[float, float, int]:
        """The worst and the mean log odds, and how many things no item has as right.

        The item's own votes are taken out, so that no sentence ever votes for itself.
        """
        odds, unseen = [], 0
        rights, wrongs, (own_right, own_wrong) = self._right.get, self._wrong.get, own
        for thing in map(hash, things):
            right = rights(thing, 0) - (thing in own_right)
            odds.append(math.log((right + 0.3) / (wrongs(thing, 0) - (thing in own_wrong) + 0.3)))
            unseen += not right
        odds = odds or [_HARMLESS]
        return min(odds), math.fsum(odds) / len(odds), unseen


class Corpus:
    """The evidence of all the items of one pair."""

    def __init__(self, words: Counter[str], stems: Counter[str], phenomena: set[str]) -> None:
        """How many items have each word in a known sentence, and each stem in their source."""
        self._common = set(sorted(words, key=lambda word: (-words[word], word))[:_COMMON_WORDS])
        self._stems = stems
        self._piece_votes: dict[str, Votes] = defaultdict(Votes)
        # Most families are one phenomenon, and need no votes of their own.
        for family, names in grouped(phenomena, _family).items():
            if len(names) == 1:
                self._piece_votes[family] = self._piece_votes[_phenomenon(*names)]
        self._edit_votes = Votes()

    def ballot(self, evidence: Evidence) -> Ballot:
        scopes = _scopes(evidence, self._stems)
        return Ballot(scopes, self._piece_sides(evidence), _edit_sides(evidence))

    def count(self, ballot: Ballot, change: Change) -> None:
        self._edit_votes.count(ballot.edits, change)
        for votes in {self._piece_votes[scope] for scope in ballot.scopes}:
            votes.count(ballot.pieces, change)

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
        for scope in own.scopes:
            for kind in pieces:
                yield from self._piece_votes[scope].on(kind, own.pieces)
        for others in (comparison.right, comparison.rejected):
            ways = [self._way(other, sentence, own) for other in others[:3]] or [(-9.0,) * 4]
            yield from (*ways[0], *max(ways))

    def knows_all_words(self, comparison: Comparison, own: Ballot) -> bool:
        """Whether each of the sentence's tokens is in a right sentence of some item."""
        votes = self._piece_votes[own.scopes.everything]
        return not votes.on(comparison.novel[TOKENS], own.pieces)[2]

    def _way(self, other: Sentence, sentence: Sentence, own: Ballot) -> tuple[float, ...]:
        """How harmless the edits are that lead from a known sentence to this one."""
        changes = edits(other, sentence)
        worst, _, unseen = self._edit_votes.on(changes, own.edits)
        spelling = min([fuzz.ratio(*change) for change in changes], default=100)
        return worst, -unseen, len(changes), spelling

    def _piece_sides(self, evidence: Evidence) -> Sides:
        right: set[str] = set()
        wrong: set[str] = set()
        known = (right, evidence.accepted + evidence.wanted), (wrong, evidence.rejected)
        for pieces, sentences in known:
            for sentence in sentences:
                pieces.update(sentence.grams[TOKENS], sentence.grams[PAIRS], *self.frames(sentence))
        return Sides.of(right, wrong)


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
    return Sides.of(harmless, leading_to(evidence.rejected, 1))
