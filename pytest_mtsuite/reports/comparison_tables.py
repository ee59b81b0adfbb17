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
from pytest_mtsuite.reports.run_tables import signed
from pytest_mtsuite.reports.table import Cell, Line, Table
from pytest_mtsuite.results import Run, percent
from pytest_mtsuite.results.compare import Comparison, Group, Method, PairComparison, Score
from pytest_mtsuite.results.compare.history import Series, stamp
from pytest_mtsuite.results.compare.method import Level
from pytest_mtsuite.results.rates import amount, rate_change
from pytest_mtsuite.text import counted, printable

_MOST_IDS = 20


def parts(comparison: Comparison, best: str, tied: str) -> Iterator[Table | str]:
    """Tables and notes in the order to show them. ``best`` and ``tied`` name a format's marks."""
    method = comparison.method
    for pair in comparison.pairs:
        if pair.shared:
            yield rate_table(pair)
        if changes := change_table(pair):
            yield changes
        yield from notes_on_pair(pair)
        for series in pair.series:
            if series.of and pair.shared:
                yield history_table(pair, series, comparison.run)
                yield from _notes_on_breaks(pair, series)
        if pair.shared and len(pair.systems) > 1:
            yield correlation_table(pair)
    if any(pair.shared and len(pair.systems) > 1 for pair in comparison.pairs):
        yield legend(method, best, tied)
    yield from note_on_intervals(method)
    yield from notes_on_run(comparison)


def rate_table(pair: PairComparison, estimates: bool = True, by: Level | None = None) -> Table:
    """Estimates make columns wide. Without them, one row of totals has that of the average."""
    names = [printable(name) + FLAG * (name in pair.flagged) for name in pair.systems]
    moves = ["lost", "gained"] if len(names) == 2 else []
    head = Line(pair.pair, "items", [Cell(text) for text in names + moves])
    body = [
        _group_line(group.path[-1], group, pair, estimates)
        for group in pair.outline(by or pair.method.by)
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
    return Line(printable(label), str(group.size), cells, len(group.path) > 1, group.path)


def _rate_cell(score: Score, method: Method, estimates: bool) -> Cell:
    low, high = (percent(bound, method.digits) for bound in score.interval)
    aside = f" [{low}, {high}]" if method.intervals else ""
    estimate = _share(score.estimate, method) if estimates and score.estimate is not None else ""
    aside += f" (est. {estimate})" if estimate else ""
    return Cell(_share(score.rate, method), score.standing, aside, "", (low, high), estimate)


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
    yield Line("Average", "", average.cells[:count], path=())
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
    if any(score.tally.with_findings for score in total.scores.values()):
        yield line("With findings", lambda name: total.scores[name].tally.with_findings)
        found = Counter(
            (check, name)
            for row in pair.shared
            for name, result in row.items()
            if result.has_findings
            for check in result.checks_failed
        )
        for check in sorted({check for check, _ in found}):
            yield Line(check, "", [Cell(str(found[check, name])) for name in pair.systems], True)
    if pair.has_baseline:
        yield line("Regressions", lambda name: moved(name, "regressed"))
        yield line("Fixed", lambda name: moved(name, "fixed"))
    if any(pair.own[name].items != total.size for name in pair.systems):
        yield line("Rate on own items", lambda name: pair.own[name].rate)


def change_table(pair: PairComparison, by: Level | None = None) -> Table | None:
    if not pair.has_baseline:
        return None
    members = {(): pair.shared, **pair.split(1), **pair.split(2)}

    def line(path: tuple[str, ...]) -> Line:
        changes = (rate_change(row[name] for row in members[path]) for name in pair.systems)
        label, size = printable(path[-1]) if path else "Average", str(len(members[path]))
        return Line(label, size, [Cell(signed(each)) for each in changes], len(path) > 1, path)

    head = Line(pair.pair, "items", [Cell(printable(name)) for name in pair.systems])
    body = [line(group.path) for group in pair.outline(by or pair.method.by)]
    return Table(f"Change against the baseline in points, {pair.pair}", head, body, [line(())])


def history_table(pair: PairComparison, series: Series, run: Run) -> Table:
    broken, body = pair.broken(series), []
    for name in series.places:
        origin, rate = run.systems[name].origin, _share(pair.total.scores[name].rate, pair.method)
        assert origin is not None
        label = printable(f"{stamp(origin.time, origin.commit)} ({name})")
        body.append(Line(label, "", [Cell(rate), Cell(str(len(broken[name])))]))
    head = Line("run", "", [Cell("rate"), Cell("broke")])
    return Table(printable(f"History of {series.of}, {pair.pair}"), head, body)


def _notes_on_breaks(pair: PairComparison, series: Series) -> Iterator[str]:
    for name, ids in pair.broken(series).items():
        if ids:
            rest = len(ids) - _MOST_IDS
            more = f" and {rest:,} more, which --html and --json list" * (rest > 0)
            yield printable(f"Not passed since {name}: {', '.join(ids[:_MOST_IDS])}{more}.")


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
