"""What a check gets, and what it gives."""

import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import cache

from pytest_mtsuite.checks.syntax import lazy, prose_of
from pytest_mtsuite.languages import UNSPACED, Language, languages_of
from pytest_mtsuite.languages.density import size_in_english

Span = tuple[int, int]
Remark = str | tuple[str, *tuple[Span, ...]]
"""A reason in plain words, alone or followed by the places in the output that it is about."""

WORD = lazy(rf"[^\W_{UNSPACED}]+|[^\W_]\p{{M}}*")
"""In a script without spaces, each letter counts as a word."""
_PLAIN_WORD = lazy(r"[^\W_]+")
_BEYOND_PLAIN = lazy(r"[\u0300-\u036f\u0530-\u1dff\u2070-\U0010ffff]")
_languages_of = cache(languages_of)


class Side:
    """The source or the output, taken apart once for all checks."""

    __slots__ = ("language", "prose", "size", "text", "words")

    def __init__(self, text: str, language: Language) -> None:
        self.text = text
        self.language = language
        self.prose = prose_of(text)
        """With blanks for tags, placeholders, addresses and code, so that offsets still hold."""
        folded = unicodedata.normalize("NFC", self.prose.lower())
        plain = folded.isascii() or not _BEYOND_PLAIN().search(folded)
        self.words: list[str] = (_PLAIN_WORD if plain else WORD)().findall(folded)
        """Of the prose, in lower case."""
        self.size = size_in_english("".join(self.words), language)
        """About how many letters the prose would have in English."""


class Translation:
    """An output with its source."""

    __slots__ = ("keep", "keeps_lines", "original", "output", "pair", "source", "translated")

    def __init__(
        self,
        source: str,
        output: str,
        pair: str,
        keep: Collection[str] = (),
        keeps_lines: bool = False,
    ) -> None:
        self.source = source
        self.output = output
        self.pair = pair
        self.keep = keep
        """The words that are not to be translated."""
        self.keeps_lines = keeps_lines
        """Whether the system was sent the line breaks inside the source."""
        source_language, target_language = _languages_of(pair)
        self.original = Side(source, source_language)
        self.translated = Side(output, target_language)


Check = Callable[[Translation], Iterable[Remark]]


def quoted(text: str) -> str:
    """A piece of a text, short enough for a reason."""
    text = " ".join(text[:200].split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
