"""Stored guesses on undecided outputs. They are kept apart from labels, and are no verdicts."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.json_text import Row, to_json
from pytest_mtsuite.files.store import Rows, Schema, Store
from pytest_mtsuite.labels.label import comparable
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import digest, normalise


class _GuessSchema(Schema):
    def key_of(self, row: Row) -> tuple[str, ...]:
        return tuple(map(normalise, super().key_of(row)))

    def fault_in(self, row: Row) -> str | None:
        confidence = row.get("confidence")
        if not isinstance(confidence, int | float) or not 0 <= confidence <= 1:
            return "'confidence' must be a number from 0 to 1"
        return super().fault_in(row)


SCHEMA = _GuessSchema(
    "suggestions",
    key=("pair", "id", "source", "output"),
    required=("pair", "id", "source", "output", "verdict", "rules"),
    choices={"verdict": ("pass", "fail")},
)


@dataclass(frozen=True, slots=True)
class Guess:
    verdict: Literal["pass", "fail"]
    confidence: float
    """The learner's chance that the verdict is right, from 0 to 1."""


class Guesses:
    """The guesses in a folder, which has one file for each pair."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._by_pair: dict[str, Rows] = {}

    def of(self, item: Item, output: str) -> Guess | None:
        """A guess stops counting when its item's source or rules change."""
        rows = self._rows(item.pair)
        row = rows.get(_key(item, output)) if rows else None
        if row is None or row["rules"] != _rules_digest(item):
            return None
        return Guess(row["verdict"], row["confidence"])

    def outputs(self, items: Iterable[Item]) -> list[tuple[Item, str]]:
        """The outputs that have a guess, even one made under earlier rules."""
        by_key = {_key(item, "")[:3]: item for item in items}
        return [
            (by_key[key[:3]], row["output"])
            for pair in sorted({item.pair for item in by_key.values()})
            for key, row in self._rows(pair).items()
            if key[:3] in by_key
        ]

    def _rows(self, pair: str) -> Rows:
        if pair not in self._by_pair:
            self._by_pair[pair] = _store(self._folder, pair).read() if self._folder else {}
        return self._by_pair[pair]


def save_guesses(
    folder: Path, items: Collection[Item], guesses: Collection[tuple[Item, str, Guess]]
) -> None:
    """Store guesses in place of all earlier ones on ``items``."""
    replaced = {item.key for item in items}
    for pair in sorted({item.pair for item in items}):
        new = {_key(*each[:2]): _row(*each) for each in guesses if each[0].pair == pair}

        def edit(rows: Rows, new: Rows = new) -> None:
            for key in [key for key in rows if key[:2] in replaced]:
                del rows[key]
            rows.update(new)

        store = _store(folder, pair)
        if new or store.path.exists():
            store.update(edit)


def clear_guesses(folder: Path) -> list[Path]:
    """Remove every file of guesses, even a damaged one, and return their paths."""
    paths = sorted(folder.glob("*.jsonl"))
    for path in paths:
        try:
            path.unlink()
        except OSError as error:
            raise InputError(path, None, f"cannot be removed: {error.strerror}") from error
    return paths


def _store(folder: Path, pair: str) -> Store:
    return Store(folder / f"{pair}.jsonl", SCHEMA)


def _key(item: Item, output: str) -> tuple[str, ...]:
    return *item.key, normalise(item.source), comparable(item, output)


def _row(item: Item, output: str, guess: Guess) -> Row:
    return {
        **dict(zip(SCHEMA.key, _key(item, output), strict=True)),
        "verdict": guess.verdict,
        "confidence": guess.confidence,
        "rules": _rules_digest(item),
    }


def _rules_digest(item: Item) -> str:
    lists = item.accept, item.reject, item.positive, item.positive_all, item.negative
    rules = [*map(sorted, lists), item.ignore_case, item.if_none, item.if_both]
    return digest(to_json(rules))[:10]
