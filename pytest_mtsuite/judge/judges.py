"""The judges. Each decides some outputs, and leaves the others to the next one."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from pytest_mtsuite.config.settings import is_bundled
from pytest_mtsuite.judge.case import RULES, Case
from pytest_mtsuite.judge.judgement import Judgement
from pytest_mtsuite.labels import Guesses, Labels
from pytest_mtsuite.languages.fragments import FRAGMENT, resolve
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.item import RULE_KEYS
from pytest_mtsuite.text import normalise


class Judge:
    name: str

    def decide(self, cases: Sequence[Case]) -> Sequence[Judgement | None]:
        """A decision depends on its own case alone, never on the rest of the batch."""
        return [self.decide_one(case) for case in cases]

    def decide_one(self, case: Case) -> Judgement | None:
        raise NotImplementedError

    def signature(self, items: Sequence[Item]) -> object:
        """Plain data that changes whenever a decision on these items might."""
        return None


class Empty(Judge):
    name = "empty"

    def decide_one(self, case: Case) -> Judgement | None:
        return None if normalise(case.output) else Judgement("fail", "the output is empty")


@dataclass
class ProjectLabels(Judge):
    labels: Labels
    name = "labels"

    def covers(self, item: Item) -> bool:
        return True

    def decide_one(self, case: Case) -> Judgement | None:
        labels = self.covers(case.item) and self.labels.counting(case.item, case.output)
        if not labels:
            return None
        votes = ", ".join(f"{label.verdict} by {label.author}" for label in labels)
        if len({label.verdict for label in labels}) > 1:
            return Judgement("undecided", f"the labels disagree: {votes}")
        return Judgement(labels[0].verdict, f"labelled {votes}")

    def signature(self, items: Sequence[Item]) -> object:
        """What the labels say, whoever wrote them."""
        votes = {
            (item.key, item.comparable(label.output), label.verdict)
            for item in self.labels.among([*filter(self.covers, items)])
            for output in {each.output for each in self.labels.of_item(item)}
            for label in self.labels.counting(item, output)
        }
        return sorted(votes)


class Sentences(Judge):
    """The item's ``accept`` and ``reject``."""

    name = "sentences"

    def decide_one(self, case: Case) -> Judgement | None:
        item = case.item
        sentence = item.comparable(case.output)
        accepted = sentence in map(item.comparable, item.accept)
        rejected = sentence in map(item.comparable, item.reject)
        if accepted and rejected:
            return Judgement("undecided", "both an accepted and a rejected sentence")
        if accepted:
            return Judgement("pass", "an accepted sentence")
        return Judgement("fail", "a rejected sentence") if rejected else None

    def signature(self, items: Sequence[Item]) -> object:
        return [[[*map(i.comparable, texts)] for texts in (i.accept, i.reject)] for i in items]


class ShippedLabels(ProjectLabels):
    name = "shipped-labels"

    def covers(self, item: Item) -> bool:
        """A user's copy of a bundled item may mean something else by now."""
        return is_bundled(item.path)


class Rules(Judge):
    name = RULES

    def decide_one(self, case: Case) -> Judgement | None:
        return None if case.by_rules.verdict == "undecided" else case.by_rules

    def signature(self, items: Sequence[Item]) -> object:
        from importlib.metadata import version

        # CLDR's names may change with Babel's release, and lemmas with simplemma's.
        names = [resolve(p, i.pair) for i in items for p in i.patterns if FRAGMENT.search(p)]
        lemmas = [version("simplemma")] if any(item.terms for item in items) else []
        return [*map(attrgetter(*RULE_KEYS), items), *filter(None, (names, lemmas))]


@dataclass
class StoredGuesses(Judge):
    guesses: Guesses
    trusted: bool
    name = "guesses"

    def decide_one(self, case: Case) -> Judgement | None:
        if (guess := self.guesses.of(case.item, case.output)) is None:
            return None
        found = case.by_rules._replace(suggested=guess.verdict)
        if not self.trusted:
            return found
        reason = f"a trusted guess ({found.reason})"
        return found._replace(verdict=guess.verdict, reason=reason, judge=self.name)

    def signature(self, items: Sequence[Item]) -> object:
        outputs = self.guesses.outputs(items) if self.trusted else ()
        guesses = [(item, output, self.guesses.of(item, output)) for item, output in outputs]
        return sorted((item.key, output, guess.verdict) for item, output, guess in guesses if guess)
