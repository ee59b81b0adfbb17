"""Telling from their names that systems are the checkpoints of one training run."""

import re
from collections.abc import Sequence

_NUMBER = re.compile(r"([0-9]{1,15})")


def training_steps(names: Sequence[str]) -> dict[str, int] | None:
    """Each name's number, if three or more names differ in one number and in nothing else."""
    parts = [_NUMBER.split(name) for name in names]
    if len(names) < 3 or len({tuple(each[::2]) for each in parts}) > 1:
        return None
    numbers = zip(*(map(int, each[1::2]) for each in parts), strict=True)
    varying = [column for column in numbers if len(set(column)) > 1]
    return dict(zip(names, varying[0], strict=True)) if len(varying) == 1 else None


def in_training_order(names: Sequence[str]) -> list[str]:
    """A shell's glob puts step-10 before step-2. Names that are no series stay as they are."""
    steps = training_steps(names)
    return sorted(names, key=steps.__getitem__) if steps else list(names)
