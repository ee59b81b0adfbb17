"""What a backend is given, and what it gives back."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import Field, dataclass, field, fields
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.modules import plugin_files
from pytest_mtsuite.outputs import Content, Fault, OutputRow
from pytest_mtsuite.outputs.fault import Given
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.systems.query import Query

NEUTRAL = {"affects_output": False}
"""Field metadata for a setting that cannot change an output, and so is in no fingerprint."""


class BackendError(MtsuiteError):
    """This batch failed. The next one may work."""


class FinalError(BackendError):
    """No later batch can work either."""


@dataclass(frozen=True)
class Batch:
    """Texts to translate, one line each unless the backend ``keeps_lines``."""

    texts: list[str]
    contexts: list[str]
    """The text before each."""
    pair: str
    source: str
    target: str
    terms: Sequence[Mapping[str, str]] = ()
    meta: Sequence[Mapping[str, str]] = ()
    notes: Sequence[str] = ()
    """For each text, what of these three the backend ``asks_for``."""


class Pace(NamedTuple):
    """How batches go out."""

    concurrency: int = 1
    retries: int = 0
    requests_per_minute: float | None = None
    seconds_between_saves: float = 0


class Named(NamedTuple):
    """What a command or a function's name leads to, besides the project's code."""

    paths: Sequence[Path] = ()
    written: Sequence[Path] = ()
    """Where the shell sends what the command prints."""
    entered: Sequence[Path] = ()
    """The folders that it changes to."""
    variables: Mapping[str, str] = {}
    package: Sequence[Path] = ()


@dataclass(kw_only=True)
class Backend:
    """A kind of system. A subclass is a dataclass whose fields are its settings.

    Making one must be cheap: load models and open connections in ``translate``.
    """

    argument: ClassVar[str | None] = None
    """The setting that ``KIND:ARGUMENT`` fills."""
    uses_context = False
    keeps_lines = False
    """A source and its output can hold line breaks."""
    sort_by_length: ClassVar[bool] = False
    is_recording: ClassVar[bool] = False
    """Its outputs exist already: it has ``recorded`` for ``translate``, and is never cached."""
    is_chat: ClassVar[bool] = False
    """Its answers may vary, whatever it is told."""
    counts_characters: ClassVar[bool] = False
    """What it is sent counts toward ``max_characters``."""

    folder: Path = field(metadata=NEUTRAL)
    """Relative paths start here: the project's root, or for a command line the working folder."""
    root: Path = field(metadata=NEUTRAL)
    batch_size: int = field(default=64, metadata=NEUTRAL)

    def translate(self, batch: Batch) -> Sequence[str | Fault]:
        raise NotImplementedError

    def recorded(self, items: Sequence[Item], suite: Sequence[Item]) -> Mapping[ItemKey, Given]:
        """The outputs for ``items``. ``suite`` is every item, selected or not, in file order."""
        raise NotImplementedError

    def outputs_file(
        self, pair: str | None, count: int | None
    ) -> tuple[Content, list[OutputRow] | None] | None:
        """The file that holds its outputs, if one does, and its rows unless it is plain text."""
        return None

    def asks_for(self) -> Collection[str]:
        """``terms``, ``note`` and any ``meta.NAME``. They reach the batch and the cache key."""
        return ()

    def used(self) -> Mapping[str, int]:
        """The tokens or characters so far, by unit."""
        return {}

    def batches(self, inputs: Sequence[Query]) -> Iterator[Sequence[Query]]:
        if self.sort_by_length:
            inputs = sorted(inputs, key=lambda each: len(each.source))
        for start in range(0, len(inputs), self.batch_size):
            yield inputs[start : start + self.batch_size]

    def oversize(self, given: Query) -> Fault | None:
        """The fault of an input that no batch can hold."""
        return None

    def pace(self) -> Pace:
        return Pace()

    def characters(self, batch: Batch) -> int:
        return sum(map(len, batch.texts)) + sum(map(len, batch.contexts))

    def doubts(self, outputs: Mapping[Item, str]) -> Iterator[str]:
        """Notes on outputs that may not belong to their items."""
        return iter(())

    def readiness(self) -> str:
        """What ``mtsuite systems`` says where there is no ``problem``."""
        return "ready"

    def model_id(self, pair: str) -> str | None:
        """Text that changes whenever the model does, or None if that cannot be known."""
        return None

    def own_files(self, pair: str) -> list[Path]:
        """The user's scripts that it runs, which are watched wherever it is cached."""
        return []

    def named(self, pair: str, source: str, target: str) -> Named | None:
        """None unless it may run any of the project's code, which is then all watched."""
        return None

    def problem(self) -> str | None:
        """What keeps it from running, found cheaply and without the network."""
        return None

    def covers(self, pair: str) -> bool:
        """Whether it can translate the pair. A system's ``pairs`` setting overrules this."""
        return True

    def output_settings(self) -> dict[str, Any]:
        """The settings that enter the fingerprint.

        The package's defaults stay out, so that new ones cost no cache. A plugin's may vary.
        """
        is_plugin = bool(plugin_files(type(self)))
        return {
            setting.name: getattr(self, setting.name)
            for setting in fields(self)
            if setting.init
            and setting.metadata.get("affects_output", True)
            and (is_plugin or getattr(self, setting.name) != _default(setting))
        }

    def pair_settings(self, source: str, target: str) -> dict[str, Any]:
        """What it works out from a batch's two language codes, and can change an output."""
        return {}

    def describe(self) -> str:
        """A few words on the model, for headers and stored files. Never a secret."""
        return ""

    def default_name(self) -> str:
        """The name of a system that the command line left unnamed."""
        return self.describe()

    def secrets(self) -> Sequence[str]:
        """Texts to blot out of error messages."""
        return ()

    def sure_secrets(self) -> Sequence[str]:
        """Those of ``secrets`` that no translation can hold."""
        return ()

    def close(self) -> None:
        """Let go of a model or connection. ``translate`` may be called again later."""


def _default(setting: Field[Any]) -> object:
    return setting.default_factory() if callable(setting.default_factory) else setting.default


def listed(reply: Any) -> list[Any]:
    """What a backend gave for a batch. A dict or a text would pass for a list of its parts."""
    if isinstance(reply, str | Mapping | set) or not hasattr(reply, "__iter__"):
        raise FinalError(f"it must return a list of texts, not {type(reply).__name__}")
    return list(reply)
