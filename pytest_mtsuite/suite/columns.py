"""The columns of a suite that is a spreadsheet, under the titles that people give them."""

import re
import unicodedata

from pytest_mtsuite.errors import nearest
from pytest_mtsuite.languages import Language
from pytest_mtsuite.suite.item import KEYS, PATTERN_KEYS

RULES = (*PATTERN_KEYS, "accept", "reject")
REPEATABLE = (*RULES, "tags")
ONCE_META = ("reference", "group")
"""Columns that were the user's own in the first release, and so are in ``meta`` too."""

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
_NEWER = (*ONCE_META, "checks")
"""Only these very titles are ours, since older sheets have "references" or "check"."""
_LANGUAGE_CODE = re.compile(
    r"(?!(?:src|new|man|sub|tag)$)[a-z]{2,3}([-_]([a-z]{2}|[a-z]{4}|\d{3})){0,2}"
)
_NO_COLUMNS = ("define", "since")
_KEY_OF = {key.replace("_", " "): key for key in KEYS if key not in _NO_COLUMNS} | {
    title: key for key, titles in _SYNONYMS.items() for title in titles.split("|")
}
_RULE_TITLES = {
    "negative": "forbid(den)?|prohibited|banned|disallowed|avoid|black ?list|block ?list|unwanted"
    "|(must|should|may|does|do) ?(not|n ?t)|not (allowed|contains?)|never|negative|excludes?"
    "|anti ?pattern|fail (if|on|regex|pattern)",
    "reject": "incorrect|wrong|reject(ed)?|unacceptable|not (correct|acceptable)|contrastive"
    "|(bad|false)( translation| output| sentence| example|$)",
    "positive": "must|should|required|mandatory|contains?|includes?|positive|white ?list|regexp?"
    "|regular expression|pattern$|keyword|pass (if|on|regex|pattern)|assert(ion)?"
    "|expected (word|term|pattern|regex|phrase)",
    "accept": "correct|accept(ed|able)?|expect(ed)?|allowed|alternative translation"
    "|(good|right|valid)( translation| output| sentence| answer|$)",
    "ignore_case": "case (in)?sensitiv(e|ity)|(ignore|match) ?case|casesensitive",
    "critical": "critical|blocker|blocking|must pass",
    "if_none": "if (none|neither|no match)",
    "if_both": "if both",
    "context": r"context(?= ?$)|(previous|preceding) (sentence|context)|source context",
}
_HOW_TO_STATE = {
    "negative": "patterns that fail an output go in 'negative'",
    "reject": "wrong sentences go in 'incorrect'",
    "positive": "patterns that pass an output go in 'positive' or 'positive_all'",
    "accept": "right sentences go in 'correct', and patterns in 'positive'",
    "ignore_case": "case counts, unless a column 'ignore_case' says yes",
    "critical": "write critical in a column 'tags'",
}
_REMARK = re.compile(r"^output\b|\b(meta|note|comment|remark|reason|why|by|date|count)s?\b")
_LIKE_A_SOURCE = re.compile(
    r"((?!target|reference|translated|output|mt )\w+ )?sentences?|original|source \(\w+\)"
)


def bare_title(title: str) -> str:
    """``Correct_Translation (2)`` without its number and its punctuation."""
    return " ".join(re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", title)))


def _known_key(name: str) -> str | None:
    """A title may be a plural, also one that ends in ``(s)``."""
    bare = bare_title(name)
    return _KEY_OF.get(bare) or _KEY_OF.get(bare.removesuffix("s").rstrip())


def key_of(name: str) -> str | None:
    """The item's key that a column fills. Any other column is the user's own."""
    key = _known_key(name)
    if key in _NEWER:
        return key if name == key else None
    return key if key in REPEATABLE or not re.search(r"\d", name) else None


def keys_of(header: list[str]) -> list[str | None]:
    """Where no column is called source, the only one with a title like "French sentence" is it."""
    keys = [key_of(name) for name in header]
    likely = [n for n, name in enumerate(header) if not keys[n] and _LIKE_A_SOURCE.fullmatch(name)]
    if "source" not in keys and len(likely) == 1:
        keys[likely[0]] = "source"
    return [None if key in _NEWER and key in keys[:n] else key for n, key in enumerate(keys)]


def language_columns(header: list[str]) -> list[int]:
    """``id`` and ``no`` number the rows, unless they follow the only other language."""
    columns = [
        column
        for column, name in enumerate(header)
        if _LANGUAGE_CODE.fullmatch(name) and Language.of(name).name
    ]
    sure = [column for column in columns if header[column] not in ("id", "no")]
    return sure if len(sure) != 1 else columns[columns.index(sure[0]) :]


def is_bilingual(names: list[str]) -> bool:
    """Whether language codes head the sources and their translations."""
    has_ours = any(name.startswith("output") or key_of(name) == "source" for name in names)
    return not has_ours and len(language_columns(names)) > 1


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
    own = [name for name, key in zip(header, keys, strict=True) if key is None]
    return faults + list(filter(None, map(_fault_of_own, own)))


def _fault_of_own(name: str) -> str | None:
    if meant := _misspelt(name):
        return f"unknown column {name!r} (did you mean {meant!r}? If not, rename it)"
    if rule := rule_meant(name):
        how = _HOW_TO_STATE.get(rule, f"give one column {rule!r}")
        return f"the column {name!r} would not count ({how}; or call it 'note on {name}')"
    return None


def title_meant(name: str) -> str | None:
    """A column of rules that is mistyped, or named in other words, is not the user's own."""
    return _misspelt(name) or rule_meant(name)


def _misspelt(name: str) -> str | None:
    meant = None if _known_key(name) else nearest(bare_title(name), _KEY_OF, cutoff=0.85)
    harmless = ("note", "meta", "description", "terms", *_NEWER)
    return meant if meant and _KEY_OF[meant] not in harmless else None


def rule_meant(name: str) -> str | None:
    """The kind of rule that a title starts with."""
    title = re.sub(r"^(also|other|more|is|alternative(?! translation)) ", "", bare_title(name))
    if _REMARK.search(title):
        return None
    starts = {rule: re.match(rf"(?:{words})s?\b", title) for rule, words in _RULE_TITLES.items()}
    lengths = {rule: start.end() for rule, start in starts.items() if start}
    return max(lengths, key=lengths.__getitem__, default=None)


def is_header(names: list[str]) -> bool:
    """Two known titles are enough, so that a faulty header is reported and not passed over."""
    return len({key_of(name) for name in names} - {None}) > 1


def is_suite_header(names: list[str]) -> bool:
    """Outputs files and review sheets have some of a suite's columns too, but no rules."""
    has_rules = any((key_of(name) or rule_meant(name)) in RULES for name in names)
    return is_header(names) and ("output" not in names or has_rules)
