"""An item's patterns as its suite spells them, and as a reviewer would have them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.judge.rules.searching import PatternError, compile_pattern
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.item import PATTERN_KEYS, make_item

Patterns = Mapping[str, Sequence[str]]
"""By their keys, such as ``positive``."""


@dataclass(frozen=True)
class Draft:
    item: Item
    written: Patterns
    fragments: Mapping[str, Any]
    changes: Patterns
    """Only the keys that were edited, so that the others stay inherited."""

    @classmethod
    def of(cls, item: Item, fields: Mapping[str, Any], typed: Patterns) -> "Draft":
        """``fields`` are the item's as they are written, where that differs from the item."""
        written = {key: _lines(fields.get(key, getattr(item, key))) for key in PATTERN_KEYS}
        given = {key: _lines(typed[key]) for key in PATTERN_KEYS if key in typed}
        changes = {key: texts for key, texts in given.items() if texts != written[key]}
        return cls(item, written, fields.get("define", {}), changes)

    def tried(self) -> Item:
        item = self.item
        names = ("pair", "id", "source", "category", "phenomenon")
        fields = {name: getattr(item, name) for name in names} | {"define": self.fragments}
        try:
            parsed = make_item(fields | dict(self.changes), item.path, item.line)
            tried = replace(item, **{key: getattr(parsed, key) for key in self.changes})
            for pattern in tried.patterns:
                compile_pattern(pattern, item.ignore_case)
        except InputError as error:
            raise MtsuiteError(error.cause) from None
        except PatternError as error:
            raise MtsuiteError(str(error)) from None
        return tried


def _lines(patterns: str | Sequence[str]) -> list[str]:
    texts = [patterns] if isinstance(patterns, str) else patterns
    return [text.rstrip("\n").replace("\n", r"\n") for text in texts if text.strip()]
