"""The tables of a run: each system's counts and rates, and its findings."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from pytest_mtsuite.reports.table import Cell, Line, Table
from pytest_mtsuite.results import Result, Run, Tally, percent
from pytest_mtsuite.results.compare import Method
from pytest_mtsuite.results.rates import (
    by_category,
    by_phenomenon,
    contrast_groups,
    estimated_rate,
    group_rate,
    mean_rate,
    rate_change,
)
from pytest_mtsuite.results.significance import wilson
from pytest_mtsuite.suite.grouping import grouped

_TOTALS = ("All items", "Share of items", "Mean of categories", "Mean of phenomena")
_COUNTS = {
    "pass": "passed",
    "fail": "failed",
    "undec": "undecided",
    "flaky": "flaky",
    "error": "errors",
    "skip": "skipped",
}
_COLOURS = {
    "pass": "green",
    "fail": "red",
    "undec": "yellow",
    "flaky": "yellow",
    "error": "red",
    "red": "red",
    "new": "red",
    "+": "green",
    "-": "red",
}
_CONFIDENCE = Method().confidence
_FEW_PAIRS = 3


def rate_tables(run: Run, phenomena: bool = False, every_pair: bool = False) -> Iterator[Table]:
    """Of many pairs, one table of them all, and the categories of only the worst red ones."""
    pairs = grouped(run.results, lambda result: result.item.pair)
    shown: Iterable[str] = pairs
    if len(pairs) > _FEW_PAIRS:
        red = _redness(run)
        order = sorted(pairs, key=lambda pair: (-red[pair], Tally.of(pairs[pair]).rate or 0, pair))
        yield _table("pair", {(pair,): pairs[pair] for pair in order}, run.results, run, True)
        # The table of a pair with one category would only repeat the pair's row.
        worst = [pair for pair in order if red[pair]][:_FEW_PAIRS]
        shown = order if every_pair else [p for p in worst if len(by_category(pairs[p])) > 1]
    for pair in shown:
        rows: dict[tuple[str, ...], list[Result]] = {}
        for category, group in by_category(pairs[pair]).items():
            rows[category,] = group
            rows.update(by_phenomenon(group).items() if phenomena else ())
        yield _table(pair, rows, pairs[pair], run, False)


def has_many_pairs(run: Run) -> bool:
    return len({result.item.pair for result in run.results}) > _FEW_PAIRS


def _redness(run: Run) -> Counter[str]:
    """Each pair's red items and gates."""
    red = Counter(result.item.pair for result in run.results if result.outcome.red)
    red.update(pair for gate in run.gates for pair in {group[0] for group in gate.groups})
    return red


def _table(
    title: str,
    rows: Mapping[tuple[str, ...], Sequence[Result]],
    results: Sequence[Result],
    run: Run,
    of_pairs: bool,
) -> Table:
    groups = [*rows.values(), results]
    split = [grouped(group, lambda result: result.system) for group in groups]
    columns = {
        (name, heading): cells
        for name in run.systems
        if name in split[-1]
        for heading, cells in _columns([group.get(name, []) for group in split], of_pairs).items()
    }
    sizes = [*(str(len({result.item.key for result in group})) for group in groups), "", "", ""]
    labels, paths = [*(path[-1] for path in rows), *_TOTALS], [*rows, (), None, None, None]
    lines = [
        Line(label, size, cells, len(path or ()) > 1, path)
        for label, path, size, *cells in zip(labels, paths, sizes, *columns.values(), strict=True)
    ]
    head = Line(title, "items", [Cell(heading) for _, heading in columns])
    body, foot = lines[: len(rows)], lines[len(rows) :]
    return Table(title, head, body, foot[:1] if of_pairs else foot, [name for name, _ in columns])


