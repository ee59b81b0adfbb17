"""How many items have each thing in each scope.

There are hundreds of such counts for an item. As Python objects they would take most of the
learner's memory, and each forked process would end up with a copy of them.
"""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]


def keys_for(scopes: Iterable[Hashable], things: Iterable[Hashable]) -> Array:
    """A hash for each thing in each scope, with a row for each scope.

    The high bits are the thing's alone: its keys lie together, and are found in the CPU's cache.
    """
    rows = np.array([hash((scope,)) % 2**46 for scope in scopes], np.int64)
    return np.asarray(rows[:, None] ^ np.array([*map(hash, things)], np.int64))


class Counts:
    def __init__(self) -> None:
        # Sorted, and ending in the highest key, so that every search lands inside.
        self._keys = np.array([np.iinfo(np.int64).max], np.int64)
        self._counts = np.zeros(1, np.int32)

    def __getitem__(self, keys: Array) -> Array:
        at = self._keys.searchsorted(keys)
        return np.asarray(self._counts[at] * (self._keys[at] == keys))

    def add(self, batch: Sequence[Array], step: int) -> None:
        """Adds ``step`` for each key. Every call copies all counts, so batches should be large."""
        keys, times = np.unique(np.concatenate(batch), return_counts=True)
        at = self._keys.searchsorted(keys)
        is_new = self._keys[at] != keys
        self._counts[at[~is_new]] += step * times[~is_new]
        self._keys = np.insert(self._keys, at[is_new], keys[is_new])
        self._counts = np.insert(self._counts, at[is_new], step * times[is_new])
