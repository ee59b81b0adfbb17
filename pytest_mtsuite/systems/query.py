"""All that a system is told of an item, which is therefore the key of its cache."""

from collections.abc import Collection
from typing import NamedTuple

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.suite import Item


class Query(NamedTuple):
    source: str
    context: str = ""
    extras: str = ""
    """The ``terms``, ``meta`` and ``note`` that the backend asks for, as JSON. Empty if none."""
    sample: int = 0
    """Tells apart the times that the same thing is asked."""


def with_line_breaks(source: str) -> str:
    """The same in any checkout, and without the line end that YAML adds to a block."""
    return source.replace("\r\n", "\n").strip()


def extras_of(item: Item, asked: Collection[str]) -> str:
    """``asked`` may hold ``terms``, ``note`` and any ``meta.NAME``."""
    names = sorted(each.removeprefix("meta.") for each in asked if each.startswith("meta."))
    for name in (name for name in names if name not in item.meta):
        cause = f"a prompt has {{meta.{name}}}, and this item's meta has no {name!r}"
        raise InputError(item.path, item.line, cause)
    extras = {
        "terms": _terms(item) if "terms" in asked else {},
        "meta": {name: _text(item.meta[name]) for name in names},
        "note": item.note.strip() if "note" in asked else "",
    }
    given = {key: values for key, values in extras.items() if values}
    return to_json(given) if given else ""


def _terms(item: Item) -> dict[str, str]:
    """Each with its first translation that is spelled out, or else with a stem."""
    chosen = (
        (term.source, min(term.targets, key=lambda target: "*" in target))
        for term in item.terms
        if term.targets
    )
    return {source.replace("*", ""): target.replace("*", "") for source, target in chosen}


def _text(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_text, value))
    return "" if value is None else str(value)
