"""One system's output for one item, judged."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct

from pytest_mtsuite.checks import Finding
from pytest_mtsuite.judge import Judgement, Verdict
from pytest_mtsuite.outputs.fault import Fault, FaultKind
from pytest_mtsuite.suite import Item


class BaselineEntry(NamedTuple):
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


Status = Literal["passed", "failed", "excused", "skipped", "error"]


class Outcome(NamedTuple):
    """Whether a result turns the run red, or is excused."""

    status: Status
    why: str = ""

    @property
    def red(self) -> bool:
        return self.status in ("failed", "error")


class Result(Struct, frozen=True):
    system: str
    item: Item
    output: str | None
    judgement: Judgement
    baseline: BaselineEntry | None = None
    """None without a baseline, and for an item that is new to it."""
    kind: Literal["translated"] | FaultKind = "translated"
    """Whether there is an output, or why not."""
    outcome: Outcome = Outcome("error")
    """A policy's ``applied_to`` sets it."""

    @property
    def given(self) -> str | Fault:
        """What the system gave, to be judged again."""
        if self.verdict == "skipped":
            return Fault(self.reason, "skipped")
        if self.output is None:
            return Fault(self.reason, "missing" if self.kind == "missing" else "failed")
        return self.output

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
    def findings(self) -> tuple[Finding, ...]:
        return self.judgement.findings

    @property
    def is_sound_pass(self) -> bool:
        return self.judgement.verdict == "pass" and not self.judgement.findings

    @property
    def new_findings(self) -> tuple[Finding, ...]:
        """Those that the baseline's output lacks."""
        if not self.findings or self.baseline is None:
            return self.findings
        known = {finding.check for finding in self.baseline.today.findings}
        return tuple(finding for finding in self.findings if finding.check not in known)

    @property
    def lost_pass(self) -> bool:
        return (
            bool(self.baseline and self.baseline.passed and self.judged) and self.verdict != "pass"
        )

    @property
    def movement(self) -> Literal["regressed", "fixed"] | None:
        if self.baseline is None or not self.judged:
            return None
        if self.lost_pass or self.new_findings:
            return "regressed"
        was_pass = self.baseline.stored == self.baseline.today.verdict == "pass"
        return "fixed" if self.verdict == "pass" and not was_pass else None

    @property
    def moved_by(self) -> Literal["output", "rules"] | None:
        """What makes this result differ from the baseline's."""
        if self.baseline is None or not self.judged:
            return None
        by_output = self.verdict != self.baseline.today.verdict
        if self.movement:
            by_output = (self.verdict == "pass") != (self.baseline.today.verdict == "pass")
        if by_output or (self.new_findings and not self.lost_pass):
            return "output"
        return "rules" if self.baseline.rules_moved else None


@dataclass(frozen=True)
class GateResult:
    name: str
    system: str
    holds: bool | None
    """None for a gate on items that the user left out of the run."""
    message: str
