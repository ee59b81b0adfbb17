"""A term with its translations, and how an item's ``terms`` are written."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pytest_mtsuite.errors import unknown
from pytest_mtsuite.text import normalise

MAX_TERM_LENGTH = 500
_HOW = "write them as {folder: Ordner}, or in a cell as: folder = Ordner | Verzeichnis; tab = Tab"


class Term(NamedTuple):
    source: str
    targets: tuple[str, ...]
    """Any of them is right. ``*`` stands for any letters."""
    forbidden: tuple[str, ...] = ()
    from_glossary: bool = False
    """Whether the settings gave it to the item."""


def make_term(source: str, targets: Iterable[str], forbidden: Iterable[str] = ()) -> Term:
    term = Term(normalise(source), _distinct(targets), _distinct(forbidden))
    if not term.source or not (term.targets or term.forbidden):
        raise ValueError("needs a source term and its translation")
    for text in (term.source, *term.targets, *term.forbidden):
        if len(text) > MAX_TERM_LENGTH:
            raise ValueError(f"has a term longer than the limit of {MAX_TERM_LENGTH} characters")
        if not text.strip("* "):
            raise ValueError(f"has the term {text!r}, which would match any word")
    return term


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(normalise, texts))))


def parse_terms(value: object) -> tuple[Term, ...]:
    """From a mapping, or from a spreadsheet's cell."""
    if isinstance(value, str):
        value = _mapping_in(value)
    if not isinstance(value, Mapping):
        raise ValueError(_HOW)
    return tuple(_term(source, entry) for source, entry in value.items())


def _term(source: str, entry: object) -> Term:
    parts = entry if isinstance(entry, Mapping) else {"target": entry}
    for key in parts.keys() - {"target", "forbidden"}:
        raise ValueError(f"{source!r}: {unknown('key', key, ['target', 'forbidden'])}")
    try:
        return make_term(source, _texts(parts.get("target")), _texts(parts.get("forbidden")))
    except ValueError as error:
        raise ValueError(f"{source!r} {error}") from None


def _texts(value: object) -> list[str]:
    texts: Sequence[Any] = value if isinstance(value, list | tuple) else [value or ""]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("needs a translation, or a list of them")
    return list(texts)


def _mapping_in(cell: str) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(cell)
    mapping: dict[str, dict[str, list[str]]] = {}
    for entry in filter(str.strip, re.split(r"[;；\n]", cell)):
        source, *rest = re.split(r"=>?|->|→", entry)
        if len(rest) != 1:
            raise ValueError(f"cannot read {entry.strip()!r}; {_HOW}")
        parts = mapping.setdefault(source.strip(), {"target": [], "forbidden": []})
        for text in map(str.strip, rest[0].split("|")):
            parts["forbidden" if text.startswith("!") else "target"].append(text.removeprefix("!"))
    return mapping


def as_mapping(terms: Iterable[Term]) -> dict[str, object]:
    def plain(texts: tuple[str, ...]) -> object:
        return texts[0] if len(texts) == 1 else list(texts)

    return {
        term.source: {"target": plain(term.targets), "forbidden": plain(term.forbidden)}
        if term.forbidden
        else plain(term.targets)
        for term in terms
    }


def as_cell(terms: tuple[Term, ...]) -> str:
    """JSON where a term holds one of the signs of the short form."""
    cell = "; ".join(
        f"{term.source} = {' | '.join([*term.targets, *('!' + each for each in term.forbidden)])}"
        for term in terms
    )
    with suppress(ValueError):
        if parse_terms(cell) == terms:
            return cell
    return json.dumps(as_mapping(terms), ensure_ascii=False)
