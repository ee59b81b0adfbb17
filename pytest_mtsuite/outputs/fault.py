"""Why an item has no output."""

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
