"""How the systems do on one group of items, and which of them are the best."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from pytest_mtsuite.results import Result, Tally
from pytest_mtsuite.results.compare.method import Method
from pytest_mtsuite.results.rates import estimated_rate
from pytest_mtsuite.results.significance import holm, mcnemar_different, wilson

Standing = Literal["best", "tied", "worse"]
"""``tied``: the rate is lower than the best, but the test cannot tell the two apart."""


@dataclass(frozen=True, slots=True)
class Score:
    tally: Tally
    interval: tuple[float, float]
    estimate: Fraction | None
    """The rate if the guesses for undecided outputs were right. None without guesses."""
    standing: Standing | None
    """None if there is no other system, or if no system passes any item."""
    p: float | None
    """Against the best system, after Holm's correction within the group."""
    lost: int
    """Items that the first system passes and this one does not."""
    gained: int

    @property
    def rate(self) -> Fraction:
        return Fraction(self.tally.passed, self.tally.items)


@dataclass(frozen=True)
class Group:
    path: tuple[str, ...]
    """Empty for all items; else the category, then perhaps the phenomenon."""
    size: int
    scores: Mapping[str, Score]


def score_group(
    path: tuple[str, ...], columns: Mapping[str, Sequence[Result]], method: Method
) -> Group:
    """``columns`` has each system's results for the same items, in the same order."""
    passes = {name: _as_bits(results) for name, results in columns.items()}
    first = next(iter(passes.values()))
    p_values = _against_best(passes)
    contested = len(passes) > 1 and any(passes.values())
    scores = {}
    for name, results in columns.items():
        tally, p = Tally.of(results), p_values.get(name)
        standing: Standing = "best" if p is None else "tied" if p > method.significance else "worse"
        guessed = tally.undecided and any(result.judgement.suggested for result in results)
        scores[name] = Score(
            tally,
            wilson(tally.passed, tally.items, method.confidence),
            estimated_rate(results) if guessed else None,
            standing if contested else None,
            p,
            *_flips(first, passes[name]),
        )
    return Group(path, len(next(iter(columns.values()))), scores)


def _against_best(passes: Mapping[str, int]) -> dict[str, float]:
    """A p-value for each system below the best. If several are best, the nearest counts."""
    most = max(bits.bit_count() for bits in passes.values())
    leaders = {bits for bits in passes.values() if bits.bit_count() == most}
    p_values = {
        name: max(mcnemar_different(*_flips(leader, bits)) for leader in leaders)
        for name, bits in passes.items()
        if bits not in leaders
    }
    return dict(zip(p_values, holm(list(p_values.values())), strict=True))


def _as_bits(results: Sequence[Result]) -> int:
    """One set bit for each pass, so that two systems are paired in one operation."""
    return int.from_bytes(bytes([result.judgement.verdict == "pass" for result in results]))


def _flips(before: int, after: int) -> tuple[int, int]:
    return (before & ~after).bit_count(), (after & ~before).bit_count()
