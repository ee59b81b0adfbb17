"""Giving each test of a scope its id."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from pytest_mtsuite.config.options import BUNDLED_PREFIX
from pytest_mtsuite.config.settings import BUNDLED, is_bundled
from pytest_mtsuite.engine import Engine
from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.plugin.catalogue import Catalogue
from pytest_mtsuite.plugin.markers import name_markers
from pytest_mtsuite.plugin.scope import Scope
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.choice import Choice
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import printable


def make_catalogue(
    engine: Engine, scope: Scope, choice: Choice, rootdir: Path, taken_markers: Collection[str]
) -> Catalogue:
    suite, systems = engine.suite, engine.systems
    names = [system.name for system in systems]
    if scope.selected.keys() - {item.path for item in choice.written}:
        raise MtsuiteError("a suite reader must give each item the path that it was given")
    with_pair = choice.files_of_several_pairs()
    files = {
        path: _name_tests(items, names, scope.selected[path], path in with_pair)
        for path, items in grouped(suite, lambda item: item.path).items()
        if path in scope.selected
    }
    selected = dict.fromkeys(test[0] for tests in files.values() for test in tests) or suite
    index = {item: position for position, item in enumerate(selected)}
    pairs = sorted({item.pair for item in suite})
    return Catalogue(
        items=list(index),
        files={
            _file_id(path, engine.project, rootdir): [
                (index[item], system, name) for item, system, name in tests
            ]
            for path, tests in files.items()
        },
        systems={system.name: list(filter(system.covers, pairs)) for system in systems},
        held_back={
            system.name: [index[item] for item in engine.gating.held_back(system) & index.keys()]
            for system in systems
        },
        markers=name_markers(suite, taken_markers),
        taken_arguments=scope.taken_arguments,
        test_folders=[_relative(folder, rootdir) for folder in scope.test_folders],
        needs_whole_selection=engine.gating.policy.needs_whole_selection,
    )


def ids_to_type(catalogue: Catalogue, project: Project) -> dict[tuple[str, Item], str]:
    """Each test's id, as an argument in the working folder."""
    ids: dict[tuple[str, Item], str] = {}
    for tests in catalogue.files.values():
        file = _file_id(catalogue.items[tests[0][0]].path, project, project.cwd)
        ids |= {(system, catalogue.items[at]): f"{file}::{name}" for at, system, name in tests}
    return ids


def _file_id(path: Path, project: Project, start: Path) -> str:
    """A suite file's id, seen from ``start``: the same on every machine, and a valid argument."""
    if is_bundled(path) and BUNDLED.parent != project.settings.root:
        return BUNDLED_PREFIX + path.relative_to(BUNDLED).as_posix()
    return _relative(path, start)


def _relative(path: Path, start: Path) -> str:
    """On Windows no relative path leads to another drive."""
    return (Path(os.path.relpath(path, start)) if path.drive == start.drive else path).as_posix()


def _name_tests(
    items: Sequence[Item], systems: Sequence[str], wanted: set[str] | None, several_pairs: bool
) -> list[tuple[Item, str, str]]:
    """The tests of one file's items: each with its system and its name."""
    tests = [
        (
            item,
            system,
            printable(f"{item.pair}:" * several_pairs + f"{item.id}[{system}]"),
        )
        for item in items
        for system in systems
    ]
    if wanted is None:
        return tests
    spellings = [(name, name.removesuffix(f"[{system}]")) for _, system, name in tests]
    known = {spelling for pair in spellings for spelling in pair}
    for name in sorted(wanted - known):
        raise MtsuiteError(f"{items[0].path.name}: {unknown('test', name, known)}")
    return [test for test, names in zip(tests, spellings, strict=True) if wanted & set(names)]
