"""Telling secrets by their names, and keeping them out of all that is shown or stored."""

import json
import os
import re
from collections.abc import Iterable, Sequence
from functools import cache
from urllib.parse import quote, quote_plus, unquote

_SECRET_WORD = re.compile(
    r"(?!(?:mon|don|tur|hot|hoc|joc|whis)key)\w*keys?|\w*(?:token|secrets?|passw(?:or)?d)"
    r"|pass(?:phrase)?|pat|credentials?|o?auth|authori[sz]ation|bearer"
)
# As in --bos-token, SORT_KEY and AUTH_MODE.
_HARMLESS_BEFORE = re.compile(
    r"max|min|num|per|[be]os|pad|unk|sep|cls|mask|lang(?:uage)?|source|src|target|tgt|trg|start"
    r"|end|stop|special|prefix|domain|sort|cache|first|second|single|multi"
)
_HARMLESS_AFTER = re.compile(
    r"file|path|dir|sock|type|mode|method|limit|count|size|length|budget|penalty|terms?|words?"
    r"|ids|enabled|required|name|through|rate"
)
_HINT = re.compile("key|token|secret|passw|auth", re.IGNORECASE)
_SHORTEST_SECRET = 6
_SHORTEST_OPAQUE = 16


@cache
def says_secret(name: str) -> bool:
    """Whether a variable's or a parameter's name does. ``AUTHOR`` and ``MAX_TOKENS`` do not."""
    words = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]
    return any(
        _SECRET_WORD.fullmatch(word)
        and not _HARMLESS_BEFORE.fullmatch(before)
        and not _HARMLESS_AFTER.fullmatch(after)
        for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False)
    )


def known_secrets(given: Iterable[str] = ()) -> list[str]:
    """These and the environment's, also as an address or JSON spells them. Longest first."""
    secrets = {*given}
    for name, value in os.environ.items():
        if says_secret(name):
            secrets |= {value, *value.splitlines()}
        elif _HINT.search(name):
            secrets.update(opaque_words(value))
        secrets.update(re.findall(r"://[^\s/:@]*:([^\s/]+)@", value))
    forms = {
        form
        for secret in map(str.strip, secrets)
        if len(secret) >= _SHORTEST_SECRET
        for raw in [secret.encode(errors="replace")]
        for form in (secret, quote(raw), quote_plus(raw), json.dumps(secret)[1:-1])
    }
    return sorted(forms, key=lambda form: (-len(form), form))


def redact(message: str, secrets: Iterable[str] = ()) -> str:
    """Blot out the given texts, and the values of variables that are named like secrets."""
    for secret in known_secrets(secrets):
        message = message.replace(secret, "***")
    return message


def gives_away(output: str, sent: str, secrets: Sequence[str]) -> bool:
    """A password such as ``password`` is also a word, and what was sent is no secret."""
    return any(
        secret in output and secret not in sent and not _is_ordinary(secret) for secret in secrets
    )


def secrets_in_url(url: str) -> list[str]:
    """An address's login, and the values of its query."""
    parts = [*re.findall(r"//([^/@:]*):?([^/]*)@", url), re.findall(r"[?&][^=&]*=([^&#]+)", url)]
    return [form for secrets in parts for secret in secrets for form in (secret, unquote(secret))]


def secret_arguments(command: str) -> list[str]:
    """What fills a login, or a parameter that is named like a secret, as it is typed."""
    value = r"""["']?((?:\$\{[^}]*\}|[^\s"'&|;,)}])+)"""
    scheme = r"""(?:["']?(?:Bearer|Basic|Token|[\w-]+-Key)\s+)?"""
    parameter = r"""(?<![\w-])(?=(-[\w-]+(?=\s+[^\s-])|[\w-]+(?=\\?["']?\s*[=:])|Bearer)"""
    named = re.findall(rf"""{parameter}\\?["']?[\s=:]+\\?{scheme}{value})""", command, re.I)
    logins = re.findall(r"""(?:://|(?:-u|--user)[\s=]+["']?)[^\s/:@]+:["']?([^\s"'@]+)""", command)
    return [text.rstrip("\\") for name, text in named if says_secret(name)] + logins


def opaque_words(command: str) -> list[str]:
    """Those that may be keys, though nothing says so."""
    return re.findall(r"(?<![\w./-])(?=[\w-]*\d)(?=[\w-]*[A-Za-z])[\w-]{16,}(?![\w./-])", command)


def _is_ordinary(text: str) -> bool:
    is_word = text.replace("-", "").isalpha() and (text.islower() or text.istitle())
    return len(text) < _SHORTEST_OPAQUE and is_word
