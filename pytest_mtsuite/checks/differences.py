"""Saying how the placeholders, tags or addresses of an output differ from its source's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pytest_mtsuite.checks.translation import Remark, Span, quoted


class Piece(NamedTuple):
    key: str
    """What must be equal on both sides."""
    span: Span


def differences(
    source: str, wanted: Sequence[Piece], output: str, given: Sequence[Piece], added: bool = True
) -> Iterator[Remark]:
    """``added`` says whether a piece that replaces none of the source's is a fault too."""
    for lost, new in zip_longest(_beyond(wanted, given), _beyond(given, wanted)):
        old_text = lost and quoted(source[slice(*lost.span)])
        new_text = new and quoted(output[slice(*new.span)])
        if lost and new:
            yield f"the source has {old_text} and the output has {new_text}", new.span
        elif lost:
            yield f"{old_text} is lost"
        elif added:
            yield f"{new_text} is added", new.span


def _beyond(pieces: Sequence[Piece], others: Sequence[Piece]) -> Iterator[Piece]:
    left = Counter(piece.key for piece in others)
    for piece in pieces:
        left[piece.key] -= 1
        if left[piece.key] < 0:
            yield piece
