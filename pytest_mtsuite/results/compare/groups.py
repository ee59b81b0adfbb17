"""How the systems do on one group of items, and which of them are the best."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import gt, lt, sub
from typing import Any, Literal, Self

from pytest_mtsuite.results import Result, Tally
from pytest_mtsuite.results.compare.method import Method
from pytest_mtsuite.results.rates import estimated_rate
from pytest_mtsuite.results.samples import Share
from pytest_mtsuite.results.significance import fall_p, holm, mcnemar_different, wilson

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
        return Fraction(self.tally.passes, self.tally.items)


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
    tallies = {name: Tally.of(results) for name, results in columns.items()}
    varies = any(tally.flaky for tally in tallies.values())
    passes: dict[str, Any] = {
        name: (_Shares if varies else _Bits.of)(results) for name, results in columns.items()
    }
    first = next(iter(passes.values()))
    p_values = _against_best(passes, {name: tally.passes for name, tally in tallies.items()})
    contested = len(passes) > 1 and any(tally.passes for tally in tallies.values())
    scores = {}
    for name, results in columns.items():
        tally, p = tallies[name], p_values.get(name)
        standing: Standing = "best" if p is None else "tied" if p > method.significance else "worse"
        guessed = tally.undecided and any(result.judgement.suggested for result in results)
        scores[name] = Score(
            tally,
            wilson(float(tally.passes), tally.items, method.confidence),
            estimated_rate(results) if guessed else None,
            standing if contested else None,
            p,
            *first.flips(passes[name]),
        )
    return Group(path, len(next(iter(columns.values()))), scores)


def p_against_best(passes: Mapping[str, int]) -> dict[str, float]:
    """The p-values of ``score_group``, from a set bit for each of a system's passes."""
    counts = {name: bits.bit_count() for name, bits in passes.items()}
    return _against_best({name: _Bits(bits) for name, bits in passes.items()}, counts)


def _against_best(passes: Mapping[str, Any], counts: Mapping[str, Share]) -> dict[str, float]:
    """A p-value for each system below the best. If several are best, the nearest counts."""
    most = max(counts.values())
    leaders = {passes[name].values: passes[name] for name in passes if counts[name] == most}
    p_values = {
        name: max(leader.p_of_difference(own) for leader in leaders.values())
        for name, own in passes.items()
        if counts[name] < most
    }
    return dict(zip(p_values, holm(list(p_values.values())), strict=True))


class _Bits:
    """One set bit for each pass, so that two systems are paired in one operation."""

    def __init__(self, values: int) -> None:
        self.values = values

    @classmethod
    def of(cls, results: Sequence[Result]) -> Self:
        return cls(int.from_bytes(bytes([each.judgement.verdict == "pass" for each in results])))

    def flips(self, after: Self) -> tuple[int, int]:
        return (self.values & ~after.values).bit_count(), (after.values & ~self.values).bit_count()

    def p_of_difference(self, other: Self) -> float:
        return mcnemar_different(*self.flips(other))


class _Shares:
    """The same for items with samples, which pass in part."""

    def __init__(self, results: Sequence[Result]) -> None:
        self.values = tuple([float(result.share) for result in results])

    def flips(self, after: Self) -> tuple[int, int]:
        return sum(map(gt, self.values, after.values)), sum(map(lt, self.values, after.values))

    def p_of_difference(self, other: Self) -> float:
        sides = (self.values, other.values), (other.values, self.values)
        return min(1.0, *(2 * fall_p([[*map(sub, *each)]]) for each in sides))
