"""The tasks, their files, and a team's submissions."""

from collections.abc import Mapping
from datetime import timedelta
from io import BytesIO

from flask import Blueprint, abort, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.server import submissions
from pytest_mtsuite.server.evaluation import figures_of
from pytest_mtsuite.server.jobs import MAX_ATTEMPTS
from pytest_mtsuite.server.models import LARGEST_ID, Submission, now
from pytest_mtsuite.server.report import by_category
from pytest_mtsuite.server.task import Task
from pytest_mtsuite.server.uploads import FaultyFileError, Upload
from pytest_mtsuite.server.web import access
from pytest_mtsuite.server.web.access import ACCOUNTS, COMPETITION, account, allow, campaign
from pytest_mtsuite.server.web.plot import plot

UPLOADS = "200 per hour"
"""For a team, the refused ones too."""
_LISTED = 100
_PAGE_RELOADS_FOR = timedelta(seconds=30)
"""For no longer, since each reload takes the keyboard's focus away."""

routes = Blueprint("tasks", __name__)


@routes.get("/")
@allow(*ACCOUNTS)
def home() -> str:
    return render_template("home.html")


@routes.get("/tasks/<name>")
@allow(*COMPETITION)
def task(name: str) -> str:
    return _task_page(access.task_named(name))


@routes.get("/tasks/<name>/files/<file>")
@allow(*COMPETITION)
def download(name: str, file: str) -> Response:
    downloads = access.task_named(name).downloads
    return attachment(file, downloads[file]) if file in downloads else abort(404)


@routes.post("/tasks/<name>/submissions")
@allow("participant")
def submit(name: str) -> ResponseReturnValue:
    found, file = access.task_named(name), request.files["file"]
    try:
        id_, message = take_in(found, Upload(file.filename or "", file.read()), request.form)
    except MtsuiteError as error:
        faults = error.faults if isinstance(error, FaultyFileError) else ()
        return _task_page(found, error=error, faults=faults), 400
    flash(message)
    return redirect(url_for(".submission", id_=id_))


@routes.get("/submissions/<int:id_>")
@allow(*COMPETITION)
def submission(id_: int) -> str:
    found = access.own_submission(id_)
    own = campaign().tasks[found.task]
    figures = {each: _figures(found, each) for each in own.conditions}
    has_report = own.lines and access.sees_results(own) and found.evaluation
    return render_template(
        "submission.html",
        task=own,
        submission=found,
        state=_state(found),
        is_new=now() - found.received < _PAGE_RELOADS_FOR,
        figures={condition: each for condition, each in figures.items() if each},
        categories=by_category(campaign(), own, id_) if has_report else None,
    )


@routes.get("/submissions/<int:id_>/file")
@allow(*COMPETITION)
def file(id_: int) -> Response:
    found = access.own_submission(id_)
    with access.reading() as session:
        return attachment(found.file_name, session.get_one(Submission, id_).file)


@routes.post("/submissions/<int:id_>/primary")
@allow("participant")
def choose(id_: int) -> Response:
    submissions.choose_primary(campaign(), found := access.own_submission(id_))
    flash(f"Submission {id_} is now primary.")
    return redirect(url_for(".task", name=found.task))


@routes.post("/submissions/<int:id_>/delete")
@allow(*COMPETITION)
def delete(id_: int) -> Response:
    successor = submissions.withdraw(campaign(), found := access.own_submission(id_), account())
    flash(f"Submission {id_} is deleted." + f" Now {successor} is primary." * bool(successor))
    return redirect(url_for(".task", name=found.task))


def take_in(task: Task, upload: Upload, fields: Mapping[str, str]) -> tuple[int, str]:
    """The submission's id, and a receipt."""
    access.count_attempt(UPLOADS, "upload", str(account().id))
    if len(upload.data) > campaign().settings.max_upload_mb << 20:
        abort(413)
    texts = {key: fields.get(key, "") for key in ("data_condition", "name", "description")}
    details = submissions.Details(**texts, primary=bool(fields.get("primary")))
    return submissions.submit(campaign(), task, account(), upload, details)


def attachment(name: str, content: str | bytes) -> Response:
    """Never a type that a browser would run."""
    data = content.encode() if isinstance(content, str) else content
    return send_file(BytesIO(data), "application/octet-stream", True, name)


def _task_page(task: Task, **refusal: object) -> str:
    """The latest submissions, or those before the one named in the address."""
    query, is_team = submissions.of_task(task), account().role == "participant"
    if is_team:
        query = query.filter_by(account_id=account().id)
    before = min(max(request.args.get("before", LARGEST_ID, int), 0), LARGEST_ID)
    with access.reading() as session:
        found = session.scalars(query.where(Submission.id < before).limit(_LISTED + 1)).all()
        without_primary = submissions.lacking_primary(session, task, account())
    history = {each: _figures(each, task.conditions[0]) for each in found[:_LISTED]}
    columns = list(dict.fromkeys(name for figures in history.values() for name in figures))
    oldest_first = {each.id: figures for each, figures in reversed(history.items())}
    return render_template(
        "task.html",
        task=task,
        history=history,
        states={each: _state(each) for each in history},
        columns=columns,
        plots=[each for name in columns if is_team and (each := plot(name, oldest_first))],
        earlier=found[_LISTED - 1].id if len(found) > _LISTED else None,
        without_primary=without_primary,
        **refusal,
    )


def _figures(submission: Submission, condition: str) -> dict[str, float]:
    """With ``_state``, the only way from a submission's evaluation to these pages."""
    found, task = submission.evaluation, campaign().tasks[submission.task]
    if not (found and access.sees_results(task)):
        return {}
    return figures_of(condition, found.scores, found.pass_rate, found.undecided, found.findings)


def _state(submission: Submission) -> str:
    """Even how long the scoring takes would say something of the result."""
    if not access.sees_results(campaign().tasks[submission.task]):
        return "under embargo"
    if submission.evaluation:
        return "scored"
    return "could not be scored" if submission.attempts > MAX_ATTEMPTS else "being scored"
