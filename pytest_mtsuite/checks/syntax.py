"""The parts of a text that are no prose. Repeats are bounded, so that time stays linear."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple, cast

Lazy = Callable[[], re.Pattern[str]]


def lazy(pattern: str) -> Lazy:
    """Compiled at its first use, since most runs need few patterns, and by ``re`` if it can."""

    @cache
    def compiled() -> re.Pattern[str]:
        if r"\p{" not in pattern:
            return re.compile(pattern)
        import regex

        return cast(re.Pattern[str], regex.compile(pattern))

    return compiled


def has_any(text: str, signs: Iterable[str]) -> bool:
    """A guard before a search: many times as fast as a pattern, and as ``any``."""
    for sign in signs:  # noqa: SIM110
        if sign in text:
            return True
    return False


TAG = lazy(r"<(/?)([A-Za-z][\w:.-]{0,40}+|\d{1,2}(?=/?>))((?:\s[^<>]{0,1000}?)?)(/?)>")
ENTITY = lazy(r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});")
LINK_TARGET = lazy(r"\]\([^\s()]{1,1000}+\)")
PRINTF = lazy(
    r"(?a)%\([\w.]{1,60}\)[-+#0]?\d{0,3}(?:\.\d{1,3})?[a-zA-Z]"
    r"|(?:(?<![\d%])|(?<=%%)(?<!%%%))"
    r"%(?:\d{1,2}\$)?[-+#0]?\d{0,3}(?:\.\d{1,3})?(?:(?:ll?|z)?[sdiufxX](?![a-z])|@)"
    r"|(?<![\d%])%(?:[A-Z_]{2,60}%|[1-9](?!\d|[.,]\d))"
    r"|(?<!\$)\$[A-Za-z_]\w{1,60}\$?"
)
ADDRESS = lazy(
    r"(?a)(?:\b(?:https?|ftp)://|\bwww\.)(?:[^\s<>\"()\[\]{}“”„«»\u0e00-\uffff]|\(\w{1,60}\))+"
    r"(?<![.,;:!?'*।۔،؟])"
    r"|(?<![\w.+-])[\w.+-]{1,64}+@[\w-]{1,63}+(?:\.[\w-]{1,63}+){1,8}"
    r"|(?<![\w@%$])@\w{2,60}(?:@[\w-]{1,60}\.[\w.-]{1,60}\w)?"
)
CODE = lazy(
    r"(?<![`\w])`[^`\n]{1,500}+`(?!`)|(?<=<code>)[^<]{1,500}+(?=</code>)"
    r"|(?a:(?<!\w)[A-Za-z][A-Za-z0-9]*+(?>(?:_[A-Za-z0-9]++)+))"
)
_SIGNS_OF: dict[Lazy, Iterable[str]] = {
    LINK_TARGET: ["]("],
    ADDRESS: ["@", "://", "www."],
    PRINTF: "%$",
    CODE: ["`", "_", "<code>"],
    TAG: "<",
    ENTITY: "&",
}
"""Each match has one of its pattern's signs."""
_SIGNS = (*"<&%$@`_{", "](", "://", "www.")
_BRACE = lazy(r"[{}]")
_ARGUMENT = lazy(
    r"\{\{[^{}]{1,200}+\}\}|\{%[^{}]{1,200}%\}"
    r"|\{\s{0,9}(?P<name>[$-]?[\w.\[\]-]{0,60}+)\s{0,9}"
    r"(?:(?:[:!(][^{}]{0,100}+|,\s{0,9}\w++[^{}]{0,100}+)?\}"
    r"|,\s{0,9}(?P<kind>\w++)\s{0,9},(?:\s{0,9}offset:\s?\d++)?|(?P<fluent>->))"
)
_BRANCH = lazy(r"\s*+(=?[\w-]++)\s*+\{|\s*+\}")
_VARIANT = lazy(r"\*?\[[\w-]{1,40}\]")


class Brace(NamedTuple):
    """A piece of the syntax of format strings, ICU messages or Fluent."""

    role: str
    """``argument``, ``choice``, ``branch``, any other ``open``, its ``end``, or ``stray``."""
    start: int
    end: int
    name: str = ""
    owner: "Brace | None" = None
    """The choice to which a branch belongs."""


def braces_of(text: str) -> Iterator[Brace]:
    opened: list[Brace] = []
    at = 0
    while True:
        if opened and opened[-1].role == "choice" and not opened[-1].name.endswith("->}"):
            if not (found := _BRANCH().match(text, at)):
                yield opened.pop()._replace(role="stray")
                continue
            piece = Brace("branch" if found[1] else "end", *found.span(), found[1], opened[-1])
        elif not (found := _BRACE().search(text, at)):
            break
        elif found[0] == "}":
            piece = Brace("end" if opened else "stray", *found.span())
        elif not (argument := _ARGUMENT().match(text, found.start())):
            piece = Brace("open", *found.span())
        elif kind := argument["kind"] or argument["fluent"]:
            name = f"{argument['name']}{', ' if argument['kind'] else ' '}{kind}"
            piece = Brace("choice", *argument.span(), f"{{{name}}}")
        else:
            piece = Brace("argument", *argument.span(), "".join(argument[0].split()))
        if piece.role == "end":
            opened.pop()
        elif piece.role in ("choice", "branch", "open"):
            opened.append(piece)
        at = piece.end
        yield piece
    yield from (piece._replace(role="stray") for piece in opened[:1])


def has_choices(text: str) -> bool:
    """Whether it has plural forms or the like, of which each language has its own number."""
    return "{" in text and any(piece.role == "choice" for piece in braces_of(text))


def may_match(pattern: Lazy, text: str) -> bool:
    return pattern not in _SIGNS_OF or has_any(text, _SIGNS_OF[pattern])


def blanked(text: str, *patterns: Lazy) -> str:
    for pattern in patterns:
        if may_match(pattern, text):
            text = pattern().sub(lambda found: " " * len(found[0]), text)
    return text


def prose_of(text: str) -> str:
    """The text with blanks for whatever is not to be translated. Itself if there is none."""
    if not has_any(text, _SIGNS):
        return text
    prose = blanked(text, LINK_TARGET, ADDRESS, PRINTF, CODE, TAG, ENTITY)
    if "{" not in text:
        return prose
    letters = list(blanked(prose, _VARIANT) if "->" in text else prose)
    for piece in braces_of(text):
        letters[piece.start : piece.end] = " " * (piece.end - piece.start)
    return "".join(letters)
