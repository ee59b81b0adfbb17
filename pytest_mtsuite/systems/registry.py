"""From the settings and the command line to systems."""

import dataclasses
import glob
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Any

from pytest_mtsuite.config.schema import SettingError
from pytest_mtsuite.config.settings import BUNDLED, Settings, locating_errors, read_toml
from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.files.modules import resolved
from pytest_mtsuite.outputs.reading import Formats
from pytest_mtsuite.systems.backend import Backend
from pytest_mtsuite.systems.backends.file import OutputsFile, systems_in
from pytest_mtsuite.systems.building import build_system, needs_argument
from pytest_mtsuite.systems.system import System

NAME_PATTERN = r"\w[\w.+@-]*"
_SPEC = re.compile(rf"(?:(?P<name>{NAME_PATTERN})=)?(?P<kind>[\w-]+):(?P<argument>.*)", re.DOTALL)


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

    def resolve(self, specs: Iterable[str], sources: str | None = None) -> list[System]:
        """The systems meant by names, globs, ``NAME=OTHER`` and ``[NAME=]KIND:ARGUMENT``."""
        found = [system for spec in dict.fromkeys(specs) for system in self._resolve(spec, sources)]
        chosen_names = {system.name for system in found if system.named}
        systems: dict[str, System] = {}
        for system in found:
            name, number = system.name, 1
            while not system.named and (name in systems or name in chosen_names):
                name = f"{system.name}-{(number := number + 1)}"
            first = systems.setdefault(name, dataclasses.replace(system, name=name))
            if first.default_backend != system.default_backend:
                raise MtsuiteError(f"two systems are named {name!r}")
        return list(systems.values())

    def configured(self, name: str, sources: str | None = None) -> System:
        path = self.settings.path if name in self.settings.systems else None
        with locating_errors(path, "systems", name):
            if not re.fullmatch(NAME_PATTERN, name):
                raise SettingError(f"{name!r}: a system's name has only letters, digits and ._+@-")
            system = self._build(name, self.tables[name], self.settings.root, sources)
        return dataclasses.replace(system, typed=name)

    def usage(self, kind: str) -> str:
        """How a command line names a system of this kind."""
        cls = self._backend_class(kind)
        argument = f":{cls.argument.upper()}" if cls.argument else ""
        return kind + (f"[{argument}]" if argument and not needs_argument(cls) else argument)

    def _resolve(self, spec: str, sources: str | None) -> list[System]:
        if found := _SPEC.fullmatch(spec):
            return self._from_argument(found["name"], found["kind"], found["argument"], sources)
        if names := [name for name in self.tables if fnmatchcase(name, spec)]:
            return [self.configured(name, sources) for name in names]
        found = re.fullmatch(rf"(?:({NAME_PATTERN})=)?({NAME_PATTERN})", spec)
        if found and found[1] and found[2] in self.tables:
            return [dataclasses.replace(self.configured(found[2], sources), name=found[1])]
        if found and found[2] in self.backends:
            return self._from_argument(found[1], found[2], "", sources)
        if found and found[1] and not (self.cwd / found[2]).exists():
            raise MtsuiteError(unknown("system", found[2], [*self.tables, *self.backends]))
        name, equals, rest = spec.partition("=")
        for prefix, path in (("", spec), (name + equals, rest)):
            if os.path.isfile(self.cwd / path):  # noqa: PTH113  (Path raises on a long name)
                raise MtsuiteError(f"unknown system {spec!r}; did you mean '{prefix}file:{path}'?")
        # Anything after the first word may be a command, and so may hold a secret.
        word = re.sub(r"[\s:].*", "", spec, flags=re.DOTALL)
        if word != spec or "=" in spec:
            raise MtsuiteError(f"{word!r}: write a system as NAME or as [NAME=]KIND:ARGUMENT")
        raise MtsuiteError(unknown("system", spec, [*self.tables, *self.backends]))

    def _from_argument(
        self, name: str | None, kind: str, argument: str, sources: str | None
    ) -> list[System]:
        cls = self._backend_class(kind)
        if not cls.argument if argument else needs_argument(cls):
            raise MtsuiteError(f"write this system as {self.usage(kind)}")
        setting = argument and cls.argument
        tables: list[dict[str, Any]] = [{setting: argument} if setting else {}]
        if cls is OutputsFile and name is None:
            tables = [
                table
                for path in self._matching_files(argument, sources)
                for table in systems_in(path, self.cwd, self.formats)
            ]
        return [self._build(name, {"backend": kind, **each}, self.cwd, sources) for each in tables]

    def _matching_files(self, pattern: str, sources: str | None) -> list[str]:
        """A glob gives a system for each file, leaving out the file of sources."""
        if (self.cwd / pattern).exists() or "{" in pattern or not glob.has_magic(pattern):
            return [pattern]
        source_file = sources and (self.cwd / sources).resolve()
        paths = sorted(glob.glob(pattern, root_dir=self.cwd, recursive=True))  # noqa: PTH207
        return [path for path in paths if (self.cwd / path).resolve() != source_file] or [pattern]

    def _backend_class(self, kind: str) -> type[Backend]:
        if kind not in self.backends:
            raise SettingError(unknown("backend", kind, self.backends), "backend")
        return resolved(self.backends[kind])

    def _build(
        self, name: str | None, table: Mapping[str, Any], folder: Path, sources: str | None
    ) -> System:
        if "backend" not in table:
            raise SettingError(f"the system {name!r} needs a backend: {', '.join(self.backends)}")
        cls = self._backend_class(str(table["backend"]))
        given: dict[str, Any] = {"folder": folder, "root": self.settings.root}
        if issubclass(cls, OutputsFile):
            given["formats"] = self.formats
        return build_system(name, cls, table, self.cwd / sources if sources else None, **given)
