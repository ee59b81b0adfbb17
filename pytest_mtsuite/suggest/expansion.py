"""Spelling out a pattern: the wordings that its author had in mind."""

import random
import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from pytest_mtsuite.text import normalise, normalise_pattern

MOST_WORDINGS = 120

T = TypeVar("T")

_PLAIN = r"[^\\()\[{|.?*+^$]"
# Wordings are evidence and no rule, so any rarer syntax may be read as a wildcard.
_TOKEN = re.compile(
    rf"""(?:(?P<text>(?:{_PLAIN}(?![?*+{{]))+|{_PLAIN}|\\\W)
    |\[(?P<letters>-?(?:[^\\\]^-]|\\\W)+-?)\]
    |(?P<edge>[$^]|\\[AbBZ]|\(\?[a-z-]+\))
    |(?P<open>\((?:\?(?:(?P<lookaround><?[=!])|[a-z-]*:|>|P?<\w+>))?)
    |(?P<close>\))
    |(?P<bar>\|)
    |\[\^?\]?(?>(?:\\.|[^\]])*)\]|\\(?:[pPN]\{{[^}}]*\}}|x..|u....)|\{{\{{[^}}]*\}}\}}|\\?.
    )(?:(?:(?P<optional>[?*]|\{{(?:0|0?,\d*)\}})|\+|\{{[^{{}}]*\}})[?+]?)?""",
    re.VERBOSE | re.DOTALL,
)


def wordings(patterns: Iterable[str]) -> list[str]:
    """Texts that the patterns ask for, with a space for each wildcard."""
    texts = {normalise(text) for pattern in patterns for text in _spelled_out(pattern)}
    return sorted(_some(sorted(texts - {""})))


def _spelled_out(pattern: str) -> list[str]:
    outer: list[tuple[re.Match[str], list[str], list[str]]] = []
    finished: list[str] = []  # the group's earlier alternatives
    current = [""]
    for token in _TOKEN.finditer(normalise_pattern(pattern)):
        if token["open"]:
            outer.append((token, finished, current))
            finished, current = [], [""]
        elif token["bar"]:
            finished, current = finished + current, [""]
        else:
            choices = _choices(token)
            if token["close"] and outer:
                inner = _some(finished + current)
                opening, finished, current = outer.pop()
                choices = [""] if opening["lookaround"] else inner
            current = _joined(current, [*choices, ""] if token["optional"] else choices)
    return [] if outer else _some(finished + current)


def _choices(token: re.Match[str]) -> list[str]:
    if token["letters"]:
        return re.findall(r"\\?(.)", token["letters"])
    return [token["text"].removeprefix("\\") if token["text"] else "" if token["edge"] else " "]


def _joined(starts: list[str], ends: list[str]) -> list[str]:
    picks = [divmod(n, len(ends)) for n in _some(range(len(starts) * len(ends)))]
    return [starts[start] + ends[end] for start, end in picks]


def _some(things: Sequence[T]) -> list[T]:
    if len(things) <= MOST_WORDINGS:
        return list(things)
    return random.Random(0).sample(things, MOST_WORDINGS)
