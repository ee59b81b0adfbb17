"""Whether a result turns the run red, or is excused."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from pytest_mtsuite.config.settings import Gate
from pytest_mtsuite.results.result import Result
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.text import snake_case


class Outcome(NamedTuple):
    status: Literal["passed", "failed", "excused", "skipped", "error"]
    why: str = ""

    @property
    def red(self) -> bool:
        return self.status in ("failed", "error")


_PASSED = Outcome("passed")


@dataclass(frozen=True)
class Policy:
    gate: Gate = "items"
    fail_under: Fraction | None = None
    floors: Mapping[str, Fraction] = field(default_factory=dict)
    max_undecided: Fraction | None = None
    baselines: Mapping[str, str] = field(default_factory=dict)
    """Where the baseline lies, for each system that has one."""
    accepting: bool = False
    """The run is to become the baseline."""
    borrowed: str = ""
    """The name of the baseline, if the user chose it. It may be another system's."""
    typed: str = "SYSTEM"
    """How a command line gives the run's system, if it has only one."""
    marked: frozenset[tuple[str, ItemKey]] = frozenset()
    """The systems' items that the user marked as expected failures."""

    @property
    def needs_whole_selection(self) -> bool:
        """A rate or a test on the failures alone would be biased."""
        thresholds = self.fail_under is not None or self.max_undecided is not None or self.floors
        return bool(thresholds) or self.gate == "significant"

    @property
    def how_to_accept(self) -> str:
        if not self.borrowed:
            return "run with --mt-update-baseline"
        alias = "" if self.typed == self.borrowed else f"{self.borrowed}="
        return f"run pytest --mt-system={alias}{self.typed} --mt-update-baseline"

    def outcome(self, result: Result) -> Outcome:
        verdict = result.judgement.verdict
        if verdict == "pass":
            return _PASSED
        if verdict == "error":
            return Outcome("error")
        if self.accepting:
            return Outcome("skipped") if verdict == "skipped" else Outcome("excused", "accepted")
        if result.item.has_tag("critical"):
            return Outcome("failed", "critical item")
        if verdict == "skipped":
            lost = result.baseline is not None and result.baseline.passed
            return Outcome("failed", "passes in the baseline") if lost else Outcome("skipped")
        if self.marked and (result.system, result.item.key) in self.marked:
            return Outcome("excused", "marked xfail")
        if result.system in self.baselines:
            return self._against_baseline(result)
        ceiling = verdict == "undecided" and self.max_undecided is not None
        floor = self.floors and names_of(result.item) & self._floor_names
        if self.fail_under is not None or ceiling or floor:
            return Outcome("excused", "left to the threshold")
        return Outcome("failed")

    def _against_baseline(self, result: Result) -> Outcome:
        if result.baseline is None:
            return Outcome("failed", "new item")
        if not result.baseline.passed:
            return Outcome("excused", "known from the baseline")
        if self.gate == "significant":
            return Outcome("excused", "regression, left to the statistical gate")
        by_rules = result.moved_by == "rules"
        return Outcome("failed", "pass lost to a changed rule" if by_rules else "regression")

    @cached_property
    def _floor_names(self) -> set[str]:
        return set(map(snake_case, self.floors))


def names_of(item: Item) -> set[str]:
    """The names by which a floor can mean an item."""
    names = {snake_case(item.category), snake_case(item.phenomenon)}
    return names | {f"{snake_case(item.pair)}_{name}" for name in names}
