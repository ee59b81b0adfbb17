"""An output to judge."""

from dataclasses import dataclass
from functools import cached_property

from pytest_mtsuite.checks import Finding
from pytest_mtsuite.judge.checker import Checker
from pytest_mtsuite.judge.judgement import Judgement
from pytest_mtsuite.judge.rules import judge_case
from pytest_mtsuite.suite import Item

RULES = "rules"
_BUILT_IN = Checker()


@dataclass
class Case:
    item: Item
    output: str
    checker: Checker
    keeps_lines: bool = False
    """Whether the system was sent the line breaks inside the source."""

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return self.checker.findings(self.item, self.output, self.keeps_lines)

    @cached_property
    def by_rules(self) -> Judgement:
        """Several judges need it, whichever of them decides."""
        return judge_case(self)._replace(judge=RULES)


def judge_by_rules(
    item: Item, output: str, checker: Checker = _BUILT_IN, keeps_lines: bool = False
) -> Judgement:
    return judge_case(Case(item, output, checker, keeps_lines))
