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


def plugin_files(cls: type) -> list[Path]:
    """The files that define a class and its bases, less those of this package."""
    names: list[str] = []
    for base in cls.__mro__:
        if base.__module__.partition(".")[0] not in ("pytest_mtsuite", *sys.stdlib_module_names):
            # Every conftest.py has the same module name, so its methods know the file better.
            methods = [inspect.unwrap(m) for m in vars(base).values() if inspect.isfunction(m)]
            own = [m.__globals__ for m in methods if inspect.isfunction(m)]
            scopes = [*own, getattr(sys.modules.get(base.__module__), "__dict__", {})]
            scope = next((s for s in scopes if s.get("__name__") == base.__module__), {})
            names.append(scope.get("__file__") or "")
    return [path for path in map(Path, dict.fromkeys(names)) if path.is_file()]


def code_digest(function: Any) -> str:
    """Of the module that holds a plugin's function, whatever its path and line ends."""
    try:
        # By its file, since every conftest.py has the same module name.
        if file := getattr(inspect.unwrap(function), "__globals__", {}).get("__file__"):
            return digest(Path(file).read_text("utf-8", "replace"))
        return digest(inspect.getsource(inspect.getmodule(function) or function))
    except (OSError, TypeError):  # as for a module that was made in memory
        return getattr(function, "__qualname__", "")
