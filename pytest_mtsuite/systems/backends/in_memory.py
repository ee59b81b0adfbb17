"""Systems that no setting can name: outputs already at hand, and a function given as an object."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.systems.backend import Backend
from pytest_mtsuite.systems.backends.python import PythonFunction
from pytest_mtsuite.text import counted


@dataclass(kw_only=True)
class KnownOutputs(Backend):
    is_recording = True

    outputs: Mapping[ItemKey, str | Fault]

    def recorded(self, items: Sequence[Item], suite: Sequence[Item]) -> dict[ItemKey, str | Fault]:
        missing = Fault.missing_from("the collection of outputs")
        return {item.key: self.outputs.get(item.key, missing) for item in items}


def backend_for(given: object, items: Sequence[Item], root: Path, batch_size: int) -> Backend:
    """For a function, for outputs by id, or for outputs in the order of ``items``."""
    if callable(given):
        if batch_size < 1:
            raise MtsuiteError("batch_size must be at least 1")
        function = PythonFunction(folder=root, root=root, function="", batch_size=batch_size)
        function.given = given
        return function
    outputs = _by_id(given, items) if isinstance(given, Mapping) else _in_order(given, items)
    for (_, id_), output in outputs.items():
        if not isinstance(output, str | None):
            raise MtsuiteError(f"the output for {id_} must be text, not {type(output).__name__}")
    texts = {key: str(output) for key, output in outputs.items() if output is not None}
    return KnownOutputs(folder=root, root=root, outputs=texts)


def _in_order(given: object, items: Sequence[Item]) -> dict[ItemKey, object]:
    if not isinstance(given, Iterable) or isinstance(given, set | frozenset | bytes):
        raise MtsuiteError(f"give a list of outputs or a function, not {type(given).__name__}")
    outputs = list(given)
    if len(outputs) != len(items):
        raise MtsuiteError(f"{counted(len(outputs), 'output')} for {counted(len(items), 'item')}")
    return {item.key: output for item, output in zip(items, outputs, strict=True)}


def _by_id(given: Mapping[Any, object], items: Sequence[Item]) -> dict[ItemKey, object]:
    ids = [item.id for item in items]
    if len(set(ids)) < len(ids):
        raise MtsuiteError("several pairs have the same id; select one pair, or give a list")
    if given and given.keys().isdisjoint(ids):
        raise MtsuiteError(unknown("id", str(next(iter(given))), ids))
    return {item.key: given.get(item.id) for item in items}
