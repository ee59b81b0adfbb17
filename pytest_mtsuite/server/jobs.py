"""The work of the background. A job may run twice after a crash, but is stored only once."""

from functools import cache
from typing import Any, NamedTuple

from huey import Huey
from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session, undefer

from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.database import state_of
from pytest_mtsuite.server.evaluation import evaluate, rates
from pytest_mtsuite.server.labels import DatabaseLabels
from pytest_mtsuite.server.models import Evaluation, Job, Primary, Submission
from pytest_mtsuite.server.queue import DatabaseStorage
from pytest_mtsuite.server.uploads import FaultyFileError, Upload

MAX_ATTEMPTS = 3
"""A file that fails or kills a worker this often waits for the server's next start."""

_RELABELLED_AT_ONCE = 20


class Queue(NamedTuple):
    huey: Any
    score: Any
    relabel: Any


@cache
def queue_of(campaign: Campaign) -> Queue:
    """It is named by the signature, so a worker with other references or rules gets no job."""
    storage = {"storage_class": DatabaseStorage, "database": campaign.database}
    huey = Huey(campaign.signature, results=False, **storage)
    score = huey.task(name="score", priority=1, retries=MAX_ATTEMPTS)
    relabel = huey.task(name="relabel", retries=MAX_ATTEMPTS)
    return Queue(
        huey, score(lambda id_: _score(campaign, id_)), relabel(lambda: _relabel(campaign))
    )


def order_scoring(campaign: Campaign, session: Session, submission_id: int) -> None:
    _order(campaign, session, queue_of(campaign).score.s(submission_id))


def order_relabelling(campaign: Campaign, session: Session) -> None:
    _order(campaign, session, queue_of(campaign).relabel.s())


def _order(campaign: Campaign, session: Session, task: Any) -> None:
    huey = queue_of(campaign).huey
    session.add(huey.storage.job(huey.serialize_task(task), task.priority))


def order_what_is_missing(campaign: Campaign, session: Session) -> None:
    """At the start: drop the results of tasks that have changed, and make the queue anew."""
    session.execute(delete(Job))
    session.execute(update(Submission).where(Submission.attempts > 0).values(attempts=0))
    for task, signature in campaign.signatures.items():
        own = select(Submission.id).filter_by(task=task.name, deleted=False)
        outdated = Evaluation.submission_id.in_(own), Evaluation.signature != signature
        session.execute(delete(Evaluation).where(*outdated))
        for id_ in session.scalars(own.where(~Submission.evaluation.has()).order_by("id")).all():
            order_scoring(campaign, session, id_)
    order_relabelling(campaign, session)


def _score(campaign: Campaign, submission_id: int) -> None:
    with campaign.database.writing() as session:
        if (submission := _unscored(campaign, session, submission_id)) is None:
            return
        submission.attempts += 1
        if submission.attempts > MAX_ATTEMPTS:
            return
        upload = Upload(submission.file_name, submission.file)
    labels = DatabaseLabels(campaign, settled=True)
    try:
        evaluation = evaluate(campaign, campaign.tasks[submission.task], upload, labels)
    except Exception as error:
        error.add_note(f"while scoring submission {submission_id}")  # for huey's log
        if isinstance(error, FaultyFileError):  # by the task as it has become
            error.add_note(error.faults[0])
        raise
    evaluation.submission_id, evaluation.labels_revision = submission_id, labels.revision
    with campaign.database.writing() as session:
        if _unscored(campaign, session, submission_id):
            session.add(evaluation)
            if state_of(session).labels_revision != labels.revision:
                order_relabelling(campaign, session)


def _unscored(campaign: Campaign, session: Session, submission_id: int) -> Submission | None:
    submission = session.get_one(Submission, submission_id)
    is_wanted = state_of(session).signature == campaign.signature and not submission.deleted
    return submission if is_wanted and not submission.evaluation else None


def _relabel(campaign: Campaign) -> None:
    """A few at a time, the primary ones first, so that new submissions need not wait."""
    labels = DatabaseLabels(campaign, settled=True)
    is_behind = Evaluation.labels_revision < labels.revision
    signatures = {each: task for task, each in campaign.signatures.items() if task.lines}
    behind = (
        select(Evaluation)
        .outerjoin(Primary, Primary.submission_id == Evaluation.submission_id)
        .where(is_behind, Evaluation.signature.in_(signatures))
        .order_by(Primary.submission_id.is_(None), Evaluation.labels_revision)
        .options(undefer(Evaluation.judged))
    )
    with campaign.database.reading() as session:
        evaluations = session.scalars(behind.limit(_RELABELLED_AT_ONCE)).all()
    changes = [
        update(Evaluation)
        .filter_by(submission_id=each.submission_id, signature=each.signature)
        .where(is_behind)
        .values(labels_revision=labels.revision)
        .values(rates(signatures[each.signature], each.judged, labels))
        for each in evaluations
    ]
    with campaign.database.writing() as session:
        for change in changes:
            session.execute(change)
        if len(changes) == _RELABELLED_AT_ONCE:
            order_relabelling(campaign, session)
