"""Cutting a pattern down to the alternatives that one sentence could match.

Compiling a pattern costs a hundred times as much as searching with it, and a run on one system
uses most patterns once. An alternative that needs a word which the sentence lacks cannot match,
so leaving it out changes neither whether the pattern matches nor where.
"""

import re
from functools import lru_cache

_MOST_DEPTH = 50
"""Whether a deeper pattern is valid is for the compiler to say."""
_SAFE_ESCAPE = r"\\[wWdDsS\x20-\x2f\x3a-\x40\x5b-\x60\x7b-\x7e]|\\p\{L[lu]?\}"
_RISING = "|".join(f"{low}{{0}}[{low}-9]" for low in range(10))
"""Two digits in order, with a place for the mark between them."""
_CLASS_MEMBER = rf"a-z|A-Z|{_RISING.format('-')}|[^\\\[\]-]|{_SAFE_ESCAPE}"
_QUANTIFIER = rf"(?:[?*+]|\{{(?:[0-9],?|[0-9],[1-9][0-9]|{_RISING.format(',')})\}})\??"
_PLAIN = r"[^\\()\[\]{}|.?*+^$]"

# Only syntax that is surely valid, and that means the same wherever it stands, is a token.
_TOKEN = re.compile(
    rf"""(?P<literal>(?:{_PLAIN}(?![?*+{{]))+)
    |(?P<bar>\|)
    |(?P<open>\((?:\?(?::|-i:|<?[=!]))?)
    |(?P<close>\)(?:{_QUANTIFIER})?)
    |(?P<other>\\[bB]|[$^]
      |(?:{_PLAIN}|\.|{_SAFE_ESCAPE}|\[\^?+-?+(?:{_CLASS_MEMBER})++-?\])(?:{_QUANTIFIER})?)
    |(?P<unknown>.)""",
    re.VERBOSE | re.DOTALL,
)


def prune(pattern: str, sentence: str, ignore_case: bool) -> str | None:
    """An equivalent pattern for this sentence, or None if it cannot match at all."""
    if ignore_case:
        if re.search("[İı]", pattern + sentence):
            return pattern  # regex pairs the Turkish i's in a way that casefold does not
        sentence = sentence.casefold()
    literals = _parsed(pattern, ignore_case)[1]
    return _pruned(pattern, ignore_case, frozenset([each for each in literals if each in sentence]))


@lru_cache(maxsize=2**13)
def _parsed(pattern: str, ignore_case: bool) -> tuple[list[tuple[str | None, str]], set[str]]:
    """Its tokens, and the texts of those that are literal."""
    tokens = [(token.lastgroup, token[0]) for token in _TOKEN.finditer(pattern)]
    literals = {text for kind, text in tokens if kind == "literal"}
    return tokens, set(map(str.casefold, literals)) if ignore_case else literals


@lru_cache(maxsize=2**15)
def _pruned(pattern: str, ignore_case: bool, present: frozenset[str]) -> str | None:
    outer: list[tuple[str, list[str], str | None]] = []
    kept: list[str] = []
    current: str | None = ""  # the alternative so far; None once it is known to fail
    for kind, text in _parsed(pattern, ignore_case)[0]:
        if kind == "unknown" or (kind == "close" and not outer) or len(outer) > _MOST_DEPTH:
            return pattern
        if kind == "open":
            outer.append((text, kept, current))
            kept, current = [], ""
            continue
        piece: str | None = text
        if kind == "literal":
            piece = text if (text.casefold() if ignore_case else text) in present else None
        elif kind != "other":
            if current is not None:
                kept.append(current)
            if kind == "bar":
                current = ""
                continue
            inner = kept
            opening, kept, current = outer.pop()
            piece = _group(opening, inner, text)
        current = None if current is None or piece is None else current + piece
    if outer:
        return pattern
    kept += [] if current is None else [current]
    return "|".join(kept) if kept else None


def _group(opening: str, alternatives: list[str], closing: str) -> str | None:
    if len(alternatives) == 1 and opening in ("(", "(?:") and closing == ")":
        return alternatives[0]  # so that plain words are left, which need no compiling
    if alternatives:
        return f"{opening}{'|'.join(alternatives)}{closing}"
    needs_no_match = opening.endswith("!") or closing.startswith((")?", ")*", "){0"))
    return "" if needs_no_match else None
