"""What a reader of a comparison must know: the items left out, and rates that may mislead."""

from collections.abc import Iterator

from pytest_mtsuite.compare import Comparison, Method, PairComparison
from pytest_mtsuite.compare.comparison import MANY_UNDECIDED
from pytest_mtsuite.compare.method import Level
from pytest_mtsuite.results import Run, percent
from pytest_mtsuite.text import counted, printable

FLAG = "!"
PLURALS: dict[Level, str] = {"category": "categories", "phenomenon": "phenomena"}


def legend(method: Method, best: str, tied: str) -> str:
    return (
        f"{best} marks the best rate of a row. {tied} marks a rate that an exact McNemar test "
        f"cannot tell from it at the level {method.significance:g}, with Holm's correction."
    )


def notes_on_pair(pair: PairComparison) -> Iterator[str]:
    if not pair.systems:
        yield f"No system has an output for {pair.pair}."
        return
    if absent := [name for name in pair.own if name not in pair.systems]:
        yield printable(f"Left out of {pair.pair}, for having no output: {', '.join(absent)}.")
    if pair.left_out:
        causes = {
            "for which some system has no output": pair.without_output,
            "on which some system is undecided": pair.with_undecided,
        }
        yield (
            f"Compared on {len(pair.shared):,} of the "
            f"{counted(len(pair.shared) + pair.left_out, pair.pair + ' item')}. Left out: "
            + ", and ".join(f"{len(rows):,} {cause}" for cause, rows in causes.items() if rows)
            + "."
        )
    if pair.shared and pair.flagged:
        yield (
            f"{FLAG} after a name: more than {percent(MANY_UNDECIDED, 0)}% of the outputs are "
            "undecided. They do not count as passes, so the rates are lower bounds."
        )


def notes_on_run(comparison: Comparison) -> Iterator[str]:
    run = comparison.run
    guessed = [result.verdict for result in run.results if result.judgement.suggested]
    if "undecided" in guessed:
        yield "An estimate (est.) also counts the undecided outputs that are guessed to pass."
    if trusted := len(guessed) - guessed.count("undecided"):
        yield f"The verdicts include {counted(trusted, 'trusted guess', 'trusted guesses')}."
    if "+" in run.suite_hash:
        yield (
            "These runs were judged with different items or rules. "
            "Give their JSON reports to `mtsuite compare --suite` to judge them alike."
        )


def error_notes(run: Run) -> Iterator[str]:
    for system, results in run.by_system.items():
        if errors := [result for result in results if result.verdict == "error"]:
            first = errors[0]
            hint = "; missing=skip allows that" * first.reason.endswith("has no output for it")
            where = f"{counted(len(errors), 'error')}, first at {' '.join(first.item.key)}"
            yield f"{system}: {where}: {first.reason}{hint}"
