"""A suite for the checks, made by varying any sentences in ways that trip systems up."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import regex

from pytest_mtsuite.checks.syntax import prose_of
from pytest_mtsuite.languages import UNSPACED, Language, languages_of
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import digest, normalise, one_line, snake_case

# Part of a date, time, version, name or larger number could not take just any value.
_NUMBER = regex.compile(r"(?<![\d\p{Latin}]|\d[.,:/ \xa0-])\d{1,9}+(?!\p{Latin}|[.,:/ \xa0-]\d)")
_WORD = regex.compile(
    r"(?V1)\p{Han}{1,4}|[\p{Katakana}ー]++|\p{Hiragana}++"
    rf"|(?:(?=[{UNSPACED}])\X)++|[[\p{{L}}\p{{M}}\d'’\u200c-]--[{UNSPACED}]]++"
)
_LIKE_VALUES = (range(2, 10), range(10, 13), range(13, 24), range(24, 29), range(1950, 2030))
_ADDRESSES = ("https://example.org/help?id={}", "www.example.com/a/{}", "team{}@example.net")
_TAGS = ("<b>{}</b>", "<em>{}</em>", '<a href="/help">{}</a>', '<g id="1">{}</g>')
_PLACEHOLDERS = ("{name}", "{0}", "{{user}}", "%s", "%1$s", "%(name)s")
_EMOJI = ("🙂", "🎉", "👍🏽", "🚀", "🔥", "🇳🇿")


@dataclass(frozen=True)
class _Sentence:
    text: str
    prose: str
    """With blanks for its own tags, placeholders and addresses, which stay as they are."""
    language: Language
    neighbour: str

    def words(self) -> list[tuple[int, int]]:
        return [word.span() for word in _WORD.finditer(self.prose) if word[0][0].isalpha()]

    def replaced(self, span: tuple[int, int], new: str) -> str:
        return self.text[: span[0]] + new + self.text[span[1] :]


def _number(sentence: _Sentence, chance: random.Random) -> str | None:
    """One of the same size, so that a month, an hour, a day or a year stays one."""
    if not (numbers := [each for each in _NUMBER.finditer(sentence.prose) if int(each[0]) > 1]):
        return None
    found = chance.choice(numbers)
    old, size = int(found[0]), len(str(int(found[0])))
    values = next((v for v in _LIKE_VALUES if old in v), range(10 ** (size - 1), 10**size))
    values = range(24, 29) if 28 < old < 32 else values
    new = next(value for value in chance.sample(values, 2) if value != old)
    zero = ord(found[0][0]) - int(found[0][0])
    digits = "".join(chr(zero + int(digit)) for digit in str(new).zfill(len(found[0])))
    return sentence.replaced(found.span(), digits)


def _address(sentence: _Sentence, chance: random.Random) -> str:
    return f"{sentence.text} {chance.choice(_ADDRESSES).format(chance.randrange(100, 1000))}"


def _tag(sentence: _Sentence, chance: random.Random) -> str | None:
    if not (words := sentence.words()):
        return None
    start, end = chance.choice(sorted(words, key=lambda span: span[0] - span[1])[:3])
    return sentence.replaced((start, end), chance.choice(_TAGS).format(sentence.text[start:end]))


def _placeholder(sentence: _Sentence, chance: random.Random) -> str:
    """As a speaker's name, which suits a sentence in any language."""
    return f"{chance.choice(_PLACEHOLDERS)}: {sentence.text}"


def _emoji(sentence: _Sentence, chance: random.Random) -> str:
    return " ".join(chance.sample([sentence.text, chance.choice(_EMOJI)], 2))


def _capitals(sentence: _Sentence, chance: random.Random) -> str:
    dotted = {"i": "İ"} if sentence.language.code in ("tr", "az") else {}
    letters = zip(sentence.text, sentence.prose, strict=True)
    return "".join(own if prose == " " else dotted.get(own, own.upper()) for own, prose in letters)


def _cut(sentence: _Sentence, chance: random.Random) -> str | None:
    """Never between two tags that belong together."""
    words = sentence.words()
    if len(words) < 4 or sentence.prose != sentence.text:
        return None
    return sentence.text[: chance.choice(words[len(words) // 2 : -1])[1]]


def _joined(sentence: _Sentence, chance: random.Random) -> str | None:
    if sentence.neighbour == sentence.text:
        return None
    space = "" if sentence.text.endswith(("。", "！", "？")) else " "
    return sentence.text + space + sentence.neighbour


_KINDS: dict[str, Callable[[_Sentence, random.Random], str | None]] = {
    "Unchanged": lambda sentence, chance: sentence.text,
    "Swapped number": _number,
    "Address": _address,
    "Tag": _tag,
    "Placeholder": _placeholder,
    "Emoji": _emoji,
    "Capitals": _capitals,
    "Cut short": _cut,
    "Joined": _joined,
}


def generate(texts: Iterable[str], pair: str, seed: int, most: int | None = None) -> Iterator[Item]:
    """Chance starts anew from each sentence, so its items do not depend on where it stands."""
    distinct = {normalise(text): one_line(text) for text in texts if any(map(str.isalpha, text))}
    shuffled = sorted(distinct, key=lambda key: digest(str(seed), key))
    ring = [distinct[key] for key in shuffled[:most]]
    neighbours = dict(zip(ring, ring[1:] + ring[:1], strict=True))
    language = languages_of(pair)[0]
    sentences = [
        _Sentence(text, prose_of(text), language, neighbours[text])
        for text in distinct.values()
        if text in neighbours
    ]
    seen: set[str] = set()
    for kind, vary in _KINDS.items():
        for sentence in sentences:
            chance = random.Random(digest(str(seed), kind, normalise(sentence.text)))
            source = vary(sentence, chance)
            if source and (key := normalise(source)) not in seen:
                seen.add(key)
                id_ = f"{snake_case(kind)}-{digest(key)[:12]}"
                yield Item(pair, id_, source, "Robustness", kind, checks=("all",))
