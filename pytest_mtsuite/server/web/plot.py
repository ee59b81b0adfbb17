"""Where the points of a team's history lie, in a picture of 300 by 100."""

from collections.abc import Mapping
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float
    submission: int
    value: float


class Plot(NamedTuple):
    name: str
    low: float
    high: float
    points: list[Point]


def plot(name: str, history: Mapping[int, Mapping[str, float]]) -> Plot | None:
    values = {id_: figures[name] for id_, figures in history.items() if name in figures}
    if len(values) < 2:
        return None
    low, high = min(values.values()), max(values.values())
    points = [
        Point(
            round(55 + 235 * step / (len(values) - 1), 1),
            round(80 - 70 * (value - low) / (high - low) if high > low else 80, 1),
            id_,
            value,
        )
        for step, (id_, value) in enumerate(values.items())
    ]
    return Plot(name, low, high, points)
