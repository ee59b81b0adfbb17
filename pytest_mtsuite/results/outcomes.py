"""Whether a result turns the run red, or is excused."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from msgspec.structs import replace

from pytest_mtsuite.config.settings import Gate
from pytest_mtsuite.results.result import Outcome, Result
from pytest_mtsuite.results.samples import BaselineEntry
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import snake_case

_PASSED, _FAILED, _SKIPPED = Outcome("passed"), Outcome("failed"), Outcome("skipped")
_LEFT_TO_THRESHOLD = Outcome("excused", "left to the threshold")


@dataclass(frozen=True)
class Policy:
    gate: Gate = "items"
    fail_under: Fraction | None = None
    floors: Mapping[str, Fraction] = field(default_factory=dict)
    max_undecided: Fraction | None = None
    with_baseline: Collection[str] = ()
    """The systems that have one."""
    accepting: bool = False
    """The run is to become the baseline."""
    how_to_accept: str = "run with --mt-update-baseline"
    tests_means: bool = False
    """Samples or references are tested against a baseline."""

    @property
    def needs_whole_selection(self) -> bool:
        """A rate or a test on the failures alone would be biased."""
        thresholds = self.fail_under is not None or self.max_undecided is not None or self.floors
        return bool(thresholds) or self.tests_means or self.gate == "significant"

    def applied_to(self, result: Result) -> Result:
        return replace(result, outcome=self._outcome(result))

    def _outcome(self, result: Result) -> Outcome:
        verdict = result.judgement.verdict
        if result.judgement.is_sound_pass:
            return _PASSED
        if verdict == "error":
            return Outcome("error")
        if self.accepting:
            return _SKIPPED if verdict == "skipped" else Outcome("excused", "accepted")
        if result.item.has_tag("critical"):
            return Outcome("failed", "critical item")
        if verdict == "skipped":
            lost = result.baseline is not None and result.baseline.passed
            return Outcome("failed", "passes in the baseline") if lost else _SKIPPED
        if result.system in self.with_baseline:
            return self._against_baseline(result)
        return _LEFT_TO_THRESHOLD if self._has_threshold(result) else _FAILED

    def _has_threshold(self, result: Result) -> bool:
        if self.fail_under is not None or (
            self.floors and names_of(result.item) & self._floor_names
        ):
            return True
        is_only_undecided = result.verdict == "undecided" and not result.has_findings
        return self.max_undecided is not None and is_only_undecided

    def _against_baseline(self, result: Result) -> Outcome:
        if result.baseline is None:
            return Outcome("failed", "new item")
        if result.movement != "regressed":
            return Outcome("excused", _why_no_regression(result, result.baseline))
        if self.gate == "significant":
            return Outcome("excused", "regression, left to the statistical gate")
        if not result.lost_pass:
            return Outcome("failed", "new finding")
        by_rules = result.moved_by == "rules"
        return Outcome("failed", "pass lost to a changed rule" if by_rules else "regression")

    @cached_property
    def _floor_names(self) -> set[str]:
        return set(map(snake_case, self.floors))


def _why_no_regression(result: Result, before: BaselineEntry) -> str:
    if result.only_mended:
        return "moved by a mended bundled rule"
    if result.flaky or (result.samples and before.today.is_sound_pass):
        return "within chance"
    return "known from the baseline"


def names_of(item: Item) -> set[str]:
    """The names by which a floor can mean an item."""
    names = {snake_case(item.category), snake_case(item.phenomenon)}
    return names | {f"{snake_case(item.pair)}_{name}" for name in names}
