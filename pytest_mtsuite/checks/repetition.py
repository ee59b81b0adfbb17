"""Loops, and an output that is said twice."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pytest_mtsuite.checks.syntax import has_choices, lazy
from pytest_mtsuite.checks.translation import WORD, Remark, Side, Span, Translation, quoted

_STUTTER = lazy(r"([^\s\d]{1,6}?)\1{3,}+")
_TWINS = lazy(
    r"\b((?:[a-z]{3,20}+ )?[a-z]{3,20}+)(?: (?:and|or) \1(?= ?[,.;:!?]| (?:and|are|in|of|to)\b|$)|[ -]\1\b)"
)
_INTENSIVE = lazy(
    r"\w*(?:er|again|more|less|round|through|time|ed|ing)|(?:hour|day|week|year|age|mile|hundred|thousand|million|lot)s|worse|down|back|half|such|out|off|far|two|very|\w+ly|long|many|much|big|bye|win|blah|well|hush|that|had|has|have|you|his|was|are|this|them|there|will|can|one|now"
)
_PAIR = lazy(r"(?i)\b(\w{1,20}+)\W{1,2}(?:\w{1,5}+ )?\1\b")
_LONG_RUN = lazy(r"\S{20}")


class _Loop(NamedTuple):
    length: int = 0
    """In words, like ``start`` and ``period``."""
    start: int = 0
    period: int = 1

    @property
    def times(self) -> int:
        return self.length // self.period


def check(translation: Translation) -> Iterator[Remark]:
    original, translated = translation.original, translation.translated
    source, output, words = translation.source, translation.output, translated.words
    if len(output) > len(source) + 8 and _LONG_RUN().search(output):
        found = max(_STUTTER().finditer(translated.prose), key=lambda f: len(f[0]), default=None)
        if found and len(found[0]) >= max(
            12, 4 * len(found[1]), 6 * _longest_stutter(source.lower())
        ):
            yield f"{quoted(found[1])} comes {len(found[0]) // len(found[1])} times", found.span()
            return
    if len(set(words)) == len(words) > 0 or has_choices(source):
        return
    if (times := _times_said(output)) > 1 and _times_said(source) == 1:
        if len(set(original.words)) == len(original.words) or translated.size > 1.5 * original.size:
            yield f"the output is said {times} times", (len(output) // times, len(output))
    elif words:
        yield from (
            _loop(original, translated)
            or _echo(original, translated)
            or _twins(original, translated)
        )


def _longest_stutter(text: str) -> int:
    return max((len(found[0]) for found in _STUTTER().finditer(text)), default=0)


def _times_said(text: str) -> int:
    spaced = " ".join(text.split()) + " "
    times = len(spaced) // (spaced * 2).find(spaced, 1)
    if times == 1 and len(spaced) > 8:
        times = len(joined := spaced[:-1]) // (joined * 2).find(joined, 1)
    return times


def _loops(words: list[str]) -> Iterator[_Loop]:
    """Stretches that repeat at once. A word's last place suggests the period."""
    last: dict[str, int] = {}
    period = run = 0
    for at, word in enumerate([*words, ""]):
        if period and word == words[at - period]:
            run += 1
        else:
            if run >= period > 0:
                yield _Loop(run + period, at - run - period, period)
            period, run = at - last.get(word, at), 1
        last[word] = at


def _loop(original: Side, translated: Side) -> list[Remark]:
    words = translated.words
    per_word = translated.size / len(words)
    for loop in sorted(_loops(words), reverse=True)[:1]:
        unit = words[loop.start : loop.start + loop.period]
        size = per_word * loop.period
        # Figures recur in tables, and a drawn-out cry has one letter many times.
        if (
            ("".join(unit).isdigit()
            and loop.times < 6)
            or (len(unit) == len(unit[0]) == 1
            and loop.times < 30
            and not unit[0].isascii())
        ):
            continue
        if size >= 25 or (
            loop.times >= 3 and size * loop.times >= 15 and (loop.length > 3 or len(unit[0]) > 5)
        ):
            own = max(_loops(original.words), default=_Loop())
            if loop.length * per_word > 2.5 * own.length * original.size / (
                len(original.words) or 1
            ):
                span = _span(translated, loop.start, loop.length)
                first = translated.text[slice(*_span(translated, loop.start, loop.period))]
                return [(f"{quoted(first)} comes {loop.times} times in a row", span)]
    return []


def _echo(original: Side, translated: Side) -> list[Remark]:
    """A phrase that keeps coming back, with other words in between."""
    if len(set(translated.words)) > 0.8 * len(translated.words) or _longest_stutter(original.text):
        return []
    share, start, length = _repeated(translated)
    recurring = 1 - len(set(original.words)) / len(original.words) if original.words else 0
    if share < 0.2 + max(2.5 * _repeated(original)[0], recurring):
        return []
    span = _span(translated, start, length)
    return [
        (
            f"{share:.0%} of the output repeats itself, as {quoted(translated.text[slice(*span)])}",
            span,
        )
    ]


def _twins(original: Side, translated: Side) -> list[Remark]:
    """Two words of the source that became one English word, as in "students and students"."""
    if translated.language.code == "en":
        for found in islice(_TWINS().finditer(translated.prose), 9):
            if not _INTENSIVE().fullmatch(found[1]) and not _PAIR().search(original.prose):
                return [(f"{quoted(found[0])} says the same twice", found.span())]
    return []


def _repeated(side: Side) -> tuple[float, int, int]:
    """The share of phrases that came before, and the place of the commonest."""
    words = side.words
    length = max(2, round((10 if side.language.has_spaces else 15) * len(words) / (side.size or 1)))
    phrases = list(zip(*(words[n:] for n in range(min(length, 12))), strict=False))
    if len(phrases) < 7:
        return 0, 0, 0
    counts = Counter(phrases)
    commonest = max(counts, key=counts.__getitem__)
    return 1 - len(counts) / len(phrases), phrases.index(commonest), len(commonest)


def _span(side: Side, start: int, length: int) -> Span:
    places = [found.span() for found in WORD().finditer(side.prose)] or [(0, len(side.text))]
    last = len(places) - 1
    return places[min(start, last)][0], places[min(start + length - 1, last)][1]
