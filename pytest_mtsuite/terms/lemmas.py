"""A word without its case and its inflection."""

import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from pytest_mtsuite.checks.syntax import lazy

if TYPE_CHECKING:
    from simplemma import Lemmatizer
    from simplemma.strategies import DictionaryLookupStrategy, StreamDictionaryFactory

_LONGEST_WORD = 60
_REMEMBERED = 2**18
_DICTIONARY_NAMES = {"no": "nb", "fil": "tl", "bs": "hbs", "hr": "hbs", "sr": "hbs"}
_DOTLESS_I = ("tr", "az", "crh", "gag")
# Invisible marks, the vowel signs of Arabic and Hebrew, and Greek accents, which capitals drop.
_OPTIONAL_MARKS = lazy(r"[\p{Cf}\u0591-\u05c7\u0640\u064b-\u0652]|(?<=\p{Greek})\p{M}+")
_INVISIBLE = lazy(r"(?!\u200c)\p{Cf}")
_SAME_LETTERS = str.maketrans("ёşţ’ʼأإآ", "еșț''ااا")


def lower(word: str, language: str) -> str:
    dotted = word.replace("I", "ı") if language in _DOTLESS_I else word
    return dotted.replace("İ", "i").lower()


@lru_cache(_REMEMBERED)
def fold(word: str, language: str) -> str:
    """The form in which two spellings of a word are the same."""
    plain = lower(unicodedata.normalize("NFKC", word), language).casefold()
    plain = _OPTIONAL_MARKS().sub("", unicodedata.normalize("NFD", plain))
    return unicodedata.normalize("NFC", plain).translate(_SAME_LETTERS)


@lru_cache(_REMEMBERED)
def lemmas(word: str, language: str) -> tuple[str, ...]:
    """Folded. A capital may be a noun's, as in German, or only the start of a sentence."""
    if not (dictionary := _dictionary(word, language)):
        return (fold(word, language),)
    small = lower(word := _INVISIBLE().sub("", word), language)
    spellings = [small] if small == word else [small, word[0] + small[1:]]
    found = [_lemmatizer().lemmatize(spelling, dictionary) for spelling in spellings]
    return tuple(dict.fromkeys(fold(lemma, language) for lemma in found))


@lru_cache(_REMEMBERED)
def listed_as(word: str, language: str) -> str:
    """The lemma that the language's dictionary gives, with its capitals. Empty if it has none."""
    dictionary = _dictionary(word, language)
    return (dictionary and _lookup().get_lemma(lower(word, language), dictionary)) or ""


def _dictionary(word: str, language: str) -> str:
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    name = _DICTIONARY_NAMES.get(language, language)
    is_word = len(word) <= _LONGEST_WORD and word[:1].isalpha()
    return name if is_word and name in SUPPORTED_LANGUAGES else ""


@cache
def _dictionaries() -> "StreamDictionaryFactory":
    """These take a tenth of the memory, so that a run on many pairs can keep them all."""
    from simplemma.strategies import StreamDictionaryFactory

    return StreamDictionaryFactory(cache_max_size=100)


@cache
def _lemmatizer() -> "Lemmatizer":
    from simplemma import Lemmatizer
    from simplemma.strategies import DefaultStrategy

    return Lemmatizer(0, lemmatization_strategy=DefaultStrategy(dictionary_factory=_dictionaries()))


@cache
def _lookup() -> "DictionaryLookupStrategy":
    from simplemma.strategies import DictionaryLookupStrategy

    return DictionaryLookupStrategy(_dictionaries())
