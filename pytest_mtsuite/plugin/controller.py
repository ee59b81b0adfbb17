"""The one process that translates, judges, holds the gates and writes files."""

import dataclasses
import sys
from collections.abc import Collection, Generator, Iterator
from typing import NamedTuple

import pytest

from pytest_mtsuite.engine import Extent, start
from pytest_mtsuite.engine.confirming import advice_on_noise
from pytest_mtsuite.errors import MtsuiteError, place
from pytest_mtsuite.plugin.catalogue import Answer, CaseKey
from pytest_mtsuite.plugin.collection import Selection, Tests, selection_of
from pytest_mtsuite.plugin.distribution import Distributor
from pytest_mtsuite.plugin.internals import conftests_of, is_distributed
from pytest_mtsuite.plugin.ledger import Ledger, report_gate
from pytest_mtsuite.plugin.markers import check_expression, declared_names
from pytest_mtsuite.plugin.naming import ids_to_type, make_catalogue
from pytest_mtsuite.plugin.refusals import as_usage_error, refuse_running_from_outside
from pytest_mtsuite.plugin.report_files import ReportFiles
from pytest_mtsuite.plugin.scope import find_scope
from pytest_mtsuite.plugin.summary import Summary
from pytest_mtsuite.project import Project
from pytest_mtsuite.reports.explain import explain, headline
from pytest_mtsuite.results import GateResult, Result, Run
from pytest_mtsuite.suite import Item
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.watching import count_watched
from pytest_mtsuite.text import counted, printable


class _Conclusion(NamedTuple):
    results: list[Result]
    gates: list[GateResult]
    accepted: list[str]
    partial: bool


