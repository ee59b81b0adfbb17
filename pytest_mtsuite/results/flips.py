"""Lost and gained passes against a baseline, tested in every group of items."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pytest_mtsuite.judge import Panel
from pytest_mtsuite.judge.judges import Empty
from pytest_mtsuite.judge.panel import REVIEWS
from pytest_mtsuite.results.result import BaselineEntry, Result
from pytest_mtsuite.results.significance import holm, mcnemar_worse

Paired = Sequence[tuple[Result, BaselineEntry]]


class Flips(NamedTuple):
    group: tuple[str, ...]
    """Empty for all items; else the pair, then the category, then the phenomenon."""
    members: Paired
    lost: int
    gained: int
    p: float
    corrected_p: float

    @property
    def name(self) -> str:
        return " / ".join(self.group) or "all items"


def as_judged(result: Result, before: BaselineEntry) -> int:
    """1 for a gained pass, -1 for a lost one."""
    return (result.verdict == "pass") - (before.today.verdict == "pass")


def like_with_like(result: Result, before: BaselineEntry, panel: Panel) -> int:
    """The same, without the labels that only one side has.

    A reviewed baseline has labels that a new model's outputs lack. That is no sign of quality.
    """
    old, new = before.today, result.judgement
    # An empty output fails under any rules, so there the other side keeps its label.
    if (old.judge in REVIEWS) != (new.judge in REVIEWS) and Empty.name not in (
        old.judge,
        new.judge,
    ):
        outputs = [(result.item, before.output), (result.item, result.output or "")]
        old, new = panel.decide(outputs, without=REVIEWS)
    return (new.verdict == "pass") - (old.verdict == "pass")


def flips_by_group(
    paired: Paired, step: Callable[[Result, BaselineEntry], int], level: float
) -> list[Flips]:
    """All items first, then each pair, category and phenomenon, under one Holm correction."""
    groups: dict[tuple[str, ...], list[int]] = {}
    for index, (result, _) in enumerate(paired):
        path = result.item.pair, result.item.category, result.item.phenomenon
        for depth in range(4):
            groups.setdefault(path[:depth], []).append(index)
    steps, tests = [step(*each) for each in paired], []
    for group, indices in groups.items():
        own = [steps[index] for index in indices]
        lost, gained = own.count(-1), own.count(1)
        # A group that is all of the group above it is the same test, and counts once. One with so
        # few flips that losing them all would not be significant is no test, and would cost power.
        if not group or (len(own) < len(groups[group[:-1]]) and 0.5 ** (lost + gained) <= level):
            members = [paired[index] for index in indices]
            tests.append(Flips(group, members, lost, gained, mcnemar_worse(lost, gained), 1))
    corrected = holm([each.p for each in tests])
    return [each._replace(corrected_p=p) for each, p in zip(tests, corrected, strict=True)]
