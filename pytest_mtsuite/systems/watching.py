"""The files and variables that a system's outputs may depend on."""

import fnmatch
import glob
import os
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.modules import plugin_files
from pytest_mtsuite.files.paths import path_from
from pytest_mtsuite.languages import fill_in_pair
from pytest_mtsuite.systems.backend import Named
from pytest_mtsuite.systems.contents import files_below, start_of, text_digest
from pytest_mtsuite.systems.project_code import code_below, is_shared, is_suite
from pytest_mtsuite.systems.system import System
from pytest_mtsuite.text import digest

_GLOB = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
_SET = r"\[[^]]+\]"
_BY_PRODUCTS = (".log", ".pyc", ".swp", "~", ".DS_Store", "Thumbs.db", "nohup.out")
_TOOL_FOLDERS = (".pytest_cache", ".mypy_cache", ".ruff_cache", ".ipynb_checkpoints")


@dataclass
class Watched:
    """Each has a name that is the same in every checkout."""

    files: dict[str, set[str]] = field(default_factory=dict)
    """An installed package's file and its source in the project have one name."""
    variables: dict[str, str] = field(default_factory=dict)
    needed: set[str] = field(default_factory=set)
    """The files that the settings or the command name."""
    absent: set[str] = field(default_factory=set)
    """The command's words, as names, where there is no such file."""
    runs_here: bool = False
    """Its code is imported into this process."""

    def digests(self) -> dict[str, str]:
        found = {name: digest(value) for name, value in self.variables.items()}
        for name, paths in self.files.items():
            found[name] = "".join(sorted({text_digest(path) for path in paths}))
        return found


class Watcher:
    """Finds what counts for one system in one pair."""

    def __init__(self, system: System, pair: str, data: Path | None) -> None:
        self._system, self._pair = system, pair
        self._backend = system.backend(pair)
        self._folder = self._backend.folder
        patterns = [fill_in_pair(each, pair) for each in system.watch]
        self.patterns = [each for each in patterns if not each.startswith("!")]
        excluded = [self._exclusion(each[1:]) for each in patterns if each.startswith("!")]
        excluded += [re.escape(self._name(data))] if data and data != self._folder else []
        self._excluded = re.compile(f"(?:{'|'.join(excluded) or '(?!)'})(?:/|$)").match

    def matches(self, pattern: str) -> list[tuple[Path, list[str]]]:
        """What a pattern of ``watch`` matches, with the files below each. A file has ``""``."""
        found = [(top, self._below(top)) for top in self._tops(pattern)]
        if not any(names for _, names in found):
            raise MtsuiteError(
                f"{self._system.name}: watch = {pattern!r} matches no file; "
                "to run without the model, watch a committed file of its checksums"
            )
        return found

    def watched(self) -> Watched | None:
        """None unless the system runs the project's code."""
        named = self._backend.named(self._pair, *self._system.language_codes(self._pair))
        if named is None:
            return None
        variables = {f"${name}": value for name, value in named.variables.items()}
        found = Watched(variables={n: v for n, v in variables.items() if not self._excluded(n)})
        found.runs_here = bool(named.package)
        found.absent = {self._name(path) for path in named.paths if not os.path.exists(path)}  # noqa: PTH110
        written = {*map(self._name, named.written)}
        for name, path in [*self._named(named, written), *self._chosen(written)]:
            found.files.setdefault(name, set()).add(str(path))
            found.needed.add(name)
        code = dict(self._code(self._folder, written))
        # A script's helpers lie beside it, also outside the project or where git does not look.
        scripts = (path for path in named.paths if _is_script(path))
        beside = {
            p.parent for p in scripts if not self._excluded(n := self._name(p)) if n not in code
        }
        for top in sorted({*beside, *named.entered} - {self._folder}):
            code |= {} if is_shared(top) else dict(self._code(top, written))
        for name, file in code.items():
            found.files.setdefault(name, set()).add(file)
        return found

    def own_files(self) -> list[Path]:
        """The backend's scripts, and its code if it is a plugin's."""
        return [*self._backend.own_files(self._pair), *self._plugin_code()]

    def imported(self, watched: Watched | None) -> dict[str, str]:
        """The names of the files that count and that this process may import, by their paths."""
        names = {str(path): self._name(path) for path in self._plugin_code()}
        if watched and watched.runs_here:
            names |= {str(Path(p)): name for name, paths in watched.files.items() for p in paths}
        return names

    def file_names(self) -> set[str]:
        if not (self.patterns or self._system.version):
            return set()
        watched = self.watched()
        return set(watched.files) if watched else {name for name, _ in self._chosen(())}

    def _plugin_code(self) -> list[Path]:
        """Its modules, and the code of the project or package that they lie in and may import."""
        modules = plugin_files(type(self._backend))
        homes = dict.fromkeys(filter(None, map(self._home_of, modules)))
        around = [Path(file) for home in homes for _, file in self._code(home, ())]
        code = dict.fromkeys([*modules, *around])
        return [path for path in code if not self._excluded(self._name(path))]

    def _home_of(self, module: Path) -> Path | None:
        if module.is_relative_to(self._folder) and "site-packages" not in module.parts:
            return self._folder
        packages = [*takewhile(lambda each: (each / "__init__.py").exists(), module.parents)]
        return packages[-1] if packages else None

    def _named(self, named: Named, written: Collection[str]) -> Iterator[tuple[str, Path]]:
        tops = [(self._name(path), path) for path in named.paths]
        for top in named.package:
            # Installed, it has the name that it has as a source.
            source = next((self._folder / "src").glob(glob.escape(top.name)), Path(top.name))
            inside = top.is_relative_to(self._folder) and "site-packages" not in top.parts
            tops.append((self._name(top if inside else self._folder / source), top))
        for origin, top in tops:
            for below in self._below(top, origin):
                name = _nfc(f"{origin}/{below}".rstrip("/"))
                if not _is_by_product(name, written) and not (below and is_suite(top / below)):
                    yield name, top / below

    def _chosen(self, written: Collection[str]) -> Iterator[tuple[str, Path]]:
        """What ``watch`` or the backend asks for."""
        for top in self.own_files():
            yield from ((self._name(top / below), top / below) for below in self._below(top))
        for pattern in (each.replace("\\", "/") for each in self.patterns):
            for top, names in self.matches(pattern):
                for below in names:
                    name = self._name(top / below)
                    by_name = not below and not glob.has_magic(pattern)
                    if by_name or not _is_by_product(name, written):
                        yield name, top / below

    def _code(self, top: Path, written: Collection[str]) -> Iterator[tuple[str, str]]:
        def name_of(below: str) -> str:
            return _nfc(below) if top == self._folder else self._name(top / below)

        def skip(below: str) -> bool:
            return bool(self._excluded(name := name_of(below))) or name in written

        return ((name_of(below), f"{top}/{below}") for below in code_below(top, skip))

    def _tops(self, pattern: str) -> list[Path]:
        pattern = os.path.expanduser(pattern)  # noqa: PTH111
        if os.path.exists(self._folder / pattern):  # noqa: PTH110
            return [self._folder / pattern]
        found = (name.replace(os.sep, "/") for name in _glob(pattern, self._folder))
        return [self._folder / name for name in sorted(found)]

    def _below(self, top: Path, origin: str = "") -> list[str]:
        origin = origin or self._name(top)
        prefix = "" if origin == "." else f"{origin}/"

        def skip(below: str, is_folder: bool) -> bool:
            return bool(self._excluded(prefix + below)) or below.endswith(_TOOL_FOLDERS)

        if self._excluded(origin):
            return []
        return [""] if os.path.isfile(top) else files_below(top, skip)  # noqa: PTH113

    def _exclusion(self, pattern: str) -> str:
        if pattern.startswith("$"):
            return _as_regex(pattern)
        path = path_from(self._folder, pattern.replace("\\", "/"))
        return _as_regex(self._name(path).removesuffix("/**"))

    def _name(self, path: Path) -> str:
        """From the project's folder, or where that is far off, from the home folder or the top."""
        path = Path(os.path.normpath(path))
        folders = [self._folder, *self._folder.parents]
        steps = next((n for n, each in enumerate(folders) if path.is_relative_to(each)), None)
        if steps == 0 or (steps and _is_near(folders[steps])):
            return _nfc("../" * steps + path.relative_to(folders[steps]).as_posix())
        if path.is_relative_to(Path.home()):
            return _nfc(f"~/{path.relative_to(Path.home()).as_posix()}")
        return _nfc(path.as_posix())


