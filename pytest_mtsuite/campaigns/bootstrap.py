"""sacrebleu's paired bootstrap test, with its seed and its samples, for any metric's counts."""

from collections.abc import Sequence

from pytest_mtsuite.campaigns.counting import Counts, Metric

SIGNATURE = "bs:1000|seed:12345"

_SAMPLES, _SEED = 1000, 12345


def resampled(metric: Metric, counts: Sequence[Counts]) -> list[float]:
    """The scores on samples of the segments, which are the same for every system."""
    import numpy as np

    chance, table, size = np.random.default_rng(_SEED), np.array(counts, float), len(counts)
    samples = (np.bincount(chance.choice(size, size), minlength=size) for _ in range(_SAMPLES))
    return [metric.score((uses @ table).tolist()) for uses in samples]


def paired_p(difference: float, ours: Sequence[float], theirs: Sequence[float]) -> float:
    """The chance of such a difference between equally good systems.

    A tie counts as chance. sacrebleu's does not, and so gives p = 0.001 for identical outputs.
    """
    import numpy as np

    gaps = np.abs(np.subtract(ours, theirs))
    return (int(np.sum(gaps - gaps.mean() >= abs(difference))) + 1) / (len(gaps) + 1)
