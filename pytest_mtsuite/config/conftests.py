"""The conftest.py files that a pytest run loads, so that the other fronts judge as it does."""

import importlib.util
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from pytest_mtsuite.config.settings import Settings
from pytest_mtsuite.text import digest

_SIGNS_OF_ROOTDIR = ("pytest.toml", "pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")


def conftest_folders_in_suites(settings: Settings, cwd: Path, named: Sequence[str]) -> list[Path]:
    """Within the named suites, else the configured ones."""
    suites = [cwd / name for name in named] or [settings.root / n for n in settings.suite_names()]
    paths = [path for suite in suites if suite.is_dir() for path in suite.rglob("conftest.py")]
    return sorted(path.parent for path in paths)


def find_conftests(settings: Settings, cwd: Path, named: Sequence[str]) -> list[Path]:
    """In pytest's order: for each folder, those from rootdir down to it, then those in test*/."""
    rootdir = next(filter(_is_rootdir, [settings.root, *settings.root.parents]), settings.root)
    folders = []
    for start in [settings.root, cwd, *conftest_folders_in_suites(settings, cwd, named)]:
        start = start.resolve()
        above = [each for each in reversed(start.parents) if each not in rootdir.parents]
        folders += [*above, start, *sorted(start.glob("test*"))]
    paths = (folder / "conftest.py" for folder in dict.fromkeys(folders))
    return [path for path in paths if path.is_file()]


def import_conftest(path: Path) -> ModuleType:
    """As pytest does by default: with its folder, or the one above its package, on sys.path."""
    top = next(folder for folder in path.parents if not (folder / "__init__.py").is_file())
    name = ".".join(path.relative_to(top).with_suffix("").parts)
    if getattr(sys.modules.get(name), "__file__", None) == str(path):
        return sys.modules[name]
    if str(top) not in sys.path:
        sys.path.insert(0, str(top))
    name += f"_{digest(str(path))[:8]}"  # several files may have that name
    if name not in sys.modules:
        spec: Any = importlib.util.spec_from_file_location(name, path)
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _is_rootdir(folder: Path) -> bool:
    return any((folder / name).is_file() for name in _SIGNS_OF_ROOTDIR)
