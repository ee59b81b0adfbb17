"""Sharing much work among the processor's cores."""

import os
import sys
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, TypeVar

_T = TypeVar("_T")
_Row = TypeVar("_Row")
_CHUNK = 500
_LEAST_CHUNKS = 6
_MOST_PROCESSES = 8

# Forked processes inherit it, so that neither the work nor its input need be picklable.
_inherited: list[Callable[[int], Any]] = []


def on_all_cores(function: Callable[..., _T], rows: Sequence[tuple[Any, ...]]) -> list[_T]:
    """Call it with each row's values."""
    return list(each_row(lambda row: function(*row), rows, _CHUNK))


def each_row(function: Callable[[_Row], _T], rows: Sequence[_Row], size: int = 100) -> Iterator[_T]:
    """The default size is for rows that each take long, as all the sentences of an item do."""
    return chain.from_iterable(each_chunk(lambda chunk: [*map(function, chunk)], rows, size))


def each_chunk(
    function: Callable[[Sequence[_Row]], _T], rows: Sequence[_Row], size: int = _CHUNK
) -> Iterator[_T]:
    """For work with no side effects. Only Linux forks safely, and spawning is too slow."""

    def work(start: int) -> _T:
        return function(rows[start : start + size])

    starts = range(0, len(rows), size)
    may_fork = sys.platform == "linux" and threading.current_thread() is threading.main_thread()
    cores = len(os.sched_getaffinity(0)) if may_fork and not _inherited else 1
    if cores == 1 or len(rows) < _LEAST_CHUNKS * size:
        yield from map(work, starts)
        return
    from concurrent.futures.process import ProcessPoolExecutor
    from multiprocessing import get_context

    processes, ahead = min(cores, _MOST_PROCESSES), iter(starts)
    _inherited.append(work)
    try:
        with ProcessPoolExecutor(processes, get_context("fork")) as pool:
            # The other threads, such as a progress bar's, hold nothing that the work needs.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                # Only a few ahead, or results would pile up before a slow reader.
                running = [pool.submit(_attempt, at) for at in islice(ahead, 4 * processes)]
            for start in starts:
                done = running.pop(0).result()
                running += [pool.submit(_attempt, at) for at in islice(ahead, 1)]
                yield work(start) if done is None else done
    finally:
        _inherited.clear()


def _attempt(start: int) -> Any:
    """Not every error survives pickling, so the parent does such a chunk again, and raises."""
    try:
        return _inherited[0](start)
    except Exception:
        return None
