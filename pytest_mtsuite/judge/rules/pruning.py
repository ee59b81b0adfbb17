"""Cutting a pattern down to the alternatives that one sentence could match.

Compiling a pattern costs a hundred times as much as searching with it, and a run on one system
uses most patterns once. An alternative that needs a word which the sentence lacks cannot match,
so leaving it out changes neither whether the pattern matches nor where.
"""

import re
from functools import lru_cache
from typing import NamedTuple

_MOST_DEPTH = 15
"""Deeper patterns are left whole."""
_ESCAPED_MARK = r"\\[\x20-\x2f\x3a-\x40\x5b\x5d-\x60\x7b-\x7e]"
_SAFE_ESCAPE = rf"{_ESCAPED_MARK}|\\[wWdDsS\\]|\\p\{{L[lu]?\}}"
_RISING = "|".join(f"{low}{{0}}[{low}-9]" for low in range(10))
"""Two digits in order, with a place for the mark between them."""
_CLASS_MEMBER = rf"a-z|A-Z|{_RISING.format('-')}|[^\\\[\]-]|{_SAFE_ESCAPE}"
_QUANTIFIER = rf"(?:[?*+]|\{{(?:[0-9],?|[0-9],[1-9][0-9]|{_RISING.format(',')})\}})\??"
_CHARACTER = rf"(?:[^\\()\[\]{{}}|.?*+^$]|{_ESCAPED_MARK})"
_SET = rf"(?:\.|(?!{_ESCAPED_MARK})(?:{_SAFE_ESCAPE})|\[\^?+-?+(?>(?:{_CLASS_MEMBER})+)-?\])"
_NO_BRACKET = r"[^()\\[]++|\\.|\[(?>(?:[^\]\\]|\\.)+)\]"
_BALANCED = rf"(?>(?:{_NO_BRACKET}|\(" * _MOST_DEPTH + "(?!)" + r"\))*)" * _MOST_DEPTH

# Only syntax that is surely valid, and that means the same wherever it stands, is a token.
_TOKEN = re.compile(
    rf"""(?P<literal>(?:{_CHARACTER}(?![?*+{{]))+)
    |(?P<bar>\|)
    |(?P<group>(?P<opening>\((?>\?(?::|-i:|<?[=!])|))
      (?P<inner>{_BALANCED})(?P<closing>\)(?:{_QUANTIFIER})?))
    |(?P<other>(?:\\[bB]|[$^]|{_CHARACTER}{_QUANTIFIER}|{_SET}(?:{_QUANTIFIER})?)+)
    |(?P<unknown>.)""",
    re.VERBOSE | re.DOTALL,
)


class _Alternative(NamedTuple):
    needs: list[str]
    """The texts that a sentence must have, outside any group."""
    pieces: list["str | _Group"]


class _Group(NamedTuple):
    opening: str
    alternatives: list[_Alternative]
    closing: str


def prune(pattern: str, sentence: str, ignore_case: bool) -> str | None:
    """An equivalent pattern for this sentence, or None if it cannot match at all."""
    if ignore_case:
        if re.search("[İı]", pattern + sentence):
            return pattern  # regex pairs the Turkish i's in a way that casefold does not
        sentence = sentence.casefold()
    if (alternatives := _parsed(pattern, ignore_case)) is None:
        return pattern
    kept = _possible(alternatives, sentence)
    return "|".join(kept) if kept else None


@lru_cache(maxsize=2**15)
def _parsed(pattern: str, ignore_case: bool) -> list[_Alternative] | None:
    """None for a pattern that is to be left whole. A fragment that many share is parsed once."""
    found = [_Alternative([], [])]
    for token in _TOKEN.finditer(pattern):
        kind, text = token.lastgroup, token[0]
        if kind == "literal":
            found[-1].needs.append((text.casefold() if ignore_case else text).replace("\\", ""))
            found[-1].pieces.append(text)
        elif kind == "other":
            found[-1].pieces.append(text)
        elif kind == "bar":
            found.append(_Alternative([], []))
        elif kind == "group" and (inner := _parsed(token["inner"], ignore_case)):
            found[-1].pieces.append(_Group(token["opening"], inner, token["closing"]))
        else:
            return None
    return found


def _possible(alternatives: list[_Alternative], sentence: str) -> list[str]:
    kept = []
    for needs, pieces in alternatives:
        for text in needs:
            if text not in sentence:
                break
        else:
            if (whole := _joined(pieces, sentence)) is not None:
                kept.append(whole)
    return kept


def _joined(pieces: list[str | _Group], sentence: str) -> str | None:
    whole = ""
    for piece in pieces:
        if (text := piece if isinstance(piece, str) else _group(piece, sentence)) is None:
            return None
        whole += text
    return whole


def _group(group: _Group, sentence: str) -> str | None:
    opening, alternatives, closing = group
    kept = _possible(alternatives, sentence)
    if len(kept) == 1 and opening in ("(", "(?:") and closing == ")":
        return kept[0]  # so that plain words are left, which need no compiling
    if kept:
        return f"{opening}{'|'.join(kept)}{closing}"
    needs_no_match = opening.endswith("!") or closing.startswith((")?", ")*", "){0"))
    return "" if needs_no_match else None
