"""The order of the rules: stored labels, the item's own sentences, its patterns, guesses."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pytest_mtsuite.judge.judgement import Judgement
from pytest_mtsuite.judge.patterns import judge_by_patterns
from pytest_mtsuite.labels.guesses import Guesses
from pytest_mtsuite.labels.label import comparable
from pytest_mtsuite.labels.stored import Labels
from pytest_mtsuite.suite import Item

_HOOK_VERDICTS = ("pass", "fail", "undecided", "error")
_ACCEPTED = Judgement("pass", "an accepted sentence", whole_sentence=True)
_REJECTED = Judgement("fail", "a rejected sentence", whole_sentence=True)
_BOTH = Judgement("undecided", "both an accepted and a rejected sentence", whole_sentence=True)


@dataclass(frozen=True)
class Judge:
    labels: Labels = field(default_factory=Labels)
    hook: Callable[..., Judgement | None] | None = None
    """The plugins' ``mtsuite_judge``."""
    guesses: Guesses = field(default_factory=Guesses)
    trust_guesses: bool = False

    def __call__(self, item: Item, output: str) -> Judgement:
        if labelled := self.by_labels(item, output):
            return labelled
        judgement = self.by_patterns(item, output)
        guess = self.guesses.of(item, output) if judgement.verdict == "undecided" else None
        if guess is None:
            return judgement
        if not self.trust_guesses:
            return judgement._replace(suggested=guess.verdict)
        # Like a label, a guess exists only for outputs that someone has run a command on. Marking
        # it as whole-sentence makes the statistical gate compare like with like.
        reason = f"a trusted guess ({judgement.reason})"
        return Judgement(guess.verdict, reason, judgement.spans, True, guess.verdict)

    def by_labels(self, item: Item, output: str) -> Judgement | None:
        sentence = comparable(item, output)
        if not sentence:
            return None
        if labels := self.labels.of_sentence(item, sentence):
            votes = ", ".join(f"{label.verdict} by {label.author}" for label in labels)
            if len({label.verdict for label in labels}) > 1:
                return Judgement("undecided", f"the labels disagree: {votes}", whole_sentence=True)
            return Judgement(labels[0].verdict, f"labelled {votes}", whole_sentence=True)
        accepted = sentence in [comparable(item, known) for known in item.accept]
        rejected = sentence in [comparable(item, known) for known in item.reject]
        if accepted:
            return _BOTH if rejected else _ACCEPTED
        return _REJECTED if rejected else None

    def by_patterns(self, item: Item, output: str) -> Judgement:
        judgement = judge_by_patterns(item, output)
        if self.hook is None or judgement.whole_sentence or judgement.verdict == "error":
            return judgement
        try:
            theirs = self.hook(item=item, output=output, judgement=judgement) or judgement
        except Exception as error:
            return Judgement("error", f"mtsuite_judge raised {type(error).__name__}: {error}")
        if isinstance(theirs, Judgement) and theirs.verdict in _HOOK_VERDICTS:
            return theirs
        return Judgement("error", f"mtsuite_judge must return a Judgement or None, not {theirs!r}")
