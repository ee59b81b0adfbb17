"""printf, braces, ICU messages and Fluent variables that are lost, changed or made invalid."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from pytest_mtsuite.checks.differences import Piece, differences
from pytest_mtsuite.checks.syntax import ADDRESS, PRINTF, Brace, blanked, braces_of, has_any, lazy
from pytest_mtsuite.checks.translation import Remark, Span, Translation, quoted

_POSITION = lazy(r"(?<=%)(\d+)\$")
_IN_ORDER = lazy(r"%[^({]*[a-z@]")
_NEVER_PROSE = lazy(r"%[sd@]|%\(.+|[%$]?\{\w*\}")
_PLURAL_FORM = lazy(r"zero|one|two|few|many|other|=\d+")
_PERCENTAGE = lazy(r"%\d")
_ESCAPED_PERCENT = lazy("%%")
_PERCENT_FIRST = ("tr", "eu", "ku", "az")


def check(translation: Translation) -> Iterator[Remark]:
    source, output = translation.source, translation.output
    if not (has_any(source, "%${") or has_any(output, "%{")):
        return
    old, new = list(braces_of(source)), list(braces_of(output))
    if old and not any(_faults(source, old)) and (fault := next(_faults(output, new), None)):
        yield fault
        return
    if "%%" in source and not _bare_percent(source) and (span := _bare_percent(output)):
        yield 'a single "%" breaks the format, where the source has "%%"', span
    wanted, given = _placeholders(source, old), _placeholders(output, new)
    # Some languages write 5% as %5.
    if translation.original.language.code in _PERCENT_FIRST:
        wanted = [piece for piece in wanted if not _PERCENTAGE().fullmatch(piece.key)]
    if not any(_PERCENTAGE().fullmatch(piece.key) for piece in wanted):
        given = [piece for piece in given if not _PERCENTAGE().fullmatch(piece.key)]
    # Fluent leaves it to each translation whether it uses a term.
    used = {piece.key for piece in given}
    wanted = [piece for piece in wanted if piece.key in used or not piece.key.startswith("{-")]
    if not (wanted or old):
        given = [piece for piece in given if _NEVER_PROSE().fullmatch(piece.key)]
    if changes := [*differences(source, wanted, output, given)]:
        yield from changes
    elif not any(piece.role == "choice" for piece in old):
        yield from _misplaced(_arguments(source, wanted), _arguments(output, given))


class _Argument(NamedTuple):
    position: int
    is_numbered: bool
    piece: Piece


def _arguments(text: str, pieces: list[Piece]) -> list[_Argument]:
    """Which of printf's arguments each placeholder takes."""
    in_order = [piece for piece in pieces if _IN_ORDER().fullmatch(piece.key)]
    numbers = [_POSITION().search(text, *piece.span) for piece in in_order]
    turns = count(1)
    return [
        _Argument(int(number[1]) if number else next(turns), bool(number), piece)
        for piece, number in zip(in_order, numbers, strict=True)
    ]


def _misplaced(wanted: list[_Argument], given: list[_Argument]) -> Iterator[Remark]:
    """The same placeholders can still crash a program, or swap what it fills in."""
    keys = {each.position: each.piece.key for each in wanted}
    if len({each.is_numbered for each in wanted}) != 1:
        return
    needs_numbers = len(keys) > 1 and any(each.is_numbered for each in wanted + given)
    for position, is_numbered, (key, span) in given:
        if needs_numbers and not is_numbered:
            yield f'{quoted(key)} needs its position, as in "%1$s"', span
            return
        if keys.get(position) != key:
            taken = quoted(keys[position]) if position in keys else "nothing"
            yield f"{quoted(key)} takes argument {position}, where the source has {taken}", span
            return
    for position in sorted(keys.keys() - {each.position for each in given}):
        yield f"no placeholder takes argument {position}"


def _bare_percent(text: str) -> Span | None:
    at = blanked(text, ADDRESS, _ESCAPED_PERCENT, PRINTF).find("%")
    return (at, at + 1) if at >= 0 else None


def _placeholders(text: str, braces: list[Brace]) -> list[Piece]:
    """Those that are filled in order count each time, and those with names once."""
    pieces = [
        Piece(_POSITION().sub("", found[0]), found.span())
        for found in PRINTF().finditer(blanked(text, ADDRESS))
    ]
    for piece in braces:
        if piece.role in ("argument", "choice"):
            start = piece.start - (text[piece.start - 1 : piece.start] in ("%", "$"))
            pieces.append(Piece(text[start : piece.start] + piece.name, (start, piece.end)))
        elif piece.role == "branch" and not _is_plural(piece):
            pieces.append(Piece(piece.name, (piece.start, piece.end)))
    if any(map(_is_plural, braces)) and (sign := re.search("#", text)):
        pieces.append(Piece("#", sign.span()))
    in_order = not any(piece.role == "choice" for piece in braces)
    counted = {
        (key, span if in_order and (key == "{}" or _IN_ORDER().fullmatch(key)) else None): span
        for key, span in pieces
    }
    return [Piece(key, span) for (key, _), span in counted.items()]


def _is_plural(piece: Brace) -> bool:
    return piece.owner is not None and piece.owner.name.endswith(("plural}", "ordinal}"))


def _faults(text: str, braces: list[Brace]) -> Iterator[Remark]:
    complete = {piece.owner for piece in braces if piece.name == "other"}
    for piece in braces:
        span = piece.start, piece.end
        if piece.role == "stray":
            yield f"the braces at {quoted(text[piece.start : piece.end + 20])} are broken", span
        elif piece.role == "choice" and "," in piece.name and piece not in complete:
            yield f'{quoted(piece.name)} has no form "other"', span
        elif piece.name and _is_plural(piece) and not _PLURAL_FORM().fullmatch(piece.name):
            yield f"{quoted(piece.name)} is no plural form", span
