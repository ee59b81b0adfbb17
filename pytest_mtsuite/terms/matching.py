"""Whether an output has a term's translation, and how surely."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import IntEnum
from fnmatch import fnmatchcase
from functools import cached_property
from typing import NamedTuple

from pytest_mtsuite.checks.syntax import lazy, prose_of
from pytest_mtsuite.terms.lemmas import lemmas, listed_as
from pytest_mtsuite.terms.words import IS_UNSPACED, Word, words_of, words_of_term

_COMPOUNDING = ("af", "da", "de", "et", "fi", "hu", "is", "lb", "nb", "nl", "nn", "no", "sv")
_LINKS = ("", "s", "e", "n", "en", "es")
_SLAVIC = ("bg", "bs", "cs", "hr", "mk", "pl", "ru", "sk", "sl", "sr", "uk")
# Where German joins two nouns, these languages make an adjective of the first.
_ADJECTIVE = re.compile(r"(?:н|ов|ев|ск|ськ)(?:ый|ий|ой)$|(?:n|ov|ow|sk)[íýyi]$")
# Their dictionaries list a passive participle apart from its verb.
_PARTICIPLE = re.compile(r"(?<=\w{4})(?:(?<=[аея])н(?:ный|ий|[аоы])?|(?<=a)n[ýy])$")
_INFINITIVE = re.compile(r"(?:ть|ти|[tťć])$")
_SHORTEST_STEM = 4
_LONGEST_GAP = 10
_REFLEXIVE = re.compile(r"^(?:sich |zich |se |s')(?=\w)| (?:se|si|sa|się|sig|seg)$")
# What Japanese and Korean verbs and adjectives lose when they are inflected.
_ENDING = lazy(
    r"(?<=\S{2})(?:する|[하되]?다)$|(?<=\p{Han}\p{Hiragana}{0,5})[うくぐすつぬぶむるい]$"
)
_HIRAGANA = lazy(r"\p{Hiragana}")
_KATAKANA = lazy(r"[\p{Katakana}ー]+")
_UNSPACED_STEM = lazy(r"[\p{Han}\p{Katakana}]+|[^\p{Han}\p{Katakana}\p{Hiragana}\sー]+")


class Fit(IntEnum):
    NONE = 0
    COMPOUND = 1
    INFLECTED = 2
    EXACT = 3


class Match(NamedTuple):
    start: int
    end: int
    fit: Fit


class Output:
    def __init__(self, text: str, language: str) -> None:
        self._text, self._language = text, language
        self._words = words_of(text, language)

    def matches(self, term: str) -> list[Match]:
        """Each place that surely has the term."""
        is_prose = prose_of(term) == term
        words = self._words if is_prose else words_of(self._text, self._language, only_prose=False)
        bare = _ENDING().sub("", _REFLEXIVE.sub("", term))
        found = list(self._matches(term, words))
        for match in self._matches(bare, words) if bare != term else ():
            is_kanji_verb = self._language == "ja" and not term.endswith("する")
            if not is_kanji_verb or _HIRAGANA().match(self._text, match.end):
                found.append(match._replace(fit=min(match.fit, Fit.INFLECTED)))
        return found

    def _matches(self, term: str, words: Sequence[Word]) -> Iterator[Match]:
        wanted = words_of_term(
            term.strip("*") if IS_UNSPACED().search(term) else term, self._language
        )
        for start in range(len(words)) if wanted else ():
            fit, at = Fit.EXACT, start
            for number, each in enumerate(wanted):
                if each.form == "*":
                    at = _after_gap(words, at, wanted[number + 1 : number + 2])
                    continue
                fit = min(fit, self._fit(each, words[at]) if at < len(words) else Fit.NONE)
                if not fit:
                    break
                at += 1
            if fit and at > start and not self._is_in_a_loanword(term, words[start].start):
                yield Match(words[start].start, words[at - 1].end, fit)

    def _is_in_a_loanword(self, term: str, start: int) -> bool:
        """As ログ is in ブログ. A longer term is rather a part of a compound."""
        if len(term) >= _SHORTEST_STEM or not _KATAKANA().fullmatch(term):
            return False
        beside = self._text[max(start - 1, 0) : start] + self._text[start + len(term) :][:1]
        return bool(_KATAKANA().search(beside))

    def _fit(self, wanted: Word, word: Word) -> Fit:
        if "*" in wanted.form:
            return Fit.EXACT if fnmatchcase(word.form, wanted.form) else Fit.NONE
        if wanted.form == word.form:
            return Fit.NONE if word.is_separated else Fit.EXACT
        if wanted.form in word.lemmas or any(
            each == word.form or each in word.lemmas for each in wanted.lemmas
        ):
            return Fit.INFLECTED
        if self._is_unlisted_form(wanted.form, word.form):
            return Fit.INFLECTED
        if self._language in _COMPOUNDING and self._is_compound_of(wanted.form, word):
            return Fit.COMPOUND
        if self._language in _SLAVIC and len(wanted.form) >= _SHORTEST_STEM:
            verb = _PARTICIPLE.sub("", _INFINITIVE.sub("", wanted.form))
            if (
                verb != wanted.form
                and _PARTICIPLE.sub("", word.lemmas[0]) == verb != word.lemmas[0]
            ):
                return Fit.INFLECTED
            stems = [_ADJECTIVE.sub("", lemma) for lemma in word.lemmas]
            return Fit.COMPOUND if wanted.form in stems else Fit.NONE
        return Fit.NONE

    def _is_unlisted_form(self, wanted: str, form: str) -> bool:
        """A dictionary has one lemma for a form, and lacks most technical words."""
        if self._language not in _SLAVIC or form[:-1] not in (wanted, wanted[:-1]):
            return False
        if len(wanted) > _SHORTEST_STEM and not listed_as(wanted, self._language):
            return not listed_as(form, self._language)
        # "типа" is its own lemma, but "типам" shows that it is a form of "тип" too.
        return any(listed_as(form + ending, self._language) == wanted for ending in "мm")

    def _is_compound_of(self, part: str, word: Word) -> bool:
        """The rest must be a word too: "Kontor" has no "Konto", and "Export" no "Port"."""

        def is_word(rest: str) -> bool:
            return len(rest) >= _SHORTEST_STEM and bool(listed_as(rest, self._language))

        for whole in (word.form, *word.lemmas) if len(part) >= _SHORTEST_STEM else ():
            before, found, after = whole.partition(part)
            if found and (before or after not in _LINKS):
                fits_before = not before or any(is_word(before.removesuffix(s)) for s in _LINKS)
                is_last = before and part in (part + after, *lemmas(part + after, self._language))
                if fits_before and (is_last or any(is_word(after.removeprefix(s)) for s in _LINKS)):
                    return True
        return False

    def has_stems_of(self, term: str) -> bool:
        """Whether something like each of its longer words is there, in any order."""
        if IS_UNSPACED().search(term):
            form = " ".join(word.form for word in words_of_term(term, self._language))
            joined = re.sub(r"(?<=[^\0-~]) (?=[^\0-~])|\*", "", form)
            parts = _UNSPACED_STEM().findall(_ENDING().sub("", joined)) or [joined]
            return all(_plain(part) in self._letters for part in parts)
        words = [word for word in words_of_term(term, self._language) if not word.is_sign]
        return bool(words) and all(
            any(self._has_stem(each) for each in (word.form, *word.lemmas))
            for word in [word for word in words if len(word.form) > 3] or words
        )

    def _has_stem(self, form: str) -> bool:
        word = max(form.removeprefix("ال").split("*"), key=len)
        ending = 3 if len(word) > 7 else 2
        return _plain(word[: max(_SHORTEST_STEM, len(word) - ending)]) in self._letters

    @cached_property
    def _letters(self) -> str:
        """The words, of which those that no space divides are one, and then their lemmas."""
        pieces, end = [], 0
        for word in self._words:
            is_apart = self._text[end : word.start].isspace() and not IS_UNSPACED().match(word.form)
            pieces.append(" " * is_apart + word.form)
            end = word.end
        return _plain(
            " ".join(["".join(pieces), *(each for w in self._words for each in w.lemmas)])
        )


def _after_gap(words: Sequence[Word], at: int, following: Sequence[Word]) -> int:
    """Where the term goes on after a ``*`` that stands alone."""
    for end in range(at, min(at + _LONGEST_GAP, len(words))) if following else ():
        if words[end].form == following[0].form or words[end].is_sign:
            return end
    return at


def _plain(text: str) -> str:
    """Without accents, which inflection often changes."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare)


def alternatives_in(target: str, source: str) -> list[str]:
    """What a translation may stand for if its cell holds several, as "a, b" and "(re)load" do."""
    signs = [sign for sign in ",;/|(，；、（" if sign in target and sign not in source]
    if not signs or re.fullmatch(r"\w{1,3}/\w{1,3}", target):  # as E/A
        return []
    found = []
    for part in re.split(r"[,;|，；、]| / ", target):
        for each in (re.sub(r"[(（][^()（）]*[)）]", "", part), re.sub("[()（）]", "", part)):
            choices = re.search(r"[^\s/]+(?:/[^\s/]+)+", each)
            found += (
                [each.replace(choices[0], c) for c in choices[0].split("/")] if choices else [each]
            )
    return list(dict.fromkeys(filter(None, map(str.strip, found))))
