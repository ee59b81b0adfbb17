"""A sentence cut into the pieces that the learner compares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import regex
from rapidfuzz.distance import Indel

from pytest_mtsuite.languages import UNSPACED

_TOKEN = regex.compile(rf"[{UNSPACED}]|'?\w+|\S")

MOST_CHARACTERS = 1000
"""The learner reads no further, and guesses nothing on a longer output."""

GRAM_KINDS = STEMS, TOKENS, PAIRS = range(3)

Edit = tuple[str, str]


@dataclass(frozen=True, slots=True, eq=False)
class Sentence:
    text: str
    tokens: tuple[str, ...]
    bare: tuple[str, ...]
    """The words in lower case, without punctuation."""
    grams: tuple[frozenset[str], ...]
    """Its stems, its tokens and its pairs of neighbouring tokens."""

    @classmethod
    def of(cls, text: str) -> "Sentence":
        text = text[:MOST_CHARACTERS]
        tokens = tuple(_TOKEN.findall(text))
        bare = _bare(tokens)
        grams = [word[:4] for word in bare], tokens, pairs(tokens)
        return cls(text, tokens, bare, tuple(map(frozenset, grams)))


def words_of(texts: Iterable[str]) -> set[str]:
    return set(_bare({t for text in texts for t in _TOKEN.findall(text[:MOST_CHARACTERS])}))


def _bare(tokens: Iterable[str]) -> tuple[str, ...]:
    return tuple([token.lower() for token in tokens if len(token) > 1 or token.isalnum()])


def pairs(tokens: Sequence[str]) -> list[str]:
    return list(map(" ".join, zip(("^", *tokens), (*tokens, "$"), strict=True)))


def all_grams(sentences: Sequence[Sentence]) -> list[frozenset[str]]:
    """For each kind of gram, those that any of the sentences has."""
    return [frozenset().union(*[each.grams[kind] for each in sentences]) for kind in GRAM_KINDS]


def nearest_first(sentence: Sentence, others: Iterable[Sentence]) -> list[Sentence]:
    """The others by their distance. The sentence itself is no evidence, and is left out."""

    def distance(other: Sentence) -> float:
        return (
            Indel.distance(sentence.tokens, other.tokens)
            + Indel.distance(sentence.bare, other.bare)
            + 3 * Indel.normalized_distance(sentence.text, other.text)
        )

    rest = [other for other in others if other is not sentence]
    return sorted(rest, key=distance) if len(rest) > 1 else rest


def edits(old: Sentence, new: Sentence) -> list[Edit]:
    """The stretches of ``old`` that ``new`` changes, each with what it has in their place."""
    found = []
    was = now = 0
    for block in Indel.editops(old.tokens, new.tokens).as_matching_blocks():
        if block.a > was or block.b > now:
            found.append((" ".join(old.tokens[was : block.a]), " ".join(new.tokens[now : block.b])))
        was, now = block.a + block.size, block.b + block.size
    return found
