"""The gates of ``--mt-gate=significant``, for retrained models whose items flip both ways."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pytest_mtsuite.config import Settings
from pytest_mtsuite.judge import Judge
from pytest_mtsuite.results.outcomes import Policy
from pytest_mtsuite.results.result import Change, GateResult, Result
from pytest_mtsuite.results.significance import holm, mcnemar_worse
from pytest_mtsuite.text import counted

_GROUPS_SHOWN = 5


class Comparison(NamedTuple):
    group: tuple[str, ...]
    """Empty for all items; else the pair, then the category, then the phenomenon."""
    lost: int
    gained: int
    p: float
    corrected_p: float


def statistical_gates(
    system: str, results: Sequence[Result], judge: Judge, settings: Settings, policy: Policy
) -> Iterator[GateResult]:
    paired = [(result, result.baseline) for result in results if result.baseline and result.judged]
    if not paired:
        yield GateResult("worse", system, False, "no result can be compared with the baseline")
        return
    yield _worse(
        system, compare_groups(paired, judge, settings.significance), settings.significance, policy
    )
    yield _needs_review(system, paired, judge, settings)
    # Both sides of the test are judged by today's rules, so it cannot see a broken rule.
    lost = [r.item.id for r, _ in paired if r.movement == "regressed" and r.moved_by == "rules"]
    if lost:
        message = (
            f"{counted(len(lost), 'stored pass', 'stored passes')} lost to a changed rule or label "
            f"({', '.join(lost[:5])}). Mend the rule, or {policy.how_to_accept}."
        )
        yield GateResult("rules", system, False, message)


def like_with_like(result: Result, before: Change, judge: Judge) -> int:
    """1 for a gained pass, -1 for a lost one.

    A reviewed baseline has labels that a new model's outputs lack. That is no sign of quality.
    """
    old, new = before.today, result.judgement
    if old.whole_sentence != new.whole_sentence:
        old = judge.by_patterns(result.item, before.output)
        new = judge.by_patterns(result.item, result.output or "")
        # An empty output fails under any rules, so there the other side keeps its label.
        if old.whole_sentence or new.whole_sentence:
            old, new = before.today, result.judgement
    return (new.verdict == "pass") - (old.verdict == "pass")


def compare_groups(
    paired: Sequence[tuple[Result, Change]], judge: Judge, level: float
) -> list[Comparison]:
    """All items first, then each pair, category and phenomenon, under one Holm correction."""
    steps: dict[tuple[str, ...], Counter[int]] = {}
    for result, before in paired:
        item = result.item
        path = item.pair, item.category, item.phenomenon
        step = like_with_like(result, before, judge)
        for depth in range(4):
            if path[:depth] not in steps:
                steps[path[:depth]] = Counter()
            steps[path[:depth]][step] += 1
    # A group that is all of the group above it is the same test, and counts once. One with so
    # few flips that losing them all would not be significant is no test, and would cost power.
    tests = {
        group: (counts[-1], counts[1])
        for group, counts in steps.items()
        if not group
        or (counts.total() < steps[group[:-1]].total() and 0.5 ** (counts[-1] + counts[1]) <= level)
    }
    p_values = [mcnemar_worse(*flips) for flips in tests.values()]
    return [
        Comparison(group, *flips, p, corrected)
        for (group, flips), p, corrected in zip(
            tests.items(), p_values, holm(p_values), strict=True
        )
    ]


def _worse(system: str, comparisons: list[Comparison], level: float, policy: Policy) -> GateResult:
    overall = comparisons[0]
    summary = (
        f"{counted(overall.lost, 'loss', 'losses')} and {counted(overall.gained, 'gain')} in all "
        f"(p {_p(overall.p)} before correction)."
    )
    worse = sorted((each for each in comparisons if each.corrected_p <= level), key=lambda c: c.p)
    if not worse:
        message = f"{summary} Chance explains that, in every group too, at the level {level:g}."
        return GateResult("worse", system, True, message)
    groups = [
        f"{' / '.join(each.group) or 'all items'} lost {each.lost} and gained {each.gained} "
        f"(corrected p {_p(each.corrected_p)})"
        for each in worse[:_GROUPS_SHOWN]
    ]
    if len(worse) > _GROUPS_SHOWN:
        groups.append(f"{len(worse) - _GROUPS_SHOWN} more")
    message = (
        f"{summary} Worse than chance explains: {'; '.join(groups)}. "
        f"Read the regressions; to accept them, {policy.how_to_accept}."
    )
    return GateResult("worse", system, False, message)


def _needs_review(
    system: str, paired: Sequence[tuple[Result, Change]], judge: Judge, settings: Settings
) -> GateResult:
    moves = Counter((before.today.verdict, result.verdict) for result, before in paired)
    away, back = moves["pass", "undecided"], moves["undecided", "pass"]
    allowed = settings.unreviewed_allowance(sum(b.today.verdict == "pass" for _, b in paired))
    # Like with like hides a labelled pass that turns into a fail by the patterns, and the reverse.
    unseen = sum(
        1 if result.verdict == "fail" else -1
        for result, before in paired
        if {result.verdict, before.today.verdict} == {"pass", "fail"}
        and like_with_like(result, before, judge) == 0
    )
    message = f"{counted(away, 'pass', 'passes')} turned undecided and {back:,} the reverse"
    if unseen > 0:
        message += f", and {unseen:,} more turned into fails with a label on one side only"
    message += f"; on balance {int(allowed):,} may."
    if away - back + max(unseen, 0) <= allowed:
        return GateResult("needs-review", system, True, message)
    return GateResult("needs-review", system, False, f"{message} Label them with `mtsuite review`.")


def _p(value: float) -> str:
    return f"{value:.3f}" if value >= 0.001 else "< 0.001"
