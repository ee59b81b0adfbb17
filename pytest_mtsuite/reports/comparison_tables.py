"""The tables of a comparison as plain cells, for any format to lay out."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction

from pytest_mtsuite.reports.comparison_notes import (
    FLAG,
    PLURALS,
    legend,
    note_on_intervals,
    notes_on_pair,
    notes_on_run,
)
from pytest_mtsuite.reports.table import Cell, Line, Table
from pytest_mtsuite.results import percent
from pytest_mtsuite.results.compare import (
    Comparison,
    Group,
    Method,
    PairComparison,
    Score,
)
from pytest_mtsuite.results.rates import amount
from pytest_mtsuite.text import counted, printable


def parts(comparison: Comparison, best: str, tied: str) -> Iterator[Table | str]:
    """Tables and notes in the order to show them. ``best`` and ``tied`` name a format's marks."""
    method = comparison.method
    for pair in comparison.pairs:
        if pair.shared:
            yield rate_table(pair)
        yield from notes_on_pair(pair)
        if pair.shared and len(pair.systems) > 1:
            yield correlation_table(pair)
    if any(pair.shared and len(pair.systems) > 1 for pair in comparison.pairs):
        yield legend(method, best, tied)
    yield from note_on_intervals(method)
    yield from notes_on_run(comparison)


def rate_table(pair: PairComparison, estimates: bool = True) -> Table:
    """Estimates make columns wide. Without them, one row of totals has that of the average."""
    names = [printable(name) + FLAG * (name in pair.flagged) for name in pair.systems]
    moves = ["lost", "gained"] if len(names) == 2 else []
    head = Line(pair.pair, "items", [Cell(text) for text in names + moves])
    body = [
        _group_line(group.path[-1], group, pair, estimates)
        for group in pair.outline(pair.method.by)
    ]
    blanks = [Cell("")] * len(head.cells)
    foot = [
        line._replace(cells=[*line.cells, *blanks][: len(blanks)])
        for line in _totals(pair, estimates)
    ]
    return Table(f"Pass rates, {pair.pair}", head, body, foot)


def _group_line(label: str, group: Group, pair: PairComparison, estimates: bool) -> Line:
    scores = list(group.scores.values())
    cells = [_rate_cell(score, pair.method, estimates) for score in scores]
    if len(scores) == 2:
        cells += [Cell(str(scores[1].lost)), Cell(str(scores[1].gained))]
    return Line(printable(label), str(group.size), cells, indented=len(group.path) > 1)


def _rate_cell(score: Score, method: Method, estimates: bool) -> Cell:
    low, high = (percent(bound, method.digits) for bound in score.interval)
    aside = f" [{low}, {high}]" if method.intervals else ""
    if estimates and score.estimate is not None:
        aside += f" (est. {_share(score.estimate, method)})"
    return Cell(_share(score.rate, method), score.standing, aside)


def _totals(pair: PairComparison, estimates: bool) -> Iterator[Line]:
    total, method, count = pair.total, pair.method, len(pair.systems)

    def line(label: str, value: Callable[[str], int | Fraction | None]) -> Line:
        values = map(value, pair.systems)
        texts = [str(each) if isinstance(each, int) else _share(each, method) for each in values]
        return Line(label, "", [Cell(text) for text in texts])

    def moved(name: str, movement: str) -> int:
        return sum(row[name].movement == movement for row in pair.shared)

    average = _group_line("Average", total, pair, estimates)
    sums = [Cell(amount(score.tally.passes).replace(",", "")) for score in total.scores.values()]
    yield Line("Sum", average.size, [*sums, *average.cells[count:]])
    yield Line("Average", "", average.cells[:count])
    if not estimates and any(score.estimate is not None for score in total.scores.values()):
        yield line("Average (est.)", lambda name: total.scores[name].estimate)
    if count_of_groups := len(pair.contrasts[pair.systems[0]]):
        yield line("Whole groups", pair.group_rate)._replace(size=str(count_of_groups))
    yield line("Mean of categories", lambda name: pair.mean(name, "category"))
    yield line("Mean of phenomena", lambda name: pair.mean(name, "phenomenon"))
    yield line("Failed", lambda name: total.scores[name].tally.failed)
    yield line("Undecided", lambda name: total.scores[name].tally.undecided)
    if any(score.tally.flaky for score in total.scores.values()):
        yield line("Flaky", lambda name: total.scores[name].tally.flaky)
    if any(score.tally.errors for score in total.scores.values()):
        yield line("Errors", lambda name: total.scores[name].tally.errors)
    found = Counter(
        (check, name)
        for row in pair.shared
        for name, result in row.items()
        if result.has_findings
        for check in result.checks_failed
    )
    if found:
        yield line("With findings", lambda name: total.scores[name].tally.with_findings)
        for check in sorted({check for check, _ in found}):
            yield Line(check, "", [Cell(str(found[check, name])) for name in pair.systems], True)
    if any(result.baseline for row in pair.shared for result in row.values()):
        yield line("Regressions", lambda name: moved(name, "regressed"))
        yield line("Fixed", lambda name: moved(name, "fixed"))
    if any(pair.own[name].items != total.size for name in pair.systems):
        yield line("Rate on own items", lambda name: pair.own[name].rate)


def correlation_table(pair: PairComparison) -> Table | str:
    groups = f"{PLURALS[pair.method.by]} with at least {counted(pair.method.min_items, 'item')}"
    if (count := len(pair.correlated_groups)) < 3:
        return f"No correlations for {pair.pair}: they need three {groups}."
    body = [
        Line(printable(name), "", [Cell("-" if r is None else f"{r:z.2f}") for r in row.values()])
        for name, row in pair.correlations.items()
    ]
    head = Line(pair.pair, "", [Cell(line.label) for line in body])
    return Table(f"Pearson correlation, {pair.pair}, over the {count} {groups}", head, body)


def _share(share: Fraction | None, method: Method) -> str:
    return "-" if share is None else f"{percent(share, method.digits)}%"
