"""Holding what pytest reported against what was selected, so that nothing goes green unseen."""

from collections.abc import Iterator

import pytest
from msgspec.structs import replace

from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.plugin.catalogue import CaseKey
from pytest_mtsuite.results import GateResult, Outcome, Result
from pytest_mtsuite.results.outcomes import Policy
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import counted, printable

GATES_ID = "mtsuite-gates"


class Ledger:
    def __init__(self) -> None:
        self.expected: dict[CaseKey, Result] = {}
        self._reported: dict[CaseKey, str] = {}
        self._others_failed: dict[str, None] = {}
        self.collection_failed = False

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.collection_failed = True
            self._others_failed[report.nodeid] = None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if key := deciding_case(report):
            self._reported[key] = "xfailed" if hasattr(report, "wasxfail") else report.outcome
        elif report.failed and not report.nodeid.startswith(GATES_ID):
            self._others_failed[report.nodeid] = None

    def results(self, policy: Policy) -> list[Result]:
        """Those of the tests that ran, in the suites' order, as the user's marks left them."""
        return [
            _after_marks(result, said, policy)
            for key, result in self.expected.items()
            if (said := self._reported.get(key))
        ]

    def faults(self, results: list[Result]) -> Iterator[GateResult]:
        lost = [result for key, result in self.expected.items() if key not in self._reported]
        yield from _faults("complete", lost, "selected but not run")
        hidden = [
            result
            for result in results
            if self._reported[result.system, *result.item.key] != "failed" and result.outcome.red
        ]
        yield from _faults("marks", hidden, "skipped or marked xfail, which cannot excuse them")

    def other_failures(self) -> Iterator[GateResult]:
        if ids := list(self._others_failed):
            message = f"{counted(len(ids), 'other test')} failed ({', '.join(ids[:5])})"
            yield GateResult("other-tests", "pytest", False, message)


def deciding_case(report: pytest.TestReport) -> CaseKey | None:
    """The case of the one report, of a suite test's three, that gives its outcome."""
    if report.when == "call" or (report.when == "setup" and report.outcome != "passed"):
        return vars(report).get("mt_case")
    return None


def report_gate(gate: GateResult, session: pytest.Session) -> None:
    """A gate is never collected, or -m, -k and --lf would drop it. It is reported as a test."""
    if gate.holds is None:
        return
    name = f"{gate.name}[{gate.system}]"
    nodeid, location = f"{GATES_ID}::{name}", (GATES_ID, 0, name)
    hook = session.config.hook
    session.testscollected += 1
    hook.pytest_runtest_logstart(nodeid=nodeid, location=location)
    for when in ("setup", "call", "teardown"):
        failed = when == "call" and not gate.holds
        report = pytest.TestReport(
            nodeid,
            location,
            keywords={},
            outcome="failed" if failed else "passed",
            longrepr=printable(gate.message) if failed else None,
            when=when,
            mt_gate=True,
        )
        hook.pytest_runtest_logreport(report=report)
    hook.pytest_runtest_logfinish(nodeid=nodeid, location=location)


def _after_marks(result: Result, said: str, policy: Policy) -> Result:
    if said == "skipped" and result.judged:
        judgement = Judgement("skipped", "skipped by a pytest mark")
        return policy.applied_to(replace(result, judgement=judgement, samples=()))
    excusable = result.judged and result.outcome.red and not result.item.has_tag("critical")
    if said == "xfailed" and excusable:
        return replace(result, outcome=Outcome("excused", "marked xfail"))
    return result


def _faults(gate: str, results: list[Result], what: str) -> Iterator[GateResult]:
    for system, own in grouped(results, lambda result: result.system).items():
        ids = ", ".join(result.item.id for result in own[:5])
        yield GateResult(gate, system, False, f"{counted(len(own), 'item')} {what} ({ids})")
