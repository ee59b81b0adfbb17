"""The cells of the table of categories by systems, for any format to lay out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from pytest_mtsuite.results import Result, Run, Tally, percent
from pytest_mtsuite.results.rates import (
    by_category,
    by_phenomenon,
    estimated_rate,
    mean_rate,
    rate_change,
)
from pytest_mtsuite.suite.grouping import grouped

TOTAL = "All items"


@dataclass(frozen=True)
class RateTable:
    pair: str
    labels: list[str]
    """The categories, each followed by its indented phenomena if asked for, then the totals."""
    sizes: list[str]
    systems: dict[str, dict[str, list[str]]]
    """For each system, its columns by heading."""


def rate_tables(run: Run, phenomena: bool = False) -> Iterator[RateTable]:
    for pair, results in grouped(run.results, lambda result: result.item.pair).items():
        rows: dict[str | tuple[str, str], list[Result]] = {}
        for category, group in by_category(results).items():
            rows[category] = group
            if phenomena:
                rows.update(by_phenomenon(group).items())
        labels = [key if isinstance(key, str) else f"  {key[1]}" for key in rows]
        groups = [*rows.values(), results]
        split = [grouped(group, lambda result: result.system) for group in groups]
        yield RateTable(
            pair,
            [*labels, TOTAL, "Share of items", "Mean of categories", "Mean of phenomena"],
            [*(str(len({result.item.id for result in group})) for group in groups), "", "", ""],
            {
                name: _columns([group.get(name, []) for group in split])
                for name in run.systems
                if name in split[-1]
            },
        )


def _columns(groups: Sequence[list[Result]]) -> dict[str, list[str]]:
    """The last group holds all the system's results."""
    tallies = [Tally.of(group) for group in groups]
    results, total = groups[-1], tallies[-1]
    columns = {}
    for heading, field in [
        ("pass", "passed"),
        ("fail", "failed"),
        ("undec", "undecided"),
        ("error", "errors"),
        ("skip", "skipped"),
    ]:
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
