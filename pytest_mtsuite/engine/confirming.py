"""Telling a broken item from an unlucky one, by asking for it again."""

from collections.abc import Callable, Iterator, Sequence

from pytest_mtsuite.results import Result, Run
from pytest_mtsuite.suite import Item
from pytest_mtsuite.systems import System

_ENOUGH_SAMPLES = 10
_SPARE_SHARE = 5


def confirmed(
    system: System,
    results: list[Result],
    resample: Callable[[Sequence[Result], range], list[Result]],
) -> list[Result]:
    """Suspects go in waves of a fifth of the run's size. Once the run is surely red, no more do."""
    further = range(system.samples, _ENOUGH_SAMPLES)
    if system.samples == 1 or not further:
        return results
    suspects = [
        result
        for result in results
        if _is_regression(result) and not system.backend(result.item.pair).is_recording
    ]
    size = max(1, len(results) * system.samples // _SPARE_SHARE // len(further))
    again: dict[Item, Result] = {}
    for start in range(0, len(suspects), size):
        wave = resample(suspects[start : start + size], further)
        again |= {result.item: result for result in wave}
        if any(map(_is_regression, wave)):
            break
    return [again.get(result.item, result) for result in results]


def advice_on_noise(system: System, run: Run) -> Iterator[str]:
    """None where a statistical test has already ruled chance out."""
    failed = {gate.name for gate in run.gates if gate.system == system.name and gate.holds is False}
    if failed & {"worse", "references"}:
        return
    suspects = [result for result in run.by_system[system.name] if _is_regression(result)]
    if system.samples > 1:
        if any(each.baseline and not each.baseline.samples for each in suspects):
            yield (
                f"The baseline of {system.name} has one sample for an item, which may have been "
                "luck. Accept a run with samples of the system as it was."
            )
    elif any(not each.samples and system.backend(each.item.pair).is_chat for each in suspects):
        yield (
            f"A chat model's answers vary, so these regressions may be noise. To tell, give "
            f"{system.name} the setting samples = 3, and accept a run of it as it was."
        )


def _is_regression(result: Result) -> bool:
    return result.outcome.red and result.movement == "regressed" and result.moved_by == "output"
