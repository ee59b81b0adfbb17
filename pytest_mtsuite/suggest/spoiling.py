"""Right sentences spoilt as weak systems spoil them. Labels on strong systems show little of it."""

import random
from collections.abc import Iterator, Sequence

from pytest_mtsuite.suggest.examples import Example


def spoilt(right: Sequence[Example]) -> Iterator[tuple[Example, str]]:
    """Each example with a spoilt form of it, so that there are about as many of both."""
    chance = random.Random(0)
    for example in right:
        sentence = _spoil(example, chance.choice(right).sentence, chance)
        if sentence and sentence != example.sentence:
            yield example, sentence


def _spoil(example: Example, foreign: str, chance: random.Random) -> str:
    body = example.sentence.rstrip(".!?") or example.sentence
    words, end = body.split(), example.sentence[len(body) :]
    at = chance.randrange(len(words))
    before, word, after = words[:at], words[at], words[at + 1 :]
    stray = chance.choice(foreign.rstrip(".!?").split() or [foreign])
    ways = [
        [*before, *after],
        [*before, word],
        [*before, word, word, *after],
        [*words, *words[at:] * chance.randint(1, 3)],
        [*before, stray, *after],
        [*before, word, stray, *after],
        chance.sample(words, len(words)),
    ]
    wholly_other = [foreign, example.item.comparable(example.item.source)]
    return chance.choice([*(" ".join(way) + end for way in ways), *wholly_other])
