"""Which of the bundled suites serve a project that names none."""

from collections.abc import Sequence

from pytest_mtsuite.config.settings import BUNDLED
from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.languages.pairs import stands_for

ANY = "en-any"


def for_pairs(pairs: Sequence[str], any_beside: bool) -> list[str]:
    """Without ``any_beside``, en-any serves only where a pair has no suite of its own."""
    names = sorted(path.name for path in BUNDLED.glob("*-*") if path.name != ANY)
    if not pairs:
        return names
    for pair in pairs:
        if pair not in names and not stands_for("en-*", pair):
            cause = unknown("pair", pair, [*names, "en-*"])
            raise MtsuiteError(f"{cause} (the bundled suites have no other; name your own suite)")
    from_english = [pair for pair in pairs if stands_for("en-*", pair)]
    needs_any = any(any_beside or pair not in names for pair in from_english)
    return [name for name in names if name in pairs] + [ANY] * needs_any
