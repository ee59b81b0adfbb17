"""Keeping keys out of error messages."""

import os
import re
from collections.abc import Iterable
from urllib.parse import unquote

_SECRET_NAME = r"key|token|secret|passw|credential|auth|bearer"
_SHORTEST_SECRET = 6


def redact(message: str, secrets: Iterable[str] = ()) -> str:
    """Blot out the given texts, and the values of variables that are named like secrets."""
    named = [value for name, value in os.environ.items() if re.search(_SECRET_NAME, name, re.I)]
    for secret in sorted({*secrets, *named}, key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET:
            message = message.replace(secret, "***")
    return message


def secrets_in_url(url: str) -> list[str]:
    """An address's login, and the values of its query."""
    parts = [*re.findall(r"//([^/@:]*):?([^/]*)@", url), re.findall(r"[?&][^=&]*=([^&#]+)", url)]
    return [form for secrets in parts for secret in secrets for form in (secret, unquote(secret))]


def secrets_in(command: str) -> list[str]:
    """A command's text, and those of its words that look like a key or a password."""
    word = r"""[^\s"'&]+"""
    after_name = rf"""(?=(?:{_SECRET_NAME})[\w-]*["']?[\s=:]+["']?({word}))"""
    login = r"""(?:://|(?:-u|--user)[\s=]+["']?)[^\s/:@]+:([^\s"'@]+)"""
    opaque = r"(?<![\w./-])(?=[\w-]*\d)(?=[\w-]*[A-Za-z])[\w-]{16,}(?![\w./-])"
    found = [re.findall(pattern, command, re.I) for pattern in (after_name, login, opaque)]
    return [command, *(secret for secrets in found for secret in secrets)]
