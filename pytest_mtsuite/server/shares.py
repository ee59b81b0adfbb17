"""Dealing the undecided outputs of the primary submissions to the reviewers, and how they agree."""

import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from sqlalchemy import select

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.judge.judges import ProjectLabels
from pytest_mtsuite.labels.label import Edit, Label
from pytest_mtsuite.review.answers import Vote
from pytest_mtsuite.review.queue import sentence_key
from pytest_mtsuite.server import accounts
from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.jobs import order_relabelling
from pytest_mtsuite.server.labels import DatabaseLabels
from pytest_mtsuite.server.models import Evaluation, Primary
from pytest_mtsuite.server.report import unreviewed_run
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import digest

_SETTLING = threading.Lock()
"""Two organisers at once must leave one ruling."""


class Question(NamedTuple):
    item: Item
    output: str
    votes: dict[str, str]
    """Each reviewer's verdict so far."""
    reviewers: list[str]
    """Those who have voted, and those who are to."""
    ruling: Label | None = None
    """An organiser's label, which decides."""

    @property
    def key(self) -> str:
        return sentence_key(self.item, self.item.comparable(self.output))


class _Candidate(NamedTuple):
    key: str
    item: Item
    output: str
    is_labelled: bool
    """In the project's files."""


class Agreement(NamedTuple):
    reviewers: tuple[str, str]
    shared: int
    agreed: int
    kappa: float | None


@dataclass(frozen=True)
class Deal:
    reviewers: Sequence[str]
    questions: Sequence[Question]

    def share_of(self, reviewer: str) -> list[Question]:
        return [each for each in self.questions if reviewer in each.reviewers]

    def progress(self) -> Iterator[tuple[str, int, int]]:
        """Each reviewer, with the outputs that are done and those in the share."""
        for name in self.reviewers:
            share = self.share_of(name)
            yield name, sum(name in each.votes for each in share), len(share)

    def agreements(self) -> Iterator[Agreement]:
        pairs: dict[tuple[str, str], list[tuple[str, str]]] = {}
        for question in self.questions:
            for (one, ours), (other, theirs) in combinations(sorted(question.votes.items()), 2):
                pairs.setdefault((one, other), []).append((ours, theirs))
        for names, votes in sorted(pairs.items()):
            agreed = sum(ours == theirs for ours, theirs in votes)
            yield Agreement(names, len(votes), agreed, _kappa(votes, agreed))

    @property
    def disputed(self) -> list[Question]:
        """Those that an organiser has settled stay, so that a ruling can be taken back."""
        return [each for each in self.questions if each.ruling or len({*each.votes.values()}) > 1]


def deal(campaign: Campaign) -> Deal:
    """Hashes decide, so shares hardly change when a submission or a reviewer is added."""
    scored = select(Primary.task, Primary.submission_id).where(
        Primary.submission_id.in_(select(Evaluation.submission_id))
    )
    with campaign.database.reading() as session:
        reviewers = accounts.names_of(session, "reviewer")
        organisers = accounts.names_of(session, "organiser")
        primaries = tuple(sorted((task, id_) for task, id_ in session.execute(scored)))
    labels, settings, questions = DatabaseLabels(campaign), campaign.settings, []
    for key, item, output, is_labelled in _candidates(campaign, primaries):
        given = labels.counting(item, output)
        # The project's own labels are settled in the project, but it may hold copies of ours.
        if is_labelled and not given:
            continue
        votes: dict[str, str] = {each.author: each.verdict for each in given}
        if ruling := next((each for each in given if each.author in organisers), None):
            del votes[ruling.author]
        wanted = 2 if int(key, 16) % 10_000 < 100 * settings.overlap else 1
        is_tied = 2 * list(votes.values()).count("pass") == len(votes) > 0
        if is_tied and settings.majority and not ruling:
            wanted = len(votes) + 1
        others = sorted(set(reviewers) - votes.keys(), key=lambda name: digest(key, name))
        asked = others[: max(wanted - len(votes), 0)]
        questions.append(Question(item, output, votes, [*votes, *asked], ruling))
    return Deal(reviewers, questions)


def settle(campaign: Campaign, key: str, organiser: str, verdict: Vote | None) -> None:
    """Replace the ruling on a disputed output. Without a verdict, the reviewers' labels count."""
    with _SETTLING:
        question = next((each for each in deal(campaign).disputed if each.key == key), None)
        if question is None:
            raise MtsuiteError("the reviewers no longer disagree on that output")
        item, added = question.item, []
        if verdict:
            about = *item.key, item.source, question.output
            added.append(Label(*about, verdict, organiser, context=item.context))
        edit = Edit(tuple(added), (question.ruling,) if question.ruling else ())
        DatabaseLabels(campaign, on_change=order_relabelling).apply(edit)


@lru_cache(maxsize=1)
def _candidates(campaign: Campaign, primaries: tuple[tuple[str, int], ...]) -> list[_Candidate]:
    """Each sentence once, in an order that tells nothing of the systems."""
    found: dict[tuple[object, ...], _Candidate] = {}
    items: dict[object, Item] = {}
    for name, id_ in primaries:
        if not (task := campaign.tasks[name]).lines:
            continue
        for result in unreviewed_run(campaign, task, (("", id_),)).results:
            is_labelled = result.judgement.judge == ProjectLabels.name
            if is_labelled or result.verdict == "undecided":
                item = items.setdefault((result.item.key, result.item.source), result.item)
                output = result.output or ""
                sentence = item.comparable(output)
                key = sentence_key(item, sentence)
                found.setdefault((item, sentence), _Candidate(key, item, output, is_labelled))
    return sorted(found.values(), key=lambda each: (each.item.key, each.key))


def _kappa(votes: Sequence[tuple[str, str]], agreed: int) -> float | None:
    """Cohen's. None if both always gave one verdict, when chance explains it all."""
    ours, theirs = (Counter(side) for side in zip(*votes, strict=True))
    by_chance = sum(ours[verdict] * theirs[verdict] for verdict in ours) / len(votes)
    return (agreed - by_chance) / (len(votes) - by_chance) if by_chance < len(votes) else None
