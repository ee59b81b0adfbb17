"""Suites, verdicts and comparisons from Python, with no pytest run."""

import os
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pytest_mtsuite.config.schema import from_table
from pytest_mtsuite.config.settings import Missing
from pytest_mtsuite.engine import start
from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.languages.pairs import is_wildcard, parse_pairs
from pytest_mtsuite.project import Project
from pytest_mtsuite.reports.comparison_notes import error_notes
from pytest_mtsuite.reports.report import AnyPath, Report
from pytest_mtsuite.results import stored
from pytest_mtsuite.results.compare import Method
from pytest_mtsuite.results.compare.merging import merged, relabelled
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.choice import Choice, choose
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.backends.in_memory import backend_for
from pytest_mtsuite.text import counted, one_line, snake_case


@dataclass(frozen=True, repr=False)
class Suite:
    """Items in file order, with the settings, labels and plugins of their project."""

    items: Sequence[Item]
    _whole: Sequence[Item]
    _project: Project

    @property
    def sources(self) -> list[str]:
        """One line for each item."""
        return [one_line(item.source) for item in self.items]

    def select(
        self, *, pair: str = "", category: str = "", phenomenon: str = "", tag: str = ""
    ) -> "Suite":
        """The items that have all of these. ``Verb valency`` and ``verb_valency`` are the same."""
        if pair and any(is_wildcard(item.pair) for item in self.items):
            choice = choose(self._whole, parse_pairs([pair]))
            choice = replace(choice, items=self._project.with_terms(choice.items, self._whole))
            return self._chosen(choice).select(category=category, phenomenon=phenomenon, tag=tag)
        wanted = {"pair": pair, "category": category, "phenomenon": phenomenon, "tag": tag}
        items = self.items
        for kind, name in wanted.items():
            if name:
                names = [item.tags if kind == "tag" else (getattr(item, kind),) for item in items]
                items = [
                    item
                    for item, own in zip(items, names, strict=True)
                    if snake_case(name) in map(snake_case, own)
                ]
                if not items:
                    raise MtsuiteError(unknown(kind, name, {n for own in names for n in own}))
        return replace(self, items=items)

    def judge(
        self,
        system: Iterable[str] | Mapping[str, str] | Callable[..., Sequence[str]] | AnyPath,
        name: str = "",
        *,
        sources: AnyPath | None = None,
        missing: Missing | None = None,
        offline: bool = False,
        batch_size: int = 64,
    ) -> Report:
        """Judge outputs in the order of ``sources`` or by id, a function, or a named system.

        The argument ``sources`` names the file that an outputs file is in line with.
        """
        project = self._project
        if isinstance(system, os.PathLike):
            system = f"file:{os.fspath(system)}"
        if isinstance(system, str):
            systems = project.systems([system], os.fspath(sources) if sources else None)
            if name and len(systems) > 1:
                raise MtsuiteError(f"{system} is {len(systems)} systems, but a name is for one")
            systems = [replace(each, name=name or each.name) for each in systems]
        elif sources:
            raise MtsuiteError('sources= goes with an outputs file, as judge("file:hyp.txt", ...)')
        else:
            backend = backend_for(system, self.items, project.settings.root, batch_size)
            systems = [System(name or "system", "python", backend)]
        options = {"missing": missing, "offline": offline, "no_baseline": True}
        suite = self
        if any(is_wildcard(item.pair) for item in self.items):
            suite = self._chosen(project.choose(self._whole, systems))
        whole = [item for item in suite._whole if not is_wildcard(item.pair)]
        engine = start(project, systems, whole, options)
        run = engine.finish(engine.results(suite.items))
        errors = list(error_notes(run.results, 'missing="skip"'))
        if all(result.output is None for result in run.results):
            raise MtsuiteError(errors[0] if errors else "the system has no output for these items")
        for line in errors:
            warnings.warn(line, stacklevel=2)
        return Report(run, Method(significance=project.settings.significance))

    def _chosen(self, choice: Choice) -> "Suite":
        """The same selection, among the items that have their targets."""
        for line in choice.notes:
            warnings.warn(line, stacklevel=3)
        selected = {(item.path, item.id, item.pair) for item in self.items}
        wildcards = {(item.path, item.id) for item in self.items if is_wildcard(item.pair)}
        items = [
            item
            for item in choice.items
            if (item.path, item.id, item.pair) in selected or (item.path, item.id) in wildcards
        ]
        return replace(self, items=items, _whole=choice.items)

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[Item]:
        return iter(self.items)

    def __repr__(self) -> str:
        pairs = ", ".join(dict.fromkeys(item.pair for item in self.items))
        return f"<Suite of {counted(len(self), 'item')}: {pairs}>"


def load_suite(
    *suites: AnyPath, project: AnyPath | None = None, pair: str | Sequence[str] = ()
) -> Suite:
    """Read files, folders or bundled suites; with none, the project's. ``pair`` is --mt-pair."""
    pairs = [pair] if isinstance(pair, str) else pair
    if project and not Path(project).exists():
        raise MtsuiteError(f"project: there is no folder {os.fspath(project)}")
    names = [os.fspath(suite) for suite in suites]
    opened = Project(Path(project) if project else None, pairs=pairs, suites=names)
    items = opened.items(names)
    items = items if pairs else opened.with_terms(items)
    suite = Suite(items, items, opened)
    return suite._chosen(opened.choose(items)) if pairs else suite


def read_report(path: AnyPath) -> Report:
    """Read a JSON report of pytest, of ``mtsuite compare`` or of ``Report.save``."""
    return Report(stored.read_report(Path(path)), Method())


def compare_runs(first: Report | AnyPath, *others: Report | AnyPath, **method: Any) -> Report:
    """Put reports or their JSON files side by side, with the options of ``mtsuite compare``."""
    project = Project()
    reports = [report for each in (first, *others) for report in _as_reports(each, project)]
    runs = [report.run for report in reports]
    uses = Counter(name for run in runs for name in run.systems)
    numbered = [
        run.renamed({name: f"{name}-{number}" if uses[name] > 1 else name for name in run.systems})
        for number, run in enumerate(runs, 1)
    ]
    run = merged(numbered)
    if len(run.systems) < uses.total():
        raise MtsuiteError("two systems have the same name; give each a name of its own")
    if not all(isinstance(each, Report) for each in (first, *others)):
        run = relabelled(run, project.labels())  # a file may be older than a review
    for line in error_notes(run.results, 'missing="skip"') if len(run.systems) > 1 else ():
        warnings.warn(line, stacklevel=2)
    settings = {"significance": reports[0].method.significance, **method}
    return Report(run, from_table(Method, settings))


def _as_reports(given: object, project: Project) -> list[Report]:
    if isinstance(given, Report):
        return [given]
    if not isinstance(given, str | os.PathLike):
        raise MtsuiteError(f"give reports or paths, one by one, not {type(given).__name__}")
    if not isinstance(given, str) or Path(given).exists():
        return [read_report(given)]
    runs = [each.stored_results() for each in project.systems([given])]
    if not all(runs):
        raise MtsuiteError(f"{given} is no JSON report; judge it with a suite first")
    return [Report(run, Method()) for run in runs if run]
