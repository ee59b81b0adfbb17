"""An item and its rules, checked in the same way whichever format it came from."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from operator import attrgetter
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pytest_mtsuite.errors import InputError, nearest, place, unknown
from pytest_mtsuite.files.tables import WORKBOOKS
from pytest_mtsuite.languages.fragments import check_fragments
from pytest_mtsuite.languages.pairs import parse_pair_or_wildcard
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.suite.term import Term, parse_terms
from pytest_mtsuite.text import digest, normalise, one_line, snake_case

MAX_PATTERN_LENGTH = 100_000
_LONGEST_READABLE = 200

PATTERN_KEYS = ("positive", "positive_all", "negative")
RULE_KEYS = (*PATTERN_KEYS, "ignore_case", "if_none", "if_both", "exact", "checks", "terms")
"""The keys that an item's rules read, and that so belong to their signature."""
ItemKey = tuple[str, str]

_FRAGMENT = re.compile(r"\{\{([^\W\d][\w-]*)\}\}")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Input(NamedTuple):
    """What a system translates. Labels, guesses, baselines and the cache hold for one input."""

    source: str
    context: str


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    """One sentence that tests one phenomenon. Its identity is its pair and id."""

    pair: str
    id: str
    source: str
    category: str
    phenomenon: str
    positive: tuple[str, ...] = ()
    positive_all: tuple[str, ...] = ()
    negative: tuple[str, ...] = ()
    accept: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    ignore_case: bool = False
    if_none: Literal["undecided", "fail", "pass"] = "undecided"
    if_both: Literal["undecided", "fail"] = "undecided"
    exact: bool = False
    checks: tuple[str, ...] = ()
    """The names of the checks that are its rule, or just ``all``."""
    terms: tuple[Term, ...] = ()
    """Its own, and those that the glossaries of the settings give it."""
    reference: str = ""
    """Someone's translation, for the gate on chrF. Unlike ``accept`` it decides no verdict."""
    group: str = ""
    """The items of a pair that share it also count as one, which is right only if all are."""
    since: int = 1
    """The edition of a bundled suite that brought it."""
    context: str = ""
    tags: tuple[str, ...] = ()
    description: str = ""
    note: str = ""
    meta: Mapping[str, Any] = field(default_factory=dict)
    path: Path = Path()
    line: int = 1
    sheet: str = ""
    """Empty unless its workbook has several sheets of items."""

    def __repr__(self) -> str:
        return f"<Item {self.pair} {self.id}: {self.source!r}>"

    @property
    def key(self) -> ItemKey:
        return self.pair, self.id

    @property
    def outline(self) -> tuple[str, ...]:
        """The groups that it is in, the widest first."""
        return self.pair, self.category, self.phenomenon

    @property
    def name(self) -> str:
        """For messages. Nobody can find a made-up id in their spreadsheet."""
        return repr(self.source) if self.has_made_up_id else self.id

    @property
    def place(self) -> str:
        return place(self.path, self.line) + (f" (sheet {self.sheet!r})" if self.sheet else "")

    @property
    def patterns(self) -> tuple[str, ...]:
        return self.positive + self.positive_all + self.negative

    @property
    def has_made_up_id(self) -> bool:
        return re.fullmatch(r"s[0-9a-f]{11}", self.id) is not None

    @property
    def is_from_spreadsheet(self) -> bool:
        return self.path.suffix.lower() in (".csv", ".tsv", ".txt", *WORKBOOKS)

    @property
    def input(self) -> Input:
        return Input(one_line(self.source), self.context.strip())

    def has_input(self, source: str, context: str | None = None) -> bool:
        """A context of None was never recorded, and fits any."""
        return _same(source, self.source) and (context is None or _same(context, self.context))

    def as_judged(self, text: str) -> str:
        return text if self.exact else normalise(text)

    def comparable(self, sentence: str) -> str:
        """The form in which two sentences count as the same for this item."""
        return self.as_judged(sentence).lower() if self.ignore_case else self.as_judged(sentence)

    def has_tag(self, tag: str) -> bool:
        return bool(self.tags) and tag in map(snake_case, self.tags)

    def error(self, cause: str) -> InputError:
        return InputError(self.path, self.line, in_sheet(self.sheet, cause))


def in_sheet(sheet: str, cause: str) -> str:
    return f"sheet {sheet!r}: {cause}" if sheet else cause


def _same(one: str, other: str) -> bool:
    return one == other or normalise(one) == normalise(other)


def by_pair(items: Iterable[Item]) -> dict[str, list[Item]]:
    return grouped(items, attrgetter("pair"))


def made_up_id(*texts: str) -> str:
    """An id that depends on what an item says, and not on where it stands."""
    return f"s{digest(*map(normalise, texts))[:11]}"  # a spreadsheet would take 12e345 for a number


def id_in_use(first: Item) -> str:
    return f"the {first.pair} id {first.id!r} is already used at {first.place}"


def make_item(
    fields: Mapping[str, Any],
    path: Path,
    line: int,
    lines: Mapping[str, int] | None = None,
    sheet: str = "",
) -> Item:
    """Check an item given as the keys of the YAML format. ``lines`` has each key's own line."""
    values: dict[str, Any] = {}
    fragments = fields.get("define") or {}
    for key, value in fields.items():
        try:
            if parse := _PARSERS.get(key):
                values[key] = parse(value)
            elif key in PATTERN_KEYS:
                values[key] = _patterns(value, fragments, keep_empty=key == "positive_all")
            elif key != "define":
                raise InputError(path, line, unknown("key", key, KEYS))
        except ValueError as error:
            raise InputError(path, (lines or {}).get(key, line), f"{key}: {error}") from None
    for key in ("pair", "id", "source", "category", "phenomenon"):
        if key not in values:
            raise InputError(path, line, f"this item has no {key}")
    return Item(path=path, line=line, sheet=sheet, **values)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("must be one text; put it in single quotes if it holds [ ] { } or a colon")
    return value


