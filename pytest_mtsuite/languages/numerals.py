"""Reading numbers, in the digits and separators of any language."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

from pytest_mtsuite.languages.english import NUMBER_WORDS
from pytest_mtsuite.languages.language import Language

_POWERS = dict(
    zip("十百千万萬億亿兆십백천만억조", [1, 2, 3, 4, 4, 8, 8, 12, 1, 2, 3, 4, 8, 12], strict=True)
)
_HAN_DIGITS = str.maketrans("〇零一二两兩三四五六七八九", "0012223456789")
_DIGITS = r"\d{1,40}(?:[.,٫٬，．'’]\d{1,40}|[ \xa0\u2009\u202f]\d{3}(?!\d)){0,8}"
_POWER = f"[{''.join(_POWERS)}]"
_NUMERAL = (
    r"(?:\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4})(?!\d)"
    rf"|{_DIGITS}(?:(?: ?{_POWER}{{1,2}} ?{_DIGITS}){{0,5}} ?{_POWER}{{1,2}}(?:{_DIGITS})?)?"
)
_HAN_NUMERAL = "[〇零一二两兩三四五六七八九十百千万萬億亿]{1,20}"

# Some part of every word for a number above twenty.
_LARGE_NUMBER_STEMS = {
    "cs": "cet|cít|desát|st[oaěe]|set|tisíc",
    "de": "zig|ßig|ssig|hundert|tausend|dutzend",
    "en": "ty\\b|ty-|tie(?:th|s)|hundred|thousand|dozen",
    "es": "veint|[ie]nta|cien|quinient|mil",
    "fr": "vingt|[ae]nt[ea]|cent|mill",
    "it": "[ae]nt[aeiou]|mil",
    "ja": "[十百千万]",
    "nl": "tig|honderd|duizend",
    "pl": "dzie[sś]|st[oau]|set|ście|tysi",
    "pt": "vint|[ie]nt[ao]|cem|mil",
    "ru": "дцат|сорок|десят|ст[оаи]|сот|тысяч",
    "uk": "дцят|сорок|десят|ст[оаі]|сот|тисяч",
    "zh": "[十百千万萬廿]",
}


class Numeral(NamedTuple):
    span: tuple[int, int]
    values: frozenset[Decimal]
    """What it may mean as a whole: 1,250 is a thousand times more in some languages."""
    parts: tuple[Decimal, ...]
    """Its groups of digits, in case it is a date, a time, a version or a list."""


def numerals_in(text: str) -> list[Numeral]:
    return [
        Numeral(found.span(), _values(found[0]), tuple(map(Decimal, re.findall(r"\d+", found[0]))))
        for found in re.finditer(_NUMERAL, text)
    ]


def _values(numeral: str) -> frozenset[Decimal]:
    if numeral.isdecimal():
        return frozenset([Decimal(numeral)])
    if re.search(_POWER, numeral):
        return frozenset([_compound(numeral)])
    groups = re.split(r"\D", numeral)
    values = set()
    if _in_thousands(groups) or numeral.split() == groups:  # or a telephone number
        values.add(Decimal("".join(groups)))
    if _in_thousands(groups[:-1]) and not (values and (len(groups) > 2 or not int(groups[1]))):
        values.add(Decimal(f"{''.join(groups[:-1])}.{groups[-1]}"))
    return frozenset(values)


def _in_thousands(groups: list[str]) -> bool:
    """Or in lakhs and crores."""
    sizes = [len(group) for group in groups]
    return len(sizes) == 1 or (sizes[0] <= 3 == sizes[-1] and {*sizes[1:]} <= {2, 3})


def _compound(numeral: str) -> Decimal:
    """Such as 4億5000万 or 1만 5천."""
    total = section = digits = Decimal(0)
    for piece in re.findall(rf"{_POWER}|{_DIGITS}", numeral):
        if (power := _POWERS.get(piece)) is None:
            digits = max(_values(piece), default=Decimal(0))
            continue
        if power < 4:
            section += (digits or 1) * 10**power
        elif section or digits:
            total, section = total + (section + digits) * 10**power, Decimal(0)
        else:
            total = (total or Decimal(1)) * 10**power
        digits = Decimal(0)
    return total + section + digits


def spelt_numbers(text: str, language: Language) -> Iterator[Decimal]:
    """What words may stand for: Chinese numerals, English ones, and the names of months."""
    for numeral in re.findall(_HAN_NUMERAL, text):
        yield _compound(numeral.translate(_HAN_DIGITS))
    months, tens = _months(language), 0
    for word in re.findall(r"[^\s\d.,;:!?()\"'’-]+", text.lower()):
        value = NUMBER_WORDS.get(word, 0) if language.code == "en" else 0
        if tens and 0 < value < 10:
            yield Decimal(tens + value)
        tens = value if value >= 20 else 0
        if value := value or months.get(word) or months.get(word[:4], 0):
            yield Decimal(value)


def spells_large_number(text: str, language: Language) -> bool | None:
    """Whether it may have a number above twenty in words. None if the words are not known."""
    stems = _LARGE_NUMBER_STEMS.get(language.code)
    return None if stems is None else bool(re.search(stems, text.lower()))


@cache
def _months(language: Language) -> dict[str, int]:
    names = cldr.months["format"] if (cldr := _cldr(language)) else {}
    return {
        name.lower().rstrip(".")[:4]: number
        for width in ("abbreviated", "wide")
        for number, name in names.get(width, {}).items()
    }


@cache
def magnitude_words(language: Language) -> re.Pattern[str]:
    """The stems of "thousand", "million" and so on, by CLDR's compact numbers."""
    stems = {"mill", "mily", "mili", "bill", "bn", "lakh", "crore", *_POWERS}
    compact = cldr.compact_decimal_formats.get("long", {}) if (cldr := _cldr(language)) else {}
    for forms in compact.values():
        for form in forms.values():
            stems |= {word[:4] for word in re.findall(r"[^\s0'.;-]{2,}", form.pattern.lower())}
    short = r"\d ?(?:[kmb]|mn|mio|mrd|ml[nd]|млн|млрд|тыс|tis)\b"
    return re.compile("|".join([short, *map(re.escape, sorted(stems))]), re.IGNORECASE)


def _cldr(language: Language) -> Any:
    from babel import Locale, localedata

    return Locale(language.code) if localedata.exists(language.code) else None
