"""Glossaries, and the terms that they give to items."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import read_bytes
from pytest_mtsuite.files.sheets import text_or_workbook
from pytest_mtsuite.files.xml_elements import has_root
from pytest_mtsuite.languages import Language, languages_of
from pytest_mtsuite.languages.pairs import is_wildcard
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.term import Term, make_term
from pytest_mtsuite.terms.entries import Column, Entry, columns_for
from pytest_mtsuite.terms.mentions import Index
from pytest_mtsuite.terms.sheets import read_sheets
from pytest_mtsuite.terms.tbx import read_tbx
from pytest_mtsuite.terms.words import forms, words_of_term

_PAIR_IN_NAME = re.compile(r"(?<![A-Za-z])([a-z]{2,3}(?:_[A-Z]\w+?)?-[a-z]{2,3}(?:_[A-Z]\w+)?)\.")


@dataclass(frozen=True)
class Glossary:
    path: Path
    entries: list[Entry]

    @cached_property
    def columns(self) -> list[Column]:
        return list(dict.fromkeys(c for e in self.entries for c in (*e.words, *e.forbidden)))

    @cached_property
    def pair_in_name(self) -> str:
        pairs = _PAIR_IN_NAME.findall(self.path.name)
        return next((p for p in pairs if all(each.plain_name for each in languages_of(p))), "")

    def terms(self, pair: str, is_only_pair: bool) -> Iterator[tuple[Entry, Term]]:
        source, target = languages_of(pair)
        sources = self._columns("source", source, is_only_pair)
        targets = self._columns("target", target, is_only_pair)
        if sources and targets:
            for entry in self.entries:
                yield from ((entry, term) for term in entry.terms(sources, targets))

    def _columns(self, role: str, language: Language, is_only_pair: bool) -> list[Column]:
        is_target = role == "target"
        if role not in self.columns:
            return columns_for(language, self.columns, is_target)
        if self.pair_in_name:
            named = languages_of(self.pair_in_name)[is_target]
            return [role] if columns_for(language, [named], is_target) else []
        if is_only_pair or (not is_target and "target" not in self.columns):
            return [role]
        cause = (
            "the items have several pairs, and this glossary does not say which it is for; head "
            "its columns with their languages, or put the pair in its name, as terms.en-de.csv"
        )
        raise InputError(self.path, None, cause)


def read_glossary(path: Path, pairs: Collection[str]) -> Glossary:
    content = text_or_workbook(path, read_bytes(path))
    if isinstance(content, str) and (
        path.suffix.lower() == ".tbx" or has_root(content, "martif|tbx")
    ):
        entries = read_tbx(path, content)
    else:
        entries = read_sheets(path, content, [each for p in pairs for each in languages_of(p)])
    if not entries:
        raise InputError(path, None, "this glossary has no terms")
    return Glossary(path, entries)


def entries_by_term(
    glossaries: Iterable[Glossary], pair: str, is_only_pair: bool
) -> list[list[tuple[Entry, Term]]]:
    language = languages_of(pair)[0].code
    same: dict[tuple[str, ...], list[tuple[Entry, Term]]] = {}
    for glossary in glossaries:
        for entry, term in glossary.terms(pair, is_only_pair):
            same.setdefault(forms(words_of_term(term.source, language)), []).append((entry, term))
    return list(same.values())


def index_of(glossaries: Iterable[Glossary], pair: str, is_only_pair: bool) -> Index | None:
    """A term that has several entries has the translations of them all."""
    terms, classes = [], {}
    for entries in entries_by_term(glossaries, pair, is_only_pair):
        source = entries[0][1].source
        targets = [target for _, term in entries for target in term.targets]
        forbidden = [word for _, term in entries for word in term.forbidden]
        terms.append(make_term(source, targets, forbidden))
        stated = {each for entry, _ in entries for each in entry.classes or [""]}
        classes[source] = stated.pop() if len(stated) == 1 else ""
    return Index(terms, languages_of(pair)[0].code, classes) if terms else None


def terms_in(source: str, index: Index) -> tuple[Term, ...]:
    mentions = index.mentions(source)
    return tuple(dict.fromkeys(each.term for each in mentions if each.standing != "not meant"))


def with_terms(
    items: Sequence[Item], glossaries: Sequence[Glossary], is_only_pair: bool
) -> list[Item]:
    """Each item also has the glossaries' terms that its source holds. Its own come first."""
    pairs = dict.fromkeys(item.pair for item in items if not is_wildcard(item.pair))
    indexes = {pair: index_of(glossaries, pair, is_only_pair) for pair in pairs}
    return [_with(item, index) if (index := indexes.get(item.pair)) else item for item in items]


def _with(item: Item, index: Index) -> Item:
    language = languages_of(item.pair)[0].code
    own = tuple(term for term in item.terms if not term.from_glossary)
    taken = {word.lemmas[0] for term in own for word in words_of_term(term.source, language)}
    added = tuple(
        term._replace(from_glossary=True)
        for term in terms_in(item.source, index)
        if not taken.issuperset(word.lemmas[0] for word in words_of_term(term.source, language))
    )
    return replace(item, terms=own + added) if own + added != item.terms else item
