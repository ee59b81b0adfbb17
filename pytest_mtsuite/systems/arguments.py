"""The one parser of a system's argument, for pytest, the commands and the API."""

import glob
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from pytest_mtsuite.errors import InputError, MtsuiteError, unknown
from pytest_mtsuite.files.paths import path_from
from pytest_mtsuite.results.stored import is_report, read_report
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.systems.backends.file import systems_in
from pytest_mtsuite.systems.backends.report import reported_system
from pytest_mtsuite.systems.building import needs_argument
from pytest_mtsuite.systems.registry import NAME_PATTERN, Registry
from pytest_mtsuite.systems.system import System

_ARGUMENT = re.compile(rf"(?:({NAME_PATTERN})=)?(?:([\w-]+):)?(.*)", re.DOTALL)


def parse_systems(
    registry: Registry, arguments: Iterable[str], sources: str | None
) -> list[System]:
    """Each is ``[NAME=]`` before a system's name, ``KIND:ARGUMENT``, a path, or a glob of one."""
    systems: dict[tuple[str, object], System] = {}
    for argument in dict.fromkeys(arguments):
        for system in _parse(registry, argument, sources):
            # Two globs may find one file, or one configured system, twice.
            origin = system.path or (
                system.argument if system.argument in registry.tables else argument
            )
            systems.setdefault((system.name, origin), system)
    everyone = _told_apart(list(systems.values()))
    for name, uses in Counter(system.name for system in everyone).items():
        if uses > 1:
            raise MtsuiteError(f"two systems are named {name!r}; give each a name of its own")
    return everyone


def _parse(registry: Registry, argument: str, sources: str | None) -> list[System]:
    parts = _ARGUMENT.fullmatch(argument)
    assert parts is not None
    name, kind, rest = parts.groups("")
    configured = [] if kind else [each for each in registry.tables if fnmatchcase(each, rest)]
    if configured:
        found = [registry.configured(each, sources) for each in configured]
    elif not kind and rest in registry.backends:
        found = [_of_kind(registry, rest, "", sources)]
    elif os.path.lexists(registry.cwd / argument):
        name, found = "", list(_in_files(registry, argument, sources, False))
    elif kind == "file" or (not kind and _is_path(rest, registry.cwd)):
        found = list(_in_files(registry, rest, sources, bool(name)))
    elif kind:
        found = [_of_kind(registry, kind, rest, sources)]
    elif re.search(r"[\s:=]", rest):
        # Anything after the first word may be a command, and so may hold a secret.
        word = re.split(r"[\s:]", argument)[0]
        raise MtsuiteError(f"{word!r}: write a system as NAME or as [NAME=]KIND:ARGUMENT")
    else:
        raise MtsuiteError(unknown("system", rest, [*registry.tables, *registry.backends]))
    if not name:
        return found
    if len(found) > 1 and len({each.path or each for each in found}) > 1:
        raise MtsuiteError(f"{argument} matches {len(found)} systems, but a name is for one")
    return [
        replace(each, name=f"{name}/{each.name}" if len(found) > 1 else name, named=True)
        for each in found
    ]


def _is_path(text: str, folder: Path) -> bool:
    if _matching_files(text, folder) != [text] or os.path.lexists(folder / text):
        return bool(text)
    if re.fullmatch(r"[^\s{#]*[./][^\s{#]*", text):
        raise MtsuiteError(f"{text}: no such file or system")
    return bool(re.fullmatch(r"\S*[{#]\S*", text))


def _of_kind(registry: Registry, kind: str, argument: str, sources: str | None) -> System:
    cls = registry.backend_class(kind)
    if not cls.argument if argument else needs_argument(cls):
        raise MtsuiteError(f"write this system as {registry.usage(kind)}")
    table = {cls.argument: argument} if argument and cls.argument else {}
    return registry.build(None, {"backend": kind, **table}, registry.cwd, sources)


def _in_files(
    registry: Registry, pattern: str, sources: str | None, named: bool
) -> Iterator[System]:
    folder = registry.cwd
    for text in _matching_files(pattern, folder):
        path = Path(os.path.normpath(path_from(folder, text)))
        if sources and not named and path.resolve() == (folder / sources).resolve():
            continue  # a glob has found it among the outputs
        file, mark, chosen = str(path).partition(".json#")
        report = Path(f"{file}.json") if mark and not path.exists() else path
        if is_report(report):
            run = read_report(report)
            names = [name for name in run.systems if report == path or fnmatchcase(name, chosen)]
            if not names:
                raise InputError(report, None, unknown("system", chosen, run.systems))
            yield from (reported_system(report, run, name) for name in names)
        else:
            for table in systems_in(text, folder, registry.formats):
                system = registry.build(None, {"backend": "file", **table}, folder, sources)
                yield replace(system, path=path)


def _matching_files(pattern: str, folder: Path) -> list[str]:
    if "{" in pattern or "#" in pattern or os.path.lexists(folder / pattern):
        return [pattern]
    found = glob.glob(str(path_from(Path(), pattern)), root_dir=folder, recursive=True)  # noqa: PTH207
    paths = [path for path in found if not (folder / path).is_dir()]
    return sorted(paths, key=_naturally) or [pattern]


def _naturally(path: str) -> list[tuple[int, str]]:
    """step-2 comes before step-10."""
    return [(len(part) * part.isdigit(), part) for part in re.split(r"([0-9]+)", path)]


def _told_apart(systems: Sequence[System]) -> list[System]:
    """Systems that share a name by accident are named by what differs in their paths."""
    systems_in_file = Counter(system.path for system in systems)
    names = {}
    for name, namesakes in grouped(systems, lambda system: system.name).items():
        unnamed = [each for each in namesakes if not each.named] if len(namesakes) > 1 else []
        paths = {each.path for each in unnamed if each.path}
        for number, each in enumerate(unnamed, 1):
            if each.path is None:
                names[each] = f"{name}-{number}"
            else:
                label = _what_differs(each.path, paths)
                names[each] = label if systems_in_file[each.path] == 1 else f"{label}/{name}"
    return [replace(system, name=names.get(system, system.name)) for system in systems]


def _what_differs(path: Path, paths: set[Path]) -> str:
    """A path without the folders and the suffix that all of ``paths`` have."""
    if len(paths) == 1:
        return path.name
    rest = path.relative_to(os.path.commonpath(paths))
    if len({each.suffix for each in paths}) == 1:
        rest = rest.with_suffix("")
    return rest.as_posix()
