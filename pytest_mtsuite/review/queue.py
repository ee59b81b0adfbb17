"""The questions for a reviewer: each distinct output once, in the order in which to ask them."""

import threading
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from pytest_mtsuite.checks import Finding
from pytest_mtsuite.judge import Judgement, Panel
from pytest_mtsuite.judge.judges import Empty
from pytest_mtsuite.judge.panel import KNOWN_SENTENCES
from pytest_mtsuite.labels import Guess, Label, Labels
from pytest_mtsuite.labels.label import Edit
from pytest_mtsuite.results import Result
from pytest_mtsuite.review.answers import all_on
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.suite.writers import fields_of
from pytest_mtsuite.text import digest, normalise

VIEWS = {
    "undecided": "Undecided",
    "guessed": "Guesses",
    "disputed": "Disagreements",
    "stale": "Stale labels",
    "passed": "Passed",
    "failed": "Failed",
    "labelled": "Labelled",
    "findings": "Findings",
    "dismissed": "Dismissed",
}
_VIEW_OF_VERDICT = {"pass": "passed", "fail": "failed"}


def sentence_key(item: Item, output: str) -> str:
    """Names one sentence of one item, in whichever queue or spreadsheet it stands."""
    return digest(*item.key, normalise(item.source), item.as_judged(output))[:12]


@dataclass(eq=False, slots=True)
class Question:
    item: Item
    output: str
    judgement: Judgement
    systems: list[str] = field(default_factory=list)
    """Empty for a sentence that is known only from a label or a guess."""
    passed_before: str | None = None
    """The passing output that one of the systems has in its baseline."""
    guess: Guess | None = None
    findings: dict[str, tuple[Finding, str]] = field(default_factory=dict)
    """By check, dismissed or not, each with the spelling of the output that its spans are in."""
    keeps_lines: bool = False
    """Whether its first system was sent the line breaks inside the source."""
    position: int = -1

    @property
    def key(self) -> str:
        return sentence_key(self.item, self.output)

    def add_result(self, result: Result, findings: Sequence[Finding], output: str) -> None:
        if result.system not in self.systems:
            self.systems.append(result.system)
        if findings:
            self.add_findings(findings, output)
        if result.baseline and result.baseline.passed:
            self.passed_before = result.baseline.output

    def add_findings(self, findings: Iterable[Finding], output: str) -> None:
        for finding in findings:
            self.findings.setdefault(finding.check, (finding, output))

    @property
    def is_open(self) -> bool:
        return self.judgement.verdict not in ("pass", "fail")

    @property
    def regressed(self) -> bool:
        return self.passed_before is not None and self.judgement.verdict != "pass"


@dataclass(frozen=True)
class Filter:
    pair: str = ""
    category: str = ""
    phenomenon: str = ""
    search: str = ""


