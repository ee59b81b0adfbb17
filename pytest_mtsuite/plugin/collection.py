"""Collecting and running the tests of a catalogue, in a serial run or on a worker."""

from collections.abc import Callable, Generator, Mapping
from functools import cache
from typing import Any

import pytest

from pytest_mtsuite.plugin.catalogue import Answer, Case, CaseKey, Catalogue
from pytest_mtsuite.plugin.markers import marked_by
from pytest_mtsuite.plugin.nodes import SuiteFile, SuiteTest
from pytest_mtsuite.suite import Item

Selection = dict[CaseKey, bool]
"""The cases that need an output; True for those that are tests of their own too."""


class Tests:
    def __init__(
        self,
        config: pytest.Config,
        catalogue: Catalogue,
        get_answers: Callable[[], Mapping[CaseKey, Answer]],
    ) -> None:
        self.catalogue = catalogue
        self._answers = cache(get_answers)
        self._marks: dict[tuple[str, ...], list[pytest.MarkDecorator]] = {}
        for marker, name in {marker: name for name, marker in catalogue.markers.items()}.items():
            config.addinivalue_line("markers", f"{marker}: MT suite items of {name}")
        left = [arg for at, arg in enumerate(config.args) if at not in catalogue.taken_arguments]
        config.args = left + [str(config.rootpath / folder) for folder in catalogue.test_folders]
        if catalogue.needs_whole_selection:
            _run_passed_tests_too(config)
        config.pluginmanager.register(self, "mtsuite-tests")

    def marks(self, item: Item) -> list[pytest.MarkDecorator]:
        names = marked_by(item)
        if names not in self._marks:
            markers = dict.fromkeys(["mt", *(self.catalogue.markers[name] for name in names)])
            self._marks[names] = [getattr(pytest.mark, marker) for marker in markers]
        return self._marks[names]

    def answer(self, case: Case) -> Answer | None:
        """None in a run that only sets up."""
        return self._answers().get(case.key)

    def output_for(self, test: pytest.Function) -> str:
        if test.config.getoption("setuponly", False):
            return ""
        answer = self.answer(test.callspec.params["mt_item"])  # type: ignore[arg-type]
        if answer is None:
            pytest.fail("name mt_output among the test's arguments", pytrace=False)
        if answer.verdict == "skipped":
            pytest.skip(answer.text)
        if answer.output is None:
            pytest.fail(answer.text, pytrace=False)
        return answer.output

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            report.result[:0] = [
                SuiteFile.from_parent(
                    collector,
                    name=nodeid.rpartition("/")[2],
                    nodeid=nodeid,
                    path=self.catalogue.items[tests[0][0]].path,
                    tests=self,
                )
                for nodeid, tests in self.catalogue.files.items()
            ]
        return report

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "mt_item" in metafunc.fixturenames:
            cases = [
                pytest.param(
                    case,
                    id=f"{case.item.pair}:{case.item.id}-{case.system}",
                    marks=self.marks(case.item),
                )
                for case in self.catalogue.cases()
            ]
            metafunc.parametrize("mt_item", cases, indirect=True)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[Any]) -> None:
        pairs = self.catalogue.systems
        uncovered = dict.fromkeys(
            test
            for test in items
            if type(test) is SuiteTest and test.case.item.pair not in pairs[test.case.system]
        )
        if uncovered:
            items[:] = [test for test in items if test not in uncovered]
            config.hook.pytest_deselected(items=list(uncovered))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if type(item) is SuiteTest:
            # Plain values, which reach the controller with the report.
            vars(report)["mt_case"] = item.case.key
        return report


def selection_of(session: pytest.Session) -> Selection:
    selection: Selection = {}
    for test in session.items:
        if isinstance(test, SuiteTest):
            selection[test.case.key] = True
        elif "mt_output" in getattr(test, "fixturenames", ()) and hasattr(test, "callspec"):  # noqa: SIM102
            if isinstance(case := test.callspec.params.get("mt_item"), Case):
                selection.setdefault(case.key, False)
    return selection


def _run_passed_tests_too(config: pytest.Config) -> None:
    """Switch off --lf and --stepwise, which would leave a biased sample."""
    plugins = config.pluginmanager
    if config.getoption("lf", False) and (last_failed := plugins.getplugin("lfplugin")):
        last_failed.active = False
    for name in ("lfplugin-collwrapper", "stepwiseplugin"):
        if plugins.has_plugin(name):
            plugins.unregister(name=name)
