"""Addresses, handles, code, emoji and do-not-translate words that changed."""

import re
from collections.abc import Iterator
from functools import cache

from pytest_mtsuite.checks.differences import Piece, differences
from pytest_mtsuite.checks.syntax import (
    ADDRESS,
    CODE,
    LINK_TARGET,
    PRINTF,
    TAG,
    Lazy,
    blanked,
    has_any,
    lazy,
    may_match,
)
from pytest_mtsuite.checks.translation import Remark, Translation, quoted

_SIGNS = (*"@`_", "://", "www.", "<code>")
_SYMBOL = lazy(r"[\u231a-\u2b55\U0001f000-\U0001faff]")
_EMOJI = lazy(r"\p{Regional_Indicator}{2}|\p{Emoji_Presentation}|\p{So}(?=\ufe0f)|[❤☺♥]")
_MOST_SOUGHT = 100
_IN_BRACES = lazy(r"\{[^{}]{0,200}+\}")


def check(translation: Translation) -> Iterator[Remark]:
    source, output = translation.source, translation.output
    if has_any(source, _SIGNS) or (not translation.original.is_latin and _SYMBOL().search(source)):
        # Other checks see to what is inside tags and placeholders.
        old, new = (blanked(t, LINK_TARGET, _IN_BRACES, PRINTF) for t in (source, output))
        new = new.replace("＠", "@")
        for pattern, others in (ADDRESS, TAG), (CODE, ADDRESS), (_EMOJI, TAG):
            if wanted := _found(pattern, old, others)[:_MOST_SOUGHT]:
                # A handle may stand right after a word, and an emoji lose its variation selector.
                given = _found(pattern, new, others)
                given += [piece for piece in wanted if _stands_in(new, piece.key)]
                given = [*{piece.key: piece for piece in given}.values()]
                yield from differences(source, wanted, output, given, added=False)
    for word in translation.keep:
        if word in source and word not in output and _whole(word).search(source):
            yield f"{quoted(word)} is to be kept, and the output lacks it"


def _found(pattern: Lazy, text: str, outside: Lazy) -> list[Piece]:
    matches = pattern().finditer(blanked(text, outside)) if may_match(pattern, text) else ()
    return [*{found[0]: Piece(found[0], found.span()) for found in matches}.values()]


def _stands_in(text: str, literal: str) -> bool:
    if literal.startswith("@"):
        return bool(re.search(rf"(?a){re.escape(literal)}\b", text))
    return not literal.isascii() and literal in text


@cache
def _whole(word: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![A-Za-zÀ-ԯ]){re.escape(word)}(?![A-Za-zÀ-ԯ])")
