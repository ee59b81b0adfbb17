"""Telling from their names that systems are the checkpoints of one training run."""

import re
from collections.abc import Sequence

from pytest_mtsuite.suite.grouping import grouped

_NUMBER = re.compile(r"([0-9]{1,15})")


def training_steps(names: Sequence[str]) -> dict[str, int]:
    """The numbers of most names, if three or more differ in one number and in nothing else.

    A name such as ``ckpt-last`` gets none, since nothing says where it belongs.
    """
    families = grouped(names, lambda name: tuple(_NUMBER.split(name)[::2]))
    family: list[str] = max(families.values(), key=len, default=[])
    if len(family) < 3 or 2 * len(family) <= len(names):
        return {}
    numbers = zip(*(map(int, _NUMBER.findall(name)) for name in family), strict=True)
    varying = [column for column in numbers if len(set(column)) > 1]
    return dict(zip(family, varying[0], strict=True)) if len(varying) == 1 else {}
