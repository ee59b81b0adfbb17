"""Language pairs, which are stored as they are spelt: ``de-en``, ``en-pt_BR``."""

import re
from collections.abc import Iterable
from functools import cache

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.languages.language import Language

_CODE = r"([a-z]{2,3})((?:_[a-z0-9]{2,8})*)"
_TO = " ?(?:-|–|->|>|→) ?"
_PAIR = re.compile(f"{_CODE}{_TO}{_CODE}", re.IGNORECASE | re.ASCII)
_WILDCARD = re.compile(rf"{_CODE}{_TO}\*", re.IGNORECASE | re.ASCII)
_BEFORE_SUBTAG = re.compile(r"-(?=(?:[A-Z][a-z]{3}|[A-Z]{2}|\d{3})\b)")


@cache
def parse_pair(text: str) -> str:
    """Also from ``DE-EN``, ``deen`` and ``en-pt-BR``."""
    typed = text.strip()
    if found := _PAIR.fullmatch(typed) or _PAIR.fullmatch(_BEFORE_SUBTAG.sub("_", typed)):
        return f"{found[1].lower()}{found[2]}-{found[3].lower()}{found[4]}"
    if found := re.fullmatch(r"([a-z]{2})([a-z]{2})", typed.lower()):
        return f"{found[1]}-{found[2]}"
    raise ValueError(f"{text!r} is not a language pair such as de-en or en-pt_BR")


def parse_pairs(pairs: Iterable[str]) -> tuple[str, ...]:
    """The values of an option, each of which may be a list with commas."""
    try:
        return tuple(dict.fromkeys(parse_pair(each) for text in pairs for each in text.split(",")))
    except ValueError as error:
        raise MtsuiteError(f"the option pair: {error}") from None


def parse_pair_or_wildcard(text: str) -> str:
    """Also ``en-*``, which stands for every pair from English."""
    if found := _WILDCARD.fullmatch(text.strip()):
        return f"{found[1].lower()}{found[2]}-*"
    return parse_pair(text)


def is_wildcard(pair: str) -> bool:
    return pair.endswith("*")


def stands_for(written: str, pair: str) -> bool:
    """``en-*`` stands for ``en_GB-ja`` and ``eng-jpn`` too, but ``zh-*`` not for ``zh_TW-en``."""
    if not is_wildcard(written):
        return written == pair
    ours, theirs = languages_of(written)[0], languages_of(pair)[0]
    same = (ours.code, ours.script) == (theirs.code, theirs.script)
    return same and ours.region in ("", theirs.region)


def languages_of(pair: str) -> tuple[Language, Language]:
    source, _, target = pair.partition("-")
    return Language.of(source), Language.of(target)


def fill_in_pair(template: str, pair: str) -> str:
    """Replace ``{pair}``, ``{source}`` and ``{target}``, and leave other braces alone."""
    source, target = pair.split("-")
    return template.replace("{pair}", pair).replace("{source}", source).replace("{target}", target)
