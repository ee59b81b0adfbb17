"""Making a system of one table of settings."""

import dataclasses
import inspect
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from pytest_mtsuite.config.schema import SettingError, from_table
from pytest_mtsuite.config.settings import Settings, misplaced
from pytest_mtsuite.errors import unknown
from pytest_mtsuite.languages import parse_pair
from pytest_mtsuite.systems.backend import Backend
from pytest_mtsuite.systems.cleanup import wrappers_in
from pytest_mtsuite.systems.system import System

_SHARED_KEYS = (
    "pairs",
    "samples",
    "distribute",
    "watch",
    "version",
    "description",
    "languages",
    "cleanup",
    "line_breaks",
)
_MOST_SAMPLES = 100
_KEY_SETTINGS = ("key", "api_key", "auth_key", "token")


def build_system(
    name: str | None,
    cls: type[Backend],
    table: Mapping[str, Any],
    sources: Path | None,
    **given: Any,
) -> System:
    """The ``given`` fields of the backend are ours to fill in, and are no settings."""
    own = dict(table)
    kind = str(own.pop("backend"))
    shared = {key: own.pop(key) for key in _SHARED_KEYS if key in own}
    per_pair = own.pop("per_pair", {})
    known = {field.name for field in dataclasses.fields(cls) if field.init} - given.keys()
    _refuse_unknown(own.keys() - known, known)
    if sources and "sources" in known:
        own["sources"] = str(sources)
    if shared.get("samples", 1) not in range(1, _MOST_SAMPLES + 1):
        raise SettingError(f"samples must be a whole number from 1 to {_MOST_SAMPLES}", "samples")
    if shared.get("distribute") and (cls.is_recording or cls.counts_characters):
        cause = "distribute is for commands, functions and local models; a service has concurrency"
        raise SettingError(cause, "distribute")
    if "samples" in known & shared.keys():
        own["samples"] = shared["samples"]
    if not isinstance(per_pair, dict) or any(type(t) is not dict for t in per_pair.values()):
        raise SettingError("per_pair must hold a table for each pair", "per_pair")

    def backend(overrides: Mapping[str, Any]) -> Backend:
        made = from_table(cls, {**own, **overrides}, **given)
        if made.batch_size < 1:
            raise SettingError("batch_size must be at least 1", "batch_size")
        return made

    pair_backends = {_pair(pair, "per_pair"): backend(t) for pair, t in per_pair.items()}
    # With per_pair alone, the system has just those pairs.
    only_per_pair = bool(per_pair) and needs_argument(cls) and cls.argument not in own
    default = next(iter(pair_backends.values())) if only_per_pair else backend({})
    system = from_table(
        System,
        shared,
        name=name or re.sub(r"[^\w.+@-]+", "-", default.default_name()).strip("-.") or kind,
        kind=kind,
        default_backend=default,
        pair_backends=pair_backends,
        named=name is not None,
        argument=f"{kind}:...",
        path=None,
        stored_run=None,
    )
    wrappers_in(system.cleanup)
    backends = [default, *pair_backends.values()]
    if system.line_breaks and not all(each.keeps_lines or each.is_recording for each in backends):
        advice = '; give it format = "jsonl"' * (kind == "command")
        raise SettingError(f"this backend cannot carry line breaks{advice}", "line_breaks")
    pairs = tuple(_pair(pair, "pairs") for pair in system.pairs)
    if only_per_pair and not set(pairs) <= pair_backends.keys():
        raise SettingError(f"a pair in pairs has no {cls.argument}", "pairs")
    return dataclasses.replace(system, pairs=pairs or (tuple(pair_backends) * only_per_pair))


def checked_class(kind: str, cls: object) -> type[Backend]:
    """Python would silently ignore a default that is not declared as a dataclass's field."""
    if not (isinstance(cls, type) and issubclass(cls, Backend)):
        raise SettingError(f"the backend {kind} must be a subclass of Backend", "backend")
    settings = {field.name for field in dataclasses.fields(cls)}
    for base in (each for each in cls.__mro__ if issubclass(each, Backend)):
        declared = inspect.get_annotations(base) if "__dataclass_fields__" in vars(base) else {}
        for name, value in vars(base).items():
            if name not in declared and (name in settings or isinstance(value, dataclasses.Field)):
                needs = "a type annotation, and @dataclass(kw_only=True) on its class"
                raise SettingError(f"{base.__name__}.{name} needs {needs}", "backend")
    return cls


def needs_argument(cls: type[Backend]) -> bool:
    """A dataclass keeps a field's default, if it has one, as an attribute of the class."""
    return cls.argument is not None and not hasattr(cls, cls.argument)


def _refuse_unknown(keys: Collection[str], known: Collection[str]) -> None:
    for key in sorted(keys):
        if key in _KEY_SETTINGS and "key_variable" in known:
            cause = "a key is not a setting; name its environment variable in key_variable"
            raise SettingError(cause, key)
        if key in Settings.__dataclass_fields__:
            raise misplaced(key)
        raise SettingError(unknown("setting", key, [*known, *_SHARED_KEYS, "per_pair"]), key)


def _pair(text: str, key: str) -> str:
    try:
        return parse_pair(text)
    except ValueError as error:
        raise SettingError(str(error), key) from None
