"""Stored guesses on undecided outputs. They are kept apart from labels, and are no verdicts."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.files.records import Record
from pytest_mtsuite.files.store import Key, Store
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.item import RULE_KEYS
from pytest_mtsuite.text import digest, normalise


@dataclass(frozen=True, slots=True)
class Guess:
    verdict: Literal["pass", "fail"]
    confidence: float
    """The chance that the verdict is right, from 0 to 1."""
    model: str = ""
    """The chat model that guessed, or empty for the learner."""
    prompt: str = ""
    """A hash of that model's prompt and settings."""


class _StoredGuess(Record, frozen=True):
    kind = "suggestions"

    pair: str
    id: str
    source: str
    output: str
    verdict: Literal["pass", "fail"]
    confidence: Annotated[float, Meta(ge=0, le=1)]
    rules: str
    context: str | None = None
    model: str = ""
    prompt: str = ""

    @property
    def key(self) -> Key:
        return self.pair, *map(normalise, (self.id, self.source, self.output))


class Guesses:
    """The guesses in a folder, which has one file for each pair."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._by_pair: dict[str, dict[Key, _StoredGuess]] = {}

    def of(self, item: Item, output: str) -> Guess | None:
        """A guess stops counting when its item's input or rules change."""
        stored = self._of_pair(item.pair)
        found = stored.get(_key(item, output)) if stored else None
        if found and item.has_input(found.source, found.context) and found.rules == _digest(item):
            same = item.comparable(found.output) == item.comparable(output)
            guess = Guess(found.verdict, found.confidence, found.model, found.prompt)
            return guess if same else None
        return None

    def outputs(self, items: Iterable[Item]) -> list[tuple[Item, str]]:
        """The outputs that have a guess, even one made under earlier rules."""
        by_key: dict[Key, Item] = {_key(item, "")[:3]: item for item in items}
        return [
            (by_key[key[:3]], guess.output)
            for pair in sorted({item.pair for item in by_key.values()})
            for key, guess in self._of_pair(pair).items()
            if key[:3] in by_key
        ]

    def _of_pair(self, pair: str) -> dict[Key, _StoredGuess]:
        if pair not in self._by_pair:
            self._by_pair[pair] = _store(self._folder, pair).read() if self._folder else {}
        return self._by_pair[pair]


def save_guesses(
    folder: Path,
    items: Collection[Item],
    guesses: Collection[tuple[Item, str, Guess]],
    model: str = "",
) -> int:
    """Store guesses in place of the guesser's earlier ones on ``items``, and count those."""
    replaced = {item.key for item in items}
    earlier: list[_StoredGuess] = []
    for pair in sorted({item.pair for item in items}):
        new = [_stored(*each) for each in guesses if each[0].pair == pair]

        def edit(stored: dict[Key, _StoredGuess], new: list[_StoredGuess] = new) -> None:
            own = [key for key in stored if key[:2] in replaced and stored[key].model == model]
            earlier.extend(map(stored.pop, own))
            stored.update({guess.key: guess for guess in new})

        store = _store(folder, pair)
        if new or store.path.exists():
            store.update(edit)
    return len(earlier)


def clear_guesses(folder: Path) -> list[Path]:
    """Remove every file of guesses, even a damaged one, and return their paths."""
    paths = sorted(folder.glob("*.jsonl"))
    for path in paths:
        try:
            path.unlink()
        except OSError as error:
            raise InputError(path, None, f"cannot be removed: {error.strerror}") from error
    return paths


def _store(folder: Path, pair: str) -> Store[_StoredGuess]:
    return Store(folder / f"{pair}.jsonl", _StoredGuess)


def _key(item: Item, output: str) -> tuple[str, str, str, str]:
    return *item.key, normalise(item.source), normalise(item.comparable(output))


def _stored(item: Item, output: str, guess: Guess) -> _StoredGuess:
    texts = normalise(item.source), item.comparable(output)
    about = _digest(item), item.context, guess.model, guess.prompt
    return _StoredGuess(*item.key, *texts, guess.verdict, guess.confidence, *about)


def _digest(item: Item) -> str:
    """A key that an item leaves unused adds nothing, so that a new kind of rule voids no guess."""
    values = [getattr(item, key) for key in ("accept", "reject", *RULE_KEYS)]
    rules = [sorted(value) if isinstance(value, tuple) else value for value in values]
    while not rules[-1]:
        rules.pop()
    return digest(to_json(rules))[:10]
