"""What a check gets, and what it gives."""

import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache

from pytest_mtsuite.checks.syntax import lazy, prose_of
from pytest_mtsuite.languages import UNSPACED, Language, languages_of
from pytest_mtsuite.languages.density import size_in_english

Span = tuple[int, int]
Remark = str | tuple[str, *tuple[Span, ...]]
"""A reason in plain words, alone or followed by the places in the output that it is about."""

WORD = lazy(rf"[^\W_{UNSPACED}]+|[^\W_]\p{{M}}*")
"""In a script without spaces, each letter counts as a word."""
# Negated, because wide ranges take milliseconds to compile.
_BEYOND_LATIN = lazy(r"[^\0-\u02ff\u1e00-\u206f]")
_BEYOND_ALPHABETS = lazy(r"[^\0-\u02ff\u0370-\u052f\u1e00-\u206f]")
_TYPOGRAPHY = lazy(r"[\x80-\xbf×÷\u2000-\u206f]")
_BLANK_PUNCTUATION = bytes(n if n > 127 or chr(n).isalnum() else 32 for n in range(256))
_languages_of = cache(languages_of)


class Side:
    """The source or the output, taken apart once for all checks."""

    __slots__ = ("is_latin", "language", "prose", "size", "text", "vocabulary", "words")

    def __init__(self, text: str, language: Language) -> None:
        self.text = text
        self.language = language
        self.prose = prose_of(text)
        """With blanks for tags, placeholders, addresses and code, so that offsets still hold."""
        self.is_latin = text.isascii() or not _BEYOND_LATIN().search(text)
        """Whether it has only Latin letters, and no emoji."""
        self.words = _words_in(self.prose.lower(), self.is_latin)
        """Of the prose, in lower case."""
        self.vocabulary = frozenset(self.words)
        self.size = size_in_english("".join(self.words), language)
        """About how many letters the prose would have in English."""


@lru_cache(maxsize=8)
def _original(source: str, pair: str) -> Side:
    """Several outputs of one source often come in a row."""
    return Side(source, _languages_of(pair)[0])


def _words_in(text: str, is_latin: bool) -> list[str]:
    if not is_latin and _BEYOND_ALPHABETS().search(text := unicodedata.normalize("NFC", text)):
        return WORD().findall(text)
    # The same words, in a fifth of the time.
    text = text if text.isascii() else _TYPOGRAPHY().sub(" ", text)
    return text.encode().translate(_BLANK_PUNCTUATION).decode().split()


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
        self.original = _original(source, pair)
        self.translated = Side(output, _languages_of(pair)[1])


Check = Callable[[Translation], Iterable[Remark]]


def quoted(text: str) -> str:
    """A piece of a text, short enough for a reason."""
    text = " ".join(text[:200].split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
