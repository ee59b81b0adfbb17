"""What a reader of a comparison must know: the items left out, and rates that may mislead."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pytest_mtsuite.results import Result, percent
from pytest_mtsuite.results.compare import Comparison, Method, PairComparison
from pytest_mtsuite.results.compare.comparison import MANY_UNDECIDED
from pytest_mtsuite.results.compare.method import Level
from pytest_mtsuite.results.significance import p_text
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import counted, printable

FLAG = "!"
PARTIAL = "This run is partial: some of the suites' items were left out."
PLURALS: dict[Level, str] = {"category": "categories", "phenomenon": "phenomena"}


def legend(method: Method, best: str, tied: str) -> str:
    return (
        f"{best} marks the best rate of a row. {tied} marks a rate that an exact McNemar test "
        f"cannot tell from it at the level {method.significance:g}, with Holm's correction."
    )


def note_on_intervals(method: Method) -> Iterator[str]:
    if method.intervals:
        yield f"Brackets hold {method.confidence * 100:g}% Wilson intervals."


def notes_on_pair(pair: PairComparison) -> Iterator[str]:
    if not pair.systems:
        yield f"No system has an output for {pair.pair}."
        return
    if absent := [name for name in pair.own if name not in pair.systems]:
        yield printable(f"Left out of {pair.pair}, for having no output: {', '.join(absent)}.")
    if pair.left_out:
        causes = {
            "which some system skips or lacks": pair.without_output,
            "on which some system is undecided": pair.with_undecided,
        }
        yield (
            f"Compared on {len(pair.shared):,} of the "
            f"{counted(len(pair.shared) + pair.left_out, pair.pair + ' item')}. Left out: "
            + ", and ".join(f"{len(rows):,} {cause}" for cause, rows in causes.items() if rows)
            + "."
            + (_greatest_losses(pair) if pair.shared else "")
        )
    if pair.shared and len(pair.systems) == 2:
        # A best system has no p-value, and two best ones do not differ at all.
        p = min(1.0 if score.p is None else score.p for score in pair.total.scores.values())
        yield f"On all items, the exact McNemar test of the two systems gives p {p_text(p)}."
    if pair.shared and pair.flagged:
        yield (
            f"{FLAG} after a name: more than {percent(MANY_UNDECIDED, 0)}% of the outputs are "
            "undecided. They do not count as passes, so the rates are lower bounds."
        )


def _greatest_losses(pair: PairComparison) -> str:
    rows = [*pair.without_output, *pair.with_undecided]
    lost = Counter(next(iter(row.values())).item.category for row in rows)
    whole = lost + Counter({group.path[0]: group.size for group in pair.categories})
    worst = sorted(lost, key=lambda name: lost[name] / whole[name], reverse=True)[:3]
    losses = ", ".join(f"{name} loses {lost[name]:,} of {whole[name]:,}" for name in worst)
    return printable(f" {losses}{', and others lose no greater share' * (len(lost) > 3)}.")


def notes_on_run(comparison: Comparison) -> Iterator[str]:
    run = comparison.run
    if run.partial:
        yield PARTIAL
    if any(each.judgement.suggested and each.verdict == "undecided" for each in run.results):
        yield "An estimate (est.) also counts the undecided outputs that are guessed to pass."
    if trusted := comparison.trusted_guesses:
        yield f"The verdicts include {counted(trusted, 'trusted guess', 'trusted guesses')}."
    if "+" in run.suite_hash:
        yield (
            "These runs were judged with different items, rules or labels. "
            "Give their JSON reports to `mtsuite compare --suite` to judge them alike."
        )


def error_notes(results: Sequence[Result], how_to_skip: str = "--missing=skip") -> Iterator[str]:
    """A line for each system that failed, and one for all missing outputs."""

    def line(who: str, errors: list[Result]) -> str:
        count, first = counted(len(errors), "error"), errors[0]
        return f"{who}: {count}, first at {first.item.pair} {first.item.name}: {first.reason}"

    errors = [result for result in results if result.verdict == "error"]
    failures = [result for result in errors if result.kind != "missing"]
    for system, own in grouped(failures, lambda result: result.system).items():
        yield line(system, own)
    if missing := [result for result in errors if result.kind == "missing"]:
        count = len({result.system for result in missing})
        who = missing[0].system if count == 1 else f"{count} systems"
        yield f"{line(who, missing)}; {how_to_skip} leaves such items out"
