"""A number that is lost or changed, however each language writes it."""

from collections import Counter
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import product

from pytest_mtsuite.checks.syntax import lazy
from pytest_mtsuite.checks.translation import Remark, Side, Translation
from pytest_mtsuite.languages.numerals import Numeral, magnitude_words, numerals_in, spells_large_number, spelt_numbers

_DIGITS = lazy(r"\d+(?:[.,]\d+)*")
_CLOCK = lazy(r"(?i)\d ?[ap]\.? ?m\b|\d[:.h]\d\d\b|\d ?(?:h\b|uhr|o.clock|[時点點시])")
_SHORT_YEAR = lazy(r"\d0(?:['’]?s|er)\b|\d\d[-–/]\d\d\b|\d/\d|['’]\d\d")
_DEGREES = lazy(r"[°º℃℉]|degree|\b\d0s\b")
_IMPERIAL = lazy(r"(?i)\d[ -]?(mi|mph|f[eo]{2}t|ft|inch|yard|pound|lb|ounce|oz|gallon|acre)(?:le|e)?s?\b")
_IN_METRIC = {
    "mi": [1.609], "mph": [1.609], "feet": [0.305, 30.5], "foot": [0.305, 30.5], "ft": [0.305],
    "inch": [2.54, 25.4], "yard": [0.914], "pound": [0.454], "lb": [0.454], "ounce": [28.3],
    "oz": [28.3], "gallon": [3.79], "acre": [0.405],
}  # fmt: skip
_MOST_COMPARED = 30

_Key = Callable[[Decimal], object]
_Line = tuple[float, float]
"""A factor and an offset."""


def check(translation: Translation) -> Iterator[Remark]:
    original, translated = translation.original, translation.translated
    digits = _DIGITS().findall(original.prose)
    if not digits or digits == _DIGITS().findall(translated.prose):
        return
    wanted, given = numerals_in(original.prose), numerals_in(translated.prose)
    both = f"{original.prose} {translated.prose}"
    lost, new, keys = wanted, given, []
    for key in _keys(both, original, translated):
        lost, new = _beyond(lost, new, key), _beyond(new, lost, key)
        keys.append(key)
        if not _beyond_parts(lost, new, keys):
            return
    lost, new = (
        _beyond_parts(lost, new, keys, translated)[:_MOST_COMPARED],
        _beyond_parts(new, lost, keys, original)[:_MOST_COMPARED],
    )
    lines = _conversions(both)
    converted = {n for pair in product(lost, new) if _converted(*pair, lines) for n in pair}
    lost, new = ([each for each in side if each not in converted] for side in (lost, new))
    present = {value for numeral in given for value in (*numeral.values, *numeral.parts)}
    # "20.4 million" may have become "20 million 400 thousand".
    regrouped = new and _significant in keys
    spelt = spells_large_number(translated.prose, translated.language)
    for numeral in lost:
        absent = present.isdisjoint(numeral.values)
        old = translation.source[slice(*numeral.span)]
        if rivals := [each for each in new if len(wanted) == len(given) or _alike(numeral, each)]:
            new.remove(rival := rivals[0])
            changed = translation.output[slice(*rival.span)]
            yield f"the source has {old} and the output has {changed}", rival.span
        elif absent and not regrouped and _needs_digits(numeral, spelt, bool(given)):
            if not any(_converted(numeral, other, lines) for other in given[:_MOST_COMPARED]):
                yield f"the source has {old} and the output lacks it"


def _keys(both: str, *sides: Side) -> Iterator[_Key]:
    """What stays the same of a number, in each way of rewriting it that the texts suggest."""
    yield Decimal
    if _CLOCK().search(both):
        yield lambda value: value % 12 if value <= 24 else value
    if _SHORT_YEAR().search(both):
        yield lambda value: value % 100 if 1900 <= value < 2100 else value
    if any(magnitude_words(side.language).search(side.prose) for side in sides):
        yield _significant


def _beyond(numerals: list[Numeral], others: list[Numeral], key: _Key) -> list[Numeral]:
    stock = Counter(each for other in others for each in {*map(key, other.values)})
    left = []
    for numeral in numerals:
        if match := [each for each in map(key, sorted(numeral.values)) if stock[each] > 0]:
            stock[match[0]] -= 1
        else:
            left.append(numeral)
    return left


def _beyond_parts(
    numerals: list[Numeral], others: list[Numeral], keys: list[_Key], words: Side | None = None
) -> list[Numeral]:
    """Dates, times and lists are matched group by group, also with numbers in ``words``."""
    values = [part for other in others for part in other.parts]
    if words and numerals:
        values += spelt_numbers(words.prose, words.language)
    stock = {key(value) for value in values for key in keys}

    def is_there(value: Decimal) -> bool:
        return any(key(value) in stock for key in keys)

    return [
        numeral
        for numeral in numerals
        if not any(map(is_there, numeral.values))
        and not all(is_there(part) for part in numeral.parts[:1] + (*filter(None, numeral.parts),))
    ]


def _significant(value: Decimal) -> str:
    return f"{value:f}".replace(".", "").strip("0")


def _conversions(both: str) -> set[_Line]:
    """From the imperial units that the texts name to metric ones."""
    lines = {(f, 0.0) for unit in _IMPERIAL().findall(both) for f in _IN_METRIC[unit.lower()]}
    if _DEGREES().search(both):
        lines |= {(5 / 9, -32 * 5 / 9), (5 / 9, 0)}
    return lines


def _converted(one: Numeral, other: Numeral, lines: set[_Line]) -> bool:
    return any(
        abs(factor * imperial + offset - metric) <= 0.6 + 0.12 * metric
        for x, y in product(map(float, one.values), map(float, other.values))
        for imperial, metric in ((x, y), (y, x))
        for factor, offset in lines
    )


def _alike(one: Numeral, other: Numeral) -> bool:
    sizes = [sum(len(str(part)) for part in numeral.parts) for numeral in (one, other)]
    return min(sizes) > 1 and abs(sizes[0] - sizes[1]) < 2


def _needs_digits(numeral: Numeral, spelt: bool | None, has_digits: bool) -> bool:
    """Whether it is unlikely to have become a word, such as "five", "noon" or "half an hour"."""
    digits = "".join(map(str, numeral.parts))
    if spelt is False:
        is_time = len(numeral.parts) == 2 and numeral.parts[0] <= 24 and numeral.parts[1] % 15 == 0
        return Decimal(digits) > 24 and not is_time and digits not in ("25", "30", "50", "100")
    is_decade = len(digits) == 4 and digits.endswith("0")
    return len(digits.rstrip("0")) > (2 if has_digits else 3) and not is_decade
