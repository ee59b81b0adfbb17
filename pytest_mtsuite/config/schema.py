"""Turn a table of settings into a dataclass, checked against the fields' annotations."""

import dataclasses
import datetime
import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pytest_mtsuite.errors import MtsuiteError, unknown

T = TypeVar("T")


class SettingError(MtsuiteError):
    """A fault in one setting. ``keys`` is the path to it, by which its line is found."""

    def __init__(self, cause: str, *keys: str) -> None:
        super().__init__(cause)
        self.keys = keys


def parse_percent(value: object) -> Fraction:
    """``57``, ``57.5`` or ``"57%"``, exactly."""
    if isinstance(value, dict):
        raise ValueError('takes no inner table; write one pair\'s floor as "de-en Negation" = 90')
    number = str(value).strip().removesuffix("%").strip()
    if not re.fullmatch(r"\d{1,3}(\.\d*)?|\.\d+", number) or Fraction(number) > 100:
        raise ValueError(f"must be a percentage from 0 to 100, not {value!s}")
    if 0 < Fraction(number) < 1 and "%" not in str(value):
        meant = f"{float(number) * 100:g}"
        raise ValueError(f'is a percentage: write {meant} for {meant}%, or else "{number}%"')
    return Fraction(number)


def from_table(cls: type[T], table: Mapping[str, Any], **given: Any) -> T:
    """Build ``cls``. The ``given`` fields are ours to fill in, and are no settings."""
    fields = {
        field.name: field
        for field in dataclasses.fields(cls)  # type: ignore[arg-type]
        if field.init and field.name not in given
    }
    hints = get_type_hints(cls)
    values = {}
    for key, value in table.items():
        if key not in fields:
            raise SettingError(unknown("setting", key, fields), key)
        try:
            values[key] = _convert(value, hints[key])
        except ValueError as error:
            raise SettingError(f"{key} {error}", key) from None
        except SettingError as error:
            raise SettingError(str(error), key, *error.keys) from None
    for name, field in fields.items():
        if name not in values and field.default is field.default_factory is dataclasses.MISSING:
            raise SettingError(f"the setting {name!r} is missing")
    return cls(**values, **given)


def _convert(value: Any, hint: Any) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (UnionType, Union):
        *others, last = [option for option in arguments if option is not NoneType]
        return value if type(value) in others else _convert(value, last)
    if origin is Literal:
        if value not in arguments:
            raise ValueError(f"has the {unknown('value', str(value), map(str, arguments))}")
        return value
    if origin is tuple:
        values = value if isinstance(value, list | tuple) else [value]
        return tuple(_convert(each, arguments[0]) for each in values)
    if origin is dict or dataclasses.is_dataclass(hint):
        if not isinstance(value, dict):
            raise ValueError("must be a table")
        if origin is dict:
            return {key: _convert(each, arguments[1]) for key, each in value.items()}
        return from_table(hint, value)
    return _convert_scalar(value, hint)


def _convert_scalar(value: Any, hint: Any) -> Any:
    if hint is Any or type(value) is hint:
        return value
    if hint is Fraction:
        return parse_percent(value)
    if hint is float and type(value) in (int, Decimal):
        return float(value)
    if hint is str and type(value) in (int, Decimal, datetime.date):
        return str(value)  # version = 1.10
    wanted = {bool: "true or false", int: "a whole number", float: "a number"}.get(hint, "text")
    raise ValueError(f"must be {wanted}")
