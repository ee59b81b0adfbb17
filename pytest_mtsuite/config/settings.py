"""A project's settings: found, read and validated once."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pytest_mtsuite.config.schema import SettingError, from_table, parse_percent
from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import read_text, syntax_error
from pytest_mtsuite.files.paths import path_from
from pytest_mtsuite.text import split_lines

Gate = Literal["items", "significant"]
Missing = Literal["error", "skip"]

_OUR_NAME = r"(pytest[-_.])?mt[-_]?suites?"
_MISNAMED = re.compile(rf"\.?{_OUR_NAME}\.(toml(\.txt|\.toml)?|ini|cfg)", re.IGNORECASE)
_GATES = ("fail_under", "floors", "max_undecided", "max_unreviewed", "min_chrf_fall", "gate")
_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has the suites inside the package, and a clone has them beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent / "suites"


@dataclass(frozen=True)
class LintSettings:
    ignore: tuple[str, ...] = ()
    min_items: int = 1


@dataclass(frozen=True)
class CheckSettings:
    ignore: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()


@dataclass(frozen=True)
class Settings:
    root: Path
    path: Path | None = None

    suites: tuple[str, ...] = ()
    glossaries: tuple[str, ...] = ()
    data: str = "mt-data"
    plugins: tuple[str, ...] = ()
    systems: dict[str, dict[str, Any]] = field(default_factory=dict)
    missing: Missing = "error"
    max_characters: int = 1_000_000
    trust_suggestions: bool = False
    lint: LintSettings = LintSettings()
    checks: CheckSettings = CheckSettings()
    server: dict[str, Any] = field(default_factory=dict)

    gate: Gate = "items"
    significance: float = 0.05
    min_chrf_fall: float = 0.5
    max_unreviewed: int | str | None = None
    fail_under: Fraction | None = None
    floors: dict[str, Fraction] = field(default_factory=dict)
    max_undecided: Fraction | None = None

    def __post_init__(self) -> None:
        if not 0 < self.significance <= 0.5:
            raise SettingError("significance must lie between 0 and 0.5, as 0.05", "significance")
        for name, system in self.systems.items():
            if "plugins" in system:  # a command that builds no system would run without them
                raise misplaced("systems", name, "plugins")
            for table, keys in system.items():
                for key in set(_GATES) & keys.keys() if isinstance(keys, dict) else ():
                    raise misplaced("systems", name, table, key)
        if not 0 <= self.min_chrf_fall <= 100:
            raise SettingError("min_chrf_fall must lie between 0 and 100", "min_chrf_fall")
        if self.max_characters < 0:
            raise SettingError("max_characters must be 0 or more", "max_characters")
        try:
            self.unreviewed_allowance(0)
        except ValueError:
            cause = 'max_unreviewed must be a number of items, as 25, or a share, as "10%"'
            raise SettingError(cause, "max_unreviewed") from None

    @property
    def data_folder(self) -> Path:
        return path_from(self.root, self.data)

    def baseline_path(self, system: str) -> Path:
        return self.data_folder / "baselines" / f"{system}.jsonl"

    def unreviewed_allowance(self, baseline_passes: int) -> Fraction:
        limit = "10%" if self.max_unreviewed is None else str(self.max_unreviewed)
        if limit.isdecimal():
            return Fraction(limit)
        if not limit.endswith("%"):
            raise ValueError(limit)
        return parse_percent(limit) * baseline_passes / 100

    def suite_names(self) -> tuple[str, ...]:
        """The configured suites, else ./suites, else the bundled ones."""
        return self.suites or ("suites" if (self.root / "suites").is_dir() else str(BUNDLED),)


def misplaced(*keys: str) -> SettingError:
    """In TOML, a line that is added at the end of the file lands in the last table."""
    cause = f"{keys[-1]} is a setting of the project; move it above the first [table]"
    return SettingError(cause, *keys)


@cache
def is_bundled(path: Path) -> bool:
    return path.is_relative_to(BUNDLED)


def find_settings(start: Path) -> Settings:
    """The nearest settings at or above ``start``, else the defaults at the nearest mt-data."""
    folders = [start, *start.parents]
    for folder in folders:
        found = [
            (path, table)
            for path in (folder / "mtsuite.toml", folder / "pyproject.toml")
            if (table := _settings_table(path)) is not None
        ]
        for path in () if found else folder.glob("*[Mm][Tt]*[Ss]uite*.*"):
            if _MISNAMED.fullmatch(path.name):
                raise InputError(
                    path, None, "settings are read only from a file named mtsuite.toml"
                )
        if len(found) > 1:
            cause = "pyproject.toml beside it has [tool.mtsuite] too; keep the settings in one"
            raise InputError(found[0][0], None, cause)
        for path, table in found:
            with locating_errors(path):
                return from_table(Settings, table, root=folder, path=path)
    return Settings(next((each for each in folders if (each / Settings.data).is_dir()), start))


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        line = int(found[1]) if found else len(split_lines(text))
        raise syntax_error(path, text, line, f"not valid TOML: {error}") from None


@contextmanager
def locating_errors(path: Path | None, *keys: str) -> Iterator[None]:
    """Give a fault in the table at ``keys`` its file and line."""
    try:
        yield
    except SettingError as error:
        if path is None:
            raise
        prefix = ["mtsuite"] if path.name == "pyproject.toml" else []
        raise InputError(path, _line_of([*prefix, *keys, *error.keys], path), str(error)) from None


def _settings_table(path: Path) -> dict[str, Any] | None:
    if not path.is_file():
        return None
    if path.name == "pyproject.toml" and not re.search(_OUR_NAME, read_text(path), re.I):
        return None
    document = read_toml(path)
    tool = document.get("tool")
    for name in tool if isinstance(tool, dict) else ():
        if name != "mtsuite" and re.fullmatch(_OUR_NAME, name, re.IGNORECASE):
            raise InputError(path, _line_of([name], path), "this table's name is [tool.mtsuite]")
    table = tool.get("mtsuite") if isinstance(tool, dict) else None
    if not isinstance(table, dict | None):
        raise InputError(path, _line_of(["mtsuite"], path), "tool.mtsuite must be a table")
    if path.name == "pyproject.toml" or (table and len(document) == 1):
        return table
    return document


def _line_of(keys: Sequence[str], path: Path) -> int | None:
    """TOML parsers keep no lines, so follow the keys down the text."""
    lines = split_lines(read_text(path))
    found = None
    for key in keys:
        mention = re.compile(rf"""^[^#]*(?<![\w-]){re.escape(key)}["']?\s*[.=\]]""")
        later = range(found or 1, len(lines) + 1)
        found = next((number for number in later if mention.match(lines[number - 1])), found)
    return found
