"""Exact tests on paired verdicts."""

from collections.abc import Sequence


def mcnemar_worse(lost: int, gained: int) -> float:
    """One-sided exact p-value: the chance of this many losses or more, if flips go either way."""
    flips = lost + gained
    ways = tail = 1
    for gains in range(gained):
        ways = ways * (flips - gains) // (gains + 1)
        tail += ways
    return tail / (1 << flips)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's adjusted p-values, in the order given."""
    adjusted = [1.0] * len(p_values)
    highest = 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, p_values[index] * (len(p_values) - rank))
        adjusted[index] = min(1.0, highest)
    return adjusted
