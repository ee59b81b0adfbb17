"""Systems that no setting can name: outputs already at hand, and a function given as an object."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.systems.backend import Backend, Batch, Recording
from pytest_mtsuite.text import counted


@dataclass(kw_only=True)
class KnownOutputs(Recording):
    outputs: Mapping[ItemKey, str | Fault]
    origin: str
    """Where the outputs came from, as the subject of a sentence."""

    def recorded(self, items: Sequence[Item], suite: Sequence[Item]) -> dict[ItemKey, str | Fault]:
        missing = Fault.missing_from(self.origin)
        return {item.key: self.outputs.get(item.key, missing) for item in items}


@dataclass(kw_only=True)
class GivenFunction(Backend):
    """Takes the texts, and perhaps ``source``, ``target`` and ``contexts``."""

    uses_context = True

    function: Callable[..., Sequence[str]]

    def translate(self, batch: Batch) -> Sequence[str]:
        parameters = inspect.signature(self.function).parameters
        known = {"source": batch.source, "target": batch.target, "contexts": batch.contexts}
        required = [
            name
            for name, parameter in list(parameters.items())[1:]
            if parameter.default is parameter.empty
            and parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD)
        ]
        arguments: list[Any] = [batch.texts]
        if set(required) - known.keys():  # the languages, under names of the user's own
            arguments += [known.pop("source"), known.pop("target")]
        return self.function(*arguments, **{k: v for k, v in known.items() if k in parameters})


def backend_for(given: object, items: Sequence[Item], root: Path, batch_size: int) -> Backend:
    """For a function, for outputs by id, or for outputs in the order of ``items``."""
    if callable(given):
        if batch_size < 1:
            raise MtsuiteError("batch_size must be at least 1")
        return GivenFunction(folder=root, root=root, function=given, batch_size=batch_size)
    outputs = _by_id(given, items) if isinstance(given, Mapping) else _in_order(given, items)
    for (_, id_), output in outputs.items():
        if not isinstance(output, str | None):
            raise MtsuiteError(f"the output for {id_} must be text, not {type(output).__name__}")
    texts = {key: str(output) for key, output in outputs.items() if output is not None}
    return KnownOutputs(folder=root, root=root, outputs=texts, origin="the collection of outputs")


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
