"""Losses and gains against a baseline, tested in every group of items."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pytest_mtsuite.judge import Panel
from pytest_mtsuite.judge.judges import Empty
from pytest_mtsuite.judge.panel import REVIEWS
from pytest_mtsuite.results.result import Result
from pytest_mtsuite.results.samples import BaselineEntry, Sample
from pytest_mtsuite.results.significance import fall_p, holm
from pytest_mtsuite.suite.grouping import grouped

Paired = Sequence[tuple[Result, BaselineEntry]]
Step = Callable[[Result, BaselineEntry], float]
"""How much better an item is than in the baseline."""


class Flips(NamedTuple):
    group: tuple[str, ...]
    """Empty for all items; else the pair, then the category, then the phenomenon."""
    members: Paired
    lost: int
    gained: int
    p: float
    check: str = ""
    """If set, a loss is an output that gained this check's finding."""
    corrected_p: float = 1

    @property
    def name(self) -> str:
        return " / ".join(self.group) or "all items"


def with_baseline(results: Sequence[Result]) -> Paired:
    return [(result, result.baseline) for result in results if result.baseline and result.judged]


def as_judged(result: Result, before: BaselineEntry) -> float:
    """1 for a gained pass, -1 for a lost one, and with samples the change in their share."""
    if result.samples or before.samples:
        return _change(before.draws, result.draws, lambda each: each.passes)
    return (result.verdict == "pass") - (before.today.verdict == "pass")


def like_with_like(result: Result, before: BaselineEntry, panel: Panel) -> float:
    """The same, without the labels that only one side has.

    A reviewed baseline has labels that a new model's outputs lack. That is no sign of quality.
    """
    sides = before.draws, result.draws
    judges = {each.judgement.judge for side in sides for each in side}
    # An empty output fails under any rules, so there the other side keeps its label.
    if not (judges & REVIEWS and judges - REVIEWS) or Empty.name in judges:
        return as_judged(result, before)
    return _change(*sides, lambda each: panel(result.item, each.output, REVIEWS).verdict == "pass")


def _lacks(check: str, result: Result, before: BaselineEntry) -> float:
    if not (result.samples or before.samples or result.findings or before.today.findings):
        return 0
    return _change(before.draws, result.draws, lambda each: check not in each.checks_failed)


def _change(old: Sequence[Sample], new: Sequence[Sample], good: Callable[[Sample], bool]) -> float:
    return sum(map(good, new)) / len(new) - sum(map(good, old)) / len(old)


def flips_of_all_kinds(paired: Paired, step: Step, level: float) -> list[Flips]:
    """Passes in all items first; then in groups, and the findings of each check."""
    tests = list(flips_by_group(paired, step, level))
    for check in sorted({check for result, _ in paired for check in result.checks_failed}):
        own = flips_by_group(paired, partial(_lacks, check), level)
        tests += [each._replace(check=check) for each in own if _can_tell(each, level)]
    return tests


def flips_by_group(paired: Paired, step: Step, level: float) -> Iterator[Flips]:
    """All items first, then each pair, category and phenomenon."""
    phenomena = grouped(paired, lambda each: each[0].item.outline)
    steps = {path: [step(*each) for each in own] for path, own in phenomena.items()}
    groups: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
    for path in phenomena:
        for length in range(4):
            groups.setdefault(path[:length], []).append(path)
    for group, paths in groups.items():
        # A group that is all of the group above it is the same test, and counts once.
        if not group or len(paths) < len(groups[group[:-1]]):
            moves = [move > 0 for path in paths for move in steps[path] if move]
            members = [each for path in paths for each in phenomena[path]]
            p = fall_p([steps[path] for path in paths])
            flips = Flips(group, members, moves.count(False), moves.count(True), p)
            if not group or _can_tell(flips, level):
                yield flips


def _can_tell(flips: Flips, level: float) -> bool:
    """With so few flips that losing all would not be significant, a test would only cost power."""
    return 0.5 ** (flips.lost + flips.gained) <= level


def corrected(*families: Sequence[Flips]) -> list[list[Flips]]:
    """The very first test has half of the level, and the others share the rest by Holm's method.

    A test that several families have counts once.
    """

    def key(flips: Flips) -> tuple[object, ...]:
        return flips.group, flips.check, flips.lost, flips.gained, flips.p

    distinct = {key(each): each.p for family in families for each in family}
    first, *others = distinct.values()
    adjusted = [min(1, 2 * p) for p in (first, *holm(others))] if others else [first]
    p_values = dict(zip(distinct, adjusted, strict=True))
    return [[each._replace(corrected_p=p_values[key(each)]) for each in own] for own in families]
