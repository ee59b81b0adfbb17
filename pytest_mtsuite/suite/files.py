"""Finding suite files, and reading them with the reader for their suffix."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from pytest_mtsuite.config.settings import BUNDLED
from pytest_mtsuite.errors import InputError, MtsuiteError, unknown
from pytest_mtsuite.files.modules import resolved
from pytest_mtsuite.suite.columns import is_header, is_suite_header, keys_of, text_header
from pytest_mtsuite.suite.item import Item, ItemKey
from pytest_mtsuite.text import normalise

Readers = Mapping[str, Callable[[Path], list[Item]] | str]

_SUITE_KEYS = re.compile(rb'^phenomena\s*:|"source_sentence"\s*:', re.MULTILINE)
_TEXT_TABLES = (".csv", ".tsv", ".txt")
_READ_TEXT_TABLE = "pytest_mtsuite.suite.spreadsheet_reader:read_text_table"


def mtsuite_suite_readers() -> Readers:
    return {
        ".yaml": "pytest_mtsuite.suite.yaml_reader:read_yaml",
        ".yml": "pytest_mtsuite.suite.yaml_reader:read_yaml",
        ".json": "pytest_mtsuite.suite.dfki_reader:read_dfki",
        ".xlsx": "pytest_mtsuite.suite.spreadsheet_reader:read_workbook",
        **dict.fromkeys(_TEXT_TABLES, _READ_TEXT_TABLE),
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
    """The files that a reader can take, less hidden ones, lock files and stray text."""
    files = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~$", "__")):
            continue
        if path.is_dir():
            files += files_below(path, readers)
        elif path.suffix.lower() in readers and not is_stray_text(path, readers):
            files.append(path.resolve())
    return files


def is_stray_text(path: Path, readers: Readers) -> bool:
    """A text with no header, or a table of outputs. Any other table is read, and so is checked."""
    suffix = path.suffix.lower()
    if readers.get(suffix) != _READ_TEXT_TABLE or not path.is_file():
        return False
    if path.stem.lower() == "readme":
        return True
    header = text_header(path)
    return not is_suite_header(header) if header else suffix == ".txt"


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
    """For a folder that nobody called a suite, and that may hold any other file."""
    if path.suffix.lower() in _TEXT_TABLES:
        return _has_items(text_header(path))
    if path.suffix.lower() == ".xlsx":
        return any(map(_has_items, _sheet_headers(path)))
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        return False
    with path.open("rb") as file:
        return _SUITE_KEYS.search(file.read(2**16)) is not None


def _has_items(header: list[str]) -> bool:
    return is_suite_header(header) and {"pair", "source"} <= set(keys_of(header))


def _sheet_headers(path: Path) -> list[list[str]]:
    from pytest_mtsuite.files.workbooks import sheet_tables

    try:
        return [table.header for table in sheet_tables(path, is_header).values()]
    except InputError:
        return []


def read_suites(files: Iterable[Path], readers: Readers) -> list[Item]:
    items: dict[ItemKey, Item] = {}
    for path in files:
        reader = readers.get(path.suffix.lower())
        if reader is None:
            raise InputError(path, None, unknown("kind of suite file", path.suffix, readers))
        found = resolved(reader)(path)
        if not found:
            raise InputError(path, 1, "this suite has no items")
        for item in found:
            first = items.setdefault(item.key, item)
            if first is not item:
                cause = f"the {item.pair} id {item.id!r} is already used at {first.place}"
                if item.has_made_up_id and normalise(item.source) == normalise(first.source):
                    cause = (
                        f"{first.place} has this source too; merge the rows, "
                        "or give the newer one an id of its own in a column 'id'"
                    )
                sheet = f"sheet {item.sheet!r}: " if item.sheet else ""
                raise InputError(path, item.line, sheet + cause)
    return list(items.values())
