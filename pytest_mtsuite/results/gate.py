"""What a gate says of one system."""

from dataclasses import dataclass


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
