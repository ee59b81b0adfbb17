"""The judges in their order. The first that decides an output wins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from pluggy import HookImpl

from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.judge.case import Case
from pytest_mtsuite.judge.checker import Checker
from pytest_mtsuite.judge.cores import each_chunk
from pytest_mtsuite.judge.judgement import Judgement
from pytest_mtsuite.judge.judges import (
    Empty,
    Judge,
    ProjectLabels,
    Rules,
    Sentences,
    ShippedLabels,
    StoredGuesses,
)
from pytest_mtsuite.judge.plugins import Plugins
from pytest_mtsuite.labels import Guesses, Label, Labels
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import digest, normalise

KNOWN_SENTENCES = frozenset((ProjectLabels.name, Sentences.name, ShippedLabels.name))
"""The judges that go by what someone has said of this very sentence."""
REVIEWS = KNOWN_SENTENCES | {StoredGuesses.name}
"""These decide only outputs that were seen before, which a new model's are not."""


@dataclass(frozen=True)
class Panel:
    labels: Labels = field(default_factory=Labels)
    shipped: Labels = field(default_factory=Labels)
    plugins: Sequence[HookImpl] = ()
    guesses: Guesses = field(default_factory=Guesses)
    trust_guesses: bool = False
    checker: Checker = field(default_factory=Checker)

    @cached_property
    def judges(self) -> tuple[Judge, ...]:
        return (
            Empty(),
            ProjectLabels(self.labels),
            Sentences(),
            ShippedLabels(self.shipped),
            Plugins(self.plugins),
            Rules(),
            StoredGuesses(self.guesses, self.trust_guesses),
        )

    @property
    def is_pure(self) -> bool:
        """A plugin may keep a count, or hold a model that cannot be forked."""
        return not self.plugins and self.checker.is_built_in

    def decide(
        self, outputs: Iterable[tuple[Item, str]], without: frozenset[str] = frozenset()
    ) -> list[Judgement]:
        return self._decide([Case(*each, self.checker) for each in outputs], without)

    def assess(
        self, outputs: Sequence[tuple[Item, str]], keeps_lines: bool = False
    ) -> list[Judgement]:
        """The verdicts together with the findings."""

        def assess(chunk: Sequence[tuple[Item, str]]) -> list[Judgement]:
            cases = [Case(*each, self.checker, keeps_lines) for each in chunk]
            return [
                found._replace(findings=case.findings) if case.findings or found.findings else found
                for case, found in zip(cases, self._decide(cases, frozenset()), strict=True)
            ]

        return [*chain(*each_chunk(assess, outputs))] if self.is_pure else assess(outputs)

    def _decide(self, cases: Sequence[Case], without: frozenset[str]) -> list[Judgement]:
        """What no judge decides keeps the rules' undecided."""
        decided: dict[int, Judgement] = {}
        for judge in self.judges:
            if judge.name not in without:
                waiting = [at for at in range(len(cases)) if at not in decided]
                for at, found in zip(
                    waiting, judge.decide([cases[at] for at in waiting]), strict=True
                ):
                    if found:
                        decided[at] = found if found.judge else found._replace(judge=judge.name)
        return [decided.get(at) or case.by_rules for at, case in enumerate(cases)]

    def __call__(
        self,
        item: Item,
        output: str,
        without: frozenset[str] = frozenset(),
        keeps_lines: bool = False,
    ) -> Judgement:
        return self._decide([Case(item, output, self.checker, keeps_lines)], without)[0]

    def known_sentences(self, item: Item) -> dict[str, str]:
        """The verdict of each sentence that the item or a label decides, once for each form."""
        labelled = [
            label.output for labels in self._labels_for(item) for label in labels.of_item(item)
        ]
        texts = {item.comparable(each): each for each in (*labelled, *item.reject, *item.accept)}
        found = self.decide((item, text) for text in texts.values())
        return {
            text: judgement.verdict
            for text, judgement in zip(texts.values(), found, strict=True)
            if judgement.judge in KNOWN_SENTENCES and judgement.verdict != "undecided"
        }

    def counting_labels(self, item: Item, output: str) -> list[Label]:
        """The project's, or else the shipped ones."""
        return next(
            filter(None, (each.counting(item, output) for each in self._labels_for(item))), []
        )

    def signature(self, items: Iterable[Item]) -> str:
        """Changes with any input, rule, label or judge of these items."""
        ordered = sorted(items, key=lambda item: item.key)
        inputs = [(*i.key, i.category, i.phenomenon, *map(normalise, i.input)) for i in ordered]
        judges = {judge.name: judge.signature(ordered) for judge in self.judges}
        return digest(to_json([inputs, judges, self.checker.signature(ordered)]))[:10]

    def _labels_for(self, item: Item) -> list[Labels]:
        return [
            each.labels
            for each in self.judges
            if isinstance(each, ProjectLabels) and each.covers(item)
        ]