def _texts(value: object) -> tuple[str, ...]:
    if isinstance(value, (list, tuple)):
        return tuple(map(_text, value))
    return (_text(value),) if value else ()


def is_blank(text: str) -> bool:
    return not text.strip().strip("\ufeff\u200b")


def _source(value: object) -> str:
    if is_blank(text := _text(value)):
        raise ValueError("is blank")
    return text


def _name(value: object) -> str:
    return _checked_name(_text(value))


@lru_cache(maxsize=2**10)  # many items in a row have the same category and phenomenon
def _checked_name(text: str) -> str:
    name = normalise(_source(text))
    if not name.isprintable() and re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", name):
        raise ValueError(f"{name!r} holds a control character")
    return name


def _listed(value: object) -> list[str]:
    words = [word for text in _texts(value) for word in re.split(r"[,;|\n，；、]", text)]
    return [word for word in words if word.strip()]


def _checks(value: object) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(map(snake_case, _listed(value))))
    return ("all",) if "all" in names else names


def _tags(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_tag, _listed(value))))


@cache
def _tag(text: str) -> str:
    """An item that was meant to be critical must not pass for an ordinary one."""
    words = snake_case(text).split("_")
    meant = any(
        nearest(word, ["critical"], cutoff=0.85)
        for word in words
        if not word.startswith(("un", "non"))
    )
    if meant and words != ["critical"] and not {"non", "not"} & set(words):
        cause = "write it as just 'critical', with a comma before other tags, or rename it"
        raise ValueError(f"is {text.strip()!r} meant to make the item critical? If so, {cause}")
    return _name(text)


def _edition(value: object) -> int:
    if not re.fullmatch(r"[1-9]\d{0,3}", str(value).strip()):
        raise ValueError("must be the number of an edition, such as 2")
    return int(str(value))


def _truth(value: object) -> bool:
    return _TRUTH[_choice(str(value), *_TRUTH)]


def _choice(value: object, *choices: str) -> str:
    word = _text(value).strip().lower()
    if word not in choices:
        raise ValueError(unknown("value", word, choices))
    return word


def _meta(value: object) -> Mapping[str, Any]:
    if value and not isinstance(value, Mapping):
        raise ValueError("must be a mapping, such as {origin: ticket 12}")
    return dict(value) if isinstance(value, Mapping) else {}


class _Written(str):
    """A pattern that is too long to read with its fragments written out."""

    text: str


def readable(pattern: str) -> str:
    return pattern.text if isinstance(pattern, _Written) else pattern


def _patterns(value: object, fragments: Mapping[str, Any], keep_empty: bool) -> tuple[str, ...]:
    return tuple([_pattern(text, fragments) for text in _texts(value) if text or keep_empty])


def _pattern(text: str, fragments: Mapping[str, Any]) -> str:
    pattern = _expand(text, fragments, ())
    if "{{" in text:
        check_fragments(pattern)
        if len(pattern) > max(len(text), _LONGEST_READABLE):
            pattern = _Written(pattern)
            pattern.text = text
    return pattern


def _expand(pattern: str, fragments: Mapping[str, Any], within: tuple[str, ...]) -> str:
    if "\b" in pattern:
        raise ValueError(r"in double quotes \b is a backspace; put the pattern in single quotes")
    pattern = pattern.rstrip("\n")  # which YAML adds to a block scalar
    if "{{" in pattern:
        pattern = _with_fragments(pattern, fragments, within)
    _check_length(len(pattern))
    return pattern


def _with_fragments(pattern: str, fragments: Mapping[str, Any], within: tuple[str, ...]) -> str:
    length = len(pattern)

    def fragment(found: re.Match[str]) -> str:
        nonlocal length
        name = found[1]
        if name not in fragments:
            raise ValueError(unknown("fragment", name, fragments) + r" (literal braces are \{ \})")
        if name in within or len(within) > 20:
            raise ValueError(f"the fragment {name!r} refers to itself, or is nested too deeply")
        choices = [_expand(text, fragments, (*within, name)) for text in _texts(fragments[name])]
        if not any(choices):
            raise ValueError(f"the fragment {name!r} is empty")
        length += sum(map(len, choices)) + len("(?:)") - len(found[0])
        _check_length(length)
        return f"(?:{'|'.join(choices)})"

    return _FRAGMENT.sub(fragment, pattern)


def _check_length(length: int) -> None:
    if length > MAX_PATTERN_LENGTH:
        raise ValueError(f"longer than the limit of {MAX_PATTERN_LENGTH:,} characters")


_pair = cache(parse_pair_or_wildcard)
_PARSERS: dict[str, Any] = {
    "pair": lambda value: _pair(_text(value)),
    "id": _name,
    "source": _source,
    "category": _name,
    "phenomenon": _name,
    "accept": _texts,
    "reject": _texts,
    "ignore_case": _truth,
    "exact": _truth,
    "checks": _checks,
    "terms": parse_terms,
    "reference": _text,
    "group": lambda value: _name(value) if value else "",
    "since": _edition,
    "if_none": lambda value: _choice(value, "undecided", "fail", "pass"),
    "if_both": lambda value: _choice(value, "undecided", "fail"),
    "context": _text,
    "tags": _tags,
    "description": _text,
    "note": _text,
    "meta": _meta,
}
KEYS = (*_PARSERS, *PATTERN_KEYS, "define")
