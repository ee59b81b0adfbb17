"""A Python function: ``translate(texts, source, target) -> outputs``."""

import inspect
from dataclasses import dataclass
from functools import cached_property
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from pytest_mtsuite.files.modules import import_from, missing_module
from pytest_mtsuite.systems.backend import Backend, Batch, FinalError
from pytest_mtsuite.systems.own_code import module_files, with_all_they_use


@dataclass(kw_only=True)
class PythonFunction(Backend):
    argument = "function"
    uses_context = True

    function: str

    def translate(self, batch: Batch) -> Any:
        if "contexts" in inspect.signature(self._function).parameters:
            return self._function(batch.texts, batch.source, batch.target, contexts=batch.contexts)
        return self._function(batch.texts, batch.source, batch.target)

    def own_files(self, pair: str) -> list[Path]:
        return with_all_they_use(module_files(self.function, self.root, self.root), self.root)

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
        try:
            function = import_from(self.root, self.function)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise FinalError(f"cannot import {self.function}: {cause}") from error
        if not callable(function):
            raise FinalError(f"{self.function} is not a function; write MODULE:FUNCTION")
        return function
