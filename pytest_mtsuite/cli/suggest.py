"""Guess the verdicts of undecided outputs, from the suites' labels or by asking a chat model.

A guess is no verdict. It gives an estimated rate, and any label overrules it.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from fractions import Fraction

from pytest_mtsuite.cli.judging import add_systems, engine_so_far
from pytest_mtsuite.cli.pairs import project_for
from pytest_mtsuite.cli.shared import add_options, emit
from pytest_mtsuite.errors import MtsuiteError, place
from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.judge import Panel
from pytest_mtsuite.labels.guesses import clear_guesses, save_guesses
from pytest_mtsuite.results import percent
from pytest_mtsuite.suggest.chat_judge import ChatJudge
from pytest_mtsuite.suggest.examples import open_outputs
from pytest_mtsuite.suggest.threshold import Measurement, Opinion
from pytest_mtsuite.suite import Item, by_pair
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import counted, printable


def add_arguments(parser: ArgumentParser) -> None:
    add_systems(parser, "earlier guesses are renewed")
    add_options(parser, "pair")
    parser.add_argument("--judge", metavar="SYSTEM", help="ask this chat model, not the learner")
    parser.add_argument("--clear", action="store_true", help="remove all guesses")


def run(arguments: Namespace) -> int:
    project = project_for(arguments)
    if arguments.clear:
        if arguments.systems or arguments.system or arguments.suite or arguments.judge:
            raise MtsuiteError("the option clear removes all guesses; it takes no system or suite")
        removed = ", ".join(map(place, clear_guesses(project.guesses_folder)))
        _say(f"Removed the guesses in {removed}." if removed else "There are no guesses.")
        return 0
    if len(judges := project.systems([arguments.judge]) if arguments.judge else []) > 1:
        raise MtsuiteError("--judge takes one system")
    if not judges:
        import_extra("sklearn", "suggest")
    engine, finished = engine_so_far(project, arguments)
    panel = engine.panel
    # With the run's own fetcher, one cap holds for the systems and the judge together.
    judge = ChatJudge(judges[0], engine.fetcher, panel) if judges else None
    results = grouped(finished, lambda result: result.item.pair)
    pairs = {result.item.pair for result in finished if result.output is not None}
    for pair, own in by_pair(engine.suite).items():
        if pair in pairs or not finished:
            outputs = open_outputs(own, results.get(pair, []), panel)
            found = judge.opinion(own, outputs) if judge else _learnt(own, outputs, panel)
            model = judge.model(pair) if judge else ""
            earlier = save_guesses(project.guesses_folder, own, found.guesses, model)
            _say(*_summary(pair, found, len(outputs), earlier))
    return 0


def _learnt(items: Sequence[Item], outputs: Sequence[tuple[Item, str]], panel: Panel) -> Opinion:
    from pytest_mtsuite.suggest.learner import Unsure
    from pytest_mtsuite.suggest.suggestions import suggest

    try:
        return suggest(items, outputs, panel)
    except Unsure as cause:
        return Opinion(None, f"{cause}. Add labels with `mtsuite review`, or try --judge")


def _summary(pair: str, found: Opinion, outputs: int, earlier: int) -> Iterator[str]:
    if found.refusal:
        yield f"{pair}: nothing is guessed. {found.refusal}."
        if earlier:
            yield f"  Removed {counted(earlier, 'earlier guess', 'earlier guesses')}."
    else:
        guessed = len(found.guesses)
        passes = sum(guess.verdict == "pass" for _, _, guess in found.guesses)
        yield (
            f"{pair}: guessed {guessed:,} of {counted(outputs, 'distinct undecided output')} "
            f"({passes:,} pass, {guessed - passes:,} fail)"
        )
    if found.measurement:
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
