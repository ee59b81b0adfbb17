"""The columns of a suite that is a spreadsheet, under the titles that people give them."""

import re
from pathlib import Path

from pytest_mtsuite.errors import nearest
from pytest_mtsuite.files.tables import HEADER_WITHIN_ROWS, SEPARATORS, column_name
from pytest_mtsuite.suite.item import KEYS

_RULES = ("positive", "positive_all", "negative", "accept", "reject")
REPEATABLE = (*_RULES, "tags")

_REQUIRED = {
    "source": "'source', with the sentences to translate",
    "pair": "'direction', with a pair such as de-en in its first row",
}
_SYNONYMS = {
    "pair": "direction|langpair|lang pair|language pair|language direction",
    "id": "item id",
    "category": "categories",
    "phenomenon": "phenomena",
    "source": "source sentence|source text",
    "accept": "correct|correct translation|correct sentence|right translation|accepted"
    "|positive tokens",
    "reject": "incorrect|incorrect translation|incorrect sentence|rejected|negative tokens"
    "|wrong|wrong translation|wrong sentence",
    "positive": "positive regex|positive pattern",
    "negative": "negative regex|negative pattern",
    "tags": "tag",
}
_KEY_OF = {key.replace("_", " "): key for key in KEYS if key != "define"} | {
    title: key for key, titles in _SYNONYMS.items() for title in titles.split("|")
}
_LIKE_A_SOURCE = re.compile(
    r"((?!target|reference|translated|output|mt )\w+ )?sentences?|original|source \(\w+\)"
)


def bare_title(title: str) -> str:
    """``Correct_Translation (2)`` without its number and its punctuation."""
    return " ".join(re.findall(r"[^\W\d_]+", title))


def _known_key(name: str) -> str | None:
    """A title may be a plural, also one that ends in ``(s)``."""
    bare = bare_title(name)
    return _KEY_OF.get(bare) or _KEY_OF.get(bare.removesuffix("s").rstrip())


def key_of(name: str) -> str | None:
    """The item's key that a column fills. Any other column is the user's own."""
    key = _known_key(name)
    return key if key in REPEATABLE or not re.search(r"\d", name) else None


def keys_of(header: list[str]) -> list[str | None]:
    """Where no column is called source, the only one with a title like "French sentence" is it."""
    keys = [key_of(name) for name in header]
    likely = [n for n, name in enumerate(header) if not keys[n] and _LIKE_A_SOURCE.fullmatch(name)]
    if "source" not in keys and len(likely) == 1:
        keys[likely[0]] = "source"
    return keys


def header_faults(header: list[str]) -> list[str]:
    if {"key", "output", "verdict"} <= set(header):
        return ["this is a review queue, and no suite; move it out of the suites' folder"]
    keys = keys_of(header)
    faults = [
        f"the header needs a column {title}" for key, title in _REQUIRED.items() if key not in keys
    ]
    faults += [
        f"the header has two columns for the {key}"
        for key in dict.fromkeys(keys)
        if key and key not in REPEATABLE and keys.count(key) > 1
    ]
    return faults + [
        f"unknown column {name!r} (did you mean {meant!r}? If not, rename it)"
        for name, key in zip(header, keys, strict=True)
        if key is None and (meant := title_meant(name))
    ]


def title_meant(name: str) -> str | None:
    """A mistyped column of rules must not pass for one of the user's own."""
    meant = None if _known_key(name) else nearest(bare_title(name), _KEY_OF, cutoff=0.85)
    return meant if meant and _KEY_OF[meant] not in ("note", "meta", "description") else None


def is_header(names: list[str]) -> bool:
    """Two known titles are enough, so that a faulty header is reported and not passed over."""
    return len({key_of(name) for name in names} - {None}) > 1


def is_suite_header(names: list[str]) -> bool:
    """Outputs files and review sheets have some of a suite's columns too, but no rules."""
    has_rules = any(key_of(name) in _RULES for name in names)
    return is_header(names) and ("output" not in names or has_rules)


def text_header(path: Path) -> list[str]:
    """The header of a text file that is a table of items, whatever its encoding; else nothing."""
    with path.open("rb") as file:
        start = file.read(2**16).replace(b"\0", b"").decode(errors="ignore")
    lines = [line for line in start.splitlines()[: HEADER_WITHIN_ROWS + 1] if line.strip()]
    for number, line in enumerate(lines, 1):
        for separator in SEPARATORS:
            names = [column_name(title) for title in line.split(separator)]
            known = sum(key_of(name) is not None for name in names)
            in_prose = f"{separator} " in line and known <= len(names) / 2
            has_rows = any(separator in row for row in lines[number:])
            if is_header(names) and has_rows and not in_prose:
                return names
    return []