class Queue:
    """Questions keep their positions. An answer only moves them from one view to another."""

    def __init__(
        self,
        items: Sequence[Item],
        results: Sequence[Result],
        panel: Panel,
        keeps_lines: Callable[[Result], bool] = lambda result: False,
    ) -> None:
        self.items = items
        self.lock = threading.Lock()
        """To be held by whoever uses the queue from one of several threads."""
        # A guess is what a reviewer is here to check, even where a run would trust it.
        self.panel = replace(panel, trust_guesses=False)
        self._undismissed = replace(panel.checker, labels=Labels())
        self.questions: list[Question] = []
        self._by_key: dict[str, Question] = {}
        self._by_item: dict[ItemKey, dict[str, Question]] = {item.key: {} for item in items}
        self._views: dict[str, set[int]] = {view: set() for view in VIEWS}
        self._matching = lru_cache(maxsize=8)(self._find_matching)

        for result in results:
            for output, judgement in result.samples or [(result.output, result.judgement)]:
                if output and judgement.judge != Empty.name:
                    known = None if panel.trust_guesses else judgement
                    question = self._question(result.item, output, known, keeps_lines(result))
                    question.add_result(result, judgement.findings, output)
        if not results:
            for item, output in panel.guesses.outputs(items):
                self._question(item, output)
        self._update(items, again=False)

    @property
    def by_key(self) -> Mapping[str, Question]:
        for question in self.questions[len(self._by_key) :]:
            self._by_key[question.key] = question
        return self._by_key

    def of_item(self, item: Item) -> list[Question]:
        return sorted(self._by_item[item.key].values(), key=lambda question: question.position)

    def positions(self, view: str, chosen: Filter) -> set[int]:
        members = self._views[view]
        return members if chosen == Filter() else members & self._matching(chosen)

    def select(self, view: str, chosen: Filter) -> list[Question]:
        return [self.questions[position] for position in sorted(self.positions(view, chosen))]

    def is_dismissed(self, question: Question, check: str) -> bool:
        return self.panel.labels.dismiss(question.item, question.output, check)

    def replace_items(self, edited: Iterable[Item]) -> None:
        """Take the items of a suite file whose rules have changed."""
        changed = []
        for item in edited:
            if fields_of(item) != fields_of(self._items_by_key[item.key]):
                changed.append(item)
            self._items_by_key[item.key] = item
            for question in self._by_item[item.key].values():
                question.item, question.guess = item, self.panel.guesses.of(item, question.output)
        self.items = list(self._items_by_key.values())
        self._update(changed)

    def apply(self, edit: Edit) -> None:
        try:
            self.panel.labels.apply(edit)
        finally:  # one of several files may have been written
            self._update(self._items_of(edit.items))

    def refresh(self) -> None:
        """Take in labels from elsewhere: a git pull, an import, a second app."""
        self._update(self._items_of(self.panel.labels.refresh()))

    @cached_property
    def _items_by_key(self) -> dict[ItemKey, Item]:
        return {item.key: item for item in self.items}

    def _items_of(self, keys: Iterable[ItemKey]) -> list[Item]:
        return [self._items_by_key[key] for key in sorted(keys) if key in self._items_by_key]

    def _question(
        self, item: Item, output: str, judgement: Judgement | None = None, keeps_lines: bool = False
    ) -> Question:
        questions, sentence = self._by_item[item.key], item.comparable(output)
        if sentence not in questions:
            judgement = judgement or self.panel(item, output, keeps_lines=keeps_lines)
            guess = self.panel.guesses.of(item, output)
            questions[sentence] = Question(
                item, output, judgement, guess=guess, keeps_lines=keeps_lines
            )
        return questions[sentence]

    def _update(self, items: Sequence[Item], again: bool = True) -> None:
        questions: list[Question] = []
        labelled: set[ItemKey] = set()
        for item in items:
            for label in self.panel.labels.all_of(item):
                labelled.add(item.key)
                if normalise(label.output):
                    self._add_labelled(item, label)
            # In the order of the systems, an item's outputs would give their names away.
            questions += sorted(self._by_item[item.key].values(), key=_shuffled)
        if new := [each for each in questions if each.position < 0]:
            self._matching.cache_clear()
        for question in sorted(new, key=_urgency):
            question.position = len(self.questions)
            self.questions.append(question)
        for question in questions:
            if again:
                question.judgement = self.panel(
                    question.item, question.output, keeps_lines=question.keeps_lines
                )
                for members in self._views.values():
                    members.discard(question.position)
            for view in self._views_of(question, question.item.key in labelled):
                self._views[view].add(question.position)

    def _add_labelled(self, item: Item, label: Label) -> None:
        """A dismissed finding is in no result, so it is looked for again."""
        question = self._question(item, label.output)
        for output in (question.output, label.output) if label.finding else ():
            found = self._undismissed.findings(item, output, question.keeps_lines)
            question.add_findings(found, output)

    def _views_of(self, question: Question, has_labels: bool) -> Iterator[str]:
        item, judgement = question.item, question.judgement
        if question.systems or question.guess:
            yield _VIEW_OF_VERDICT.get(judgement.verdict, "undecided")
        if judgement.suggested and question.is_open:
            yield "guessed"
        if judgement.judge in KNOWN_SENTENCES and question.is_open:
            yield "disputed"
        for label in all_on(self.panel.labels, item, question.output) if has_labels else ():
            if not label.is_current_for(item):
                yield "stale"
            elif not label.finding:
                yield "labelled"
        for check in question.findings:
            yield "dismissed" if self.is_dismissed(question, check) else "findings"

    def _find_matching(self, chosen: Filter) -> set[int]:
        wanted = normalise(chosen.search).casefold()
        return {
            question.position
            for question in self.questions
            if chosen.pair in ("", question.item.pair)
            and chosen.category in ("", question.item.category)
            and chosen.phenomenon in ("", question.item.phenomenon)
            and (not wanted or wanted in _searchable(question))
        }


def _shuffled(question: Question) -> int:
    return zlib.crc32(f"{question.output}{question.item.id}".encode(errors="surrogatepass"))


def _urgency(question: Question) -> tuple[bool, float]:
    """Regressions, then what the learner could not guess, then its least certain guesses."""
    return not question.regressed, question.guess.confidence if question.guess else -1


def _searchable(question: Question) -> str:
    item = question.item
    return normalise(f"{item.id} {item.phenomenon} {item.source} {question.output}").casefold()
