"""One system's output for one item, judged."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pytest_mtsuite.judge import Judgement, Verdict
from pytest_mtsuite.suite import Item


class Change(NamedTuple):
    """What the baseline holds for an item."""

    output: str
    stored: Verdict
    today: Judgement
    """The baseline's output, by today's rules."""

    @property
    def passed(self) -> bool:
        return "pass" in (self.stored, self.today.verdict)

    @property
    def rules_moved(self) -> bool:
        return self.stored != self.today.verdict


@dataclass(frozen=True, slots=True)
class Result:
    system: str
    item: Item
    output: str | None
    judgement: Judgement
    baseline: Change | None = None
    """None without a baseline, and for an item that is new to it."""

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def reason(self) -> str:
        return self.judgement.reason

    @property
    def judged(self) -> bool:
        return self.judgement.verdict not in ("error", "skipped")

    @property
    def movement(self) -> Literal["regressed", "fixed"] | None:
        if self.baseline is None or not self.judged:
            return None
        if self.verdict == "pass":
            return (
                None if self.baseline.stored == self.baseline.today.verdict == "pass" else "fixed"
            )
        return "regressed" if self.baseline.passed else None

    @property
    def moved_by(self) -> Literal["output", "rules"] | None:
        """What makes this verdict differ from the baseline's."""
        if self.baseline is None or not self.judged:
            return None
        by_output = self.verdict != self.baseline.today.verdict
        if self.movement:
            by_output = (self.verdict == "pass") != (self.baseline.today.verdict == "pass")
        return "output" if by_output else "rules" if self.baseline.rules_moved else None


@dataclass(frozen=True)
class GateResult:
    name: str
    system: str
    holds: bool | None
    """None for a gate on items that the user left out of the run."""
    message: str
