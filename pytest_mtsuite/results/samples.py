"""An item's judged outputs, one or several, in this run and in the baseline."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from pytest_mtsuite.judge import Judgement, Verdict

Share = int | Fraction
"""Of an item's samples. With one sample it is 0 or 1, which add up much faster."""


def share_of(truths: Sequence[bool]) -> Share:
    return Fraction(sum(truths), len(truths)) if len(truths) > 1 else int(truths[0])


class Sample(NamedTuple):
    output: str
    judgement: Judgement

    @property
    def passes(self) -> bool:
        return self.judgement.verdict == "pass"

    @property
    def checks_failed(self) -> set[str]:
        return {finding.check for finding in self.judgement.findings}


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
        worst = min(samples, key=lambda each: (each.passed, each.today.merit))
        return worst._replace(samples=tuple(samples))

    @property
    def draws(self) -> list[Sample]:
        return [Sample(each.output, each.today) for each in self.samples or (self,)]

    @property
    def passed(self) -> bool:
        return "pass" in (self.stored, self.today.verdict)

    @property
    def has_steady_pass(self) -> bool:
        """Whether some sample passed then, and does by today's rules."""
        return any(each.stored == each.today.verdict == "pass" for each in self.samples or (self,))

    @property
    def stored_share(self) -> Share:
        return share_of([each.stored == "pass" for each in self.samples or (self,)])

    @property
    def rules_moved(self) -> bool:
        return self.stored != self.today.verdict
