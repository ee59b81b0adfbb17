"""What is stored, as typed records that msgspec checks."""

import re
from pathlib import Path
from typing import ClassVar, TypeVar, get_args, get_type_hints

import msgspec

from pytest_mtsuite.errors import InputError, unknown

FORMAT = 1
T = TypeVar("T")


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    """One line of a stored file."""

    kind: ClassVar[str]

    @property
    def key(self) -> tuple[str, ...]:
        """A file has one record for each key, in their order."""
        raise NotImplementedError


def checked(value: object, kind: type[T]) -> T:
    """Parsed JSON as ``kind``. Raises a ValueError that names the key at fault."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        cause, _, key = str(error).replace("`", "'").partition(" - at '$.")
        key = key.rstrip("'")
        if (wrong := re.fullmatch(r"Invalid enum value '(.*)'", cause)) and (
            choices := get_args(get_type_hints(kind).get(key))
        ):
            cause = unknown("value", wrong[1], [each for each in choices if isinstance(each, str)])
        cause = re.sub(r"Object missing required field (.*)", r"\1 is missing", cause)
        raise ValueError(f"{key}: " * bool(key) + cause[0].lower() + cause[1:]) from None


def check_format(path: Path, line: int, number: object) -> None:
    if not isinstance(number, int):
        raise InputError(path, line, "no format number: pytest-mtsuite did not write this file")
    if number > FORMAT:
        raise InputError(
            path, line, f"format {number} is newer than this release reads; upgrade pytest-mtsuite"
        )
