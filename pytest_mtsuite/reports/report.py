"""What the Python API gives back: results to query, show and save."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import replace

from pytest_mtsuite.config.schema import from_table
from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.files.writing import check_replaceable, write_atomically
from pytest_mtsuite.reports import COMPARISON_FORMATS, FORMATS, render
from pytest_mtsuite.reports.notebook import render_notebook
from pytest_mtsuite.reports.rows import group_rows
from pytest_mtsuite.results import BaselineEntry, Result, Run
from pytest_mtsuite.results.compare import Comparison, Group, Method, PairComparison, compare
from pytest_mtsuite.results.compare.method import Level
from pytest_mtsuite.results.stored import result_row

AnyPath = str | os.PathLike[str]


@dataclass(frozen=True, repr=False)
class Report:
    """The results of one or more systems. It prints as a table, also in a notebook."""

    run: Run
    method: Method

    @property
    def results(self) -> Sequence[Result]:
        return self.run.results

    @property
    def systems(self) -> list[str]:
        return list(self.run.systems)

    def rate(self, system: str | None = None) -> float:
        """The share of the compared items that pass, from 0 to 1."""
        name = self._system(system)
        totals = [pair.total.scores[name].tally for pair in self._pairs_of(name)]
        return float(sum(each.passes for each in totals) / sum(each.items for each in totals))

    def rates(self, system: str | None = None, *, by: Level | None = None) -> dict[str, float]:
        """The keys are ``CATEGORY`` or ``CATEGORY/PHENOMENON``, after ``PAIR/`` among several."""
        name, several = self._system(system), len(self._comparison.pairs) > 1
        return {
            "/".join([pair.pair] * several + list(group.path)): float(group.scores[name].rate)
            for pair in self._pairs_of(name)
            for group in pair.groups(self._level(by))
        }

    def rows(self) -> list[dict[str, Any]]:
        """A row for each system and item, as ``pandas.DataFrame`` takes them."""
        rows = map(result_row, self.run.results)
        left_out = ("spans", "outcome", "why", "ignore_case", "exact")
        return [{key: row[key] for key in row if key not in left_out} for row in rows]

    def rate_rows(self, by: Level | Literal["all"] | None = None) -> list[dict[str, Any]]:
        """A row for each system and group, with counts, the interval and the standing."""
        pairs = self._comparison.pairs
        groups = [(pair, group) for pair in pairs for group in self._groups(pair, by)]
        return [row for pair, group in groups for row in group_rows(pair, group)]

    def regressions(self, before: str = "", after: str = "") -> list[tuple[Result, Result]]:
        """The items that lose their pass or gain a finding, by default from first to last."""
        names = self.systems
        before, after = self._system(before or names[0]), self._system(after or names[-1])
        if before == after:
            raise MtsuiteError("regressions need two systems; see compare_runs")
        rows = [row for pair in self._pairs_of(after) for row in pair.shared if before in row]
        both = [(row[before], row[after]) for row in rows]
        return [(old, new) for old, new in both if _is_worse(old, new)]

    def render(self, format: str = "text") -> str:
        """As text, markdown, csv, latex, latex-correlations, json or html."""
        return render(self._comparison, format)

    def save(self, path: AnyPath, force: bool = False) -> None:
        """Write the format that the suffix names."""
        target = Path(path)
        names = {FORMATS[name].suffix: name for name in reversed(COMPARISON_FORMATS)}
        if target.suffix.lower() not in names:
            raise MtsuiteError(unknown("suffix", target.suffix, names))
        name = names[target.suffix.lower()]
        check_replaceable(target, FORMATS[name].sign, force, "force=True")
        write_atomically(target, self.render(name))

    def __repr__(self) -> str:
        return self.render().rstrip()

    def _repr_html_(self) -> str:
        return render_notebook(self._comparison)

    @cached_property
    def _comparison(self) -> Comparison:
        return compare(self.run, self.method)

    def _groups(self, pair: PairComparison, by: Level | Literal["all"] | None) -> list[Group]:
        if by == "all":
            return [pair.total] if pair.shared else []
        return pair.groups(self._level(by))

    def _level(self, by: Level | None) -> Level:
        return from_table(Method, {"by": by or self.method.by}).by

    def _system(self, name: str | None) -> str:
        if name is None and len(self.run.systems) > 1:
            raise MtsuiteError(f"name one of the systems: {', '.join(self.run.systems)}")
        if name is not None and name not in self.run.systems:
            raise MtsuiteError(unknown("system", name, self.run.systems))
        return name or next(iter(self.run.systems))

    def _pairs_of(self, system: str) -> list[PairComparison]:
        pairs = [pair for pair in self._comparison.pairs if pair.shared and system in pair.systems]
        if not pairs:
            raise MtsuiteError(f"no item is left on which to compare {system}")
        return pairs


def _is_worse(old: Result, new: Result) -> bool:
    entries = [BaselineEntry(text, found.verdict, found) for text, found in old.draws]
    lost = old.verdict == "pass" and not new.judged
    return lost or (
        old.judged and replace(new, baseline=BaselineEntry.of(entries)).movement == "regressed"
    )
