"""Counts and pass rates. Rates are exact fractions until they are shown."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from fractions import Fraction

from pytest_mtsuite.results.result import Result
from pytest_mtsuite.results.samples import Share, share_of
from pytest_mtsuite.suite.grouping import grouped


def by_category(results: Iterable[Result]) -> dict[str, list[Result]]:
    return grouped(results, lambda result: result.item.category)


def by_phenomenon(results: Iterable[Result]) -> dict[tuple[str, str], list[Result]]:
    return grouped(results, lambda result: (result.item.category, result.item.phenomenon))


@dataclass(frozen=True)
class Tally:
    passed: int = 0
    failed: int = 0
    undecided: int = 0
    errors: int = 0
    skipped: int = 0
    flaky: int = 0
    """Items of which only some samples pass. They are in none of the counts above."""
    flaky_passes: Share = 0
    """The sum of their shares."""
    with_findings: int = 0

    @classmethod
    def of(cls, results: Collection[Result]) -> "Tally":
        counts = Counter([result.judgement.verdict for result in results])
        notable = [result for result in results if result.samples or result.judgement.findings]
        flaky = [result for result in notable if result.flaky]
        counts.subtract([result.verdict for result in flaky])
        return cls(
            counts["pass"],
            counts["fail"],
            counts["undecided"],
            counts["error"],
            counts["skipped"],
            len(flaky),
            sum(result.share for result in flaky),
            sum(result.has_findings for result in notable),
        )

    @property
    def items(self) -> int:
        """The denominator: undecided outputs and errors stay in it."""
        return self.passed + self.failed + self.undecided + self.errors + self.flaky

    @property
    def passes(self) -> Share:
        return self.passed + self.flaky_passes

    @property
    def rate(self) -> Fraction | None:
        return self.share(self.passes)

    def share(self, count: Share) -> Fraction | None:
        return Fraction(count, self.items) if self.items else None


def pass_rate(results: Collection[Result]) -> Fraction | None:
    return Tally.of(results).rate


def estimated_rate(results: Collection[Result]) -> Fraction | None:
    """The pass rate if every guess is right. Outputs with no guess still do not pass."""
    passes = sum(
        share_of(["pass" in (found.verdict, found.suggested) for _, found in result.draws])
        for result in results
    )
    return Tally.of(results).share(passes)


def contrast_groups(results: Iterable[Result]) -> list[list[Result]]:
    """Of one system's results. A group is no contrast with one item, or with one skipped."""
    groups = grouped((r for r in results if r.item.group), lambda r: (r.item.pair, r.item.group))
    return [
        own for own in groups.values() if len(own) > 1 and all(r.verdict != "skipped" for r in own)
    ]


def group_rate(groups: Iterable[list[Result]], within: Iterable[Result]) -> Fraction | None:
    """The share in which every item passes, of the groups that lie wholly among some results."""
    items = {result.item for result in within}
    shares = [min(r.share for r in own) for own in groups if all(r.item in items for r in own)]
    return Fraction(sum(shares), len(shares)) if shares else None


def mean_rate(
    groups: Iterable[Collection[Result]],
    rate_of: Callable[[Collection[Result]], Fraction | None] = pass_rate,
) -> Fraction | None:
    """The macro-average: every group weighs the same."""
    rates = [rate for group in groups if (rate := rate_of(group)) is not None]
    return sum(rates, Fraction()) / len(rates) if rates else None


def rate_change(results: Iterable[Result]) -> Fraction | None:
    """The pass rate less the baseline's stored one, on the items that both have."""
    steps = [
        result.share - result.baseline.stored_share
        for result in results
        if result.baseline and result.verdict != "skipped"
    ]
    return Fraction(sum(steps), len(steps)) if steps else None


def amount(passes: Share) -> str:
    """A sum of shares."""
    return f"{int(passes):,}" if passes == int(passes) else f"{float(passes):,.1f}"


def percent(share: Fraction | float | None, digits: int = 1) -> str:
    """A share from 0 to 1 as a percentage without its sign. Halves round up."""
    if share is None:
        return "-"
    above, below = share.as_integer_ratio()
    units = (abs(above) * 200 * 10**digits + below) // (2 * below)
    return f"{'-' * (above < 0)}{units / 10**digits:.{digits}f}"
