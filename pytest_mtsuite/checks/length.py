"""An output that is far too short or too long for its source."""

from collections.abc import Iterator
from math import log, sqrt

from pytest_mtsuite.checks.syntax import has_choices, lazy
from pytest_mtsuite.checks.translation import Remark, Translation
from pytest_mtsuite.languages.writing import marks_sentences

# How far the logarithm of the ratio may stray: a part for style, and a part for chance, which
# shrinks as the text grows.
_SHORTER = 0.42, 3.0
_SHORTER_BY_A_SENTENCE = 0.30, 1.4
_LONGER = 0.45, 4.4
_LEAST_LOST, _LEAST_ADDED = 12, 30

_BREAK = lazy(r"(?<=\p{Ll}{4}|\d{4})[.!?][\"'”“»)]?\s+[\"'“„«¿¡]?\p{Lu}|[。！？।۔؟።։](?=\s?\p{L})")
_POSSIBLE_BREAK = lazy(r"[.!?;:…。！？；।۔؟።։၊။។–—]\W{0,4}\w")


def check(translation: Translation) -> Iterator[Remark]:
    original, translated = translation.original, translation.translated
    old, new = original.size, translated.size
    if -_LEAST_ADDED < old - new < _LEAST_LOST and (new or old < 4):
        return
    ratio = (new + 1) / (old + 1)

    def strays(style: float, chance: float) -> bool:
        return abs(log(ratio)) > style + chance / sqrt(max(old, new))

    if not strays(*_SHORTER_BY_A_SENTENCE) or has_choices(translation.source):
        return
    if ratio > 1:
        if strays(*_LONGER):
            yield f"the output is {ratio:.1f} times as long as expected"
    elif strays(*_SHORTER):
        yield f"the output has only {new / old:.0%} of the expected length"
    elif marks_sentences(translated.language):
        sentences = len(_BREAK().findall(original.prose)) + 1
        if (left := len(_POSSIBLE_BREAK().findall(translated.prose)) + 1) < 0.8 * sentences:
            yield f"the source has {sentences} sentences and the much shorter output has {left}"
