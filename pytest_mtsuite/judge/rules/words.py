r"""The commonest patterns, such as ``\b(cat|kitten)\w*``, searched without compiling each one."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NamedTuple

_WORD = r"(?>(?:[^\\()\[\]{}|.?*+^$]++|\\[.?!,'()-])+)"
_SHAPE = re.compile(
    rf"(\\b)?(?:({_WORD})|\((?:\?:)?({_WORD}(?:\|{_WORD})*)\))((?:\\w[*+])?(?:\\b)?)"
)


class Words(NamedTuple):
    before: str
    choices: list[str]
    after: str

    def search(self, sentence: str, ignore_case: bool = False) -> tuple[int, int] | None:
        """The leftmost match, and there that of the first choice, as a regular expression's."""
        best, sentence = None, sentence.lower() if ignore_case else sentence
        for word in map(str.lower, self.choices) if ignore_case else self.choices:
            at = sentence.find(word)
            while at >= 0 and (best is None or at < best[0]):
                starts = _matcher(self.before)(sentence, at)
                if starts and (rest := _matcher(self.after)(sentence, at + len(word))):
                    best = at, rest.end()
                else:
                    at = sentence.find(word, at + 1)
        return best


def has_simple_case(text: str) -> bool:
    """Within Latin-1, ``lower`` pairs just the letters that regex does, and moves none."""
    return text.isascii() or not re.search(r"[^\x00-\xff]", text)


@lru_cache(maxsize=2**12)
def as_words(pattern: str) -> Words | None:
    if not (found := _SHAPE.fullmatch(pattern)):
        return None
    return Words(found[1] or "", (found[2] or found[3]).replace("\\", "").split("|"), found[4])


@cache
def _matcher(pattern: str) -> Callable[[str, int], Any]:
    import regex

    return regex.compile(pattern).match
