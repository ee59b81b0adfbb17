"""Gates on rates: a least pass rate, floors for groups, and a ceiling on undecided outputs."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial

from pytest_mtsuite.results.outcomes import Policy, names_of
from pytest_mtsuite.results.rates import Tally, percent
from pytest_mtsuite.results.result import GateResult, Result
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import snake_case

_Test = Callable[[Sequence[Result]], tuple[bool, str]]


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
    found = {pair: test(own) for pair, own in grouped(counting, lambda r: r.item.pair).items()}
    if not found:
        return GateResult(gate, system, False, "there is no result to check")
    holds = all(held for held, _ in found.values())
    messages = [
        f"{pair}: " * (len(found) > 1) + message
        for pair, (held, message) in found.items()
        if held == holds
    ]
    return GateResult(gate, system, holds, ". ".join(messages))


def _floor(least: Fraction, results: Sequence[Result]) -> tuple[bool, str]:
    tally = Tally.of(results)
    figure = f"{tally.passed:,} of {tally.items:,} pass ({percent(tally.rate)}%)"
    if (sound := sum(result.is_sound_pass for result in results)) < tally.passed:
        figure += f", and {sound:,} pass with no finding ({percent(tally.share(sound))}%)"
    return sound * 100 >= least * tally.items, f"{figure}; at least {float(least):g}% must"


def _ceiling(most: Fraction, results: Sequence[Result]) -> tuple[bool, str]:
    tally = Tally.of(results)
    share = percent(tally.share(tally.undecided))
    figure = f"{tally.undecided:,} of {tally.items:,} are undecided ({share}%)"
    return tally.undecided * 100 <= most * tally.items, f"{figure}; at most {float(most):g}% may be"
