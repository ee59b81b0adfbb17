"""Finding suite files, and reading them with the reader for their suffix."""

import pkgutil
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from pytest_mtsuite.config import BUNDLED
from pytest_mtsuite.errors import InputError, MtsuiteError, unknown
from pytest_mtsuite.suite.item import Item, ItemKey

Readers = Mapping[str, Callable[[Path], list[Item]] | str]

_SUITE_KEYS = re.compile(rb'^phenomena\s*:|"source_sentence"\s*:', re.MULTILINE)


def mtsuite_suite_readers() -> Readers:
    return {
        ".yaml": "pytest_mtsuite.suite.yaml_reader:read_yaml",
        ".yml": "pytest_mtsuite.suite.yaml_reader:read_yaml",
        ".json": "pytest_mtsuite.suite.dfki_reader:read_dfki",
    }


def locate_suite(name: str, folder: Path) -> Path:
    """A file or folder relative to ``folder``, else the bundled suite of that name."""
    for path in (folder / Path(name).expanduser(), BUNDLED / name):
        if path.exists():
            return path.resolve()
    typed = Path(name)
    beside = [str(typed.with_name(path.name)) for path in (folder / name).parent.glob("[!.]*")]
    bundled = [path.name for path in BUNDLED.glob("*-*")]
    raise MtsuiteError(unknown("suite", name, beside + bundled))


def files_below(folder: Path, readers: Readers) -> list[Path]:
    """The files that a reader can take, less hidden ones and office programs' lock files."""
    files = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~$", "__")):
            continue
        if path.is_dir():
            files += files_below(path, readers)
        elif path.suffix.lower() in readers:
            files.append(path.resolve())
    return files


def suite_files(names: Iterable[str], folder: Path, readers: Readers) -> list[Path]:
    files: list[Path] = []
    for name in names:
        path = locate_suite(name, folder)
        found = files_below(path, readers) if path.is_dir() else [path]
        if not found:
            raise InputError(path, None, f"holds no suite file ({', '.join(sorted(readers))})")
        files += found
    return list(dict.fromkeys(files))


def looks_like_suite(path: Path) -> bool:
    """For a folder that nobody called a suite, and that may hold any other YAML or JSON."""
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        return False
    with path.open("rb") as file:
        return _SUITE_KEYS.search(file.read(2**16)) is not None


def read_suites(files: Iterable[Path], readers: Readers) -> list[Item]:
    items: dict[ItemKey, Item] = {}
    for path in files:
        reader = readers.get(path.suffix.lower())
        if reader is None:
            raise InputError(path, None, unknown("kind of suite file", path.suffix, readers))
        found = (pkgutil.resolve_name(reader) if isinstance(reader, str) else reader)(path)
        if not found:
            raise InputError(path, 1, "this suite has no items")
        for item in found:
            first = items.setdefault(item.key, item)
            if first is not item:
                cause = f"the {item.pair} id {item.id!r} is already used at {first.place}"
                raise InputError(path, item.line, cause)
    return list(items.values())
