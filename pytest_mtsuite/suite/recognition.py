"""Telling from the start of a file whether it is a suite, whatever its name or encoding."""

import re
import zlib
from contextlib import suppress
from pathlib import Path

from pytest_mtsuite.errors import InputError, reporting_os_errors
from pytest_mtsuite.files.decoding import plain_suffix
from pytest_mtsuite.files.tables import HEADER_WITHIN_ROWS, SEPARATORS, WORKBOOKS, column_name
from pytest_mtsuite.files.xml_elements import has_root
from pytest_mtsuite.suite.columns import (
    RULES,
    is_bilingual,
    is_header,
    is_suite_header,
    key_of,
    keys_of,
)

TEXT_TABLES = (".csv", ".tsv", ".txt")
CATALOGUES = (".po", ".pot")
MEMORIES = (*CATALOGUES, ".xliff", ".xlf", ".sdlxliff", ".mqxliff", ".mxliff", ".tmx")

_START = 2**16
_UNSEEN = (
    *(".xlsm", ".xlsb", ".xltx", ".fods", ".numbers", ".gsheet"),
    *(".zip", ".xlz", ".mqxlz", ".sdlppx", ".sdlrpx", ".sdltm"),
)
_PO_ENTRY = r'(?m)^msgid(_plural)? ".*\n(?>(".*\n)*)msgstr(\[0\])? "'
_CODE = (".py", ".pyc", ".sh", ".js", ".ipynb", ".html")
_PROSE = (".md", ".rst")
_SUITE_KEYS = re.compile(r'(?m)^\ufeff?phenomena\s*:|"source_sentence"\s*:')
_ITEM_KEYS = [
    re.compile(rf"""(?m)(^|[{{,])[- \t]*["']?({keys})["']? ?[:=]""")
    for keys in ("source", "|".join((*RULES, "correct", "incorrect")))
]


def memory_format(path: Path, text: str) -> str:
    """``PO``, ``XLIFF`` or ``TMX``, or nothing for any other file."""
    if has_root(text, r"(\w+:)?xliff"):
        return "XLIFF"
    if has_root(text, "tmx"):
        return "TMX"
    has_entry = "msgstr" in (start := text[:_START]) and re.search(_PO_ENTRY, start)
    return "PO" if has_entry or plain_suffix(path) in CATALOGUES else ""


def looks_like_suite(path: Path) -> bool:
    """For a folder that nobody called a suite, and that may hold an application's catalogues."""
    suffix = path.suffix.lower()
    if suffix in TEXT_TABLES:
        return _has_items(_header(_start(path)))
    if suffix in WORKBOOKS:
        from pytest_mtsuite.files.sheets import read_tables

        with suppress(InputError):
            return any(_has_items(table.header) for table in read_tables(path, is_header).values())
    return suffix in (".yaml", ".yml", ".json") and bool(_SUITE_KEYS.search(_start(path)))


def may_be_suite(path: Path) -> bool:
    """For a folder of suites, in which only what is plainly something else is passed over."""
    suffix = path.suffix.lower()
    if suffix in _CODE or path.stem.lower() == "readme" or _is_backup(path):
        return False
    if suffix in _UNSEEN:
        return True
    start = _start(path)
    if header := _header(start):
        return is_suite_header(header)
    if suffix in (".csv", ".tsv"):
        return True  # whose header may be mistyped
    if suffix not in _PROSE and (memory_format(path, start) or _is_bilingual_table(start)):
        return True
    has_keys = _SUITE_KEYS.search(start) or all(keys.search(start) for keys in _ITEM_KEYS)
    return suffix not in _PROSE and (bool(has_keys) or _is_table_of_items(start))


def _is_backup(path: Path) -> bool:
    """An editor's or git's copy of a file that lies beside it."""
    original = re.sub(r"^#|(~|#|\.bak|\.orig)$", "", path.name)
    return original != path.name and (path.parent / original).is_file()


def _start(path: Path) -> str:
    """Titles and keys are ASCII, so dropping what is not UTF-8 leaves them in any encoding."""
    with reporting_os_errors(path, "read"), path.open("rb") as file:
        data = file.read(_START)
    with suppress(zlib.error):
        data = zlib.decompressobj(wbits=31).decompress(data, _START)  # if it is gzip
    return data.replace(b"\0", b"").decode(errors="ignore")


def _has_items(header: list[str]) -> bool:
    return is_suite_header(header) and {"pair", "source"} <= set(keys_of(header))


def _header(start: str) -> list[str]:
    lines = [line for line in start.splitlines() if line.strip()]
    for number, line in enumerate(lines[: HEADER_WITHIN_ROWS + 1], 1):
        for separator in SEPARATORS:
            names = [column_name(title) for title in line.split(separator)]
            known = sum(key_of(name) is not None for name in names)
            in_prose = f"{separator} " in line and known <= len(names) / 2
            if is_header(names) and not in_prose and separator in "".join(lines[number:]):
                return names
    return []


def _is_bilingual_table(start: str) -> bool:
    return is_bilingual([column_name(title) for title in start.partition("\n")[0].split("\t")])


def _is_table_of_items(start: str) -> bool:
    """Its header is missing, far down or in other words, but cells between tabs give it away."""
    rows = [list(map(column_name, line.split("\t"))) for line in start.splitlines() if "\t" in line]
    if len(rows) < 2 or any(name.startswith("output") for name in rows[0]):
        return False
    has_pair = any(re.fullmatch("[a-z]{2}-[a-z]{2}", cell) for cell in rows[1])
    return has_pair or any(key_of(name) in ("source", *RULES) for name in rows[0])
