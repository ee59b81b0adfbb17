"""The plugins' ``mtsuite_judge`` hooks, as one judge."""

from collections.abc import Sequence
from dataclasses import dataclass

from pluggy import HookImpl

from pytest_mtsuite.files.modules import code_digest
from pytest_mtsuite.judge.case import Case
from pytest_mtsuite.judge.judgement import Judgement
from pytest_mtsuite.judge.judges import Judge
from pytest_mtsuite.judge.rules import worst
from pytest_mtsuite.suite import Item


@dataclass
class Plugins(Judge):
    hooks: Sequence[HookImpl]
    name = "plugins"

    def decide_one(self, case: Case) -> Judgement | None:
        """Every plugin is asked, and the worst verdict wins, so their order does not matter."""
        if not self.hooks or case.by_rules.verdict == "error":
            return None
        answers = [answer for hook in self.hooks if (answer := _ask(hook, case))]
        return worst(sorted(answers, key=repr))._replace(judge="") if answers else None

    def signature(self, items: Sequence[Item]) -> object:
        """A plugin may read any key of an item."""
        seen = [(i.tags, i.description, i.note, repr(i.meta)) for i in items if self.hooks]
        return sorted(code_digest(hook.function) for hook in self.hooks), seen


def _ask(hook: HookImpl, case: Case) -> Judgement | None:
    offered = {"item": case.item, "output": case.output, "judgement": case.by_rules}
    try:
        answer = hook.function(*[offered[name] for name in hook.argnames])
    except Exception as error:
        return Judgement("error", f"mtsuite_judge raised {type(error).__name__}: {error}")
    if answer is None or answer is case.by_rules:
        return None
    if isinstance(answer, Judgement) and answer.verdict in ("pass", "fail", "undecided", "error"):
        return answer
    return Judgement("error", f"mtsuite_judge must return a Judgement or None, not {answer!r}")
