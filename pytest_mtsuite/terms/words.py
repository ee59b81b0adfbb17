"""A text as its words. In a script without spaces each character is one."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pytest_mtsuite.checks.syntax import lazy, prose_of
from pytest_mtsuite.languages import UNSPACED
from pytest_mtsuite.terms.lemmas import fold, lemmas, listed_as

HYPHENS = "-‐‑"
# Korean has spaces, but joins its particles to the word.
_SINGLE = rf"{UNSPACED}\p{{Hangul}}ｰ"
_LETTER = rf"(?![{_SINGLE}])[\p{{L}}\p{{N}}*]"
_TOKEN = (
    rf"{_LETTER}(?:\p{{M}}|(?:(?!\u200b)\p{{Cf}})*+{_LETTER})*+"
    rf"|[^\s\p{{Cf}}{HYPHENS}・_][\p{{M}}\u1160-\u11ffﾞﾟ]*+"
)
_IN_TERM, _IN_TEXT = lazy(_TOKEN), lazy(_TOKEN.replace("*]", "]").replace("・_]", "・_*]"))
IS_UNSPACED = lazy(rf"[{_SINGLE}]")
_HOTKEY = lazy(r"\((?:&(?:amp;)?|[_~])\w\)|(?:&(?:amp;)?(?!\w{2,30};)|(?<=\p{L})~)(?=\p{L})")
_UNDERSCORED = lazy(r"(?<!\w)(\p{L}++)_(\p{L}++)(?!\w)")
_SOFT_HYPHEN = "\xad"

_PARTICLES = {
    "de": "ab an auf aus bei bereit dar durch ein fest fort frei her herauf heraus herunter hin "
    "hinzu hoch los mit nach statt teil um vor weg weiter wieder zu zurück zusammen",
    "nl": "aan af bij door in mee na neer om op over samen terug toe uit vast voor vrij weg",
}
_AFTER_A_PARTICLE = {
    "de": "und oder",
    "nl": "aan als bij en in met naar of om op van via voor",
}


class Word(NamedTuple):
    text: str
    form: str
    """Without case."""
    lemmas: tuple[str, ...]
    start: int
    end: int
    is_separated: bool = False
    """A verb whose particle stands further on. Its lemma has the particle."""

    @property
    def is_sign(self) -> bool:
        return not any(map(str.isalnum, self.form))


@lru_cache(2**16)
def words_of_term(term: str, language: str) -> tuple[Word, ...]:
    return tuple(_words(_IN_TERM(), _without_hotkeys(term, language), language))


def words_of(text: str, language: str, only_prose: bool = True) -> list[Word]:
    text = _without_hotkeys(text, language)
    words = list(_words(_IN_TEXT(), prose_of(text) if only_prose else text, language))
    if language not in _PARTICLES:
        return words
    clauses = groupby(words, lambda word: word.form in ".,;:!?–—")
    return [word for _, clause in clauses for word in _with_particles(list(clause), language)]


def _words(token: re.Pattern[str], text: str, language: str) -> Iterator[Word]:
    for found in token.finditer(text):
        yield Word(found[0], fold(found[0], language), lemmas(found[0], language), *found.span())


def _without_hotkeys(text: str, language: str) -> str:
    """Soft hyphens take their places, so that the offsets stay."""
    if text.count("_") == 1 and (parts := _UNDERSCORED().search(text)):
        is_identifier = all(len(part) > 2 and listed_as(part, language) for part in parts.groups())
        if not is_identifier and listed_as("".join(parts.groups()), language):
            text = text.replace("_", _SOFT_HYPHEN)
    return _HOTKEY().sub(lambda found: _SOFT_HYPHEN * len(found[0]), text)


def _with_particles(clause: list[Word], language: str) -> list[Word]:
    """In "Melden Sie sich an", the lemma of the first word is "anmelden"."""
    particles, after = _PARTICLES[language].split(), _AFTER_A_PARTICLE[language].split()
    start = 0
    for end, particle in enumerate(clause):
        if particle.form in particles and all(
            each.form in after or each.is_sign for each in clause[end + 1 : end + 2]
        ):
            for at in range(start, end):
                is_noun = at > 0 and clause[at].text.istitle()
                if not is_noun and (verb := _verb(particle, clause[at], language)):
                    clause[at] = clause[at]._replace(lemmas=(verb,), is_separated=True)
                    break
            start = end + 1
    return clause


def _verb(particle: Word, word: Word, language: str) -> str:
    for joined in (particle.form + word.lemmas[0], particle.form + word.form):
        if (lemma := listed_as(joined, language)).islower() and lemma.endswith("n"):
            return fold(lemma, language)
    return ""


def forms(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.form for word in words)
