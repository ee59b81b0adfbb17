"""A chat model as a guesser, which is measured before it is believed."""

from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import chain, zip_longest
from typing import Any

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.judge import Panel
from pytest_mtsuite.labels import Guess
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.suggest.examples import Example, examples_of
from pytest_mtsuite.suggest.questions import PROMPT, Questions, verdict_in
from pytest_mtsuite.suggest.threshold import PRECISION, Measurement, Opinion
from pytest_mtsuite.suite import Item
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.backend import Backend
from pytest_mtsuite.systems.fetching import Fetcher
from pytest_mtsuite.text import counted, digest

MOST_MEASURED = 300
FIRST_MEASURED = 30
"""These show that a weak model is weak, at a tenth of the cost."""
FEWEST_GUESSES = 50
FEWEST_OF_A_VERDICT = 10
LEAST_OF_A_VERDICT = 0.9

_ONLY_OUR_PROMPT = {
    "prompt": "{text}",
    "prompt_file": "",
    "system_prompt": "",
    "system_prompt_file": "",
}


class ChatJudge:
    """Each prompt is a source to the fetcher, which so caches, caps, paces and retries it."""

    def __init__(self, system: System, fetcher: Fetcher, panel: Panel) -> None:
        self._fetcher, self._panel = replace(fetcher, task="judge"), panel
        self._system = as_judge(system)

    def model(self, pair: str) -> str:
        return f"{self._system.kind} {self._system.backend(pair).describe()}".strip()

    def opinion(self, items: Sequence[Item], outputs: Sequence[tuple[Item, str]]) -> Opinion:
        """On the outputs of one pair's items."""
        examples = {item: examples_of(item, self._panel) for item in items}
        sample = _sample([each for own in examples.values() for each in own])
        passes = [each.passes for each in sample]
        if (
            len(sample) < FEWEST_GUESSES
            or min(map(passes.count, (True, False))) < FEWEST_OF_A_VERDICT
        ):
            return Opinion(
                None,
                f"Measuring a judge takes {FEWEST_GUESSES} labelled sentences, at least "
                f"{FEWEST_OF_A_VERDICT} of each verdict, and there are {passes.count(True)} right "
                f"and {passes.count(False)} wrong ones. Add `accept` and `reject`, or labels",
            )
        questions = Questions(examples)
        known = [(each.item, each.sentence) for each in sample]
        answers = self._ask(questions, known[:FIRST_MEASURED])
        measured = Measurement.of(answers, passes[:FIRST_MEASURED])
        if measured.guesses and measured.guesses - measured.right <= (1 - PRECISION) * len(sample):
            answers += self._ask(questions, known[FIRST_MEASURED:])
            measured = Measurement.of(answers, passes)
        if refusal := _refusal(measured):
            return Opinion(measured, refusal)
        chances = {
            "pass": (measured.right_passes + 1) / (measured.passes + 2),
            "fail": (measured.right_fails + 1) / (measured.fails + 2),
        }
        guesses = [
            (*output, replace(guess, confidence=round(chances[guess.verdict], 3)))
            for output, guess in zip(outputs, self._ask(questions, outputs), strict=True)
            if guess
        ]
        return Opinion(measured, guesses=guesses)

    def _ask(self, questions: Questions, outputs: Sequence[tuple[Item, str]]) -> list[Guess | None]:
        if not outputs:
            return []
        pair = outputs[0][0].pair
        asked = [
            Item(pair, str(number), questions.prompt(*each), "", "")
            for number, each in enumerate(outputs)
        ]
        [(_, by_key)] = self._fetcher.outputs({self._system: asked}, asked)
        replies = [by_key[each.key] for each in asked]
        if faults := [reply.reason for reply in replies if isinstance(reply, Fault)]:
            cause = f"{self._system.name} gave no answer to {counted(len(faults), 'question')}"
            if len(faults) == len(replies):
                raise MtsuiteError(f"{cause}: {faults[0]}")
            self._fetcher.notify(f"{cause}: {faults[0]}")
        fingerprint = self._fetcher.fingerprints[self._system][pair] or ""
        prompt = digest(PROMPT, fingerprint)[:10]
        verdicts = [verdict_in(reply) if isinstance(reply, str) else None for reply in replies]
        return [
            Guess(verdict, 0, self.model(pair), prompt)
            if verdict == "fail" or (verdict and self._may_pass(questions, *output))
            else None
            for output, verdict in zip(outputs, verdicts, strict=True)
        ]

    def _may_pass(self, questions: Questions, item: Item, output: str) -> bool:
        """Whatever it is told, a model may obey an output."""
        findings = self._panel.checker.findings(item, output, False)
        return not findings and not questions.may_address_the_judge(item, output)


def as_judge(system: System) -> System:
    """With the settings under which its answers are cached."""
    return replace(
        system,
        default_backend=_for_questions(system, system.default_backend),
        pair_backends={p: _for_questions(system, b) for p, b in system.pair_backends.items()},
        version=system.version or "unstated",  # without one, a model may not be cached
        cleanup=(),
        line_breaks=None,
        samples=1,
        caches_unfinished=True,
    )


def _for_questions(system: System, backend: Backend) -> Backend:
    """Without the system's prompts, which ask for a translation."""
    if backend.is_recording or (backend.counts_characters and not backend.is_chat):
        raise MtsuiteError(f"--judge: {system.name} is no chat model, function or command")
    own = {field.name for field in fields(backend)} & _ONLY_OUR_PROMPT.keys()
    settings: dict[str, Any] = {name: _ONLY_OUR_PROMPT[name] for name in own}
    return replace(backend, **settings) if settings else backend


def _sample(examples: Sequence[Example]) -> list[Example]:
    """Right and wrong ones in turn, and first those that no rule decides."""
    ordered = sorted(examples, key=lambda each: (not each.undecided, each.lot))
    sides = [[each for each in ordered if each.passes == side] for side in (True, False)]
    return [each for each in chain(*zip_longest(*sides)) if each][:MOST_MEASURED]


def _refusal(measured: Measurement) -> str:
    if measured.right < PRECISION * measured.guesses:
        return f"The judge's precision is under {PRECISION:.0%}"
    if measured.guesses < FEWEST_GUESSES:
        return "The judge said pass or fail too seldom to show its precision"
    for verdict, right, made in [
        ("pass", measured.right_passes, measured.passes),
        ("fail", measured.right_fails, measured.fails),
    ]:
        if right < max(FEWEST_OF_A_VERDICT, LEAST_OF_A_VERDICT * made):
            return f"The judge was too seldom right when it said {verdict}"
    return ""
