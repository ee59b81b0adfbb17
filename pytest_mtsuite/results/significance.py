"""Exact tests on paired verdicts, and intervals and correlations of rates."""

import math
from collections.abc import Sequence
from functools import lru_cache


def mcnemar_worse(lost: int, gained: int) -> float:
    """One-sided exact p-value: the chance of this many losses or more, if flips go either way."""
    flips = lost + gained
    ways = tail = 1
    for gains in range(gained):
        ways = ways * (flips - gains) // (gains + 1)
        tail += ways
    return tail / (1 << flips)


@lru_cache(maxsize=2**12)
def mcnemar_different(lost: int, gained: int) -> float:
    """Two-sided exact p-value: the chance of a split as uneven as this one, either way."""
    return min(1.0, 2 * mcnemar_worse(max(lost, gained), min(lost, gained)))


def fall_p(clusters: Sequence[Sequence[float]]) -> float:
    """One-sided p-value that paired differences are below zero on average.

    For steps of 1 and -1 in one cluster this is McNemar's exact test. Otherwise they are scaled to
    as many independent flips as would vary as much, after Rao and Scott. So clusters that move
    apart count for less, and those that all fall count in full.
    """
    steps = [step for cluster in clusters for step in cluster if step]
    if not steps:
        return 1.0
    variance = sum(step * step for step in steps)
    if len(clusters) > 1:
        mean = sum(steps) / sum(map(len, clusters))
        spread = sum((sum(cluster) - mean * len(cluster)) ** 2 for cluster in clusters)
        variance = max(variance, spread)
    unit = variance / sum(map(abs, steps))
    lost, gained = (sum(max(sign * step, 0) for step in steps) / unit for sign in (-1, 1))
    return mcnemar_worse(round(lost), round(gained))


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's adjusted p-values, in the order given."""
    adjusted = [1.0] * len(p_values)
    highest = 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, p_values[index] * (len(p_values) - rank))
        adjusted[index] = min(1.0, highest)
    return adjusted


def wilson(passed: float, items: int, confidence: float) -> tuple[float, float]:
    """Wilson's score interval of a rate."""
    from statistics import NormalDist

    z = NormalDist().inv_cdf((1 + confidence) / 2)
    centre = (passed + z * z / 2) / (items + z * z)
    reach = z * math.sqrt(passed * (items - passed) / items + z * z / 4) / (items + z * z)
    return centre - reach if passed else 0.0, centre + reach if passed < items else 1.0


def pearson(one: Sequence[float], other: Sequence[float]) -> float | None:
    """None where it says nothing: for under three points, or if one side never varies."""
    from statistics import correlation

    if len(one) < 3 or len(set(one)) == 1 or len(set(other)) == 1:
        return None
    return max(-1.0, min(1.0, correlation(one, other)))


def p_text(value: float) -> str:
    return f"{value:.3f}" if value >= 0.001 else "< 0.001"
