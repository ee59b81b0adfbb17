"""Systems that follow one another: one system's reports by date, or checkpoints by step."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from pytest_mtsuite.results import Result, SystemInfo
from pytest_mtsuite.results.compare.checkpoints import training_steps
from pytest_mtsuite.suite.grouping import grouped

_DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Series:
    places: Mapping[str, float]
    """Each system's training step, or its time in seconds since 1970, in order."""
    of: str = ""
    """The name that the systems have in their reports. Checkpoints have none."""

    @property
    def last(self) -> str:
        return next(reversed([*self.places]))

    def broke_in(self, row: Mapping[str, Result]) -> str | None:
        """The system since which an item has not passed. An error neither breaks nor mends it."""
        since = None
        if self.last in row and row[self.last].judged:
            for name in reversed([*self.places]):
                if name in row and row[name].judged:
                    if row[name].verdict == "pass":
                        return since
                    since = name
        return None


def series_among(systems: Mapping[str, SystemInfo]) -> list[Series]:
    dated = [
        (info.origin.system, name, time.timestamp())
        for name, info in systems.items()
        if info.origin and (time := _parsed(info.origin.time))
    ]
    histories = [
        Series(_in_order((name, time) for _, name, time in runs), system)
        for system, runs in grouped(dated, lambda each: each[0]).items()
        if len(runs) >= 3
    ]
    steps = _in_order(training_steps(list(systems)).items())
    if steps and not any(_is_numbered_by_date(each, steps) for each in histories):
        return [Series(steps)]
    return histories


def _is_numbered_by_date(history: Series, steps: Mapping[str, float]) -> bool:
    """Numbered reports that were made in one go, or out of turn, are those of checkpoints."""
    times = [history.places[name] for name in steps if name in history.places]
    return bool(times) and times == sorted(times) and times[-1] - times[0] >= _DAY


def _in_order(places: Iterable[tuple[str, float]]) -> dict[str, float]:
    return dict(sorted(places, key=lambda each: each[1]))


def in_series_order(names: Sequence[str], series: Sequence[Series]) -> list[str]:
    """A shell's glob puts step-10 before step-2. A series stands where its first name stood."""
    together = {name: each.places for each in series for name in each.places}
    return list(dict.fromkeys(each for name in names for each in together.get(name, [name])))


def stamp(time: str | None, commit: str | None) -> str:
    """When a run ended, and on which commit."""
    moment = _parsed(time)
    parts = f"{moment:%Y-%m-%d %H:%M} UTC" if moment else "", commit and f"commit {commit[:8]}"
    return ", ".join(filter(None, parts))


def _parsed(time: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat(time or "").astimezone(UTC)
    except (ValueError, OverflowError):
        return None
