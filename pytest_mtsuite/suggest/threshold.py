"""How sure a guesser must be to guess, and how its guesses fare."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pytest_mtsuite.labels import Guess
from pytest_mtsuite.suite import Item

PRECISION = 0.98
MARGIN = 3
"""Standard errors by which precision must clear the target, so that it holds on new sentences."""
WRONG_PASS_COST = 2
"""A wrong pass can hide a regression, so it weighs this many wrong fails."""
HIGHEST_RISK = 0.2
"""Many easy guesses must not buy the right to make doubtful ones."""
FEWEST_GUESSES = math.ceil(MARGIN**2 * PRECISION / (1 - PRECISION))
"""Fewer cannot show the precision, even if all are right."""


class Candidate(NamedTuple):
    risk: float
    guess: Guess


def candidate(chance: float, may_pass: bool) -> Candidate | None:
    """The cheaper verdict for a sentence with this chance of passing."""
    risk_of_pass = WRONG_PASS_COST * (1 - chance)
    if chance <= risk_of_pass:
        return Candidate(chance, Guess("fail", round(1 - chance, 3)))
    return Candidate(risk_of_pass, Guess("pass", round(chance, 3))) if may_pass else None


def highest_safe_risk(
    candidates: Sequence[Candidate | None], passes: Sequence[bool]
) -> float | None:
    """The threshold that guesses the most while it still shows the precision, if one does."""
    ranked = sorted(
        (each.risk, (each.guess.verdict == "pass") != passed)
        for each, passed in zip(candidates, passes, strict=True)
        if each and each.risk <= HIGHEST_RISK
    )
    wrong, safe_at = 0, {}
    for guesses, (risk, is_wrong) in enumerate(ranked, 1):
        wrong += is_wrong
        safe_at[risk] = _lead(wrong, guesses) >= MARGIN
    return max((risk for risk, safe in safe_at.items() if safe), default=None)


@dataclass(frozen=True)
class Measurement:
    """How the guesses on some labelled sentences came out."""

    sentences: int
    passes: int
    right_passes: int
    fails: int
    right_fails: int

    @classmethod
    def of(cls, guesses: Iterable[Guess | None], passes: Sequence[bool]) -> "Measurement":
        pairs = zip(guesses, passes, strict=True)
        made = [(guess.verdict, passed) for guess, passed in pairs if guess]
        on_pass = [passed for verdict, passed in made if verdict == "pass"]
        on_fail = [not passed for verdict, passed in made if verdict == "fail"]
        return cls(len(passes), len(on_pass), sum(on_pass), len(on_fail), sum(on_fail))

    @property
    def guesses(self) -> int:
        return self.passes + self.fails

    @property
    def right(self) -> int:
        return self.right_passes + self.right_fails

    @property
    def bears_out_precision(self) -> bool:
        """Chance alone puts a sample a little below the target now and then, but not far."""
        return self.guesses > 0 and _lead(self.guesses - self.right, self.guesses) > -2


@dataclass(frozen=True)
class Opinion:
    """A guesser's guesses on one pair, or why it makes none."""

    measurement: Measurement | None
    refusal: str = ""
    guesses: Sequence[tuple[Item, str, Guess]] = ()


def _lead(wrong: int, guesses: int) -> float:
    """By how many standard errors the precision exceeds the target: Wilson's score test."""
    expected = guesses * (1 - PRECISION)
    return (expected - wrong) / math.sqrt(expected * PRECISION)
