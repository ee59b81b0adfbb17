"""A number that is lost or changed, however each language writes it."""

import string
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from decimal import Decimal
from itertools import product

from pytest_mtsuite.checks.syntax import has_any, lazy
from pytest_mtsuite.checks.translation import Remark, Side, Translation
from pytest_mtsuite.languages.numerals import (
    Numeral,
    magnitude_words,
    numerals_in,
    spells_large_number,
    spelt_numbers,
)

_DIGITS = lazy(r"\d\d*(?:[.,]\d+)*")
_CLOCK = lazy(r"(?i)\d(?: ?[ap]\.? ?m\b|[:h]\d\d\b| ?(?:h\b|uhr|o.clock|[時点點시]))")
_HOUR = lazy(
    r"(?i)\d\d?(?: ?(?:[-–]|to|and) ?\d\d?)?"
    r"(?:[.,:h]\d\d(?![.,]?\d)| ?(?:[ap]\.? ?m\b|h\b|uhr|o.clock|[時点點시]))"
)
_TIME = lazy(
    r"(?i)(?<![\d:.,])([01]?\d|2[0-4])(?:[:h]|\.(?=\d\d ?(?:[ap]\.? ?m\b|uhr)))[0-5][05]\b"
)
_PART_OF_AN_HOUR = lazy(
    r"(?i)\b(?:(?:drei)?viertel|halb|half|quart(?:er|o)?|cuarto|kwart|kwadrans|wpół|čtvrtě?|půl)\b"
)
_SHORT_YEAR = lazy(r"\d0(?:['’]?s|er)\b|\d\d[-–/]\d\d\b|\d/\d|['’]\d\d")
_HOURS_FROM_SIX = ("sw", "am", "ti", "om", "rw")
_FAHRENHEIT = 5 / 9, -32 * 5 / 9
_UNIT = lazy(
    r"\d[ -]?(mi|mph|feet|foot|ft|inch|yard|pound|lb|ounce|oz|gallon|acre|degree|°|℉)(?:le|e)?s?"
    r"(?![a-z])|\b\d0(s)\b|th[ -](century)"
)
# A factor and an offset, for each unit that translators convert to.
_CONVERSIONS: dict[str, list[tuple[float, float]]] = {
    "mi": [(1.609, 0)], "mph": [(1.609, 0)], "yard": [(0.914, 0)], "inch": [(2.54, 0), (25.4, 0)],
    "feet": [(0.305, 0), (30.5, 0)], "foot": [(0.305, 0), (30.5, 0)], "ft": [(0.305, 0)],
    "pound": [(0.454, 0)], "lb": [(0.454, 0)], "ounce": [(28.3, 0)], "oz": [(28.3, 0)],
    "gallon": [(3.79, 0)], "acre": [(0.405, 0)], "century": [(100, -100)],
    "degree": [_FAHRENHEIT, (5 / 9, 0)], "°": [_FAHRENHEIT], "℉": [_FAHRENHEIT], "s": [_FAHRENHEIT],
}  # fmt: skip
_MOST_COMPARED = 30

_Key = Callable[[Decimal], object]


def check(translation: Translation) -> Iterator[Remark]:
    original, translated = translation.original, translation.translated
    if original.is_latin and not has_any(original.prose, string.digits):
        return
    digits = _DIGITS().findall(original.prose)
    if not digits or sorted(digits) == sorted(_DIGITS().findall(translated.prose)):
        return
    lost = wanted = numerals_in(original.prose.replace("24/7", "    "))
    new = given = numerals_in(translated.prose)
    if _CLOCK().search(original.prose) or _CLOCK().search(translated.prose):
        codes = original.language.code, translated.language.code
        hours = 6 if any(code in _HOURS_FROM_SIX for code in codes) else 12
        lost = [_on_any_clock(numeral, original.prose, hours) for numeral in wanted]
        new = [_on_any_clock(numeral, translated.prose, hours) for numeral in given]
    keys = []
    for key in _keys(original, translated):
        keys.append(key)
        lost, new = _beyond(lost, new, key), _beyond(new, lost, key)
        if not _beyond_parts(lost, new, keys):
            return
    # A month that both sides name explains no number.
    ours, theirs = (Counter(spelt_numbers(s.prose, s.language)) for s in (original, translated))
    lost, new = (
        _beyond_parts(lost, new, keys, theirs - ours)[:_MOST_COMPARED],
        _beyond_parts(new, lost, keys, ours - theirs)[:_MOST_COMPARED],
    )
    is_converted = _converter(original, translated)
    converted = {each for pair in product(lost, new) if is_converted(*pair) for each in pair}
    new = [numeral for numeral in new if numeral not in converted]
    present = {value for numeral in given for value in (*numeral.values, *numeral.parts)}
    # "20.4 million" may have become "20 million 400 thousand".
    regrouped = new and _significant in keys
    spelt = spells_large_number(translated.prose, translated.language)
    # The minutes of a full hour come and go.
    as_many = sum(any(n.parts) for n in wanted) == sum(any(n.parts) for n in given)
    as_many |= len(wanted) == len(given)
    explained = converted | _times_in_words(translation, lost, new, present)
    for numeral in (each for each in lost if each not in explained):
        old = translation.source[slice(*numeral.span)]
        if rivals := [each for each in new if _alike(numeral, each, as_many)]:
            new.remove(rival := rivals[0])
            changed = translation.output[slice(*rival.span)]
            yield f"the source has {old} and the output has {changed}", rival.span
        elif (
            not regrouped
            and present.isdisjoint(numeral.values)
            and _needs_digits(numeral, spelt, bool(given))
            and not any(is_converted(numeral, other) for other in given[:_MOST_COMPARED])
        ):
            yield f"the source has {old} and the output lacks it"


