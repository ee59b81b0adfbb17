"""A system: a name, a backend, and the settings that all backends share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pytest_mtsuite.results import Run
from pytest_mtsuite.suite import Input, Item
from pytest_mtsuite.systems.backend import Backend
from pytest_mtsuite.systems.cleanup import Step


@dataclass(frozen=True, eq=False)
class System:
    name: str
    kind: str
    default_backend: Backend
    pair_backends: Mapping[str, Backend] = field(default_factory=dict)
    named: bool = True
    """The user chose the name. Only such a system has a baseline."""

    path: Path | None = None
    """The file of outputs or the report that a command line gave for it."""
    stored_run: Run | None = None
    """Its results in that report."""
    argument: str = ""
    """How a command line gives it, less any command or address, which may hold a secret."""
    pairs: tuple[str, ...] = ()
    watch: tuple[str, ...] = ()
    version: str = ""
    description: str = ""
    languages: dict[str, str] = field(default_factory=dict)
    cleanup: tuple[Step, ...] = ()

    def covers(self, pair: str) -> bool:
        return pair in self.pairs if self.pairs else self.backend(pair).covers(pair)

    def backend(self, pair: str) -> Backend:
        return self.pair_backends.get(pair, self.default_backend)

    def language_codes(self, pair: str) -> tuple[str, str]:
        source, target = pair.split("-")
        return self.languages.get(source, source), self.languages.get(target, target)

    def input_of(self, item: Item) -> Input:
        """Without the context, unless the backend takes one."""
        return item.input if self.backend(item.pair).uses_context else Input(item.input.source, "")

    def stored_results(self) -> Run | None:
        """Under its present name."""
        run = self.stored_run
        return run and run.renamed(dict.fromkeys(run.systems, self.name))

    def describe(self) -> str:
        return self.description or f"{self.kind} {self.default_backend.describe()}".strip()
