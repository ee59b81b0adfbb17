"""The table of a run: each system's counts and rates, by category."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from pytest_mtsuite.reports.table import Cell, Line, Table
from pytest_mtsuite.results import Result, Run, Tally, percent
from pytest_mtsuite.results.rates import (
    by_category,
    by_phenomenon,
    estimated_rate,
    mean_rate,
    rate_change,
)
from pytest_mtsuite.suite.grouping import grouped

_TOTALS = ("All items", "Share of items", "Mean of categories", "Mean of phenomena")
_COUNTS = {
    "pass": "passed",
    "fail": "failed",
    "undec": "undecided",
    "error": "errors",
    "skip": "skipped",
}
_COLOURS = {"pass": "green", "fail": "red", "undec": "yellow", "error": "red"}


def rate_tables(run: Run, phenomena: bool = False) -> Iterator[Table]:
    for pair, results in grouped(run.results, lambda result: result.item.pair).items():
        rows: dict[tuple[str, ...], list[Result]] = {}
        for category, group in by_category(results).items():
            rows[category,] = group
            rows.update(by_phenomenon(group).items() if phenomena else ())
        groups = [*rows.values(), results]
        split = [grouped(group, lambda result: result.system) for group in groups]
        columns = {
            (name, heading): [_cell(heading, text) for text in texts]
            for name in run.systems
            if name in split[-1]
            for heading, texts in _columns([group.get(name, []) for group in split]).items()
        }
        sizes = [*(str(len({result.item.id for result in group})) for group in groups), "", "", ""]
        paths = [*rows, *zip(_TOTALS)]
        lines = [
            Line(path[-1], size, cells, indented=len(path) > 1)
            for path, size, *cells in zip(paths, sizes, *columns.values(), strict=True)
        ]
        head = Line(pair, "items", [Cell(heading) for _, heading in columns])
        yield Table(
            pair, head, lines[: len(rows)], lines[len(rows) :], [name for name, _ in columns]
        )


def _cell(heading: str, text: str) -> Cell:
    colour = (
        {"+": "green", "-": "red"}.get(text[:1]) if heading == "change" else _COLOURS.get(heading)
    )
    return Cell(text, colour=colour if colour and text not in ("", "0") else "")


def _columns(groups: Sequence[list[Result]]) -> dict[str, list[str]]:
    """The last group holds all the system's results."""
    tallies = [Tally.of(group) for group in groups]
    results, total = groups[-1], tallies[-1]
    columns = {}
    for heading, field in _COUNTS.items():
        counts = [getattr(tally, field) for tally in tallies]
        if counts[-1] or heading in ("pass", "fail", "undec"):
            share = "" if heading == "skip" else _shown(total.share(counts[-1]), 0)
            columns[heading] = [*map(str, counts), share, "", ""]
    levels = by_category(results).values(), by_phenomenon(results).values()
    means = [_shown(mean_rate(level)) for level in levels]
    columns["rate"] = [*(_shown(tally.rate) for tally in tallies), "", *means]
    guessed = {result.verdict for result in results if result.judgement.suggested}
    if "undecided" in guessed:
        means = [_shown(mean_rate(level, estimated_rate)) for level in levels]
        columns["est."] = [*(_shown(estimated_rate(group)) for group in groups), "", *means]
    elif guessed:
        counts = [sum(bool(result.judgement.suggested) for result in group) for group in groups]
        columns["guessed"] = [*map(str, counts), _shown(total.share(counts[-1]), 0), "", ""]
    if any(result.baseline for result in results):
        columns["change"] = [*(_signed(rate_change(group)) for group in groups), "", "", ""]
    return columns


def _shown(share: Fraction | None, digits: int = 1) -> str:
    return "-" if share is None else f"{percent(share, digits)}%"


def _signed(change: Fraction | None) -> str:
    if change is None:
        return "new"
    return f"{'+' * (change > 0)}{percent(change)}" if change else "="