def _on_any_clock(numeral: Numeral, text: str, hours: int) -> Numeral:
    """An hour, with its values in the morning and in the afternoon."""
    first, *minutes = numeral.parts
    if not minutes and 100 <= first < 1300 and first % 100 < 60:  # perhaps a time such as 0430
        return numeral._replace(parts=divmod(first, 100))
    if first > 24 or not _HOUR().match(text, numeral.span[0]):
        return numeral
    hour = int(first) % hours or hours
    values = () if any(minutes) else map(Decimal, range(hour, 25, hours))
    return Numeral(numeral.span, numeral.values.union(values), (Decimal(hour), *minutes))


def _times_in_words(
    translation: Translation, lost: list[Numeral], new: list[Numeral], present: set[Decimal]
) -> set[Numeral]:
    """The lost numerals of times that may have become "Viertel vor sieben" or "halb 7"."""
    hours = {value % 12 for value in present if value <= 24}
    has_fraction = _PART_OF_AN_HOUR().search(translation.translated.prose)
    spelt: set[Numeral] = set()
    for time in _TIME().finditer(translation.original.prose) if lost else ():
        hour, is_full = int(time[1]), time[0].endswith("00")
        by_next_hour = has_fraction and not is_full and (hour + 1) % 12 in hours
        if by_next_hour or not (new or hour % 12 in hours):
            spelt |= {each for each in lost if time.start() <= each.span[0] < time.end()}
    return spelt


def _keys(*sides: Side) -> Iterator[_Key]:
    """What stays the same of a number, in each way of rewriting it that the texts suggest."""
    yield Decimal
    if any(_SHORT_YEAR().search(side.prose) for side in sides):
        yield lambda value: value % 100 if 1900 <= value < 2100 else value
    if any(magnitude_words(side.language).search(side.prose) for side in sides):
        yield _significant


def _significant(value: Decimal) -> str:
    return f"{value:f}".replace(".", "").strip("0")


def _beyond(numerals: list[Numeral], others: list[Numeral], key: _Key) -> list[Numeral]:
    def readings(numeral: Numeral) -> list[object]:
        return [*dict.fromkeys(map(key, sorted(numeral.values)))] or [tuple(sorted(numeral.parts))]

    stock = Counter(each for other in others for each in readings(other))
    left = []
    for numeral in numerals:
        if match := [each for each in readings(numeral) if stock[each] > 0]:
            stock[match[0]] -= 1
        else:
            left.append(numeral)
    return left


def _beyond_parts(
    numerals: list[Numeral],
    others: list[Numeral],
    keys: list[_Key],
    spelt: Collection[Decimal] = (),
) -> list[Numeral]:
    """Dates, times and lists are matched group by group, also with numbers that are spelt."""
    if not numerals:
        return []
    wholes = {key(value) for value in spelt for key in keys}
    exact = [key for key in keys if key is not _significant]
    parts = {key(p) for p in [*spelt, *(p for n in others for p in n.parts)] for key in exact}

    def has(first: Decimal, *rest: Decimal) -> bool:
        return all(any(key(p) in parts for key in exact) for p in (first, *filter(None, rest)))

    def shapes(numeral: Numeral) -> set[object]:
        return {frozenset(Counter(map(key, numeral.parts)).items()) for key in exact}

    # Beside one with as many groups, such as another version, each group counts.
    sizes = {len(other.parts) for other in others} - {1}
    theirs = {shape for other in others if len(other.parts) > 1 for shape in shapes(other)}
    return [
        numeral
        for numeral in numerals
        if not (shapes(numeral) & theirs if len(numeral.parts) in sizes else has(*numeral.parts))
        and wholes.isdisjoint(key(value) for value in numeral.values for key in keys)
    ]


def _converter(original: Side, translated: Side) -> Callable[[Numeral, Numeral], bool]:
    """Whether a number is another one's imperial measure in metric units, or the reverse."""

    def lines_of(side: Side) -> set[tuple[float, float]]:
        units = {"".join(groups) for groups in _UNIT().findall(side.prose)}
        return {line for unit in units for line in _CONVERSIONS[unit]}

    lines = lines_of(original)
    if original.language.code != "en":
        lines |= {(1 / factor, -offset / factor) for factor, offset in lines_of(translated)}
    return lambda one, other: any(
        abs(factor * old + offset - new) <= 0.7 + 0.06 * new
        for factor, offset in lines
        for old, new in product(map(float, one.values), map(float, other.values))
    )


def _alike(one: Numeral, other: Numeral, as_many: bool) -> bool:
    """Whether one may stand for the other. A lone digit may as well stand for some word."""
    sizes, others = ({len(str(part)) for part in each.parts} for each in (one, other))
    short, long = sorted(each.span[1] - each.span[0] for each in (one, other))
    if short == 1:
        return as_many and long < 3
    if not any(one.parts):  # the minutes of a full hour
        return long == short
    return long - short < 2 or bool(sizes & others - {1}) or (as_many and short > 2)


def _needs_digits(numeral: Numeral, spelt: bool | None, has_digits: bool) -> bool:
    """Whether it is unlikely to have become words, such as "five", "noon" or "half an hour"."""
    digits = "".join(map(str, numeral.parts))
    if spelt is False:
        is_time = (
            len(numeral.parts) == 2 and numeral.parts[0] <= 24 and int(numeral.parts[1]) % 15 == 0
        )
        return Decimal(digits) > 24 and not is_time and digits not in ("25", "30", "50", "100")
    is_decade = len(digits) == 4 and digits.endswith("0")
    return len(digits.rstrip("0")) > (2 if has_digits else 3) and not is_decade
