"""The user's code behind a system, found by reading it. Editing it must not pass on old outputs."""

import ast
import contextlib
import os
import re
import warnings
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from pytest_mtsuite.suite.files import looks_like_suite

_SCRIPT_SUFFIXES = (".awk", ".bat", ".js", ".perl", ".pl", ".ps1", ".py", ".rb", ".sed", ".sh")
_DATA_SUFFIXES = (".csv", ".json", ".toml", ".tsv", ".txt", ".yaml", ".yml")
_THIS_FOLDER = re.compile(r"""\$PWD\b|\$\{PWD\}|\$\(pwd\)|\$\(dirname ["']?\$0["']?\)""")


def named_by(command: str, folder: Path, root: Path) -> Iterator[Path]:
    """The scripts in a shell command, and the modules that it runs with ``-m``."""
    words = re.findall(r"[^\s|&;<>()=]+", re.sub("[\"']", "", _THIS_FOLDER.sub(".", command)))
    folders = [folder, *(folder / word for before, word in pairwise(words) if before == "cd")]
    for start in dict.fromkeys(folders):
        for before, word in pairwise(["", *words]):
            path = Path(os.path.normpath(start / word))
            # A tool elsewhere on the machine is like a library, whose version does not count.
            if (not word.startswith("/") or path.is_relative_to(root)) and _is_script(path):
                yield path
            if before == "-m":
                yield from module_files(word, start, root)


def module_files(name: str, folder: Path, root: Path) -> Iterator[Path]:
    """A module of the project's own, or the whole of its package with its text data."""
    top = re.split("[.:]", name)[0]
    for start in dict.fromkeys([folder, root, root / "src"]) if top.isidentifier() else ():
        if (start / f"{top}.py").is_file():
            yield start / f"{top}.py"
        files = sorted(path for path in (start / top).rglob("*") if path.is_file())
        if code := [path for path in files if path.suffix == ".py"]:
            data = [path for path in files if path.suffix in _DATA_SUFFIXES]
            yield from code + [path for path in data if not looks_like_suite(path)]


def with_all_they_use(paths: Iterable[Path], root: Path) -> list[Path]:
    """These files, and the project's code that they import or call, however indirectly."""
    found: dict[Path, None] = {}
    waiting, imported = list(paths), set()
    while waiting:
        path = waiting.pop()
        is_new_code = path not in found and path.suffix not in _DATA_SUFFIXES
        found[path] = None
        if not is_new_code:
            continue
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        if path.suffix == ".py" or re.match("#!.*python", text):
            for name in sorted(_imports(text)):
                if (name, path.parent) not in imported:
                    imported.add((name, path.parent))
                    waiting += module_files(name, path.parent, root)
        else:
            code = re.sub(r"(?m)^\s*#.*", "", text)
            waiting += [*named_by(code, path.parent, root), *named_by(code, root, root)]
    return list(found)


def _imports(source: str) -> set[str]:
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        return set()  # running it will say so
    plain = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    froms = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {name.partition(".")[0] for name in plain + froms}


def _is_script(path: Path) -> bool:
    """Not a log, which the command changes itself, nor a launcher that pip has made."""
    if not os.path.isfile(path) or (path.parent.parent / "pyvenv.cfg").exists():  # noqa: PTH113
        return False
    return path.suffix.lower() in _SCRIPT_SUFFIXES or _has_shebang(path)


def _has_shebang(path: Path) -> bool:
    with contextlib.suppress(OSError), path.open("rb") as file:
        return file.read(2) == b"#!"
    return False
