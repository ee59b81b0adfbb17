"""A system: a name, a backend, and the settings that all backends share."""

from collections.abc import Mapping
from dataclasses import dataclass, field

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

    typed: str = ""
    """How a command line gives it, without any argument, which may hold a secret."""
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

    def describe(self) -> str:
        return self.description or f"{self.kind} {self.default_backend.describe()}".strip()
