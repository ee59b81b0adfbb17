"""The results of the systems, outputs files and reports on a command line."""

from argparse import Namespace
from collections.abc import Sequence

from pytest_mtsuite.cli.contestants import Contestant
from pytest_mtsuite.cli.pairs import of_pair, pair_option
from pytest_mtsuite.cli.shared import note
from pytest_mtsuite.compare.merging import merged
from pytest_mtsuite.engine import Engine, Options
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.project import Project
from pytest_mtsuite.results import Result, Run


def results_of(
    project: Project, everyone: Sequence[Contestant], arguments: Namespace, pair: str | None = None
) -> Run:
    """Reports keep their verdicts only among themselves: all must be judged by the same rules."""
    baseline = getattr(arguments, "baseline", None)
    options = Options.from_arguments(vars(arguments) | {"no_baseline": not baseline})
    earlier = [run for each in everyone if (run := each.earlier_run())]
    if len(earlier) == len(everyone) and not arguments.suite and not baseline:
        return merged(earlier)
    items = of_pair(project.items(arguments.suite or ()), pair)
    systems = [each.system(items) for each in everyone]
    for system in systems:
        if not any(system.covers(item.pair) for item in items):
            raise MtsuiteError(f"the suites have no item in any pair of {system.name}")
    return Engine(project, systems, items, options, note).run()


def results_with_outputs(
    project: Project, everyone: Sequence[Contestant], arguments: Namespace
) -> list[Result]:
    """Those of ``--pair``, less the skipped ones. A result that is an error stops the command."""
    pair = pair_option(arguments)
    results = [
        result
        for result in results_of(project, everyone, arguments, pair).results
        if result.verdict != "skipped" and pair in (None, result.item.pair)
    ]
    for result in results:
        if result.verdict == "error":
            raise MtsuiteError(f"{result.system}, {result.item.id}: {result.reason}")
    for name in {each.name for each in everyone} - {result.system for result in results}:
        raise MtsuiteError(f"{name} has no output for any item")
    return results
