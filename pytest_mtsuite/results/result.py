"""One system's output for one item, judged."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from pytest_mtsuite.checks import Finding
from pytest_mtsuite.judge import Judgement, Verdict
from pytest_mtsuite.outputs.fault import Fault, FaultKind, Given
from pytest_mtsuite.results.samples import BaselineEntry, Sample, Share, share_of
from pytest_mtsuite.suite import Item

Status = Literal["passed", "failed", "excused", "skipped", "error"]


class Outcome(NamedTuple):
    """Whether a result turns the run red, or is excused."""

    status: Status
    why: str = ""

    @property
    def red(self) -> bool:
        return self.status in ("failed", "error")


class Result(Struct, frozen=True, gc=False):  # one for each output, and in no cycle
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
    samples: tuple[Sample, ...] = ()
    """All of them, where there are several. The output and judgement are then the worst one's."""

    @classmethod
    def of(
        cls, system: str, item: Item, samples: Sequence[Sample], baseline: BaselineEntry | None
    ) -> "Result":
        if len(samples) == 1:
            return cls(system, item, *samples[0], baseline)
        worst = min(samples, key=lambda each: each.judgement.merit)
        return cls(system, item, *worst, baseline, samples=tuple(samples))

    @property
    def draws(self) -> Sequence[Sample]:
        return self.samples or [Sample(self.output or "", self.judgement)]

    @property
    def share(self) -> Share:
        """Of its samples that pass."""
        if not self.samples or not self.judged:
            return int(self.judgement.verdict == "pass")
        return share_of([each.passes for each in self.samples])

    @property
    def sound_share(self) -> Share:
        """Of its samples that pass with no finding."""
        return share_of([each.judgement.is_sound_pass for each in self.draws]) * self.judged

    @property
    def flaky(self) -> bool:
        return bool(self.samples) and 0 < self.share < 1

    @property
    def given(self) -> Given:
        """What the system gave, to be judged again."""
        if self.verdict == "skipped":
            return Fault(self.reason, "skipped")
        if self.output is None:
            return Fault(self.reason, "missing" if self.kind == "missing" else "failed")
        return tuple(each.output for each in self.samples) or self.output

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
        """Those in ``output``."""
        return self.judgement.findings

    @property
    def checks_failed(self) -> set[str]:
        """By any sample."""
        return {check for each in self.draws for check in each.checks_failed}

    @property
    def has_findings(self) -> bool:
        return bool(self.judgement.findings or (self.samples and self.checks_failed))

    @property
    def is_sound_pass(self) -> bool:
        return self.judgement.is_sound_pass

    @property
    def new_findings(self) -> tuple[Finding, ...]:
        """Those that every sample has, and none in the baseline."""
        if not self.findings or self.baseline is None:
            return self.findings
        steady = set.intersection(*[each.checks_failed for each in self.draws])
        new = steady.difference(*[each.checks_failed for each in self.baseline.draws])
        return tuple(finding for finding in self.findings if finding.check in new)

    @property
    def lost_pass(self) -> bool:
        """Every sample passed in the baseline, and none does now."""
        passed = self.baseline and self.baseline.passed and self.judged
        return bool(passed) and not self.share and not self.only_mended

    @property
    def only_mended(self) -> bool:
        """The package judges the baseline's output anew, and this one is no worse than that."""
        if not (self.baseline and self.baseline.mended and self.judged):
            return False
        return self.judgement.rank >= self.baseline.today.rank

    @property
    def movement(self) -> Literal["regressed", "fixed"] | None:
        before = self.baseline
        if before is None or not self.judged:
            return None
        # Samples may each be spoilt in a way of their own.
        spoilt = self.samples and before.today.is_sound_pass and not self.sound_share
        if self.lost_pass or self.new_findings or spoilt:
            return "regressed"
        return "fixed" if self.verdict == "pass" and not before.has_steady_pass else None

    @property
    def moved_by(self) -> Literal["output", "rules"] | None:
        """What makes this result differ from the baseline's."""
        if self.baseline is None or not self.judged:
            return None
        by_output = self.verdict != self.baseline.today.verdict
        if self.movement:
            by_output = (self.verdict == "pass") != (self.baseline.today.verdict == "pass")
        if by_output or (self.movement == "regressed" and not self.lost_pass):
            return "output"
        return "rules" if self.baseline.rules_moved else None
