"""The four conditions under which IWSLT 2005 scored translations."""

from collections.abc import Callable, Iterable

import regex

from pytest_mtsuite.languages import UNSPACED

_IWSLT_MARKS = str.maketrans(',:;-"|', " " * 6, ".?!")
_MARK = r"[\p{P}|]"
_MARK_TO_SPLIT = regex.compile(rf"(?!(?<=\w)['’]\w){_MARK}")  # "don't" stays one word
_ANY_MARK = regex.compile(_MARK)
_UNSPACED_LETTER = regex.compile(rf"(?=[{UNSPACED}])\X")

CONDITIONS: dict[str, Callable[[str], list[str]]] = {
    "iwslt05": lambda text: text.translate(_IWSLT_MARKS).lower().split(),
    "iwslt05-cased": lambda text: _MARK_TO_SPLIT.sub(r" \g<0> ", text).split(),
    "zh-words": lambda text: _ANY_MARK.sub("", text).split(),
    "zh-chars": lambda text: list("".join(_ANY_MARK.sub("", text).split())),
}
"""Each gives the tokens of a sentence."""


def spaced(text: str) -> str:
    """Each character of a script without spaces becomes a word, with its vowel and tone marks."""
    return _UNSPACED_LETTER.sub(r" \g<0> ", text)


def lacks_spaces(texts: Iterable[str]) -> bool:
    """Whether much of them is in such a script, and not just a name here and there."""
    letters = "".join(filter(str.isalpha, "".join(texts)))
    return len(_UNSPACED_LETTER.findall(letters)) > len(letters) / 5


def prepared(text: str, condition: str | None) -> str:
    return " ".join(CONDITIONS[condition](text)) if condition else text.rstrip()
