"""The four conditions under which IWSLT 2005 scored translations."""

from collections.abc import Callable

import regex

_IWSLT_MARKS = str.maketrans(',:;-"|', " " * 6, ".?!")
_MARK = r"[\p{P}|]"
_MARK_TO_SPLIT = regex.compile(rf"(?!(?<=\w)['’]\w){_MARK}")  # "don't" stays one word
_ANY_MARK = regex.compile(_MARK)

CONDITIONS: dict[str, Callable[[str], list[str]]] = {
    "iwslt05": lambda text: text.translate(_IWSLT_MARKS).lower().split(),
    "iwslt05-cased": lambda text: _MARK_TO_SPLIT.sub(r" \g<0> ", text).split(),
    "zh-words": lambda text: _ANY_MARK.sub("", text).split(),
    "zh-chars": lambda text: list("".join(_ANY_MARK.sub("", text).split())),
}
"""Each gives the tokens of a sentence."""


def prepared(text: str, condition: str | None) -> str:
    return " ".join(CONDITIONS[condition](text)) if condition else text.rstrip()
