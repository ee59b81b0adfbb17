"""Checks of glossaries, and of items' own terms."""

from collections.abc import Collection, Iterator, Sequence

from pytest_mtsuite.errors import place
from pytest_mtsuite.languages import Language
from pytest_mtsuite.languages.pairs import is_wildcard
from pytest_mtsuite.lint.findings import Finding
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.term import Term
from pytest_mtsuite.terms.entries import Entry
from pytest_mtsuite.terms.glossary import Glossary, entries_by_term
from pytest_mtsuite.terms.matching import alternatives_in


def check_terms(item: Item) -> Iterator[Finding]:
    for term in item.terms:
        if not term.from_glossary:
            yield from _joined(item, term)


def check_glossaries(glossaries: Sequence[Glossary], written: Collection[str]) -> Iterator[Finding]:
    """Each finding's item stands for an entry."""
    pairs = dict.fromkeys(each for pair in written for each in _pairs(pair, glossaries))
    used = set()
    for pair in pairs:
        for entries in entries_by_term(glossaries, pair, len(pairs) == 1):
            above, first = entries[0]
            for entry, term in entries:
                used.add(entry.path)
                item = _item(pair, entry, term)
                yield from _joined(item, term)
                if first.targets and term.targets and set(term.targets) != set(first.targets):
                    message = (
                        f"it is {first.targets[0]!r} at {place(above.path, above.line)} "
                        f"and {term.targets[0]!r} here, so either passes in any sentence; "
                        "give an item that needs one of them its own terms"
                    )
                    yield Finding("homograph", item, message)
    for path in (glossary.path for glossary in glossaries if glossary.path not in used):
        message = f"it has no term for {', '.join(written)}"
        yield Finding("unused-glossary", Item("", path.name, "", "", "", path=path), message)


def _pairs(pair: str, glossaries: Sequence[Glossary]) -> list[str]:
    """A wildcard stands for each language of the glossaries."""
    if not is_wildcard(pair):
        return [pair]
    named = [each.pair_in_name for each in glossaries if each.pair_in_name]
    languages = [c for each in glossaries for c in each.columns if isinstance(c, Language)]
    codes = ["_".join(filter(None, (c.code, c.stated_script, c.region))) for c in languages]
    source = pair.removesuffix("-*")
    others = [f"{source}-{code}" for code in codes if not code.startswith(source)]
    return named + others or [f"{source}-und"]


def _item(pair: str, entry: Entry, term: Term) -> Item:
    return Item(pair, term.source, term.source, "", "", path=entry.path, line=entry.line)


def _joined(item: Item, term: Term) -> Iterator[Finding]:
    for text in (*term.targets, *term.forbidden):
        if len(choices := alternatives_in(text, term.source)) > 1:
            message = (
                f"{text!r} is taken for one term, so {choices[0]!r} alone is undecided; "
                "write each alternative by itself"
            )
            yield Finding("joined-terms", item, message)
