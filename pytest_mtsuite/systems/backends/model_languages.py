"""Languages' English names, and their codes in other schemes, from Babel's copy of CLDR."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple


class _Language(NamedTuple):
    code: str
    script: str
    region: str


@cache
def language_name(code: str) -> str:
    """What CLDR does not know stays as it is, so a system's ``languages`` may give names."""
    from babel import Locale

    names = Locale("en").languages
    language = _parse(code)
    variants = [f"{language.code}_{part}" for part in (language.region, language.script) if part]
    return str(next((names[key] for key in [*variants, language.code] if key in names), code))


def matching_code(wanted: str, codes: Collection[str]) -> str | None:
    """The code for the same language in the same script, as ``zho_Hant`` for ``zh_TW``."""
    if wanted in codes:
        return wanted
    language = _parse(wanted)
    same = {code: each for code in codes if (each := _parse(code)).code == language.code}
    script = _script(language)
    fitting = [
        code
        for code, each in same.items()
        # CLDR writes Korean as Kore, and NLLB as Hang.
        if _script(each).replace("Hang", "Kore") == script and each.region in ("", language.region)
    ]
    return min(fitting, key=lambda code: (not same[code].region, len(code), code), default=None)


def _parse(code: str) -> _Language:
    from babel.core import get_global

    first, *parts = code.replace("-", "_").split("_")
    # An alias may bring a script or region of its own: prs is fa_AF.
    language, *implied = get_global("language_aliases").get(first, first).split("_")
    script = next((part.title() for part in parts + implied if len(part) == 4), "")
    region = next((part.upper() for part in parts + implied if len(part) < 4), "")
    return _Language(language, script, region)


def _script(language: _Language) -> str:
    from babel.core import get_global

    likely = get_global("likely_subtags")
    usual = likely.get(f"{language.code}_{language.region}") or likely.get(language.code, "")
    return language.script or _parse(usual).script
