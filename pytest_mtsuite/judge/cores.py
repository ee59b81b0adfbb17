"""Sharing much work among the processor's cores."""

import os
import sys
import threading
import warnings
from collections.abc import Callable, Sequence
from itertools import starmap
from typing import Any, TypeVar

_T = TypeVar("_T")
_Row = TypeVar("_Row")
_CHUNK = 500
_LEAST_CHUNKS = 6
_MOST_PROCESSES = 8

# Forked processes inherit it, so that neither the work nor its input need be picklable.
_inherited: list[Callable[[int], list[Any]]] = []


def on_all_cores(function: Callable[..., _T], rows: Sequence[tuple[Any, ...]]) -> list[_T]:
    """Call it with each row."""
    return in_chunks(lambda chunk: list(starmap(function, chunk)), rows)


def in_chunks(function: Callable[[Sequence[_Row]], list[_T]], rows: Sequence[_Row]) -> list[_T]:
    """For work with no side effects. Only Linux forks safely, and spawning is too slow."""
    may_fork = sys.platform == "linux" and threading.current_thread() is threading.main_thread()
    cores = len(os.sched_getaffinity(0)) if may_fork and not _inherited else 1
    if cores == 1 or len(rows) < _LEAST_CHUNKS * _CHUNK:
        return function(rows)
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    def work(start: int) -> list[_T]:
        return function(rows[start : start + _CHUNK])

    starts = range(0, len(rows), _CHUNK)
    _inherited.append(work)
    try:
        with (
            # The other threads, such as a progress bar's, hold nothing that the work needs.
            warnings.catch_warnings(action="ignore", category=DeprecationWarning),
            ProcessPoolExecutor(min(cores, _MOST_PROCESSES), get_context("fork")) as pool,
        ):
            chunks = zip(starts, pool.map(_attempt, starts), strict=True)
            return [each for at, done in chunks for each in (work(at) if done is None else done)]
    finally:
        _inherited.clear()


def _attempt(start: int) -> list[Any] | None:
    """Not every error survives pickling, so the parent does such a chunk again, and raises."""
    try:
        return _inherited[0](start)
    except Exception:
        return None
