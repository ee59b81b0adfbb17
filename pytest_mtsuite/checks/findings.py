"""Running checks on an output."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from pytest_mtsuite.checks.translation import Check, Span, Translation

_MOST_REASONS = 3


class Finding(NamedTuple):
    check: str
    reason: str
    spans: tuple[Span, ...] = ()
    """Offsets into the raw output."""


def findings_of(
    source: str,
    output: str,
    pair: str,
    checks: Mapping[str, Check],
    keep: Collection[str] = (),
    *,
    keeps_lines: bool = False,
) -> tuple[Finding, ...]:
    """At most one finding for each check, and none for an empty output, which fails anyway."""
    if not output.strip():
        return ()
    translation = Translation(source, output, pair, keep, keeps_lines)
    findings = []
    for name, check in checks.items():
        if remarks := check(translation):
            # A check may return its one reason, which must not be read letter by letter.
            said = [remarks] if isinstance(remarks, str) else [*remarks]
            if said:
                parts = [(each,) if isinstance(each, str) else each for each in said]
                reasons = [*dict.fromkeys(part[0] for part in parts)]
                if (more := len(reasons) - _MOST_REASONS) > 0:
                    reasons[_MOST_REASONS:] = [f"and {more:,} more"]
                spans = sorted({span for part in parts for span in part[1:]})
                findings.append(Finding(name, "; ".join(reasons), tuple(spans)))
    return tuple(findings)
