"""One system's output for one item, judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from msgspec import Struct

from pytest_mtsuite.checks import Finding
from pytest_mtsuite.judge import Judgement, Verdict
from pytest_mtsuite.judge.judgement import WORST_FIRST
from pytest_mtsuite.outputs.fault import Fault, FaultKind, Given
from pytest_mtsuite.suite import Item

Share = int | Fraction
"""Of an item's samples. With one sample it is 0 or 1, which add up much faster."""


def share_of(truths: Sequence[bool]) -> Share:
    return Fraction(sum(truths), len(truths)) if len(truths) > 1 else int(truths[0])


def merit(judgement: Judgement) -> tuple[int, int]:
    return WORST_FIRST.index(judgement.verdict), -len(judgement.findings)


class Sample(NamedTuple):
    output: str
    judgement: Judgement


class BaselineEntry(NamedTuple):
    """What the baseline holds for an item."""

    output: str
    stored: Verdict
    today: Judgement
    """The baseline's output, by today's rules."""
    samples: tuple["BaselineEntry", ...] = ()
    """All of them, where there are several. The fields above are then the worst one's."""
    mended: bool = False
    """A bundled rule or shipped label has changed its verdict, which is not the user's doing."""
    before_checks: bool = False
    """A release that had no checks accepted it."""

    @classmethod
    def of(cls, samples: Sequence["BaselineEntry"]) -> "BaselineEntry":
        if len(samples) == 1:
            return samples[0]
        worst = min(samples, key=lambda each: (each.passed, merit(each.today)))
        return worst._replace(samples=tuple(samples))

    @property
    def draws(self) -> list[Sample]:
        return [Sample(each.output, each.today) for each in self.samples or (self,)]

    @property
    def passed(self) -> bool:
        return "pass" in (self.stored, self.today.verdict)

    @property
    def stored_share(self) -> Share:
        return share_of([each.stored == "pass" for each in self.samples or (self,)])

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
    samples: tuple[Sample, ...] = ()
    """All of them, where there are several. The output and judgement are then the worst one's."""

    @classmethod
    def of(
        cls, system: str, item: Item, samples: Sequence[Sample], baseline: BaselineEntry | None
    ) -> "Result":
        if len(samples) == 1:
            return cls(system, item, *samples[0], baseline)
        worst = min(samples, key=lambda each: merit(each.judgement))
        return cls(system, item, *worst, baseline, samples=tuple(samples))

    @property
    def draws(self) -> Sequence[Sample]:
        return self.samples or [Sample(self.output or "", self.judgement)]

    @property
    def share(self) -> Share:
        """Of its samples that pass."""
        if not self.samples or not self.judged:
            return int(self.judgement.verdict == "pass")
        return share_of([each.judgement.verdict == "pass" for each in self.samples])

    @property
    def sound_share(self) -> Share:
        """Of its samples that pass with no finding."""
        return share_of([_is_sound_pass(each.judgement) for each in self.draws]) * self.judged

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
        return {finding.check for each in self.draws for finding in each.judgement.findings}

    @property
    def has_findings(self) -> bool:
        return bool(self.judgement.findings or (self.samples and self.checks_failed))

    @property
    def is_sound_pass(self) -> bool:
        return _is_sound_pass(self.judgement)

    @property
    def new_findings(self) -> tuple[Finding, ...]:
        """Those that every sample has, and none in the baseline."""
        if not self.findings or self.baseline is None:
            return self.findings
        known = {each.check for old in self.baseline.draws for each in old.judgement.findings}
        steady = [{each.check for each in new.judgement.findings} for new in self.draws]
        new = set.intersection(*steady) - known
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
        return merit(self.judgement)[0] >= merit(self.baseline.today)[0]

    @property
    def credit(self) -> Share:
        """Toward a threshold. What the package has found since the baseline does not count."""
        before = self.baseline
        if before is None or self.samples or not self.judged:
            return self.sound_share
        passes = self.verdict == "pass" or (self.only_mended and before.stored == "pass")
        return int(passes and not (self.new_findings if before.before_checks else self.findings))

    @property
    def movement(self) -> Literal["regressed", "fixed"] | None:
        before = self.baseline
        if before is None or not self.judged:
            return None
        # Samples may each be spoilt in a way of their own.
        spoilt = self.samples and _is_sound_pass(before.today) and not self.sound_share
        if self.lost_pass or self.new_findings or spoilt:
            return "regressed"
        if self.verdict != "pass":
            return None
        passed = (
            each.stored == each.today.verdict == "pass" for each in before.samples or [before]
        )
        return None if any(passed) else "fixed"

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


def _is_sound_pass(judgement: Judgement) -> bool:
    return judgement.verdict == "pass" and not judgement.findings


@dataclass(frozen=True)
class GateResult:
    name: str
    system: str
    holds: bool | None
    """None for a gate on items that the user left out of the run."""
    message: str
    groups: tuple[tuple[str, ...], ...] = ()
    """Those that fail it, worst first: each a pair, then perhaps a category and a phenomenon."""
    items: tuple[tuple[str, str], ...] = ()
    """The pair and id of a few items that show why it fails, worst first."""
