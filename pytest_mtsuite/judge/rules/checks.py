"""The rule that some checks find nothing."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pytest_mtsuite.judge.judgement import Judgement
from pytest_mtsuite.suite import Item

if TYPE_CHECKING:
    from pytest_mtsuite.judge.case import Case


def judge(case: "Case") -> Judgement | None:
    if not (named := case.item.checks):
        return None
    enabled = case.checker.of_item(case.item)
    if not (checks := enabled.keys() if named == ("all",) else enabled.keys() & named):
        return None  # with nothing checked, a pass would say nothing
    if failed := [finding.check for finding in case.findings if finding.check in checks]:
        return Judgement("fail", f"a finding of {' and '.join(failed)}")
    return Judgement("pass", "its checks find nothing")


def describe(item: Item) -> Iterator[tuple[str, str]]:
    if item.checks:
        of = "" if item.checks == ("all",) else f" of {' or '.join(item.checks)}"
        yield "expected", f"no finding{of}"
