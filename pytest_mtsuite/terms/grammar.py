"""What its neighbours tell of an English word, which is so often both a noun and a verb."""

from collections.abc import Sequence

from pytest_mtsuite.languages.english import word_set
from pytest_mtsuite.terms.words import Word

_DETERMINERS = word_set("a an the this these those my your his its our their any no every each")
_PREPOSITIONS = word_set("about at by for from in into of on with without")
_BEFORE_A_VERB = word_set("i we they can cannot could may might must should will would please")
_PARTICLES = word_set("out up off down away")
_OBJECTS = word_set("me you him her it us them")
_ALSO_OTHER_WORDS = word_set(
    "bit bore bound fell felt found ground lay left rose saw shot us wound"
)


def word_class(words: Sequence[Word], at: int, base: str) -> str:
    """``noun``, ``verb``, or empty if it could be either. ``base`` is the word without endings."""
    before, word, after = (_form(words, at + step) for step in (-1, 0, 1))
    if word != base and word.endswith(("ed", "ing")):
        return "verb"
    is_plural = word != base and word.endswith("s") and (not after or after in _PREPOSITIONS)
    if is_plural or before in _DETERMINERS or (before in _PREPOSITIONS and word[-3:] != "ing"):
        return "noun"
    return "verb" if before in _BEFORE_A_VERB else ""


def may_be_another_word(words: Sequence[Word], at: int, base: str) -> bool:
    """As "saw" is for the term "see", and "sign out" for "sign"."""
    if words[at].form != base and words[at].form in _ALSO_OTHER_WORDS:
        return True
    particle = _form(words, at + (2 if _form(words, at + 1) in _OBJECTS else 1))
    return particle in _PARTICLES and word_class(words, at, base) != "noun"


def _form(words: Sequence[Word], at: int) -> str:
    return words[at].form if 0 <= at < len(words) and not words[at].is_sign else ""
