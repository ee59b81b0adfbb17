"""A Python function from texts to outputs, named in the settings or given as an object."""

import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pytest_mtsuite.files.modules import import_from, missing_module
from pytest_mtsuite.systems.backend import Backend, Batch, FinalError, Named

_PARAMETER = re.compile(
    r"(?:(?P<source>source|src)|(?P<target>target|tgt|trg))(?:_?(?:lang|language|code))?"
    r"|(?P<contexts>contexts)|(?P<terms>terms)"
)


@dataclass(kw_only=True)
class PythonFunction(Backend):
    argument = "function"
    uses_context = True
    keeps_lines = True

    function: str
    given: Callable[..., Any] | None = field(default=None, init=False)

    def translate(self, batch: Batch) -> Any:
        """It gets what it names. Two parameters of other names that need a value are languages."""
        codes = {"source": batch.source, "target": batch.target}
        of_items = {"contexts": batch.contexts, "terms": batch.terms}
        parameters = list(inspect.signature(self._function).parameters.values())
        meanings = {each.name: _meaning(each.name) for each in parameters[1:]}
        asked = {name: {**codes, **of_items}[meant] for name, meant in meanings.items() if meant}
        takes_any = any(each.kind is each.VAR_POSITIONAL for each in parameters)
        if takes_any or any(_is_required(p) and p.name not in asked for p in parameters[1:]):
            named = {name: value for name, value in of_items.items() if name in asked}
            return self._function(batch.texts, batch.source, batch.target, **named)
        return self._function(batch.texts, **asked)

    def asks_for(self) -> tuple[str]:
        """Only an import would tell whether it does, and an offline run imports nothing."""
        return ("terms",)

    def named(self, pair: str, source: str, target: str) -> Named:
        """Its package, found without importing it, because an offline run may lack its needs."""
        in_root, elsewhere = PathFinder.find_spec(self._package, [str(self.root)]), None
        with suppress(ImportError, ValueError):
            elsewhere = find_spec(self._package)
        # A plain folder in the root does not hide an installed package of its name.
        spec = in_root if in_root and (in_root.origin or not elsewhere) else elsewhere
        if spec is None:
            return Named()
        places = spec.submodule_search_locations or [spec.origin or ""] * spec.has_location
        return Named(package=[Path(place).absolute() for place in places if place])

    def problem(self) -> str | None:
        in_root = PathFinder.find_spec(self._package, [str(self.root)])
        if not self._package or (not in_root and missing_module([self._package], "")):
            return f"there is no module {self._package!r}, in the project's root or installed"
        return None

    def describe(self) -> str:
        return self.function

    @property
    def _package(self) -> str:
        return self.function.replace(":", ".").split(".")[0]

    @cached_property
    def _function(self) -> Any:
        if self.given:
            return self.given
        try:
            function = import_from(self.root, self.function)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise FinalError(f"cannot import {self.function}: {cause}") from error
        if not callable(function):
            raise FinalError(f"{self.function} is not a function; write MODULE:FUNCTION")
        return function


def _is_required(parameter: inspect.Parameter) -> bool:
    is_positional = parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD)
    return is_positional and parameter.default is parameter.empty


def _meaning(parameter: str) -> str | None:
    found = _PARAMETER.fullmatch(parameter)
    return found.lastgroup if found else None
