"""Learn from the suites' labelled sentences, and guess the verdicts of undecided outputs.

A guess is no verdict. It gives an estimated rate, and any label overrules it.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from pytest_mtsuite.cli.contestants import contestants
from pytest_mtsuite.cli.shared import SYSTEM_OPTIONS, add_options, emit, note
from pytest_mtsuite.engine import Engine, Options
from pytest_mtsuite.errors import MtsuiteError, import_extra, place
from pytest_mtsuite.judge.guesses import clear_guesses, save_guesses
from pytest_mtsuite.project import Project
from pytest_mtsuite.reports.comparison_notes import error_notes
from pytest_mtsuite.results import Result, grouped, percent
from pytest_mtsuite.suggest.threshold import Measurement
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import counted, printable


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "systems",
        nargs="*",
        metavar="SYSTEM",
        help="a system, an outputs file or a JSON report; with none, earlier guesses are renewed",
    )
    add_options(parser, "suite", *SYSTEM_OPTIONS)
    parser.add_argument("--clear", action="store_true", help="remove all guesses")


def run(arguments: Namespace) -> int:
    project = Project()
    specs = [*arguments.systems, *(arguments.system or ())]
    if arguments.clear:
        if specs or arguments.suite:
            raise MtsuiteError("the option clear removes all guesses; it takes no system or suite")
        removed = ", ".join(map(place, clear_guesses(project.guesses_folder)))
        _say(f"Removed the guesses in {removed}." if removed else "There are no guesses.")
        return 0
    import_extra("sklearn", "suggest")
    items = project.items(arguments.suite or ())
    everyone = contestants(project, specs, arguments.sources)
    systems = [replace(each.system(items), named=each.named) for each in everyone]
    options = Options.from_arguments(vars(arguments))
    finished = Engine(project, systems, items, options, note).run()
    for line in error_notes(finished):
        note(line)
    results = grouped(finished.results, lambda result: result.item.pair)
    pairs = {result.item.pair for result in finished.results if result.output is not None}
    if systems and not pairs:
        raise MtsuiteError("the systems gave no output for these suites")
    for pair, own in grouped(items, lambda item: item.pair).items():
        if pair in pairs or not systems:
            _say(*_suggest(project, pair, own, results.get(pair, [])))
    return 0


def _suggest(
    project: Project, pair: str, items: Sequence[Item], results: Sequence[Result]
) -> Iterator[str]:
    from pytest_mtsuite.suggest.learner import Unsure
    from pytest_mtsuite.suggest.suggestions import open_outputs, suggest

    judge = project.judge()
    outputs = open_outputs(items, results, judge)
    try:
        found = suggest(items, outputs, judge)
    except Unsure as cause:
        save_guesses(project.guesses_folder, items, [])
        yield f"{pair}: nothing is guessed. {cause}. Add labels with `mtsuite review`."
        if earlier := len(judge.guesses.outputs(items)):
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
