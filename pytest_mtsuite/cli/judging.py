"""The results of the systems, outputs files and reports on a command line."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import replace

from pytest_mtsuite.cli.pairs import chosen_items
from pytest_mtsuite.cli.shared import SYSTEM_OPTIONS, add_options, note
from pytest_mtsuite.config.settings import BUNDLED
from pytest_mtsuite.engine import Engine, start
from pytest_mtsuite.errors import InputError, MtsuiteError, unknown
from pytest_mtsuite.project import Project
from pytest_mtsuite.reports.comparison_notes import error_notes
from pytest_mtsuite.results import Result, Run
from pytest_mtsuite.results.compare.merging import merged, relabelled
from pytest_mtsuite.suite import Item
from pytest_mtsuite.systems import System
from pytest_mtsuite.text import normalise


def add_systems(parser: ArgumentParser, without: str = "") -> None:
    """``without`` says what the command does if no system is named."""
    meaning = "a system, or [NAME=]PATH of an outputs file or of a JSON report; globs allowed"
    help_ = f"{meaning}; with none, {without}" if without else meaning
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=help_)
    add_options(parser, "suite", *SYSTEM_OPTIONS)


def systems_named(project: Project, arguments: Namespace) -> list[System]:
    return project.systems([*arguments.systems, *(arguments.system or ())], arguments.sources)


def engine_for(
    project: Project,
    systems: Sequence[System],
    items: Sequence[Item],
    arguments: Namespace,
    **fixed: bool,
) -> Engine:
    return start(project, systems, items, vars(arguments) | fixed, note)


def items_named(project: Project, arguments: Namespace) -> list[Item]:
    written = project.items(arguments.suite or ())
    return chosen_items(project, written, systems_named(project, arguments))


def engine_so_far(project: Project, arguments: Namespace) -> tuple[Engine, list[Result]]:
    """With baselines. Errors are noted, and stop the command only if there is no output at all."""
    written, systems = project.items(arguments.suite or ()), systems_named(project, arguments)
    items = chosen_items(project, written, systems)
    engine = engine_for(project, systems, items, arguments)
    results = engine.results()
    for line in error_notes(results):
        note(line)
    if systems and all(result.output is None for result in results):
        raise MtsuiteError("the systems gave no output for these suites")
    return engine, results


def run_of(project: Project, systems: Sequence[System], arguments: Namespace) -> Run:
    """Reports keep their verdicts only among themselves: all must be judged by the same rules."""
    baseline = getattr(arguments, "baseline", None)
    if all(each.stored_run for each in systems) and not arguments.suite and not baseline:
        stored = [run for each in systems if (run := each.stored_results())]
        run = relabelled(merged(stored), project.labels())
        known = {result.item.pair for result in run.results}
        for pair in sorted(set(project.pairs) - known):
            raise MtsuiteError(unknown("pair", pair, known))
        wanted = project.pairs or known
        return replace(run, results=[each for each in run.results if each.item.pair in wanted])
    items = chosen_items(project, project.items(arguments.suite or (), any_beside=False), systems)
    for system in systems:
        if not any(system.covers(item.pair) for item in items):
            raise MtsuiteError(f"the suites have no item in any pair of {system.name}")
    engine = engine_for(project, systems, items, arguments, no_baseline=not baseline)
    run = engine.finish(engine.results())
    if run.results and all(result.kind == "missing" for result in run.results):
        raise MtsuiteError(_nothing_matched(project, arguments))
    _refuse_sources_as_outputs(systems, run)
    return run


def _nothing_matched(project: Project, arguments: Namespace) -> str:
    names = arguments.suite or project.settings.suite_names()
    suites = ", ".join("the bundled ones" if name == str(BUNDLED) else name for name in names)
    what = f"no source in {arguments.sources}" if arguments.sources else "no output"
    return f"{what} matches an item of the suites used ({suites}); name yours with --suite"


def _refuse_sources_as_outputs(systems: Sequence[System], run: Run) -> None:
    """A glob finds the file of sources too, and as a system it would move every test."""
    for each in systems if len(systems) > 1 else ():
        if each.path and not each.named and not each.stored_run:
            own = [result for result in run.by_system[each.name] if result.output]
            if own and all(normalise(r.output or "") == normalise(r.item.source) for r in own):
                cause = (
                    "its outputs are the sources themselves; give it as --sources, "
                    "or as NAME=PATH if it is meant as a system"
                )
                raise InputError(each.path, None, cause)


def results_with_outputs(
    project: Project, systems: Sequence[System], arguments: Namespace
) -> list[Result]:
    """Those of ``--pair``, less the skipped ones. A result that is an error stops the command."""
    results = [
        result
        for result in run_of(project, systems, arguments).results
        if result.verdict != "skipped"
    ]
    for result in results:
        if result.verdict == "error":
            raise MtsuiteError(f"{result.system}, {result.item.id}: {result.reason}")
    for name in {each.name for each in systems} - {result.system for result in results}:
        raise MtsuiteError(f"{name} has no output for any item")
    return results
