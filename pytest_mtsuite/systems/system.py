"""A system: a name, a backend, and the settings that all backends share."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from pytest_mtsuite.results import Run
from pytest_mtsuite.results.run import Origin
from pytest_mtsuite.suite import Item
from pytest_mtsuite.systems.backend import Backend
from pytest_mtsuite.systems.cleanup import Step
from pytest_mtsuite.systems.query import Query, extras_of, with_line_breaks
from pytest_mtsuite.text import one_line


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
    line_breaks: bool | None = None
    samples: int = 1
    distribute: bool = False
    caches_unfinished: bool = False
    """For a judge, which has answered by that. A translation that failed is tried again."""

    def covers(self, pair: str) -> bool:
        return pair in self.pairs if self.pairs else self.backend(pair).covers(pair)

    def backend(self, pair: str) -> Backend:
        return self.pair_backends.get(pair, self.default_backend)

    def language_codes(self, pair: str) -> tuple[str, str]:
        source, target = pair.split("-")
        return self.languages.get(source, source), self.languages.get(target, target)

    def keeps_lines(self, pair: str) -> bool:
        return self.backend(pair).keeps_lines if self.line_breaks is None else self.line_breaks

    def input_of(self, item: Item) -> Query:
        """As much of the item as the backend takes."""
        backend, text = self.backend(item.pair), with_line_breaks(item.source)
        return Query(
            text if self.keeps_lines(item.pair) else one_line(text),
            item.input.context if backend.uses_context else "",
            extras_of(item, backend.asks_for()),
        )

    def queries(self, item: Item, samples: range | None = None) -> list[Query]:
        query = self.input_of(item)
        return [query._replace(sample=n) if n else query for n in samples or range(self.samples)]

    def used(self) -> Counter[str]:
        backends = {id(each): each for each in (self.default_backend, *self.pair_backends.values())}
        return sum((Counter(each.used()) for each in backends.values()), Counter())

    def stored_results(self) -> Run | None:
        """Under its present name."""
        run = self.stored_run
        run = run and run.renamed(dict.fromkeys(run.systems, self.name))
        return run and replace(
            run, systems={self.name: run.systems[self.name]._replace(origin=self.origin)}
        )

    @property
    def origin(self) -> Origin | None:
        """A system that the user names stands for itself, and is no part of a history."""
        run = None if self.named else self.stored_run
        return next(iter(run.systems.values())).origin if run else None

    def describe(self) -> str:
        return self.description or f"{self.kind} {self.default_backend.describe()}".strip()