def findings_table(run: Run) -> Table | None:
    """For each check, the items in whose output it finds something."""
    found = {name: [r for r in own if r.has_findings] for name, own in run.by_system.items()}
    checks = Counter(check for own in found.values() for r in own for check in r.checks_failed)
    if not checks:
        return None
    columns: dict[tuple[str, str], list[set[str]]] = {}
    for name, own in found.items():
        columns[name, "outputs"] = [result.checks_failed for result in own]
        if run.systems[name].baseline:
            columns[name, "new"] = [{each.check for each in r.new_findings} for r in own]

    def line(label: str, wanted: set[str]) -> Line:
        counts = {key: sum(bool(each & wanted) for each in own) for key, own in columns.items()}
        return Line(label, "", [_cell(heading, str(n)) for (_, heading), n in counts.items()])

    body = [line(name, {name}) for name in sorted(checks, key=lambda name: (-checks[name], name))]
    head = Line("check", "", [Cell(heading) for _, heading in columns])
    foot = [line("Any", {*checks})] * (len(checks) > 1)
    return Table("findings", head, body, foot, [name for name, _ in columns])


def _cell(heading: str, text: str) -> Cell:
    colour = _COLOURS.get(text[:1] if heading == "change" else heading, "")
    return Cell(text, colour="" if text in ("", "0", "-") else colour)


class _Column(NamedTuple):
    heading: str
    figures: Sequence[object]
    """One for each row, and then one for all items."""
    share: str = ""
    means: Sequence[str] = ("", "")

    def cells(self) -> list[Cell]:
        return [_cell(self.heading, str(each)) for each in (*self.figures, self.share, *self.means)]


def _columns(groups: Sequence[list[Result]], of_pairs: bool) -> dict[str, list[Cell]]:
    """The last group holds all the system's results."""
    tallies = [Tally.of(group) for group in groups]
    columns = [*_counts(tallies), *_rates(groups, tallies)]
    if of_pairs:
        findings = _Column("findings", [tally.with_findings for tally in tallies])
        red = _Column("red", [sum(result.outcome.red for result in group) for group in groups])
        columns += [column for column in (findings, red) if column.figures[-1]]
    cells = {column.heading: column.cells() for column in columns}
    for row, tally in enumerate(tallies):
        if tally.items:
            bounds = wilson(float(tally.passes), tally.items, _CONFIDENCE)
            cells["rate"][row] = cells["rate"][row]._replace(interval=(*map(percent, bounds),))
    return cells


def _counts(tallies: Sequence[Tally]) -> Iterator[_Column]:
    for heading, field in _COUNTS.items():
        counts = [getattr(tally, field) for tally in tallies]
        if counts[-1] or heading in ("pass", "fail", "undec"):
            share = "" if heading == "skip" else _shown(tallies[-1].share(counts[-1]), 0)
            yield _Column(heading, counts, share)


def _rates(groups: Sequence[list[Result]], tallies: Sequence[Tally]) -> Iterator[_Column]:
    results = groups[-1]
    levels = by_category(results).values(), by_phenomenon(results).values()
    means = [_shown(mean_rate(level)) for level in levels]
    yield _Column("rate", [_shown(tally.rate) for tally in tallies], means=means)
    if contrasts := contrast_groups(results):
        rates = [group_rate(contrasts, group) for group in groups]
        yield _Column("groups", ["" if rate is None else _shown(rate) for rate in rates])
    guessed = {result.verdict for result in results if result.judgement.suggested}
    if "undecided" in guessed:
        means = [_shown(mean_rate(level, estimated_rate)) for level in levels]
        yield _Column("est.", [_shown(estimated_rate(group)) for group in groups], means=means)
    elif guessed:
        counts = [sum(bool(result.judgement.suggested) for result in group) for group in groups]
        yield _Column("guessed", counts, _shown(tallies[-1].share(counts[-1]), 0))
    if any(result.baseline for result in results):
        rows = zip(groups, tallies, strict=True)
        yield _Column("change", [signed(rate_change(own)) if t.items else "-" for own, t in rows])


def _shown(share: Fraction | None, digits: int = 1) -> str:
    return "-" if share is None else f"{percent(share, digits)}%"


def signed(change: Fraction | None) -> str:
    if change is None:
        return "new"
    return f"{'+' * (change > 0)}{percent(change)}" if change else "="
