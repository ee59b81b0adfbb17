"""Which suites and items pytest's path arguments and --mt-suite ask for."""

import glob
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path

import pytest

from pytest_mtsuite.config.options import BUNDLED_PREFIX
from pytest_mtsuite.config.settings import BUNDLED
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite import files
from pytest_mtsuite.suite.recognition import looks_like_suite


@dataclass
class Scope:
    suite_files: list[Path] = field(default_factory=list)
    """All that plain-text outputs are aligned with, selected or not."""
    selected: dict[Path, set[str] | None] = field(default_factory=dict)
    """The files to collect, each with the names of its tests if only some are asked for."""
    taken_arguments: list[int] = field(default_factory=list)
    test_folders: list[Path] = field(default_factory=list)
    whole_suite: bool = False
    """All the configured suites are collected. -m or -k may still leave items out."""
    knows_all_items: bool = False
    """All the configured suites are read, though perhaps not collected."""

    def select(self, path: Path, name: str = "") -> None:
        names = self.selected.setdefault(path, set())
        self.selected[path] = None if names is None or not name else names | {name}

    def pairs_in_ids(self) -> list[str]:
        """If only single tests are asked for, their ids tell the targets, as ``en-ja:date-001``."""
        names = [name for own in self.selected.values() for name in sorted(own or [""])]
        found = [re.match(r"[a-z]{2,3}\w*-[a-z]{2,3}\w*(?=:)", name) for name in names]
        return [each[0] for each in found if each] if all(found) else []


def find_scope(config: pytest.Config, project: Project) -> Scope:
    named = config.option.mt_suite or []
    scope = Scope()
    if config.args_source != pytest.Config.ArgsSource.ARGS:
        scope.suite_files = project.suite_files(named)
        scope.selected = dict.fromkeys(scope.suite_files)
        scope.taken_arguments = list(range(len(config.args)))
        scope.test_folders = _test_folders(config, project, named)
    else:
        _read_arguments(scope, config.args, project, named)
    for path in _ignored(config, scope.selected):
        del scope.selected[path]
    configured = _configured_files(project)
    whole_files = {path for path, names in scope.selected.items() if names is None}
    scope.whole_suite = bool(configured) and whole_files.issuperset(configured)
    scope.knows_all_items = bool(configured) and set(scope.suite_files).issuperset(configured)
    return scope


def _read_arguments(scope: Scope, args: Sequence[str], project: Project, named: list[str]) -> None:
    usual = project.suite_files(named) if named else _configured_files(project)
    for position, argument in enumerate(args):
        name, _, test = argument.partition("::")
        _, bundled, rest = name.partition(BUNDLED_PREFIX)
        path = (BUNDLED / rest if bundled else project.cwd / name).resolve()
        if path.is_dir():
            is_root = project.settings.root.is_relative_to(path) and project.settings.path
            if not named and project.settings.suites:
                usual = project.suite_files()  # the folder may be meant to hold them
            below = [file for file in usual if is_root or file.is_relative_to(path)]
            for file in below or filter(looks_like_suite, _files_below(path, project)):
                scope.select(file)
        elif path.suffix.lower() in project.readers and not _is_doctest(path, project):
            scope.select(files.locate_suite(str(path), project.cwd), test)
        if bundled or (path.is_file() and path in scope.selected):
            scope.taken_arguments.append(position)
    within_usual = any(path in scope.selected for path in usual)
    if named and not within_usual:
        scope.selected = dict.fromkeys(usual) | scope.selected
    elif not scope.selected:
        usual = project.suite_files(named)
    elif not within_usual:
        usual = []
    scope.suite_files = list(dict.fromkeys([*usual, *scope.selected]))


def _ignored(config: pytest.Config, paths: Iterable[Path]) -> list[Path]:
    cwd = config.invocation_params.dir.resolve()
    names = [glob.escape(str((cwd / name).resolve())) for name in config.option.ignore or ()]
    patterns = names + [str(cwd / pattern) for pattern in config.option.ignore_glob or ()]
    return [
        path
        for path in paths
        if any(fnmatch(str(part), one) for one in patterns for part in (path, *path.parents))
    ]


def _is_doctest(path: Path, project: Project) -> bool:
    """pytest runs any text file that is named to it as a doctest."""
    return files.is_stray_text(path, project.readers) and b">>>" in path.read_bytes()


def _files_below(folder: Path, project: Project) -> list[Path]:
    """A virtual environment holds the bundled suites, and much else."""
    found = files.files_below(folder, project.readers)
    return [path for path in found if "site-packages" not in path.relative_to(folder).parts]


def _configured_files(project: Project) -> list[Path]:
    """A fault in the configured suites need not stop a run of others."""
    try:
        return project.suite_files()
    except MtsuiteError:
        return []


def _test_folders(config: pytest.Config, project: Project, named: list[str]) -> list[Path]:
    base = project.cwd if named else project.settings.root
    folders = [files.locate_suite(name, base) for name in named or project.settings.suite_names()]
    patterns = config.getini("python_files")
    return [
        folder
        for folder in folders
        if folder.is_dir() and any(any(folder.rglob(pattern)) for pattern in patterns)
    ]
