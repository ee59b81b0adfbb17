"""Gates on rates: a least pass rate, floors for groups, and a ceiling on undecided outputs."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from pytest_mtsuite.results.gate import GateResult
from pytest_mtsuite.results.outcomes import Policy, names_of
from pytest_mtsuite.results.rates import Tally, amount, percent
from pytest_mtsuite.results.result import Result
from pytest_mtsuite.results.samples import Share, share_of
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import counted, snake_case

_SHOWN = 3


class _Margin(NamedTuple):
    points: Fraction
    """By which a pair is on the good side of a threshold."""
    message: str

    @property
    def holds(self) -> bool:
        return self.points >= 0


_Test = Callable[[Sequence[Result]], _Margin]


def threshold_gates(
    system: str, results: Sequence[Result], policy: Policy, narrowed: bool
) -> Iterator[GateResult]:
    """``narrowed`` says that the user ran only a part of the configured suites."""
    if policy.fail_under is not None:
        yield _in_each_pair("fail-under", system, results, partial(_floor, policy.fail_under))
    for name, least in policy.floors.items():
        gate, word = f"floor-{snake_case(name)}", snake_case(name)
        group = [result for result in results if word in names_of(result.item)]
        if narrowed and results and not group:
            yield GateResult(gate, system, None, "none of its items is in this run")
        else:
            yield _in_each_pair(gate, system, group, partial(_floor, least))
    if policy.max_undecided is not None:
        yield _in_each_pair(
            "max-undecided", system, results, partial(_ceiling, policy.max_undecided)
        )


def _in_each_pair(gate: str, system: str, results: Sequence[Result], test: _Test) -> GateResult:
    """Pooled, one pair's passes would hide another's collapse."""
    counting = [result for result in results if result.verdict != "skipped"]
    pairs = grouped(counting, lambda result: result.item.pair)
    found = {pair: test(own) for pair, own in pairs.items()}
    if not found:
        return GateResult(gate, system, False, "there is no result to check")
    holds = all(margin.holds for margin in found.values())
    shown = sorted((pair for pair in found if found[pair].holds == holds), key=found.__getitem__)
    messages = [f"{pair}: " * (len(found) > 1) + found[pair].message for pair in shown[:_SHOWN]]
    if others := len(shown) - len(messages):
        messages.append(f"It {'holds' if holds else 'fails'} in {counted(others, 'more pair')}")
    groups = () if holds else tuple(_narrowest_group(pairs[pair]) for pair in shown)
    return GateResult(gate, system, holds, ". ".join(messages), groups)


def _narrowest_group(results: Sequence[Result]) -> tuple[str, ...]:
    paths = {result.item.outline for result in results}
    depth = max(depth for depth in (1, 2, 3) if len({path[:depth] for path in paths}) == 1)
    return paths.pop()[:depth]


def _floor(least: Fraction, results: Sequence[Result]) -> _Margin:
    tally = Tally.of(results)
    figure = f"{amount(tally.passes)} of {tally.items:,} pass ({percent(tally.rate)}%)"
    sound = sum(result.sound_share for result in results) if tally.with_findings else tally.passes
    if sound < tally.passes:
        figure += f", and {amount(sound)} with no finding ({percent(tally.share(sound))}%)"
    if (credit := sum(map(_credit, results))) > sound:
        figure += f", but {amount(credit)} count ({percent(tally.share(credit))}%), since the "
        figure += "baseline is older than the checks or the bundled rules"
    points = Fraction(credit * 100, tally.items) - least
    return _Margin(points, f"{figure}; at least {float(least):g}% must")


def _credit(result: Result) -> Share:
    """What the package has found since the baseline does not count against a system."""
    before = result.baseline
    if before is None or result.samples or not result.judged:
        return result.sound_share
    passes = result.verdict == "pass" or (result.only_mended and before.stored == "pass")
    return int(passes and not (result.new_findings if before.before_checks else result.findings))


def _ceiling(most: Fraction, results: Sequence[Result]) -> _Margin:
    undecided = sum(
        share_of([found.verdict == "undecided" for _, found in result.draws])
        for result in results
        if not result.only_mended
    )
    share = Fraction(undecided, len(results))
    figure = f"{amount(undecided)} of {len(results):,} are undecided ({percent(share)}%)"
    return _Margin(most - share * 100, f"{figure}; at most {float(most):g}% may be")
