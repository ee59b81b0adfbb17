"""Compare systems by category, on the items that none of them skips.

Exits with 1 if a result is an error, or if there is no item to compare.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import get_args

from pytest_mtsuite.cli.judging import add_systems, run_of, systems_named
from pytest_mtsuite.cli.pairs import project_for
from pytest_mtsuite.cli.shared import add_options, emit, note
from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.files.writing import check_replaceable
from pytest_mtsuite.reports import COMPARISON_FORMATS, FORMATS, render
from pytest_mtsuite.reports.comparison_notes import error_notes
from pytest_mtsuite.results.compare import Method, compare
from pytest_mtsuite.results.compare.method import Level
from pytest_mtsuite.results.stored import is_report, read_report
from pytest_mtsuite.systems import System

_FILE_FORMATS = [name for name in COMPARISON_FORMATS if name != "text"]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_systems(parser)
    add_options(parser, "pair", "baseline", "force")
    add("--by", choices=get_args(Level), help="the rows of the table (default: category)")
    add("--intervals", action="store_true", help="show each rate's Wilson interval")
    add("--digits", type=int, metavar="N", help="decimal places of a rate (default: 1)")
    add(
        "--drop-undecided",
        action="store_true",
        help="leave an item out if any system's output is undecided, as DFKI's WMT papers do",
    )
    add("--min-items", type=int, metavar="N", help="the least group to correlate (default: 10)")
    add("--significance", type=float, metavar="LEVEL", help="of tests and intervals (as 0.05)")
    for name in _FILE_FORMATS:
        help_ = f"write a {FORMATS[name].suffix} file; - is stdout"
        add(f"--{name}", dest=name, metavar="PATH", help=help_)


def run(arguments: Namespace) -> int:
    project = project_for(arguments)
    given = {field.name: getattr(arguments, field.name, None) for field in fields(Method)}
    chosen = {name: value for name, value in given.items() if value is not None}
    method = Method(**{"significance": project.settings.significance, **chosen})
    systems = systems_named(project, arguments)
    if not systems:
        raise MtsuiteError("name the systems, outputs files or JSON reports to compare")
    paths = {name: path for name in _FILE_FORMATS if (path := getattr(arguments, name))}
    _check_destinations(paths, systems, arguments.force)
    comparison = compare(run_of(project, systems, arguments), method)
    for name, path in paths.items():
        emit(render(comparison, name), path)
    if "-" not in paths.values():
        emit(render(comparison, "text"))
    errors = list(error_notes(comparison.run.results))
    for line in errors:
        note(line)
    return 1 if errors or not any(pair.shared for pair in comparison.pairs) else 0


def _check_destinations(paths: Mapping[str, str], systems: Sequence[System], force: bool) -> None:
    """In ``--json a.json b.json`` the option has swallowed an input, which must survive."""
    taken = {each.path.resolve() for each in systems if each.path}
    for name, text in paths.items():
        if (path := Path(text).resolve()) in taken:
            raise MtsuiteError(f"--{name} {text}: this command already reads or writes that")
        check_replaceable(Path(text), FORMATS[name].sign, force or text == "-")
        taken.add(path)
    earlier = Path(paths.get("json", ""))
    if not force and all(each.stored_run for each in systems) and is_report(earlier):
        old, new = set(read_report(earlier).systems), {each.name for each in systems}
        if lost := sorted(old - new):
            cause = f"it has {lost[0]}, which these reports lack; to replace it, give --force"
            raise InputError(earlier, None, cause)
