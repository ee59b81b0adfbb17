"""What judging one output gives."""

from typing import Literal, NamedTuple

from pytest_mtsuite.checks import Finding

Verdict = Literal["pass", "fail", "undecided", "error", "skipped"]
"""``error`` and ``skipped`` say nothing of the system: there was nothing to judge."""
WORST_FIRST = ("error", "fail", "undecided", "pass")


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
