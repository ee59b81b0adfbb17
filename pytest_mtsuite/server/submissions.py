"""Taking a submission in, choosing the primary one, and deleting."""

import re
import threading
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Select, delete, func, select
from sqlalchemy.orm import Session

from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.server import jobs
from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.models import Account, Evaluation, Primary, Submission, now
from pytest_mtsuite.server.task import Task
from pytest_mtsuite.server.uploads import (
    Upload,
    oddities,
    read_outputs,
    read_spans,
    refuse_oversized,
)
from pytest_mtsuite.text import normalise, visible

MAX_NAME = 50
MAX_DESCRIPTION = 500

_READING = threading.Lock()
"""Reading many uploads at once would be no faster, and would hold up every page."""


@dataclass(frozen=True)
class Details:
    data_condition: str = ""
    name: str = ""
    description: str = ""
    primary: bool = False


def submit(
    campaign: Campaign, task: Task, team: Account, upload: Upload, details: Details
) -> tuple[int, str]:
    """Its id, and a receipt. By then the file and its job are both on disk."""
    received = now()
    _check_open(task)
    upload = Upload(visible(re.split(r"[/\\]", upload.name)[-1])[-100:] or "upload", upload.data)
    submission = Submission(
        account_id=team.id,
        task=task.name,
        data_condition=_data_condition(task, details.data_condition),
        name=_text("name", details.name, MAX_NAME) or upload.name[:MAX_NAME],
        description=_text("description", details.description, MAX_DESCRIPTION),
        file_name=upload.name,
        file=upload.data,
        received=received,
    )
    remarks: list[str] = []
    with _READING:
        refuse_oversized(upload, campaign.settings.max_upload_mb)
        if task.gold:
            read_spans(task, upload)
        else:
            remarks += oddities(task, read_outputs(campaign, task, upload))
        with campaign.database.writing() as session:
            _check_allowance(campaign, session, submission)
            session.add(submission)
            session.flush()
            is_primary = details.primary or not session.get(Primary, _place_of(submission))
            if is_primary:
                session.merge(Primary(**_place_of(submission), submission_id=submission.id))
            jobs.order_scoring(campaign, session, submission.id)
    receipt = (
        f"Submission {submission.id} is received, and is {'' if is_primary else 'not '}primary."
    )
    return submission.id, " ".join([receipt, *remarks])


def choose_primary(campaign: Campaign, submission: Submission) -> None:
    _check_open(campaign.tasks[submission.task])
    with campaign.database.writing() as session:
        if session.get_one(Submission, submission.id).deleted:
            raise MtsuiteError("that submission is deleted")
        session.merge(Primary(**_place_of(submission), submission_id=submission.id))


def withdraw(campaign: Campaign, submission: Submission, by: Account) -> int | None:
    """The id of the submission that becomes primary in its place, if one does."""
    with campaign.database.writing() as session:
        stored = session.get_one(Submission, submission.id)
        was_primary, is_closed = bool(stored.primary), campaign.tasks[stored.task].is_closed
        if was_primary and is_closed and by.role != "organiser":
            raise MtsuiteError("after the deadline, only an organiser deletes a primary submission")
        session.execute(delete(Primary).filter_by(submission_id=stored.id))
        session.execute(delete(Evaluation).filter_by(submission_id=stored.id))
        stored.deleted, stored.file = True, b""
        stored.name = stored.description = stored.file_name = ""
        if is_closed or not was_primary:
            return None
        session.flush()
        place = _place_of(stored)
        first = session.scalar(select(func.min(Submission.id)).filter_by(**place, deleted=False))
        if first:
            session.add(Primary(**place, submission_id=first))
        return first


def of_task(task: Task) -> Select[Submission]:
    """The latest first, an order that says nothing of their results."""
    return (
        select(Submission).filter_by(task=task.name, deleted=False).order_by(Submission.id.desc())
    )


def lacking_primary(session: Session, task: Task, team: Account) -> list[str]:
    """The data conditions in which the team has submissions, but the primary one is deleted."""
    own = {"task": task.name, "account_id": team.id}
    used = select(Submission.data_condition).filter_by(**own, deleted=False)
    return sorted(session.scalars(used.except_(select(Primary.data_condition).filter_by(**own))))


def _place_of(submission: Submission) -> dict[str, object]:
    return {key: getattr(submission, key) for key in ("task", "data_condition", "account_id")}


def _check_open(task: Task) -> None:
    if task.is_closed:
        raise MtsuiteError(f"the deadline of {task.name} has passed")


def _check_allowance(campaign: Campaign, session: Session, new: Submission) -> None:
    recent = select(func.count(), func.min(Submission.received)).where(
        Submission.account_id == new.account_id,
        Submission.task == new.task,
        Submission.received > new.received - timedelta(days=1),
    )
    count, first = session.execute(recent).one()
    if count >= (limit := campaign.settings.submissions_a_day):
        again = f"{first + timedelta(days=1, minutes=1):%H:%M} UTC"
        raise MtsuiteError(f"the limit for a task is {limit} in 24 hours; try again at {again}")


def _data_condition(task: Task, given: str) -> str:
    known = task.settings.data_conditions
    if not given and len(known) > 1:
        raise MtsuiteError(f"name the data condition: {', '.join(known)}")
    if given and given not in known:
        raise MtsuiteError(unknown("data condition", given, known))
    return given or known[0]


def _text(what: str, typed: str, limit: int) -> str:
    if len(text := normalise(typed)) > limit:
        raise MtsuiteError(f"the {what} has {len(text):,} characters, and the limit is {limit}")
    return visible(text)
