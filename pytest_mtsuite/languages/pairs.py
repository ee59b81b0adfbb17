"""Language pairs, which are stored as they are spelt: ``de-en``, ``en-pt_BR``."""

import re
from functools import cache

from pytest_mtsuite.languages.language import Language

_CODE = r"([a-z]{2,3})((?:_[a-z0-9]{2,8})*)"
_PAIR = re.compile(rf"{_CODE} ?(?:-|–|->|>|→) ?{_CODE}", re.IGNORECASE | re.ASCII)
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


def languages_of(pair: str) -> tuple[Language, Language]:
    source, _, target = pair.partition("-")
    return Language.of(source), Language.of(target)


def fill_in_pair(template: str, pair: str) -> str:
    """Replace ``{pair}``, ``{source}`` and ``{target}``, and leave other braces alone."""
    source, target = pair.split("-")
    return template.replace("{pair}", pair).replace("{source}", source).replace("{target}", target)
