"""The rows of a filled-in queue, from a workbook or from text with any separator."""

import unicodedata
from pathlib import Path
from typing import NamedTuple

from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.files.sheets import read_tables
from pytest_mtsuite.files.tables import column_name
from pytest_mtsuite.review.answers import Vote
from pytest_mtsuite.review.row_keys import parse_key
from pytest_mtsuite.text import normalise

_NEEDED = ("key", "output", "verdict")
_PASS = ("pass", "passed", "p", "yes", "y", "true", "1", "ok", "correct", "right", *"✓✔○〇◯")
_FAIL = ("fail", "failed", "f", "no", "n", "false", "0", "incorrect", "wrong", *"✗✘×✕")
# "Yes" or "correct" may mean the finding as well as the output.
_ON_FINDINGS: dict[str, Vote] = {
    **dict.fromkeys(("dismiss", "dismissed", "pass"), "pass"),
    **dict.fromkeys(("keep", "restore", "fail"), "fail"),
}
_NO_ANSWER = ("", "skip", "skipped", "s", "?", "undecided")


class SheetRow(NamedTuple):
    sheet: str
    """Empty unless the file has several sheets of answers."""
    line: int
    key: str
    output: str
    verdict: str
    id: str = ""
    source: str | None = None
    context: str | None = None
    note: str = ""
    author: str = ""
    pair: str = ""
    phenomenon: str = ""

    def vote(self) -> Vote | None:
        word = unicodedata.normalize("NFKC", normalise(self.verdict)).lower().rstrip(".")
        if (key := parse_key(self.key)) and key.finding and word not in _NO_ANSWER:
            if word not in _ON_FINDINGS:
                raise MtsuiteError(f"the verdict {self.verdict!r} is not dismiss, keep or empty")
            return _ON_FINDINGS[word]
        if word not in _PASS + _FAIL + _NO_ANSWER:
            raise MtsuiteError(f"the verdict {self.verdict!r} is not pass, fail or empty")
        return "pass" if word in _PASS else "fail" if word in _FAIL else None

    def error(self, path: Path, cause: str) -> InputError:
        return InputError(path, self.line, f"sheet {self.sheet}: {cause}" if self.sheet else cause)


def sheet_rows(path: Path) -> list[SheetRow]:
    if not (tables := read_tables(path, _is_header)):
        cause = f"no header with the columns {', '.join(_NEEDED)}; this is not an exported queue"
        raise InputError(path, None, cause)
    rows = []
    for sheet, table in tables.items():
        names = [name for name in SheetRow._fields[2:] if name in table.header]
        for name in names:
            if table.header.count(name) > 1:
                raise InputError(path, None, f"two columns are called {name}; rename one")
        for line, cells in table.rows:
            if _is_header(list(map(column_name, cells))):
                continue  # two files pasted together
            given = dict(zip(table.header, cells, strict=False))
            values = {name: given.get(name, "") for name in names}
            if any(values[name].strip() for name in _NEEDED):  # else a remark below the table
                rows.append(SheetRow(sheet, line, **values))
    return rows


def _is_header(names: list[str]) -> bool:
    return all(name in names for name in _NEEDED)
