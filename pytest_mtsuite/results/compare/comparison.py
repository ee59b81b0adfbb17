"""A run's systems side by side, one language pair at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import combinations_with_replacement
from operator import attrgetter

from pytest_mtsuite.results import Result, Run, Tally
from pytest_mtsuite.results.compare.groups import Group, score_group
from pytest_mtsuite.results.compare.history import Series, in_series_order, series_among
from pytest_mtsuite.results.compare.method import Level, Method
from pytest_mtsuite.results.rates import contrast_groups, group_rate
from pytest_mtsuite.results.significance import pearson
from pytest_mtsuite.suite.grouping import grouped

MANY_UNDECIDED = Fraction(1, 10)

Row = dict[str, Result]
"""One item's results, by system."""


@dataclass(frozen=True)
class PairComparison:
    pair: str
    method: Method
    own: Mapping[str, Tally]
    """Each system's counts on all of its items, shared or not."""
    systems: Sequence[str]
    """Those that have anything to compare in this pair."""
    shared: Sequence[Row]
    without_output: Sequence[Row]
    with_undecided: Sequence[Row]
    series: Sequence[Series]
    _splits: dict[int, dict[tuple[str, ...], list[Row]]] = field(default_factory=dict, init=False)

    @cached_property
    def total(self) -> Group:
        return self._scored((), self.shared)

    @cached_property
    def categories(self) -> list[Group]:
        return [self._scored(path, rows) for path, rows in self.split(1).items()]

    @cached_property
    def phenomena(self) -> list[Group]:
        return [self._scored(path, rows) for path, rows in self.split(2).items()]

    def groups(self, level: Level) -> list[Group]:
        return self.categories if level == "category" else self.phenomena

    def outline(self, level: Level) -> list[Group]:
        """The categories, each followed by its phenomena at that level."""
        below = grouped(self.phenomena if level == "phenomenon" else [], lambda g: g.path[:1])
        return [each for group in self.categories for each in (group, *below.get(group.path, ()))]

    def mean(self, system: str, level: Level) -> Fraction:
        groups = self.split(1 if level == "category" else 2).values()
        rates = [Fraction(sum([row[system].share for row in rows]), len(rows)) for rows in groups]
        return sum(rates, Fraction()) / len(rates)

    @cached_property
    def contrasts(self) -> dict[str, list[list[Result]]]:
        return {name: contrast_groups(row[name] for row in self.shared) for name in self.systems}

    def group_rate(self, system: str) -> Fraction | None:
        return group_rate(self.contrasts[system], (row[system] for row in self.shared))

    @cached_property
    def has_baseline(self) -> bool:
        return any(result.baseline for row in self.shared for result in row.values())

    @property
    def left_out(self) -> int:
        return len(self.without_output) + len(self.with_undecided)

    @cached_property
    def flagged(self) -> list[str]:
        """The systems with so many undecided outputs that their rates may be well too low."""
        most = MANY_UNDECIDED * self.total.size
        return [name for name, score in self.total.scores.items() if score.tally.undecided > most]

    @cached_property
    def correlated_groups(self) -> list[Group]:
        groups = self.groups(self.method.by)
        return [group for group in groups if group.size >= self.method.min_items]

    @cached_property
    def correlations(self) -> dict[str, dict[str, float | None]]:
        rates = {
            name: [float(group.scores[name].rate) for group in self.correlated_groups]
            for name in self.systems
        }
        table: dict[str, dict[str, float | None]] = {name: {} for name in self.systems}
        for one, other in combinations_with_replacement(self.systems, 2):
            table[one][other] = table[other][one] = pearson(rates[one], rates[other])
        return table

    def broken(self, series: Series) -> dict[str, list[str]]:
        """The ids of the items that the last of a series does not pass, by where they broke."""
        ids: dict[str, list[str]] = {name: [] for name in series.places}
        for row in (*self.shared, *self.with_undecided, *self.without_output):
            if name := series.broke_in(row):
                ids[name].append(row[name].item.id)
        return ids

    def split(self, depth: int) -> dict[tuple[str, ...], list[Row]]:
        """The shared items by category at depth 1, and by phenomenon too at depth 2."""
        if depth not in self._splits:
            self._splits[depth] = grouped(
                self.shared, lambda row: row[self.systems[0]].item.outline[1 : depth + 1]
            )
        return self._splits[depth]

    def _scored(self, path: tuple[str, ...], rows: Sequence[Row]) -> Group:
        columns = {name: [row[name] for row in rows] for name in self.systems}
        return score_group(path, columns, self.method)


@dataclass(frozen=True)
class Comparison:
    run: Run
    method: Method
    pairs: Sequence[PairComparison]

    @property
    def signature(self) -> str:
        signature, trusted = self.method.signature(self.run.suite_hash), self.trusted_guesses
        return f"{signature}|trusted-guesses:{trusted}" if trusted else signature

    @cached_property
    def trusted_guesses(self) -> int:
        return sum(each.judgement.suggested == each.judgement.verdict for each in self.run.results)


def compare(run: Run, method: Method) -> Comparison:
    by_pair = grouped(run.results, attrgetter("item.pair"))
    pairs = [_compare_pair(pair, results, run, method) for pair, results in by_pair.items()]
    return Comparison(run, method, pairs)


def _compare_pair(pair: str, results: Sequence[Result], run: Run, method: Method) -> PairComparison:
    by_system = grouped(results, attrgetter("system"))
    own = {name: Tally.of(by_system[name]) for name in run.systems if name in by_system}
    present = {name: run.systems[name] for name in own if own[name].items}
    series = series_among(present)
    systems = in_series_order(list(present), series)
    # In reports of different days, one id may stand for two sources. Those are two items.
    rows: dict[tuple[str, str], Row] = {}
    for result in results:
        rows.setdefault((result.item.id, result.item.source), {})[result.system] = result
    shared, without_output, with_undecided = [], [], []
    for row in rows.values():
        usable = [each for each in row.values() if each.judgement.verdict != "skipped"]
        if not usable or len(usable) < len(systems):
            without_output.append(row)
        elif method.drop_undecided and any(result.verdict == "undecided" for result in usable):
            with_undecided.append(row)
        else:
            shared.append(row)
    return PairComparison(
        pair, method, own, systems, shared, without_output, with_undecided, series
    )
