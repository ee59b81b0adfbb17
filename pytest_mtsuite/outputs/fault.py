"""Why an item has no output."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

FaultKind = Literal["failed", "missing", "skipped"]
"""``missing``: a recording has no line for it. ``skipped``: an earlier run left it out."""


@dataclass(frozen=True)
class Fault:
    """Stands in the place of one output that could not be had."""

    reason: str
    kind: FaultKind = "failed"

    @classmethod
    def missing_from(cls, origin: str) -> "Fault":
        return cls(f"{origin} has no output for it", "missing")


class Unfinished(Fault):
    """A model replied, but came to no answer."""


Given = str | tuple[str, ...] | Fault
"""What a system gave for an item: an output, several samples, or nothing."""


def texts_of(given: Given) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else () if isinstance(given, Fault) else given


def gathered(samples: Sequence[str | Fault]) -> Given:
    """One sample that failed is the item's fault, or a rate would count only the answers."""
    texts = tuple([each for each in samples if isinstance(each, str)])
    if len(texts) < len(samples):
        return next(each for each in samples if not isinstance(each, str))
    return texts if len(texts) > 1 else texts[0]
