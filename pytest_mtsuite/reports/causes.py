"""What made a run red, worst first, and how to accept it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pytest_mtsuite.results import GateResult, Result, Run
from pytest_mtsuite.suite.grouping import grouped

Path = tuple[str, ...]
"""A pair, then perhaps a category and a phenomenon."""

_WORST_FIRST = ("error", "critical item", "regression", "new finding")
_ON_LOSSES = ("worse", "needs-review", "rules")
_ON_THE_BASELINE = ("worse", "rules", "references", "gone")
"""The gates that hold again once the run is accepted."""


class RedItems(NamedTuple):
    system: str
    why: str
    phenomena: dict[Path, int]


def why_red(result: Result) -> str:
    if result.outcome.why:
        return result.outcome.why
    return "finding" if result.verdict == "pass" else result.verdict


def red_items(run: Run) -> list[RedItems]:
    def rank(each: RedItems) -> tuple[int, int]:
        return (*_WORST_FIRST, each.why).index(each.why), -sum(each.phenomena.values())

    red = (result for result in run.results if result.outcome.red)
    kinds = grouped(red, lambda result: (result.system, why_red(result)))
    return sorted((RedItems(*kind, _phenomena(own)) for kind, own in kinds.items()), key=rank)


def gate_title(gate: GateResult) -> str:
    state = {True: "holds", False: "FAILS", None: "is not checked"}[gate.holds]
    return f"{gate.name}[{gate.system}] {state}"


def failing_groups(run: Run, gate: GateResult) -> dict[Path, int]:
    """Each with its regressions, if those are what the gate is about."""
    if gate.name not in _ON_LOSSES:
        return dict.fromkeys(gate.groups, 0)
    lost = [result for result in run.regressions if result.system == gate.system]
    phenomena = _phenomena(r for r in lost if gate.name != "rules" or r.moved_by == "rules")
    counts: Counter[Path] = Counter()
    for path, count in phenomena.items():
        counts.update({path[:depth]: count for depth in (1, 2, 3)})
    return {path: counts[path] for path in _narrowest_first(gate.groups, counts)} or phenomena


def _narrowest_first(groups: Sequence[Path], losses: Counter[Path]) -> Iterator[Path]:
    """A pair or category that fails mostly for one part of it comes after that part."""
    main_part = {
        path[:depth]: path
        for path in sorted(losses, key=len)
        for depth in range(1, len(path))
        if 2 * losses[path] > losses[path[:depth]]
    }
    for group in groups:
        yield from (main_part.get(group, group), group)


def _phenomena(results: Iterable[Result]) -> dict[Path, int]:
    paths = Counter(result.item.outline for result in results)
    return dict(paths.most_common())


def advice_on_accepting(run: Run) -> str:
    failed = [result for result in run.results if result.outcome.status == "failed"]
    acceptable = [r for r in failed if r.judged and not r.item.has_tag("critical")]
    if any(not run.systems[result.system].baseline for result in acceptable):
        return (
            "Without a baseline, every item that does not pass or has a finding is red. To "
            "accept this run and fail only on regressions, name the system and add "
            "--mt-update-baseline."
        )
    if acceptable or any(
        each.holds is False and each.name in _ON_THE_BASELINE for each in run.gates
    ):
        return f"If these changes are meant, {run.how_to_accept}."
    return ""
