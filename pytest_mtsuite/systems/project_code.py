"""All of a project's code. Reading a script cannot tell which part of it will run."""

import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from pytest_mtsuite.suite.recognition import looks_like_suite
from pytest_mtsuite.systems.contents import files_below, start_of

_CODE = re.compile(
    r"\.(?:py[wx]?|(?:ba|z|k|c|fi)?sh|bat|cmd|psm?1|vbs|p[lm]|perl|rb|[cm]?[jt]s|awk|sed|jq|lua|r"
    r"|jl|php|tcl|go|rs|java|jar|kt|scala|groovy|cs|swift|hs|[ch](?:pp|xx)?|cc|cu|mk|smk|nf|xslt?"
    r"|sql|inc|sbatch|slurm|exe|dll|so)$|(?:^|/)(?:(?:gnu)?make|just|snake|rake|docker)file$",
    re.IGNORECASE,
)
_TEXT_DATA = (".cfg", ".csv", ".ini", ".json", ".toml", ".tsv", ".txt", ".yaml", ".yml")
_OTHER_DATA = (".html", ".jsonl", ".log", ".md", ".png", ".xml")
_TEST = re.compile(r"(?:^|/)(?:test_[^/]*|[^/]*_test|conftest)\.py$")
_OTHER_FOLDERS = {"tests", "test", "suites", "node_modules", "site-packages", "__pycache__"}
_OTHER_FOLDERS |= {"pytest", "_pytest"}  # which pytest-xdist copies to a remote worker
_SET_BY_GIT_HOOKS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


def code_below(top: Path, skip: Callable[[str], bool]) -> list[str]:
    """The names of its scripts and programs, and of the text data in its Python packages."""

    @cache
    def is_other(folder: str) -> bool:
        if not folder:
            return False
        return is_other(_parent(folder)) or _is_other_folder(top / folder) or skip(folder)

    @cache
    def in_package(folder: str) -> bool:
        if not folder:
            return False
        above = _parent(folder)
        return above == "src" or in_package(above) or (top / folder / "__init__.py").exists()

    def counts(name: str) -> bool:
        if name.endswith(_TEXT_DATA):
            return in_package(_parent(name)) and not is_suite(top / name)
        if _CODE.search(name):
            return not _TEST.search(name)
        is_data = name.endswith(_OTHER_DATA)
        return not is_data and start_of(f"{top}/{name}", 4).startswith((b"#!", b"\x7fELF"))

    names = _unignored(top, "", is_other, (top.resolve(),))
    return [name for name in names if counts(name) and not skip(name)]


def _is_other_folder(folder: Path) -> bool:
    """One of tests or suites, a hidden one, or an environment."""
    return folder.name.startswith(".") or folder.name in _OTHER_FOLDERS or is_environment(folder)


def is_environment(folder: Path) -> bool:
    return any(os.path.lexists(folder / sign) for sign in ("pyvenv.cfg", "conda-meta"))


def is_shared(folder: Path) -> bool:
    """Such a folder holds everything, so it says nothing of one system."""
    return any(each.is_relative_to(folder) for each in (Path.home(), Path(tempfile.gettempdir())))


def is_suite(path: Path) -> bool:
    try:
        return looks_like_suite(path)
    except OSError:
        return False


def _parent(name: str) -> str:
    return name.rpartition("/")[0]


def _unignored(
    top: Path, prefix: str, is_other: Callable[[str], bool], above: tuple[Path, ...]
) -> Iterator[str]:
    names = _listed_by_git(top)
    if names is None:
        names = files_below(top, lambda name, is_folder: is_folder and is_other(prefix + name))
    for name in names:
        if is_other(_parent(prefix + name)):
            continue
        if os.path.isfile(f"{top}/{name}"):  # noqa: PTH113
            yield prefix + name
        elif (top / name).is_dir() and not is_other(prefix + name):
            # git stops at a submodule, a nested repository or a link.
            real = (top / name).resolve()
            if not any(folder.is_relative_to(real) for folder in above):
                yield from _unignored(real, f"{prefix}{name}/", is_other, (*above, real))


def _listed_by_git(top: Path) -> list[str] | None:
    """None outside a repository, and in a folder that a repository ignores whole."""
    env = {name: value for name, value in os.environ.items() if name not in _SET_BY_GIT_HOOKS}

    def git(*arguments: str) -> "subprocess.CompletedProcess[bytes]":
        return subprocess.run(["git", *arguments], cwd=top, env=env, capture_output=True)

    try:
        if git("check-ignore", "-q", ".").returncode != 1:
            return None
        done = git("ls-files", "-z", "--cached", "--others", "--exclude-standard")
    except OSError:
        return None
    names = {name.rstrip("/") for name in os.fsdecode(done.stdout).split("\0")} - {"", "."}
    return sorted(names) if names and not done.returncode else None
