"""Which terms a source holds, in a time that does not depend on how many terms there are."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pytest_mtsuite.checks.syntax import lazy
from pytest_mtsuite.suite.term import Term
from pytest_mtsuite.terms.grammar import may_be_another_word, word_class
from pytest_mtsuite.terms.lemmas import listed_as
from pytest_mtsuite.terms.words import HYPHENS, Word, forms, words_of, words_of_term

Standing = Literal["sure", "in a title", "unsure", "not meant"]
"""Among other capitals, as in "the Task Manager", a word may be part of a name or of a label."""

_CAPITAL_NOUNS = ("de", "lb")
_JOINED_BEFORE = re.compile(rf"(?:[\w-][{HYPHENS}]|[a-z\d]\.|(?:^|\s)[~.]?/|/\w+/|\\|#)\Z")
_JOINED_AFTER = re.compile(rf"[{HYPHENS}]\w|\.[a-z]|\\(?![nrt])|/\w+[/.]\w")
_KATAKANA = lazy(r"[\p{Katakana}ー]{2}")
_HANGUL = lazy(r"\p{Hangul}{2}")


class Mention(NamedTuple):
    term: Term
    standing: Standing


@dataclass(slots=True)
class _Node:
    next: dict[str, "_Node"] = field(default_factory=dict)
    terms: list[Term] = field(default_factory=list)


class Index:
    def __init__(
        self, terms: Iterable[Term], language: str, classes: Mapping[str, str] = {}
    ) -> None:
        """``classes`` tells which terms are only a ``noun``, or only a ``verb``."""
        self._language, self._classes = language, classes
        self._root = _Node()
        for term in terms:
            words = words_of_term(term.source, language)
            for path in dict.fromkeys([forms(words), tuple(map(self._base, words))]):
                node = self._root
                for key in path:
                    node = node.next.setdefault(key, _Node())
                node.terms.append(term)

    def _base(self, word: Word) -> str:
        """The term "advanced" is not asked of "advance"."""
        is_participle = self._language == "en" and word.form.endswith(("ed", "ing"))
        return word.form if is_participle else word.lemmas[0]

    def mentions(self, text: str, only_prose: bool = True) -> Iterator[Mention]:
        """The longest term wins: "hard drive" is not also "drive"."""
        words = words_of(text, self._language, only_prose)
        has_names = self._language not in _CAPITAL_NOUNS and any(
            word.text.islower() and len(word.text) > 3 for word in words
        )
        start = 0
        while start < len(words):
            term, end = self._longest(words, start)
            if term:
                standing = self._standing(term, words, start, end)
                if _is_joined(text, words[start].start, words[end - 1].end):
                    standing = "not meant"
                elif has_names and (names := self._capitals_beside(words, start, end)):
                    is_label = all(map(self._is_common, names)) and standing != "not meant"
                    standing = "in a title" if is_label else "not meant"
                yield Mention(term, standing)
            start = end

    def _longest(self, words: Sequence[Word], start: int) -> tuple[Term | None, int]:
        found: tuple[Term | None, int] = None, start + 1
        nodes = [self._root]
        for end in range(start + 1, len(words) + 1):
            word = words[end - 1]
            keys = word.lemmas if word.is_separated else dict.fromkeys((word.form, *word.lemmas))
            if not (nodes := [n.next[key] for n in nodes for key in keys if key in n.next]):
                break
            if terms := [term for node in nodes for term in node.terms]:
                written = words[start:end]
                if terms := [term for term in terms if not self._is_other_word(term, written)]:
                    same = (t for t in terms if forms(self._words(t)) == forms(written))
                    found = next(same, terms[0]), end
        return found

    def _words(self, term: Term) -> Sequence[Word]:
        return words_of_term(term.source, self._language)

    def _is_other_word(self, term: Term, written: Sequence[Word]) -> bool:
        """The term IT is not the word "it"."""
        is_acronym = len(written) == 1 and term.source.isupper() and len(term.source) < 5
        return is_acronym and not written[0].text[:2].isupper() and self._is_common(written[0])

    def _is_common(self, word: Word) -> bool:
        return listed_as(word.text, self._language).islower()

    def _capitals_beside(self, words: Sequence[Word], start: int, end: int) -> list[Word]:
        """As "Microsoft" is beside the term "window". A sentence's first capital tells nothing."""

        def is_capital(at: int) -> bool:
            if not (0 <= at < len(words) and words[at].text.istitle() and len(words[at].text) > 1):
                return False
            is_first = at == 0 or words[at - 1].is_sign
            return not (is_first and self._is_common(words[at]))

        return [
            words[at]
            for at, gap in ((start - 1, start), (end, end))
            if is_capital(start) and is_capital(at) and words[gap].start - words[gap - 1].end == 1
        ]

    def _standing(self, term: Term, words: Sequence[Word], start: int, end: int) -> Standing:
        wanted = self._words(term)[0]
        if self._language in _CAPITAL_NOUNS and wanted.text.istitle():
            return "unsure" if words[start].text.islower() and end == start + 1 else "sure"
        if self._language != "en" or end > start + 1:
            return "sure"
        classes = {self._classes.get(term.source), word_class(words, start, wanted.form)}
        if classes == {"noun", "verb"}:
            return "not meant"
        return "unsure" if may_be_another_word(words, start, wanted.form) else "sure"


def _is_joined(text: str, start: int, end: int) -> bool:
    """Whether this stretch is part of a hyphenated word, a file's name, a path or a loanword."""
    across_start = text[max(start - 1, 0) : start + 1]
    if _HANGUL().match(across_start) or _KATAKANA().match(across_start):
        return True
    return bool(
        _JOINED_BEFORE.search(text, max(start - 40, 0), start)
        or _JOINED_AFTER.match(text, end)
        or (_KATAKANA().match(text, end - 1) and not re.match("ー(?![ァ-ヺ])", text[end : end + 2]))
    )
