"""Learn from the suites' labelled sentences, and guess the verdicts of undecided outputs.

A guess is no verdict. It gives an estimated rate, and any label overrules it.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from fractions import Fraction

from pytest_mtsuite.cli.judging import add_systems, results_so_far
from pytest_mtsuite.cli.pairs import project_for
from pytest_mtsuite.cli.shared import add_options, emit
from pytest_mtsuite.errors import MtsuiteError, place
from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.labels.guesses import clear_guesses, save_guesses
from pytest_mtsuite.project import Project
from pytest_mtsuite.results import Result, percent
from pytest_mtsuite.suggest.threshold import Measurement
from pytest_mtsuite.suite import Item, by_pair
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import counted, printable


def add_arguments(parser: ArgumentParser) -> None:
    add_systems(parser, "earlier guesses are renewed")
    add_options(parser, "pair")
    parser.add_argument("--clear", action="store_true", help="remove all guesses")


def run(arguments: Namespace) -> int:
    project = project_for(arguments)
    if arguments.clear:
        if arguments.systems or arguments.system or arguments.suite:
            raise MtsuiteError("the option clear removes all guesses; it takes no system or suite")
        removed = ", ".join(map(place, clear_guesses(project.guesses_folder)))
        _say(f"Removed the guesses in {removed}." if removed else "There are no guesses.")
        return 0
    import_extra("sklearn", "suggest")
    items, finished = results_so_far(project, arguments)
    results = grouped(finished, lambda result: result.item.pair)
    pairs = {result.item.pair for result in finished if result.output is not None}
    for pair, own in by_pair(items).items():
        if pair in pairs or not finished:
            _say(*_suggest(project, pair, own, results.get(pair, [])))
    return 0


def _suggest(
    project: Project, pair: str, items: Sequence[Item], results: Sequence[Result]
) -> Iterator[str]:
    from pytest_mtsuite.suggest.learner import Unsure
    from pytest_mtsuite.suggest.suggestions import open_outputs, suggest

    panel = project.panel()
    outputs = open_outputs(items, results, panel)
    try:
        found = suggest(items, outputs, panel)
    except Unsure as cause:
        save_guesses(project.guesses_folder, items, [])
        yield f"{pair}: nothing is guessed. {cause}. Add labels with `mtsuite review`."
        if earlier := len(panel.guesses.outputs(items)):
            yield f"  Removed {counted(earlier, 'earlier guess', 'earlier guesses')}."
        return
    save_guesses(project.guesses_folder, items, found.guesses)
    guessed = len(found.guesses)
    passes = sum(guess.verdict == "pass" for _, _, guess in found.guesses)
    yield (
        f"{pair}: guessed {guessed:,} of {counted(len(outputs), 'distinct undecided output')} "
        f"({passes:,} pass, {guessed - passes:,} fail)"
    )
    yield from _measured(found.measurement)


def _measured(held_out: Measurement) -> Iterator[str]:
    yield f"  measured on {counted(held_out.sentences, 'held-out label')}:"
    for name, part, whole in [
        ("coverage", held_out.guesses, held_out.sentences),
        ("precision", held_out.right, held_out.guesses),
        ("  of passes", held_out.right_passes, held_out.passes),
        ("  of fails", held_out.right_fails, held_out.fails),
    ]:
        share = f"{percent(Fraction(part, whole))}%" if whole else "-"
        yield f"    {name:12}{share:>6}  ({part:,} of {whole:,})"


def _say(*lines: str) -> None:
    emit("".join(f"{printable(line)}\n" for line in lines))
