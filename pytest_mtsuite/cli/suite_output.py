"""The suite that a command writes."""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from pytest_mtsuite.cli.shared import note
from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.files.writing import check_replaceable, write_atomically
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.conversion import convert
from pytest_mtsuite.suite.writers import WRITERS
from pytest_mtsuite.text import counted


def add_output(parser: ArgumentParser, required: bool = False) -> None:
    meaning = f"its suffix is the format: {' '.join(WRITERS)}"
    parser.add_argument("-o", "--output", metavar="PATH", required=required, help=meaning)


def output_path(name: str, force: bool) -> Path:
    check_replaceable(path := Path(name), lambda start: False, force)  # any suite is someone's work
    if path.suffix.lower() not in WRITERS:
        raise MtsuiteError(unknown("kind of suite file", path.suffix.lower(), WRITERS))
    return path


def write_suite(items: Sequence[Item], path: Path, lossy: bool | None = None) -> None:
    """``lossy`` is None for a command without that option."""
    conversion = convert(items, path.suffix.lower())
    losses = ", ".join(
        f"{key} in {counted(len(losers), 'item')} (first at {losers[0].place})"
        for key, losers in conversion.losses.items()
    )
    if losses and not lossy:
        remedy = "choose another format" + ", or add --lossy" * (lossy is not None)
        raise MtsuiteError(f"{path} would lose {losses}; {remedy}")
    write_atomically(path, conversion.content)
    note(f"{path}: {counted(len(items), 'item')}" + (f"; it has lost {losses}" if losses else ""))
