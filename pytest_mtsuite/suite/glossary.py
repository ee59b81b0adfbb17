"""A terminology suite, from a glossary and some source sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import regex

from pytest_mtsuite.errors import InputError, nearest, place
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.files.sheets import read_tables
from pytest_mtsuite.files.tables import Table, refuse_formula_error, unguarded
from pytest_mtsuite.languages import UNSPACED, Language, languages_of
from pytest_mtsuite.suite.columns import bare_title, rule_meant
from pytest_mtsuite.suite.item import Item, literal, made_up_id, make_item
from pytest_mtsuite.text import normalise, split_lines

_TITLES = {
    "source": ("source", "source term", "term"),
    "target": ("target", "target term", "translation"),
    "forbidden": ("forbidden", "forbidden term", "avoid"),
}
_TOKEN = regex.compile(rf"[^\W{UNSPACED}\p{{Hangul}}]+|\S")


@dataclass(frozen=True, eq=False)
class _Entry:
    term: str
    targets: list[str] = field(default_factory=list)
    forbidden: list[str] = field(default_factory=list)


def read_glossary(path: Path, sources: Path, pair: str) -> list[Item]:
    """An item for each distinct sentence that holds a term."""
    source, target = languages_of(pair)
    languages = [source.code, target.code]
    entries = _entries(path, _table(path, languages), languages)
    lengths = sorted(set(map(len, entries)), reverse=True)
    # Korean has spaces, but joins its particles to the word.
    edge = r"\w" if target.has_spaces and target.script != "Kore" else ""
    items: dict[str, Item] = {}
    for line, sentence in enumerate(split_lines(read_text(sources)), 1):
        if found := list(dict.fromkeys(_terms_in(_tokens(sentence), entries, lengths))):
            fields = {
                "pair": pair,
                "id": made_up_id("glossary", sentence),
                "category": "Terminology",
                "phenomenon": "Glossary terms",
                "source": sentence.strip(),
                "positive_all": [_any_of(entry.targets, edge) for entry in found],
                "negative": [*_forbidden(found, edge), *map(_absent, found)],
                "ignore_case": True,
                "if_both": "fail",
                "note": "; ".join(f"{each.term} → {' / '.join(each.targets)}" for each in found),
            }
            item = make_item(fields, sources, line)
            items.setdefault(item.id, item)
    if not items:
        raise InputError(sources, None, f"no sentence holds a term of {place(path)}")
    return list(items.values())


def _roles(names: list[str], languages: list[str]) -> list[str | None]:
    known = {title: role for role, titles in _TITLES.items() for title in titles}
    by_language = {languages[0]: "source", languages[1]: "target"}
    return [
        known.get(bare_title(name))
        or by_language.get(Language.of(bare_title(name).replace(" ", "_")).code)
        for name in names
    ]


def _table(path: Path, languages: list[str]) -> Table:
    def is_header(names: list[str]) -> bool:
        return {"source", "target"} <= set(_roles(names, languages))

    found = list(read_tables(path, is_header).values())
    if len(found) != 1:
        titles = f"'source' and 'target', or {languages[0]!r} and {languages[1]!r}"
        raise InputError(path, 1, f"expected one table whose header has {titles}")
    return found[0]


def _entries(path: Path, table: Table, languages: list[str]) -> dict[tuple[str, ...], _Entry]:
    roles = _roles(table.header, languages)
    for name, role in zip(table.header, roles, strict=True):
        forbids = rule_meant(name) in ("negative", "reject")
        if role is None and (forbids or nearest(bare_title(name), ["forbidden"], cutoff=0.8)):
            cause = f"unknown column {name!r}; did you mean 'forbidden'? If not, rename it"
            raise InputError(path, table.line, cause)
    entries: dict[tuple[str, ...], _Entry] = {}
    for line, cells in table.rows:
        texts: dict[str | None, list[str]] = {role: [] for role in roles} | {"forbidden": []}
        for role, cell in zip(roles, cells, strict=False):
            if role:
                refuse_formula_error(path, line, role, cell)
            texts[role] += filter(None, [normalise(unguarded(cell))])
        if not texts["source"] or not texts["target"]:
            raise InputError(path, line, "this row needs a source term and its translation")
        for term in texts["source"]:
            entry = entries.setdefault(_tokens(term), _Entry(term))
            entry.targets.extend(texts["target"])
            entry.forbidden.extend(texts["forbidden"])
    return entries


def _tokens(text: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(normalise(text).casefold()))


def _terms_in(
    tokens: tuple[str, ...], entries: dict[tuple[str, ...], _Entry], lengths: list[int]
) -> Iterator[_Entry]:
    """The longest term wins: "hard drive" is not also "drive"."""
    start = 0
    while start < len(tokens):
        stretches = (tokens[start : start + length] for length in lengths)
        term = next((stretch for stretch in stretches if stretch in entries), ())
        if term:
            yield entries[term]
        start += len(term) or 1


def _any_of(terms: Sequence[str], edge: str) -> str:
    choices = "|".join(dict.fromkeys(literal(term).replace(r"\*", r"\w*") for term in terms))
    return f"(?<!{edge})(?:{choices})(?!{edge})" if edge else choices


def _forbidden(found: list[_Entry], edge: str) -> list[str]:
    """A forbidden word does not count where it is part of a term that this sentence needs."""
    words = [word for entry in found for word in entry.forbidden]
    targets = [target for entry in found for target in entry.targets]
    needed = [t for t in targets if any(word.strip("*").lower() in t.lower() for word in words)]
    skip = f"(?:{_any_of(needed, edge)})(*SKIP)(*FAIL)|" if needed else ""
    return [skip + _any_of(words, edge)] if words else []


def _absent(entry: _Entry) -> str:
    """Not even the stems are there. An inflected or compounded term is left to a person."""
    forms = [
        ".*".join(literal(word[: max(4, len(word) - 2)]) for word in regex.findall(r"\w+", target))
        or literal(target)
        for target in entry.targets
    ]
    return f"^(?!.*(?:{'|'.join(dict.fromkeys(forms))}))"
