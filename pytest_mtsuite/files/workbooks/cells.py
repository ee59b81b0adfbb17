"""What a cell shows."""

import re
from pathlib import Path

from pytest_mtsuite.errors import InputError

SheetLine = tuple[str, int, list[str]]
"""A sheet's name, a line, and its cells."""

DIGITS = re.compile(r"(0+)(?:\.(0+))?(%?)")
"""The number formats that are followed."""


def shown(value: object, number_format: str = "") -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, str):
        return value
    if not isinstance(value, int | float):
        return str(value).removesuffix(" 00:00:00")
    if not (shape := DIGITS.fullmatch(number_format)):
        return f"{value:.15g}"
    decimals, percent = len(shape[2] or ""), shape[3]
    width = len(shape[0]) - len(percent)
    return f"{value * (100 if percent else 1):0{width}.{decimals}f}{percent}"


def column_letters(column: int) -> str:
    """Of a column that is counted from 0."""
    return (column_letters(column // 26 - 1) if column > 25 else "") + chr(ord("A") + column % 26)


def no_result(path: Path, line: int, column: int) -> InputError:
    cause = f"{column_letters(column)}{line} is a formula with no result; open and save the file"
    return InputError(path, line, cause)
