"""Finding suite files, and reading them with the reader for their suffix."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from pytest_mtsuite.config.settings import BUNDLED
from pytest_mtsuite.errors import InputError, MtsuiteError, reporting_os_errors, unknown
from pytest_mtsuite.files.modules import resolved
from pytest_mtsuite.files.paths import path_from
from pytest_mtsuite.files.tables import WORKBOOKS
from pytest_mtsuite.suite.bundled import pin_in
from pytest_mtsuite.suite.item import Item, ItemKey, id_in_use
from pytest_mtsuite.suite.recognition import MEMORIES, TEXT_TABLES, may_be_suite
from pytest_mtsuite.suite.twins import numbered
from pytest_mtsuite.text import normalise

Readers = Mapping[str, Callable[[Path], list[Item]] | str]

_READ_SPREADSHEET = "pytest_mtsuite.suite.spreadsheet_reader:read_spreadsheet"
_HIDDEN = re.compile(r"\.|~\$|__\w+__$|__MACOSX$")


def mtsuite_suite_readers() -> Readers:
    return {
        ".yaml": "pytest_mtsuite.suite.yaml_reader:read_yaml",
        ".yml": "pytest_mtsuite.suite.yaml_reader:read_yaml",
        ".json": "pytest_mtsuite.suite.dfki_reader:read_dfki",
        **dict.fromkeys((*TEXT_TABLES, *WORKBOOKS), _READ_SPREADSHEET),
        **dict.fromkeys(MEMORIES, "pytest_mtsuite.suite.memories:read_memory"),
    }


def locate_suite(name: str, folder: Path) -> Path:
    """A file or folder relative to ``folder``, else the bundled suite of that name."""
    for path in (path_from(folder, name), BUNDLED / pin_in(name)[0]):
        if path.exists():
            return path.resolve()
    typed = Path(name)
    beside = [str(typed.with_name(path.name)) for path in (folder / name).parent.glob("[!.]*")]
    bundled = [path.name for path in BUNDLED.glob("*-*")]
    raise MtsuiteError(unknown("suite", name, beside + bundled))


def files_below(folder: Path, readers: Readers) -> list[Path]:
    """The files that a reader can take, less hidden ones, lock files and stray text."""
    paths = [path for path in _walk(folder, set()) if path.suffix.lower() in readers]
    return [_real(path, readers) for path in paths if not is_stray_text(path, readers)]


def _suites_below(folder: Path, readers: Readers) -> list[Path]:
    """Also what no reader takes but may be a suite, so that reading refuses it by name."""
    return [
        _real(path, readers)
        for path in _walk(folder, set())
        if not is_stray_text(path, readers)
        and (path.suffix.lower() in readers or not path.exists() or _is_unread_suite(path))
    ]


def _is_unread_suite(path: Path) -> bool:
    return path.is_file() and may_be_suite(path)


def _walk(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """Links are followed, but not back up, and no folder is entered twice."""
    seen.add(real := folder.resolve())
    with reporting_os_errors(folder, "read"):
        paths = sorted(path for path in folder.iterdir() if not _HIDDEN.match(path.name))
    for path in paths:
        if not path.is_dir():
            yield path
        elif path.resolve() not in seen and not real.is_relative_to(path.resolve()):
            yield from _walk(path, seen)


def _real(path: Path, readers: Readers) -> Path:
    """A link keeps its own name if that of its target does not tell the format."""
    real = Path(os.path.realpath(path))  # resolve() raises on a loop
    return real if real.suffix.lower() in readers and real.exists() else path


def is_stray_text(path: Path, readers: Readers) -> bool:
    """Notes, or a table of outputs. Any other table is read, and so is checked."""
    suffix = path.suffix.lower()
    is_text = suffix in TEXT_TABLES and readers.get(suffix) == _READ_SPREADSHEET
    return is_text and path.is_file() and not may_be_suite(path)


def suite_files(names: Iterable[str], folder: Path, readers: Readers) -> list[Path]:
    files: list[Path] = []
    for name in names:
        path = locate_suite(name, folder)
        found = _suites_below(path, readers) if path.is_dir() else [path]
        if not found:
            raise InputError(path, None, f"holds no suite file ({', '.join(sorted(readers))})")
        files += found
    return list(dict.fromkeys(files))


def _why_unread(path: Path, readers: Readers) -> str:
    if not path.exists():
        return "this link leads to no file or folder"
    return (
        f"a suite is read only as {', '.join(sorted(readers))}; save it as one of those, "
        "or, if it is no suite, keep it out of the suites' folder"
    )


def read_suites(files: Iterable[Path], readers: Readers) -> list[Item]:
    items: dict[ItemKey, Item] = {}
    for item in numbered([item for path in files for item in _read_suite(path, readers)]):
        first = items.setdefault(item.key, item)
        if first is not item:
            cause = id_in_use(first)
            if item.has_made_up_id and normalise(item.source) == normalise(first.source):
                cause = (
                    f"{first.place} has this source too; merge the rows, "
                    "or give the newer one an id of its own in a column 'id'"
                )
            raise item.error(cause)
    return list(items.values())


def _read_suite(path: Path, readers: Readers) -> list[Item]:
    reader = readers.get(path.suffix.lower())
    if reader is None:
        raise InputError(path, None, _why_unread(path, readers))
    items: list[Item] = resolved(reader)(path)
    if not items:
        raise InputError(path, 1, "this suite has no items")
    return items
