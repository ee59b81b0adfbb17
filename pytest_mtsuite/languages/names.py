"""CLDR's names of weekdays, months, countries, languages and currencies."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from pytest_mtsuite.errors import unknown
from pytest_mtsuite.languages.language import Language

if TYPE_CHECKING:
    from babel import Locale

Key = int | str


class _Kind(NamedTuple):
    tables: Callable[["Locale", str], list[Mapping[Any, str]]]
    """A locale's names by their keys, in a width of CLDR's."""
    common: str = ""
    """The only siblings that count, if there are so many that some are ordinary words too."""


KINDS = {
    "weekday": _Kind(lambda locale, width: [each[width] for each in locale.days.values()]),
    "month": _Kind(lambda locale, width: [each[width] for each in locale.months.values()]),
    "country": _Kind(
        lambda locale, width: [locale.territories],
        "AR AT AU BE BR CA CH CN CO DE DK EG ES FI FR GR HU ID IE IN IT JP KE MA MX NG NO NZ "
        "PK PL PT RO RU SE TH UA VN",
    ),
    "language": _Kind(
        lambda locale, width: [locale.languages],
        "ar cs da de el en es fi fr hu it ja ko nl pl pt ro ru sv tr uk vi zh",
    ),
    "currency": _Kind(
        lambda locale, width: [locale.currencies], "BRL CHF CNY EUR GBP INR JPY MXN PLN RUB USD"
    ),
}


@cache
def keys_of(kind: str, english: str) -> list[Key]:
    """Of English names with commas between them. Raises a ValueError for an unknown one."""
    if kind not in KINDS:
        raise ValueError(unknown("kind of name", kind, KINDS))
    keys = {own[0]: key for key, own in names_in(Language("en"), kind).items()}
    folded = {name.lower(): key for name, key in keys.items()}
    wanted = [name.strip() for name in english.split(",")]
    for name in wanted:
        if name.lower() not in folded:
            raise ValueError(unknown(kind, name, keys))
    return [folded[name.lower()] for name in wanted]


@cache
def names_in(language: Language, kind: str) -> dict[Key, list[str]]:
    """The usual name first. Where a locale lacks one, Babel gives the root's ``Mon`` or ``M01``."""
    from babel import Locale

    tables = KINDS[kind].tables
    # In these scripts a short form is a word of its own, as 周二 is beside 星期二.
    widths = ("wide", "abbreviated") if language.script in ("Hans", "Hant") else ("wide",)
    stand_ins = {name for table in tables(Locale("root"), "wide") for name in table.values()}
    names: dict[Key, dict[str, None]] = {}
    for locale in _locales(language):
        for key, name in (each for w in widths for t in tables(locale, w) for each in t.items()):
            if name not in stand_ins and name != key and len(name) > 1:
                names.setdefault(key, {})[unicodedata.normalize("NFC", name)] = None
    return {key: list(own) for key, own in names.items()}


def _locales(language: Language) -> Iterator["Locale"]:
    """Its own first, and then those of the other regions: Syria's months are not Egypt's."""
    from babel import Locale, localedata

    names = [n for n in localedata.locale_identifiers() if n.split("_")[0] == language.code]
    regions = {name: Language.of(name) for name in sorted(names)}
    for name in sorted(regions, key=lambda name: regions[name].region != language.region):
        if regions[name].script == language.script:
            yield Locale.parse(name)
