"""Running checks on an output."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from pytest_mtsuite.checks.translation import Check, Remark, Span, Translation, quoted
from pytest_mtsuite.errors import MtsuiteError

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
        try:
            if remarks := _listed(check(translation) or ()):
                findings.append(_finding(name, remarks))
        except Exception as error:
            # As a finding it would be accepted into a baseline, and the check be lost for good.
            cause = f"{type(error).__name__}: {error}"
            raise MtsuiteError(f"the check {name} broke on {quoted(output)}: {cause}") from error
    return tuple(findings)


def unless_count(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """For a plural form that says its number in words, and so may lack one placeholder."""
    lost = re.compile(r'"[^"]*" is lost')
    return tuple(f for f in findings if f.check != "placeholders" or not lost.fullmatch(f.reason))


def _listed(given: Any) -> list[Remark]:
    """A check may return its one remark, which must not be read piece by piece."""
    match given:
        case str() | tuple((str(), (int(), int()), *_)):
            return [given]
    return [*given]


def _finding(check: str, remarks: Sequence[Remark]) -> Finding:
    for each in remarks:
        match each:
            case str() | (str(),) | (str(), (_, _), *_):
                continue
        raise TypeError(f'it gave {each!r}; yield "reason" or "reason", (start, end)')
    parts = [(each,) if isinstance(each, str) else each for each in remarks]
    reasons = [*dict.fromkeys(part[0] for part in parts)]
    if (more := len(reasons) - _MOST_REASONS) > 0:
        reasons[_MOST_REASONS:] = [f"and {more:,} more"]
    spans = {(int(start), int(end)) for part in parts for start, end in part[1:]}
    return Finding(check, "; ".join(reasons), tuple(sorted(spans)))
