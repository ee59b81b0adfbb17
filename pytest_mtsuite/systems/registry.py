"""The known systems and kinds of backend."""

import dataclasses
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from pytest_mtsuite.config.schema import SettingError
from pytest_mtsuite.config.settings import BUNDLED, Settings, locating_errors, read_toml
from pytest_mtsuite.errors import unknown
from pytest_mtsuite.files.modules import resolved
from pytest_mtsuite.outputs.reading import Formats
from pytest_mtsuite.systems.backend import Backend
from pytest_mtsuite.systems.building import build_system, checked_class, needs_argument
from pytest_mtsuite.systems.system import System

NAME_PATTERN = r"\w[\w.+@-]*"


@dataclass(frozen=True)
class Registry:
    settings: Settings
    backends: Mapping[str, type[Backend] | str]
    cwd: Path
    formats: Formats = dataclasses.field(default_factory=Formats)

    @cached_property
    def tables(self) -> dict[str, dict[str, Any]]:
        """Each known system's settings. A user's system overrides a bundled one of its name."""
        return read_toml(BUNDLED / "systems.toml") | self.settings.systems

    def configured(self, name: str, sources: str | None = None) -> System:
        path = self.settings.path if name in self.settings.systems else None
        with locating_errors(path, "systems", name):
            if not re.fullmatch(NAME_PATTERN, name):
                raise SettingError(f"{name!r}: a system's name has only letters, digits and ._+@-")
            system = self.build(name, self.tables[name], self.settings.root, sources)
        return dataclasses.replace(system, argument=name)

    def usage(self, kind: str) -> str:
        """How a command line names a system of this kind."""
        cls = self.backend_class(kind)
        argument = f":{cls.argument.upper()}" if cls.argument else ""
        return kind + (f"[{argument}]" if argument and not needs_argument(cls) else argument)

    def backend_class(self, kind: str) -> type[Backend]:
        if kind not in self.backends:
            raise SettingError(unknown("backend", kind, self.backends), "backend")
        try:
            cls = resolved(self.backends[kind])
        except (ImportError, AttributeError, ValueError) as error:
            raise SettingError(f"cannot import the backend {kind}: {error}", "backend") from error
        return checked_class(kind, cls)

    def build(
        self, name: str | None, table: Mapping[str, Any], folder: Path, sources: str | None
    ) -> System:
        if "backend" not in table:
            raise SettingError(f"the system {name!r} needs a backend: {', '.join(self.backends)}")
        cls = self.backend_class(str(table["backend"]))
        given: dict[str, Any] = {"folder": folder, "root": self.settings.root}
        if "formats" in cls.__dataclass_fields__:
            given["formats"] = self.formats
        return build_system(name, cls, table, self.cwd / sources if sources else None, **given)
