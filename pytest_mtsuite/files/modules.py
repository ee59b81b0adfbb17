"""Importing only what is used: extras, plugins' offers, and users' own modules."""

import importlib
import inspect
import pkgutil
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.text import digest

T = TypeVar("T")


def import_extra(module: str, extra: str) -> Any:
    """Import a heavy dependency, or say how to install it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise MtsuiteError(_not_installed(error.name or module, extra)) from error


def missing_module(modules: Iterable[str], extra: str) -> str | None:
    """How to install the first of the modules that is absent. It imports only their parents."""
    for module in modules:
        try:
            found = find_spec(module)
        except ModuleNotFoundError:
            found = None
        if found is None:
            return _not_installed(module, extra)
    return None


def _not_installed(module: str, extra: str) -> str:
    remedy = f"; run: pip install 'pytest-mtsuite[{extra}]'" if extra else ""
    return f"{module} is not installed{remedy}"


def resolved(offer: T | str) -> T:
    """What a hook offers: the thing itself, or ``"module:name"`` to import it only when used."""
    return pkgutil.resolve_name(offer) if isinstance(offer, str) else offer


def import_from(root: Path, name: str) -> Any:
    """Import ``module`` or ``module:attribute``, looking in the project's root first."""
    if str(root) not in sys.path:
        sys.path.insert(0, str(root))
    return pkgutil.resolve_name(name)


def code_digest(function: object) -> str:
    """Of the module that holds a plugin's function, whatever its path and line ends."""
    module = inspect.getmodule(function)
    try:
        return digest(inspect.getsource(module or function))  # type: ignore[arg-type]
    except (OSError, TypeError):  # as for a module that was made in memory
        return getattr(function, "__qualname__", "")
