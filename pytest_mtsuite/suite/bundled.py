"""The bundled suites: which of them serve a pair, and their editions."""

import re
from collections.abc import Iterable, Iterator, Sequence

from pytest_mtsuite.config.settings import BUNDLED, is_bundled
from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.languages.pairs import stands_for
from pytest_mtsuite.suite.item import Item, by_pair

ANY = "en-any"


def of_one_pair() -> list[str]:
    return sorted(path.name for path in BUNDLED.glob("*-*") if path.name != ANY)


def serving(pairs: Sequence[str], any_beside: bool = True) -> list[str]:
    """Without ``any_beside``, en-any serves only where a pair has no suite of its own."""
    own = [name for name in of_one_pair() if name in pairs]
    needs_any = any(stands_for("en-*", pair) and (any_beside or pair not in own) for pair in pairs)
    return own + [ANY] * needs_any


def by_default(pairs: Sequence[str], any_beside: bool = True) -> list[str]:
    """For a project that names no suite."""
    for pair in pairs:
        if not serving([pair]):
            cause = unknown("pair", pair, [*of_one_pair(), "en-*"])
            raise MtsuiteError(f"no bundled suite has this pair, and no other is named: {cause}")
    return serving(pairs, any_beside) if pairs else of_one_pair()


def pin_in(name: str) -> tuple[str, int | None]:
    """``de-en`` and 1 for ``de-en@1``."""
    found = re.fullmatch(r"(\w+-\w+)@([1-9]\d{0,3})", name)
    return (found[1], int(found[2])) if found else (name, None)


def as_pinned(items: list[Item], names: Iterable[str]) -> list[Item]:
    for name, edition in map(pin_in, names):
        if edition and (own := {item for item in items if _suite_of(item) == name}):
            if edition > (newest := max(item.since for item in own)):
                raise MtsuiteError(f"{name}@{edition}: this release's newest edition is {newest}")
            items = [item for item in items if item.since <= edition or item not in own]
    return items


def editions(items: Iterable[Item]) -> dict[str, int]:
    """The newest among the bundled items of each pair."""
    own = by_pair(item for item in items if is_bundled(item.path))
    return {pair: max(item.since for item in each) for pair, each in own.items()}


def earlier_orders(items: Sequence[Item]) -> Iterator[tuple[list[Item], str]]:
    """The parts of one pair's items for which a file may have been made, each with its name."""
    pair = items[0].pair
    own = [item for item in items if _suite_of(item) != ANY]
    newest = editions(own).get(pair, 0)
    for whole in (own, items) if len(own) < len(items) else (items,):
        for edition in range(1, newest + 1):
            part = [item for item in whole if item.since <= edition or not is_bundled(item.path)]
            if len(part) < len(items):
                yield part, f"{pair}@{edition}" if edition < newest else pair


def _suite_of(item: Item) -> str:
    return item.path.parent.name if is_bundled(item.path) else ""
