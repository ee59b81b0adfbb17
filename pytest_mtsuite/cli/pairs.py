"""The ``--pair`` option."""

from argparse import Namespace
from collections.abc import Sequence

from pytest_mtsuite.cli.shared import note
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.languages import parse_pair
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite.item import Item
from pytest_mtsuite.systems import System


def pair_option(arguments: Namespace) -> str | None:
    """For a command that takes one pair."""
    try:
        return parse_pair(arguments.pair) if arguments.pair else None
    except ValueError as error:
        raise MtsuiteError(f"--pair: {error}") from None


def project_for(arguments: Namespace) -> Project:
    pairs = arguments.pair or ()
    suites = [name for key in ("suites", "suite") for name in vars(arguments).get(key) or ()]
    return Project(pairs=[pairs] if isinstance(pairs, str) else pairs, suites=suites)


def chosen_items(
    project: Project, written: Sequence[Item], systems: Sequence[System] = ()
) -> list[Item]:
    choice = project.choose(written, systems)
    for line in choice.notes:
        note(line)
    return choice.items
