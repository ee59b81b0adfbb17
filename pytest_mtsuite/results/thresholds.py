"""Gates on rates: a least pass rate, floors for groups, and a ceiling on undecided outputs."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from pytest_mtsuite.results.outcomes import Policy, names_of
from pytest_mtsuite.results.rates import Tally, percent
from pytest_mtsuite.results.result import GateResult, Result
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import snake_case

_NO_RESULTS = "there is no result to check"


def threshold_gates(
    system: str, results: Sequence[Result], policy: Policy, narrowed: bool
) -> Iterator[GateResult]:
    """``narrowed`` says that the user ran only a part of the configured suites."""
    if policy.fail_under is not None:
        yield _floor("fail-under", system, results, policy.fail_under)
    for name, least in policy.floors.items():
        gate, word = f"floor-{snake_case(name)}", snake_case(name)
        group = [result for result in results if word in names_of(result.item)]
        if narrowed and results and not group:
            yield GateResult(gate, system, None, "none of its items is in this run")
        else:
            yield _floor_in_each_pair(gate, system, group, least)
    if policy.max_undecided is not None:
        yield _ceiling(system, Tally.of(results), policy.max_undecided)


def _floor_in_each_pair(
    gate: str, system: str, results: Sequence[Result], least: Fraction
) -> GateResult:
    """Pooled, one pair's passes would hide another's collapse."""
    pairs = grouped(results, lambda result: result.item.pair)
    if len(pairs) < 2:
        return _floor(gate, system, results, least)
    gates = {pair: _floor(gate, system, own, least) for pair, own in pairs.items()}
    message = ". ".join(f"{pair}: {each.message}" for pair, each in gates.items())
    return GateResult(gate, system, all(each.holds for each in gates.values()), message)


def _floor(gate: str, system: str, results: Sequence[Result], least: Fraction) -> GateResult:
    tally = Tally.of(results)
    if tally.rate is None:
        return GateResult(gate, system, False, _NO_RESULTS)
    message = (
        f"{tally.passed:,} of {tally.items:,} pass ({percent(tally.rate)}%); "
        f"at least {float(least):g}% must"
    )
    return GateResult(gate, system, tally.rate * 100 >= least, message)


def _ceiling(system: str, tally: Tally, most: Fraction) -> GateResult:
    share = tally.share(tally.undecided)
    if share is None:
        return GateResult("max-undecided", system, False, _NO_RESULTS)
    message = (
        f"{tally.undecided:,} of {tally.items:,} are undecided ({percent(share)}%); "
        f"at most {float(most):g}% may be"
    )
    return GateResult("max-undecided", system, share * 100 <= most, message)
