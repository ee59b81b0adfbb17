"""Text in the columns of a terminal, where some characters are wide and some take no room."""

from collections.abc import Iterator, Sequence

from pytest_mtsuite.text import printable


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # its tables take long to load

    return wcswidth(printable(text))


def fitted(text: str, width: int) -> str:
    """Text of exactly this width. It is cut in the middle, since names differ at their ends."""
    head = tail = min(len(text), width) // 2 + 1
    shown = text
    while width_of(shown) > width:
        head, tail = (head - 1, tail) if head >= tail else (head, tail - 1)
        shown = f"{text[:head]}…{text[len(text) - tail :]}"
    return shown + " " * (width - width_of(shown))


def in_columns(rows: Sequence[Sequence[str]], text_columns: int) -> Iterator[str]:
    """Lines of a plain table. The columns after ``text_columns`` hold numbers."""
    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        texts = map(fitted, row[:text_columns], widths)
        numbers = map(str.rjust, row[text_columns:], widths[text_columns:])
        yield "  ".join([*texts, *numbers]).rstrip()
