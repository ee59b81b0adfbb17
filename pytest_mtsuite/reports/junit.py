"""JUnit XML, with a test suite for each system and category."""

from xml.etree import ElementTree

from junit_xml import TestCase, TestSuite

from pytest_mtsuite.reports.comparison_notes import PARTIAL
from pytest_mtsuite.reports.explain import explain, headline
from pytest_mtsuite.results import GateResult, Result, Run, Tally, percent
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import printable

_COUNTS = ("tests", "failures", "errors")


def render_run(run: Run) -> str:
    groups = grouped(run.results, lambda result: (result.system, result.item.category))
    suites = [
        TestSuite(
            f"{system}: {category}", [*map(_item_case, own)], properties=_rates(Tally.of(own))
        )
        for (system, category), own in groups.items()
    ]
    partial = [GateResult("partial", "pytest", None, PARTIAL)] * run.partial
    for system, gates in grouped([*run.gates, *partial], lambda gate: gate.system).items():
        suites.append(TestSuite(f"{system}: gates", [_gate_case(gate) for gate in gates]))
    # junit-xml's own serialiser parses and scrubs the whole text again; ours is clean already.
    root = ElementTree.Element("testsuites")
    root.extend([suite.build_xml_doc() for suite in suites])
    for suite in root:
        del suite.attrib["disabled"]  # Jenkins's strict schema has no such attribute
    root.attrib = {name: str(sum(int(suite.attrib[name]) for suite in root)) for name in _COUNTS}
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _rates(tally: Tally) -> dict[str, str]:
    return {
        "pass_rate": percent(tally.rate),
        "undecided_share": percent(tally.share(tally.undecided)),
        "pass": str(tally.passed),
        "fail": str(tally.failed),
        "undecided": str(tally.undecided),
        "flaky": str(tally.flaky),
        "with_findings": str(tally.with_findings),
    }


def _item_case(result: Result) -> TestCase:
    item, outcome = result.item, result.outcome
    case = TestCase(
        f"{item.id} ({item.phenomenon})",
        f"{result.system}.{item.pair}.{item.category}",
        stdout=f"source: {printable(item.source)}\noutput: {printable(result.output or '')}",
    )
    if outcome.status == "error":
        case.add_error_info(headline(result), explain(result), "error")
    elif outcome.status == "failed":
        case.add_failure_info(headline(result), explain(result), result.verdict)
    elif outcome.status != "passed":
        case.add_skipped_info(headline(result), explain(result) if result.findings else None)
    return case


def _gate_case(gate: GateResult) -> TestCase:
    message = printable(gate.message)
    case = TestCase(gate.name, f"{gate.system}.gates", stdout=message)
    if gate.holds is None:
        case.add_skipped_info(message)
    elif not gate.holds:
        case.add_failure_info(message, message, "gate")
    return case
