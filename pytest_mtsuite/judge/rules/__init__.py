"""An item's rules. A kind of rule is a module here, listed in KINDS, and its keys in RULE_KEYS."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Protocol

from pytest_mtsuite.judge.judgement import Judgement
from pytest_mtsuite.judge.rules import checks, patterns, terms
from pytest_mtsuite.suite import Item

if TYPE_CHECKING:
    from pytest_mtsuite.judge.case import Case


class Kind(Protocol):
    def judge(self, case: "Case") -> Judgement | None:
        """None for an item that has no such rule."""

    def describe(self, item: Item) -> Iterable[tuple[str, str]]:
        """What the rule asks for, as texts under ``expected`` or ``not``."""


KINDS: tuple[Kind, ...] = (patterns, terms, checks)


def judge_case(case: "Case") -> Judgement:
    """Each kind that the item has must pass, and one fail fails it."""
    found = [judgement for kind in KINDS if (judgement := kind.judge(case))]
    if len(found) < 2:
        return found[0] if found else Judgement(case.item.if_none, "no rule covers it")
    return worst(found)._replace(spans=tuple(span for each in found for span in each.spans))


def worst(judgements: Iterable[Judgement]) -> Judgement:
    return min(judgements, key=lambda judgement: judgement.rank)


def describe_rules(item: Item) -> list[tuple[str, str]]:
    return [line for kind in KINDS for line in kind.describe(item)]
