"""Command lines that are refused as usage errors."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from pytest_mtsuite.config.options import OPTIONS, repeated, values_given
from pytest_mtsuite.config.settings import BUNDLED, Settings, find_settings
from pytest_mtsuite.errors import MtsuiteError, place, unknown
from pytest_mtsuite.text import printable


@contextmanager
def as_usage_error() -> Iterator[None]:
    try:
        yield
    except MtsuiteError as error:
        raise pytest.UsageError(printable(str(error))) from None


def refuse_mistyped_options(parser: pytest.Parser, args: list[str]) -> None:
    ours = [f"--mt-{name}" for name in OPTIONS]
    for argument in parser.parse_known_and_unknown_args(args)[1]:
        if argument.startswith("--mt"):
            raise pytest.UsageError(unknown("option", argument.split("=")[0], ours))


def refuse_repeated_options(config: pytest.Config) -> None:
    """Only what was typed counts, since it may override addopts."""
    for name, settings in OPTIONS.items():
        values = values_given(config.invocation_params.args, f"--mt-{name}")
        if "action" not in settings and len(values) > 1:
            raise pytest.UsageError(repeated(f"--mt-{name}"))


def refuse_running_from_outside(
    ours: Settings, systems: Collection[str], files: Iterable[Path]
) -> None:
    """Settings are found from the working folder. From outside, their gates would be lost."""
    for folder in {path.parent for path in files} if ours.path is None else ():
        theirs = find_settings(folder)
        has_baseline = any(theirs.baseline_path(name).exists() for name in systems)
        if has_baseline and theirs.root not in (ours.root, BUNDLED.parent):
            raise MtsuiteError(f"run pytest from {place(theirs.root)}, to use its baseline")
