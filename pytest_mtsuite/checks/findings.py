"""Running checks on an output."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from types import GeneratorType
from typing import Any, NamedTuple

from pytest_mtsuite.checks.translation import Check, Remark, Span, Translation, quoted
from pytest_mtsuite.errors import MtsuiteError

_MOST_REASONS = 3
_HOW_TO_REMARK = 'yield "reason" or "reason", (start, end), and nothing for a sound output'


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
            if remarks := [*_remarks_in(check(translation))]:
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


def _remarks_in(given: Any) -> Iterator[Remark]:
    """What a check yields and returns. False could mean sound or faulty, so it is refused."""
    if type(given) is GeneratorType:
        given = yield from given
    match given:
        case None:
            pass
        case str() | tuple((str(), (int(), int()), *_)) if given:
            yield given
        case list() | tuple() | set() | Iterator():
            yield from given
        case _:
            raise TypeError(f"it returned {given!r}; {_HOW_TO_REMARK}")


def _finding(check: str, remarks: Sequence[Remark]) -> Finding:
    for each in remarks:
        match each:
            case str() | (str(),) | (str(), (_, _), *_):
                continue
        raise TypeError(f"it gave {each!r}; {_HOW_TO_REMARK}")
    parts = [(each,) if isinstance(each, str) else each for each in remarks]
    reasons = [*dict.fromkeys(part[0] for part in parts)]
    if (more := len(reasons) - _MOST_REASONS) > 0:
        reasons[_MOST_REASONS:] = [f"and {more:,} more"]
    spans = {(int(start), int(end)) for part in parts for start, end in part[1:]}
    return Finding(check, "; ".join(reasons), tuple(sorted(spans)))
