"""The gates of ``--mt-gate=significant``, for retrained models whose items flip both ways."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from pytest_mtsuite.config.settings import Settings
from pytest_mtsuite.judge import Panel
from pytest_mtsuite.judge.rules import describe_rules
from pytest_mtsuite.results.flips import Flips, Paired, as_judged, flips_by_group, like_with_like
from pytest_mtsuite.results.outcomes import Policy
from pytest_mtsuite.results.result import GateResult, Result
from pytest_mtsuite.results.significance import mcnemar_worse, p_text
from pytest_mtsuite.text import counted

_GROUPS_SHOWN = 5


def statistical_gates(
    system: str, results: Sequence[Result], panel: Panel, settings: Settings, policy: Policy
) -> Iterator[GateResult]:
    paired = [(result, result.baseline) for result in results if result.baseline and result.judged]
    if not paired:
        yield GateResult("worse", system, False, "no result can be compared with the baseline")
        return
    level = settings.significance
    compared = flips_by_group(paired, partial(like_with_like, panel=panel), level)
    yield _worse(system, compared, level, policy)
    yield _needs_review(system, paired, panel, settings)
    # Both sides of the test are judged by today's rules, so it cannot see a broken rule.
    lost = [r.item.id for r, _ in paired if r.lost_pass and r.moved_by == "rules"]
    if lost:
        message = (
            f"{counted(len(lost), 'stored pass', 'stored passes')} lost to a changed rule or label "
            f"({', '.join(lost[:5])}). Mend the rule, or {policy.how_to_accept}."
        )
        yield GateResult("rules", system, False, message)


def _worse(system: str, comparisons: list[Flips], level: float, policy: Policy) -> GateResult:
    overall = comparisons[0]
    steps = Counter(as_judged(*each) for each in overall.members)
    summary = f"{counted(steps[-1], 'loss', 'losses')} and {counted(steps[1], 'gain')} in all"
    if (steps[-1], steps[1]) != (overall.lost, overall.gained):
        summary += (
            f"; {overall.lost:,} and {overall.gained:,} can be tested, since the rules alone "
            "judge both outputs where only one is a known sentence"
        )
    summary += f" (p {p_text(overall.p)} before correction)."
    worse = sorted((each for each in comparisons if each.corrected_p <= level), key=lambda c: c.p)
    if not worse:
        message = f"{summary} Chance explains that, in every group too, at the level {level:g}."
        return GateResult("worse", system, True, message)
    groups = [
        f"{each.name} lost {each.lost} and gained {each.gained} "
        f"(corrected p {p_text(each.corrected_p)})"
        for each in worse
    ]
    message = (
        f"{summary} Worse than chance explains: {_some(groups)}. "
        f"Read the regressions; to accept them, {policy.how_to_accept}."
    )
    return GateResult("worse", system, False, message)


def _needs_review(system: str, paired: Paired, panel: Panel, settings: Settings) -> GateResult:
    """For the lost passes that ``worse`` cannot see, in all and in any group that collapses."""
    whole = _Unreviewed.of(paired, panel)
    allowed = settings.unreviewed_allowance(whole.passes)
    message = (
        f"{counted(whole.away, 'pass', 'passes')} turned undecided and {whole.back:,} the reverse"
    )
    if whole.unseen:
        message += f", and {whole.unseen:,} more turned into fails with a label on one side only"
    message += f": {whole.balance:,} on balance, and the limit is {int(allowed):,}."
    if whole.balance <= allowed:
        blind = Counter(
            as_judged(result, before)
            for result, before in paired
            if "undecided" in (result.verdict, before.today.verdict)
            and not describe_rules(result.item)
        )
        if collapsed := list(_collapses(paired, panel, settings)):
            message += f" But some groups lost most of their passes: {_some(collapsed)}."
        elif (
            settings.max_unreviewed is None
            and mcnemar_worse(blind[-1], blind[1]) <= settings.significance
        ):
            message += (
                f" But the items that have no rule lost {blind[-1]:,} and gained {blind[1]:,}, "
                "and only a reviewer can judge those."
            )
        else:
            return GateResult("needs-review", system, True, message)
    return GateResult("needs-review", system, False, f"{message} Label them with `mtsuite review`.")


def _collapses(paired: Paired, panel: Panel, settings: Settings) -> Iterator[str]:
    """An allowance for the whole run is many times what one phenomenon can lose."""
    for flips in flips_by_group(paired, as_judged, settings.significance):
        if flips.corrected_p <= settings.significance:
            own, loss = _Unreviewed.of(flips.members, panel), flips.lost - flips.gained
            allowed = max(Fraction(own.passes, 2), settings.unreviewed_allowance(own.passes))
            if own.balance > 0 and loss > allowed:
                yield f"{flips.name} fell from {own.passes} to {own.passes - loss}"


class _Unreviewed(NamedTuple):
    passes: int
    """In the baseline."""
    away: int
    back: int
    unseen: int
    """Labelled passes that turned into fails by the patterns, less the reverse."""

    @classmethod
    def of(cls, paired: Paired, panel: Panel) -> "_Unreviewed":
        moves = Counter((before.today.verdict, result.verdict) for result, before in paired)
        unseen = sum(
            -as_judged(result, before)
            for result, before in paired
            if {result.verdict, before.today.verdict} == {"pass", "fail"}
            and like_with_like(result, before, panel) == 0
        )
        passes = sum(count for (before, _), count in moves.items() if before == "pass")
        return cls(passes, moves["pass", "undecided"], moves["undecided", "pass"], max(unseen, 0))

    @property
    def balance(self) -> int:
        return self.away - self.back + self.unseen


def _some(groups: Sequence[str]) -> str:
    rest = [f"{len(groups) - _GROUPS_SHOWN} more"] if len(groups) > _GROUPS_SHOWN else []
    return "; ".join([*groups[:_GROUPS_SHOWN], *rest])
