"""What one item says of a sentence: how it differs from those known to be right and wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel, LCSseq, Levenshtein

from pytest_mtsuite.suggest.examples import Example
from pytest_mtsuite.suggest.expansion import wordings
from pytest_mtsuite.suggest.sentence import (
    GRAM_KINDS,
    STEMS,
    TOKENS,
    Sentence,
    all_grams,
    nearest_first,
)
from pytest_mtsuite.suite import Item

ABSENT = -1.0
"""A measure against something that the item lacks."""


class Wordings(NamedTuple):
    """Of an item's positive patterns, and of its negative ones."""

    wanted: list[str]
    unwanted: list[str]

    @classmethod
    def of(cls, item: Item) -> "Wordings":
        wanted = wordings(item.positive + item.positive_all)
        return cls([*map(item.comparable, wanted)], wordings(item.negative))


@dataclass(frozen=True, eq=False)
class Evidence:
    item: Item
    source: Sentence
    accepted: list[Sentence]
    rejected: list[Sentence]
    wanted: list[Sentence]
    """The wordings of the positive patterns."""
    unwanted: list[str]
    wanted_grams: list[frozenset[str]]
    wanted_cores: list[list[frozenset[str]]]
    """For each kind of gram, those that every wording has, unless there is no wording."""

    @classmethod
    def of(cls, item: Item, examples: Sequence[Example], texts: Wordings) -> "Evidence":
        wanted = list(map(Sentence.of, texts.wanted))
        return cls(
            item,
            Sentence.of(item.comparable(item.source)),
            [Sentence.of(example.sentence) for example in examples if example.passes],
            [Sentence.of(example.sentence) for example in examples if not example.passes],
            wanted,
            texts.unwanted,
            all_grams(wanted),
            [_shared([each.grams[kind] for each in wanted]) for kind in GRAM_KINDS],
        )


class Comparison:
    """A sentence beside its item's evidence, less any label on that very sentence."""

    def __init__(self, evidence: Evidence, text: str, without: str = "") -> None:
        self.evidence = evidence
        self.sentence = sentence = Sentence.of(text)
        hidden = sentence.text, without
        self.accepted, self.rejected = (
            nearest_first(sentence, [each for each in known if each.text not in hidden])
            for known in (evidence.accepted, evidence.rejected)
        )
        self.wanted = nearest_first(sentence, evidence.wanted)[:8]
        self.right = nearest_first(sentence, self.accepted + self.wanted)
        both = zip(all_grams(self.accepted), evidence.wanted_grams, strict=True)
        self.right_grams = [accepted | wanted for accepted, wanted in both]
        self.novel = [sentence.grams[kind] - self.right_grams[kind] for kind in GRAM_KINDS]
        """The grams that nothing right has."""

    def measures(self) -> Iterator[float]:
        yield from self._form()
        groups = self.accepted, self.rejected, self.wanted
        accepted, rejected, wanted = near = [_nearness(self.sentence, group) for group in groups]
        for measures in near:
            yield from measures
        right = max(accepted[0], wanted[0])
        yield from (right, right - rejected[0], accepted[0] - rejected[0])
        for kind, wrong in enumerate(all_grams(self.rejected)):
            yield from self._faults(kind, wrong)

    def _form(self) -> Iterator[float]:
        sentence, source = self.sentence, self.evidence.source
        text, accepted, rejected = sentence.text, len(self.accepted), len(self.rejected)
        yield from (accepted, rejected, (accepted + 0.5) / (accepted + rejected + 1))
        yield from (len(self.evidence.wanted), len(sentence.tokens))
        yield len(text) / len(source.text)
        yield len(text) / len(self.right[0].text) if self.right else ABSENT
        yield len(self.wanted[0].text) / len(source.text) if self.wanted else ABSENT
        yield len(sentence.tokens) - len(source.tokens)
        yield len(sentence.tokens) - len(sentence.bare) - len(source.tokens) + len(source.bare)
        yield len(sentence.bare) - len(set(sentence.bare))
        yield from (text[0].isupper(), text[-1] == source.text[-1])
        yield from (fuzz.ratio(text, source.text), len(self.novel[TOKENS] & source.grams[TOKENS]))
        unwanted = self.evidence.unwanted
        yield max([fuzz.partial_ratio(each, text) for each in unwanted], default=ABSENT)

    def _faults(self, kind: int, wrong: frozenset[str]) -> Iterator[float]:
        """What the sentence adds and lacks, and whether rejected sentences do the same."""
        grams, novel, right = self.sentence.grams[kind], self.novel[kind], self.right_grams[kind]
        rejected = [each.grams[kind] for each in self.rejected]
        always = [each.grams[kind] for each in self.accepted] + self.evidence.wanted_cores[kind]
        core = frozenset.intersection(*always) if always else frozenset()
        lacking = core - grams
        yield from (len(novel), len(novel) / max(1, len(grams)), len((grams & right) - wrong))
        yield from (len(novel & wrong), len(novel - wrong), len(lacking), len(lacking - wrong))
        yield sum(all(gram in each for each in rejected) for gram in lacking)
        yield max([sum(gram in each for each in rejected) for gram in novel], default=0)
        own, theirs = novel | lacking, [(each - right) | (core - each) for each in rejected]
        yield max([len(own & each) / len(each) for each in theirs if each], default=ABSENT)
        yield max([len(own & each) / len(own) for each in theirs if own], default=ABSENT)


def _shared(sets: list[frozenset[str]]) -> list[frozenset[str]]:
    return [frozenset.intersection(*sets)] if sets else []


def _nearness(sentence: Sentence, others: list[Sentence]) -> list[float]:
    if not others:
        return [ABSENT] * 9
    ratios = sorted([fuzz.ratio(sentence.text, other.text) for other in others], reverse=True)
    tokens, lower = sentence.grams[TOKENS], sentence.text.lower()
    return [
        *[*ratios, ABSENT][:2],
        sum(ratios) / len(ratios),
        Levenshtein.distance(sentence.tokens, others[0].tokens),
        min([Indel.distance(sentence.bare, other.bare) for other in others]),
        min([len(sentence.grams[STEMS] ^ other.grams[STEMS]) for other in others]),
        min([len(other.grams[TOKENS] - tokens) for other in others]),
        min([len(tokens - other.grams[TOKENS]) for other in others]),
        max([LCSseq.similarity(lower, other.text.lower()) / len(other.text) for other in others]),
    ]
