"""What judging one output gives."""

from typing import Literal, NamedTuple

from pytest_mtsuite.checks import Finding

Verdict = Literal["pass", "fail", "undecided", "error", "skipped"]
"""``error`` and ``skipped`` say nothing of the system: there was nothing to judge."""
_WORST_FIRST = ("error", "fail", "undecided", "pass")


class Span(NamedTuple):
    """What a pattern matched, as offsets into the raw output."""

    start: int
    end: int
    kind: Literal["positive", "negative"]


class Judgement(NamedTuple):
    verdict: Verdict
    reason: str
    spans: tuple[Span, ...] = ()
    judge: str = ""
    """The name of the judge that decided. The panel fills it in."""
    suggested: Literal["pass", "fail"] | None = None
    findings: tuple[Finding, ...] = ()
    """What the checks found, whatever the verdict. ``Panel.assess`` fills it in."""

    @property
    def rank(self) -> int:
        """Higher for a better verdict."""
        return _WORST_FIRST.index(self.verdict)

    @property
    def merit(self) -> tuple[int, int]:
        return self.rank, -len(self.findings)

    @property
    def is_sound_pass(self) -> bool:
        return self.verdict == "pass" and not self.findings
