"""Gates that tell a loss from chance, for retrained models and for answers that vary."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import islice
from typing import NamedTuple

from pytest_mtsuite.config.settings import Settings
from pytest_mtsuite.judge import Panel
from pytest_mtsuite.judge.rules.terms import has_own_rules
from pytest_mtsuite.results.flips import (
    Flips,
    Paired,
    as_judged,
    corrected,
    flips_by_group,
    flips_of_all_kinds,
    like_with_like,
    with_baseline,
)
from pytest_mtsuite.results.gate import GateResult
from pytest_mtsuite.results.result import Result
from pytest_mtsuite.results.significance import p_text
from pytest_mtsuite.text import counted

_GROUPS_SHOWN = 5


def statistical_gates(
    system: str, results: Sequence[Result], panel: Panel, settings: Settings
) -> Iterator[GateResult]:
    paired = with_baseline(results)
    if not paired:
        yield GateResult("worse", system, False, "no result can be compared with the baseline")
        return
    level = settings.significance
    compared = flips_of_all_kinds(paired, partial(like_with_like, panel=panel), level)
    judged = list(flips_by_group(paired, as_judged, level))
    ruleless = [each for each in paired if not has_own_rules(each[0].item)]
    blind = list(islice(flips_by_group(ruleless, as_judged, level), 1))
    compared, judged, blind = corrected(compared, judged, blind)
    yield _worse(system, compared, level)
    yield _needs_review(system, paired, judged, blind, panel, settings)
    # Both sides of the test are judged by today's rules, so it cannot see a broken rule.
    lost = [r.item.id for r, _ in paired if r.lost_pass and r.moved_by == "rules"]
    if lost:
        message = (
            f"{counted(len(lost), 'stored pass', 'stored passes')} lost to a changed rule or label "
            f"({', '.join(lost[:5])})."
        )
        yield GateResult("rules", system, False, message)


def samples_gate(
    system: str, results: Sequence[Result], settings: Settings
) -> Iterator[GateResult]:
    """Beside the default gate, which cannot see a prompt that spoils some answers at random."""
    if any(result.samples for result in results) and (paired := with_baseline(results)):
        level = settings.significance / 2  # confirmed regressions have the other half
        [tests] = corrected(flips_of_all_kinds(paired, as_judged, level))
        yield _worse(system, tests, level)


def _worse(system: str, comparisons: list[Flips], level: float) -> GateResult:
    overall = comparisons[0]
    lost, gained = _moves(overall.members)
    summary = f"{counted(lost, 'loss', 'losses')} and {counted(gained, 'gain')} in all"
    if (lost, gained) != (overall.lost, overall.gained):
        summary += (
            f"; {overall.lost:,} and {overall.gained:,} can be tested, since the rules alone "
            "judge both outputs where only one is a known sentence"
        )
    summary += f" (p {p_text(overall.p)} before correction)."
    worse = sorted((each for each in comparisons if each.corrected_p <= level), key=lambda c: c.p)
    if not worse:
        message = f"{summary} Chance explains that, in every group too, at the level {level:g}."
        return GateResult("worse", system, True, message)
    message = f"{summary} Worse than chance explains: {some([*map(_told, worse)])}."
    groups = dict.fromkeys(each.group for each in worse if each.group)
    return GateResult("worse", system, False, message, tuple(groups))


def _moves(paired: Paired) -> tuple[int, int]:
    steps = [as_judged(*each) for each in paired]
    return sum(step < 0 for step in steps), sum(step > 0 for step in steps)


def _told(flips: Flips) -> str:
    what = f"lost {flips.lost} and gained {flips.gained}"
    if flips.check:
        what = f"gained {flips.lost} findings of {flips.check} and lost {flips.gained}"
    return f"{flips.name} {what} (corrected p {p_text(flips.corrected_p)})"


def _needs_review(
    system: str,
    paired: Paired,
    judged: list[Flips],
    blind: list[Flips],
    panel: Panel,
    settings: Settings,
) -> GateResult:
    """For the lost passes that ``worse`` cannot see, in all and in any group that collapses."""
    whole = _Unreviewed.of(paired, panel)
    allowed = settings.unreviewed_allowance(whole.passes)
    message = (
        f"{counted(whole.away, 'pass', 'passes')} turned undecided and {whole.back:,} the reverse"
    )
    if whole.unseen:
        message += f", and {whole.unseen:,} more turned into fails with a label on one side only"
    message += f": {whole.balance:,} on balance, and the limit is {int(allowed):,}."
    holds, collapsed = whole.balance <= allowed, {}
    if holds and (collapsed := dict(_collapses(judged, panel, settings))):
        holds = False
        message += f" But some groups lost most of their passes: {some([*collapsed.values()])}."
    for flips in blind if holds and settings.max_unreviewed is None else ():
        own = _Unreviewed.of(flips.members, panel)
        if flips.corrected_p <= settings.significance and own.away > 2 * own.back:
            holds = False
            message += (
                f" But the items that have no rule lost {own.away:,} and gained {own.back:,}, "
                "and only a reviewer can judge those."
            )
    advice = "" if holds else " Label them with `mtsuite review`."
    return GateResult("needs-review", system, holds, message + advice, (*filter(None, collapsed),))


def _collapses(
    judged: list[Flips], panel: Panel, settings: Settings
) -> Iterator[tuple[tuple[str, ...], str]]:
    """An allowance for the whole run is many times what one phenomenon can lose."""
    for flips in judged:
        if flips.corrected_p <= settings.significance:
            own, loss = _Unreviewed.of(flips.members, panel), flips.lost - flips.gained
            allowed = max(Fraction(own.passes, 2), settings.unreviewed_allowance(own.passes))
            if own.balance > 0 and loss > allowed:
                yield flips.group, f"{flips.name} fell from {own.passes} to {own.passes - loss}"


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
            1 if result.verdict == "fail" else -1
            for result, before in paired
            if {result.verdict, before.today.verdict} == {"pass", "fail"}
            and like_with_like(result, before, panel) == 0
        )
        passes = sum(count for (before, _), count in moves.items() if before == "pass")
        return cls(passes, moves["pass", "undecided"], moves["undecided", "pass"], max(unseen, 0))

    @property
    def balance(self) -> int:
        return self.away - self.back + self.unseen


def some(groups: Sequence[str]) -> str:
    rest = [f"{len(groups) - _GROUPS_SHOWN} more"] if len(groups) > _GROUPS_SHOWN else []
    return "; ".join([*groups[:_GROUPS_SHOWN], *rest])