def _glob(pattern: str, folder: Path) -> list[str]:
    """As ``glob`` with ``recursive``, which would go round a loop of links."""
    parts = re.fullmatch(r"((?:.*?/)??)\*\*(?:/(.*))?", pattern)
    if not parts:
        return glob.glob(pattern, root_dir=folder)  # noqa: PTH207
    found = []
    for base in _glob(parts[1], folder) if parts[1] else [""]:
        files = files_below(folder / base, lambda name, _: Path(name).name.startswith("."))
        below = {each.as_posix() for name in files for each in Path(name).parents} - {"."}
        if parts[2] is None:
            found += [base] * bool(base) + [base + name for name in (*files, *below)]
            continue
        for start in [base, *(f"{base}{name}/" for name in below)]:
            names = _glob(parts[2], folder / start) if parts[2] else [""]
            found += [start + name for name in names]
    return found


def _is_near(common: Path) -> bool:
    """Whether a file and the project, which share this folder, would move together."""
    return not Path.home().is_relative_to(common)


def _as_regex(pattern: str) -> str:
    def converted(piece: str) -> str:
        if re.fullmatch(_SET, piece):
            return fnmatch.translate(piece)[:-2]  # less the anchor at its end
        return _GLOB.get(piece) or re.escape(piece)

    return "".join(map(converted, re.split(rf"(\*\*/?|[*?]|{_SET})", pattern)))


def _nfc(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _is_by_product(name: str, written: Collection[str]) -> bool:
    return name in written or name.endswith(_BY_PRODUCTS)


def _is_script(path: Path) -> bool:
    is_code = path.suffix in (".py", ".sh", ".pl", ".perl", ".js", ".rb", ".bat", ".cmd", ".ps1")
    return os.path.isfile(path) and (is_code or start_of(path, 2) == b"#!")  # noqa: PTH113


def count_watched(system: System, pairs: Iterable[str], data: Path) -> int:
    """Without hashing any file."""
    names: set[str] = set()
    for pair in pairs:
        with suppress(MtsuiteError, OSError):  # said when the system runs
            names |= Watcher(system, pair, data).file_names()
    return len(names)
