"""An item's rules. A kind of rule is a module here, listed in KINDS, and its keys in RULE_KEYS."""

from collections.abc import Iterable
from typing import Protocol

from pytest_mtsuite.judge.judgement import Judgement
from pytest_mtsuite.judge.rules import patterns
from pytest_mtsuite.suite import Item


class Kind(Protocol):
    def judge(self, item: Item, output: str) -> Judgement | None:
        """None for an item that has no such rule."""

    def describe(self, item: Item) -> Iterable[tuple[str, str]]:
        """What the rule asks for, as texts under ``expected`` or ``not``."""


KINDS: tuple[Kind, ...] = (patterns,)
_WORST_FIRST = ("error", "fail", "undecided", "pass")


def judge_by_rules(item: Item, output: str) -> Judgement:
    """Each kind that the item has must pass, and one fail fails it."""
    found = [judgement for kind in KINDS if (judgement := kind.judge(item, output))]
    if len(found) < 2:
        return found[0] if found else Judgement(item.if_none, "no rule covers it")
    return worst(found)._replace(spans=tuple(span for each in found for span in each.spans))


def worst(judgements: Iterable[Judgement]) -> Judgement:
    return min(judgements, key=lambda judgement: _WORST_FIRST.index(judgement.verdict))


def describe_rules(item: Item) -> list[tuple[str, str]]:
    return [line for kind in KINDS for line in kind.describe(item)]
