"""Sharing much work among the processor's cores."""

import os
import sys
from collections.abc import Callable, Sequence
from itertools import starmap
from typing import Any, TypeVar

_T = TypeVar("_T")
_CHUNK = 1000
_MOST_PROCESSES = 8

# Forked processes inherit these, so that a plugin's functions need not be picklable.
_inherited: dict[str, Any] = {}


def on_all_cores(function: Callable[..., _T], rows: Sequence[tuple[str, ...]]) -> list[_T]:
    """Call it with each row. Only Linux forks safely, and new processes start too slowly."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    if cores == 1 or len(rows) < 4 * _CHUNK:
        return list(starmap(function, rows))
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    _inherited.update(function=function, rows=rows)
    try:
        with ProcessPoolExecutor(min(cores, _MOST_PROCESSES), get_context("fork")) as pool:
            chunks = pool.map(_chunk, range(0, len(rows), _CHUNK))
            return [result for chunk in chunks for result in chunk]
    finally:
        _inherited.clear()


def _chunk(start: int) -> list[Any]:
    return list(starmap(_inherited["function"], _inherited["rows"][start : start + _CHUNK]))