class Controller:
    def __init__(
        self, config: pytest.Config, taken_markers: Collection[str], reports: ReportFiles
    ) -> None:
        self.config, self.reports = config, reports
        arguments = {
            name.removeprefix("mt_"): value
            for name, value in vars(config.option).items()
            if name.startswith("mt_")
        }
        cwd = config.invocation_params.dir
        self.ledger = Ledger()
        self.summary = Summary(config, self.ledger)
        project = Project(cwd, conftests_of(config), arguments["pair"] or ())
        systems = project.systems(arguments["system"], arguments["sources"])
        reports.choose([system.path for system in systems])
        self.scope = find_scope(config, project)
        written = project.read(self.scope.suite_files, arguments["suite"] or ())
        self.choice = project.choose(written, systems, self.scope.pairs_in_ids())
        self.summary.notes += self.choice.notes
        self.engine = start(project, systems, self.choice.items, arguments, self.summary.notify)
        self.engine.gating.refuse_the_uncheckable()
        if config.args_source == pytest.Config.ArgsSource.ARGS:
            names = [system.name for system in systems]
            refuse_running_from_outside(project.settings, names, self.scope.selected)
        rootdir = config.rootpath.resolve()
        self.catalogue = make_catalogue(
            self.engine, self.scope, self.choice, rootdir, taken_markers
        )
        self.summary.test_ids = ids_to_type(self.catalogue, project)
        self.summary.header += self._header()
        self._answers: dict[CaseKey, Answer] = {}
        self._selection: Selection = {}
        self._conclusion: _Conclusion | None = None
        Tests(config, self.catalogue, lambda: self._answers)
        config.pluginmanager.register(self.ledger, "mtsuite-ledger")
        config.pluginmanager.register(self.summary, "mtsuite-summary")

    def prepare(self, selection: Selection) -> dict[CaseKey, Answer]:
        """Translate and judge what is selected. A case is only ever prepared once."""
        if self.config.getoption("setuponly", False):
            return {}
        self._selection |= selection
        wanted = selection.keys() - self._answers.keys()
        work = {
            system: [
                item
                for item in self.engine.items_for(system, self.engine.suite)
                if (system.name, *item.key) in wanted
            ]
            for system in self.engine.systems
        }
        with as_usage_error():
            for result in self.engine.results(work):
                key = (result.system, *result.item.key)
                self._answers[key] = _answer(result)
                if selection[key]:
                    self.ledger.expected[key] = result
        return self._answers

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        registered = declared_names(self.config.getini("markers"))
        with as_usage_error():
            ours = set(self.catalogue.markers.values())
            self.summary.notes += check_expression(self.config.option.markexpr, ours, registered)
        if is_distributed(self.config):
            distributor = Distributor(self.config, self.catalogue, self.engine, self.prepare)
            self.config.pluginmanager.register(distributor, "mtsuite-distributor")

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        option = self.config.option
        broken = session.testsfailed and not option.continue_on_collection_errors
        if broken or option.collectonly or self.config.getoption("setuponly", False):
            return (yield)
        self.reports.mark_as_unfinished()  # in case the process is killed
        self.prepare(selection_of(session))
        try:
            finished = yield
        except (session.Failed, session.Interrupted, KeyboardInterrupt):
            if session.testsfailed:  # -x, and not Ctrl-C alone
                self._conclude(session, stopped_early=True)
            raise
        self._conclude(session, stopped_early=False)
        return finished

    def _conclude(self, session: pytest.Session, stopped_early: bool) -> None:
        if self.ledger.collection_failed and not self.config.option.continue_on_collection_errors:
            return  # xdist runs on, where a serial run would have stopped
        gating = self.engine.gating
        results = self.ledger.results(gating.policy)
        # Where the results are not all there, no rate of the rest means anything.
        gates, accepted = list(self.ledger.faults(results)), []
        if not self._answers:
            message = "no suite item ran; select some, or leave --mt-system out"
            gates += [
                GateResult("no-items", each.name, False, message) for each in self.engine.systems
            ]
        extent, partial = self._extent()
        with as_usage_error():
            if gating.policy.accepting:
                accepted = gating.accept(results, Extent() if gates else extent)
            elif not gates:
                gates = gating.gates(results, extent)
        for gate in () if stopped_early else gates:
            report_gate(gate, session)
        self._conclusion = _Conclusion(results, gates, accepted, partial)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """Only now is the exit status known, and no report may call a red build green."""
        if self._conclusion is None:
            return
        results, gates, accepted, partial = self._conclusion
        others = list(self.ledger.other_failures())
        if session.exitstatus and not others and Run({}, results, gates=gates).green:
            others = [GateResult("other-tests", "pytest", False, "another plugin failed the run")]
        try:
            run = self.engine.finish(
                results, [*gates, *others], accepted, partial, bool(self.reports.chosen)
            )
            self.summary.run = dataclasses.replace(run, gates=gates)  # pytest shows the others
            for system in self.engine.systems:
                self.summary.notes += advice_on_noise(system, run)
            self.reports.write(run)
        except MtsuiteError as error:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
            print(f"ERROR: {printable(str(error))}", file=sys.stderr)

    def _extent(self) -> tuple[Extent, bool]:
        """And whether the run is partial. An expression that leaves no item out narrows nothing."""
        engine, scope, ran = self.engine, self.scope, self.ledger.expected
        uncovered = self._selection.keys() - self._answers.keys()
        left_out = {
            item.pair
            for system in engine.systems
            for item in self._due(system)
            if (key := (system.name, *item.key)) not in ran and key not in uncovered
        }
        option = self.config.option
        narrowed = left_out and (option.markexpr or option.keyword or option.deselect)
        pairs = {pair for _, pair, _ in ran} - left_out if scope.knows_all_items else set()
        project = engine.project
        other_pairs = bool(project.pairs) and (
            not project.has_suites or any(i.pair not in project.pairs for i in self.choice.written)
        )
        partial = (
            bool(left_out) or other_pairs or (project.has_suites and not scope.knows_all_items)
        )
        return Extent(
            scope.whole_suite and not narrowed and not project.pairs, pairs, uncovered
        ), partial

    def _due(self, system: System) -> list[Item]:
        """The items that it covers, or that its baseline has."""
        suite, baseline = self.engine.suite, self.engine.gating.baselines.get(system.name)
        accepted = baseline.keys() if baseline else ()
        return self.engine.items_for(system, suite) + [i for i in suite if i.key in accepted]

    def _header(self) -> Iterator[str]:
        for system in self.engine.systems:
            line = f"mt system {system.name}: {system.describe()}"
            covered = filter(system.covers, {item.pair for item in self.catalogue.items})
            if watched := count_watched(system, covered, self.engine.fetcher.data):
                line += f"; {counted(watched, 'file')} watched"
            baseline = self.engine.gating.baselines.get(system.name)
            line += f"; baseline {place(baseline.path)}" if baseline else "; no baseline"
            if others := [
                item.pair for item in self.catalogue.items if not system.covers(item.pair)
            ]:
                pairs = ", ".join(sorted(set(others)))
                line += f"; {counted(len(others), 'item')} of {pairs} deselected"
            yield line


def _answer(result: Result) -> Answer:
    text, outcome = "", result.outcome
    if outcome.status != "passed":
        text = explain(result) if outcome.red else headline(result)
    return Answer(outcome.status, result.verdict, text, result.output)
