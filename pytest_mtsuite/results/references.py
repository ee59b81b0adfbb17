"""The gate on chrF, for items that have a reference translation."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from pytest_mtsuite.config.settings import Settings
from pytest_mtsuite.results.chrf import sentence_chrf
from pytest_mtsuite.results.flips import corrected, flips_by_group, with_baseline
from pytest_mtsuite.results.gate import GateResult
from pytest_mtsuite.results.result import Result
from pytest_mtsuite.results.samples import BaselineEntry
from pytest_mtsuite.results.significance import p_text
from pytest_mtsuite.results.statistical_gates import some
from pytest_mtsuite.text import counted

_FALLS_KEPT = 25


def references_gate(
    system: str, results: Sequence[Result], settings: Settings
) -> Iterator[GateResult]:
    paired = with_baseline([result for result in results if result.item.reference.strip()])
    if not paired:
        return
    change = {result.item: _chrf_change(result, before) for result, before in paired}
    level, least = settings.significance, settings.min_chrf_fall
    [tests] = corrected([*flips_by_group(paired, lambda result, _: change[result.item], level)])
    means = {each.group: fmean(change[r.item] for r, _ in each.members) for each in tests}
    message = (
        f"The mean chrF of {counted(len(paired), 'item')} with a reference changed by "
        f"{means[()]:+z.2f} (p {p_text(tests[0].p)} before correction)."
    )
    fallen = [each for each in tests if each.corrected_p <= level and means[each.group] <= -least]
    if not fallen:
        message += f" No group fell by {least:g} or more beyond chance."
        yield GateResult("references", system, True, message)
        return
    fallen.sort(key=lambda each: means[each.group])
    groups = [
        f"{each.name} by {-means[each.group]:.2f} (corrected p {p_text(each.corrected_p)})"
        for each in fallen
    ]
    message += f" It fell beyond chance in {some(groups)}."
    members = {result.item: None for each in fallen for result, _ in each.members}
    worst = sorted((item for item in members if change[item] < 0), key=change.__getitem__)
    paths = dict.fromkeys(each.group or (worst[0].pair,) for each in fallen)
    keys = [item.key for item in worst[:_FALLS_KEPT]]
    yield GateResult("references", system, False, message, tuple(paths), tuple(keys))


def _chrf_change(result: Result, before: BaselineEntry) -> float:
    old, new = ([each.output for each in side.draws] for side in (before, result))
    if old == new:
        return 0

    def mean(outputs: list[str]) -> float:
        return fmean(sentence_chrf(each, result.item.reference) for each in outputs)

    return mean(new) - mean(old)
