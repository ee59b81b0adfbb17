"""Collecting and running the tests of a catalogue, in a serial run or on a worker."""

from collections.abc import Callable, Generator, Mapping
from functools import cache
from typing import Any

import pytest

from pytest_mtsuite.plugin.catalogue import Answer, Case, CaseKey, Catalogue
from pytest_mtsuite.plugin.internals import run_passed_tests_too
from pytest_mtsuite.plugin.markers import spellable
from pytest_mtsuite.plugin.nodes import SuiteFile, SuiteTest
from pytest_mtsuite.text import printable

Selection = dict[CaseKey, bool]
"""The cases that the user selected; False for those that only a test of their own asks for."""
_UNCOVERED = pytest.StashKey[list[CaseKey]]()


class Tests:
    def __init__(
        self,
        config: pytest.Config,
        catalogue: Catalogue,
        get_answers: Callable[[], Mapping[CaseKey, Answer]],
    ) -> None:
        self.catalogue = catalogue
        self._answers = cache(get_answers)
        for marker, name in {marker: name for name, marker in catalogue.markers.items()}.items():
            config.addinivalue_line("markers", f"{marker}: MT suite items of {name}")
        config.option.markexpr = spellable(config.option.markexpr)
        left = [arg for at, arg in enumerate(config.args) if at not in catalogue.taken_arguments]
        config.args = left + [str(config.rootpath / folder) for folder in catalogue.test_folders]
        if catalogue.needs_whole_selection:
            run_passed_tests_too(config)
        config.pluginmanager.register(self, "mtsuite-tests")

    def answer(self, case: Case) -> Answer | None:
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
                    catalogue=self.catalogue,
                    answer_of=self.answer,
                )
                for nodeid, tests in self.catalogue.files.items()
            ]
        return report

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "mt_item" in metafunc.fixturenames:
            cases = [
                pytest.param(
                    case,
                    id=printable(f"{case.item.pair}:{case.item.id}-{case.system}"),
                    marks=self.catalogue.marks(case.item),
                )
                for case in self.catalogue.cases()
            ]
            metafunc.parametrize("mt_item", cases, indirect=True)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[Any]) -> None:
        """After -m and -k, so that a pair which a system has lost is told from one left out."""
        pairs, held = self.catalogue.systems, self.catalogue.held_cases()
        uncovered = dict.fromkeys(
            test
            for test in items
            if type(test) is SuiteTest
            and (test.case.item.pair not in pairs[test.case.system] or test.case in held)
        )
        if uncovered:
            config.stash[_UNCOVERED] = [test.case.key for test in uncovered]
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
    selection: Selection = dict.fromkeys(session.config.stash.get(_UNCOVERED, ()), True)
    for test in session.items:
        if isinstance(test, SuiteTest):
            selection[test.case.key] = True
        elif "mt_output" in getattr(test, "fixturenames", ()) and hasattr(test, "callspec"):  # noqa: SIM102
            if isinstance(case := test.callspec.params.get("mt_item"), Case):
                selection.setdefault(case.key, False)
    return selection
