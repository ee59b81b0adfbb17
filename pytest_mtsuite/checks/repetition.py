"""Loops, and an output that is said twice."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pytest_mtsuite.checks.syntax import has_choices, lazy
from pytest_mtsuite.checks.translation import WORD, Remark, Side, Span, Translation, quoted
from pytest_mtsuite.languages.english import DOUBLED_ENDINGS, DOUBLED_WORDS, FUNCTION_WORDS

_STUTTER = lazy(r"([^\s\d]{1,6}?)\1{3,}+")
_TWINS = lazy(
    r"\b((?:[a-z]{3,20}+ )?[a-z]{3,20}+)"
    r"(?: (?:and|or) \1(?= ?[,.;:!?]| (?:and|are|in|of|to)\b|$)|[ -]\1\b)"
)
_PAIR = lazy(r"(?i)\b(\w{1,20}+)\W{1,2}(?:\w{1,5}+ )?\1\b")
_AT_THE_SEAMS = 3
"""How many new words can arise where the copies of a text run into each other."""


class _Loop(NamedTuple):
    length: int = 0
    """In words, like ``start`` and ``period``."""
    start: int = 0
    period: int = 1


def check(translation: Translation) -> Iterator[Remark]:
    original, translated = translation.original, translation.translated
    remark = _stutter(original, translated)
    if not remark and len(translated.vocabulary) < max(len(translated.words), 1):
        finders = () if has_choices(original.text) else (_said_twice, _loop, _echo, _twins)
        remark = next(filter(None, (find(original, translated) for find in finders)), None)
    if remark:
        yield remark


def _stutter(original: Side, translated: Side) -> Remark | None:
    """A few characters over and over, with no space between."""
    if len(translated.text) < len(original.text) + 8:
        return None
    if max(map(len, translated.prose.split()), default=0) < 20:
        return None
    found, own = _longest_stutter(translated.prose), _longest_stutter(original.text.lower())
    if found and len(found[0]) >= max(12, 6 * len(own[0]) if own else 0):
        return f"{quoted(found[1])} comes {len(found[0]) // len(found[1])} times", found.span()
    return None


def _longest_stutter(text: str) -> re.Match[str] | None:
    return max(_STUTTER().finditer(text), key=lambda found: len(found[0]), default=None)


def _said_twice(original: Side, translated: Side) -> Remark | None:
    if len(translated.vocabulary) > len(translated.words) / 2 + _AT_THE_SEAMS:
        return None
    times, end = _times_said(translated.text), len(translated.text)
    if times == 1 or times <= _times_said(original.text):
        return None
    if _recurring(original) and translated.size < 1.5 * original.size:
        return None
    return f"the output is said {times} times", (end // times, end)


def _times_said(text: str) -> int:
    """A text is periodic if it occurs in the middle of its double."""
    spaced = " ".join(text.split()) + " "
    times = len(spaced) // (spaced * 2).find(spaced, 1)
    if times == 1 and len(spaced) > 8:
        times = len(joined := spaced[:-1]) // (joined * 2).find(joined, 1)
    return times


def _recurring(side: Side) -> float:
    """The share of its words that came before."""
    return 1 - len(side.vocabulary) / len(side.words) if side.words else 0


def _longest_loop(words: list[str]) -> _Loop:
    """The longest stretch that repeats at once. A word's last place suggests the period."""
    last: dict[str, int] = {}
    longest, period, run = _Loop(), 0, 0
    for at, word in enumerate([*words, ""]):
        if period and word == words[at - period]:
            run += 1
        else:
            if run >= period > 0:
                longest = max(longest, _Loop(run + period, at - run - period, period))
            period, run = at - last.get(word, at), 1
        last[word] = at
    return longest


def _loop(original: Side, translated: Side) -> Remark | None:
    words, reach = translated.words, 2 if translated.language.has_spaces else 4
    if len(set(zip(*(words[n:] for n in range(reach)), strict=False))) > len(words) - reach:
        return None  # No phrase comes twice.
    length, start, period = _longest_loop(words)
    if not length:
        return None
    unit, times = "".join(translated.words[start : start + period]), length // period
    size = translated.size * length / len(translated.words)
    # Figures recur in tables, and a drawn-out cry has one letter many times.
    if times < (6 if unit.isdigit() else 30 if len(unit) == 1 and not unit.isascii() else 2):
        return None
    if size < (50 if times == 2 else 15) or (length == 3 and len(unit) < 6):
        return None
    own = _longest_loop(original.words).length
    if own and size < 2.5 * original.size * own / len(original.words):
        return None
    first = translated.text[slice(*_span(translated, start, period))]
    return f"{quoted(first)} comes {times} times in a row", _span(translated, start, length)


def _echo(original: Side, translated: Side) -> Remark | None:
    """A phrase that keeps coming back, with other words in between."""
    if (recurring := _recurring(translated)) < 0.2 or recurring < 0.2 + _recurring(original):
        return None
    share, start, length = _repeated_phrases(translated)
    if share < 0.2 or _longest_stutter(original.text):
        return None
    if share < 0.2 + max(2.5 * _repeated_phrases(original)[0], _recurring(original)):
        return None
    span = _span(translated, start, length)
    phrase = quoted(translated.text[slice(*span)])
    return f"{share:.0%} of the output repeats itself, as {phrase} does", span


def _repeated_phrases(side: Side) -> tuple[float, int, int]:
    """The share of phrases that came before, and the start and length of the commonest."""
    letters = 10 if side.language.has_spaces else 15
    length = min(12, max(2, round(letters * len(side.words) / (side.size or 1))))
    phrases = list(zip(*(side.words[n:] for n in range(length)), strict=False))
    if len(phrases) < 7:
        return 0, 0, 0
    counts = Counter(phrases)
    commonest = max(counts, key=counts.__getitem__)
    return 1 - len(counts) / len(phrases), phrases.index(commonest), length


def _twins(original: Side, translated: Side) -> Remark | None:
    """Two words of the source that became one English word, as in "students and students"."""
    for found in _TWINS().finditer(translated.prose) if translated.language.code == "en" else ():
        word = found[1].split()[-1]
        if not (word in DOUBLED_WORDS or word in FUNCTION_WORDS or word.endswith(DOUBLED_ENDINGS)):
            if _PAIR().search(original.prose):
                return None
            return f"{quoted(found[0])} says the same twice", found.span()
    return None


def _span(side: Side, start: int, length: int) -> Span:
    places = [found.span() for found in WORD().finditer(side.prose)] or [(0, len(side.text))]
    last = len(places) - 1
    return places[min(start, last)][0], places[min(start + length - 1, last)][1]
