"""Which of the bundled suites serve a pair."""

from collections.abc import Sequence

from pytest_mtsuite.config.settings import BUNDLED
from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.languages.pairs import stands_for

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
