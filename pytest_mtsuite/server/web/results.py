"""Leaderboards, their exports, and HTML reports."""

import math

from flask import Blueprint, abort, make_response, render_template, request
from werkzeug import Response

from pytest_mtsuite.server.database import state_of
from pytest_mtsuite.server.leaderboard import ROWS_ON_A_PAGE, Condition, Leaderboard, leaderboard
from pytest_mtsuite.server.report import Systems, html_report
from pytest_mtsuite.server.task import Task
from pytest_mtsuite.server.web import access
from pytest_mtsuite.server.web.access import COMPETITION, account, allow, campaign
from pytest_mtsuite.server.web.tasks import attachment

routes = Blueprint("results", __name__)


@routes.get("/tasks/<name>/leaderboard")
@allow(*COMPETITION)
def board(name: str) -> str:
    found = _leaderboard(name, page := _page())
    pages = math.ceil(found.size / ROWS_ON_A_PAGE)
    return render_template("leaderboard.html", board=found, page=page, pages=pages)


@routes.get("/tasks/<name>/leaderboard.<any(csv, tex):suffix>")
@allow(*COMPETITION)
def export(name: str, suffix: str) -> Response:
    found = _leaderboard(name, None)
    if not found.rows:
        abort(404, "This leaderboard is empty.")
    file = ".".join([*found.condition.names, suffix])
    return attachment(file, found.csv() if suffix == "csv" else found.latex())


@routes.get("/tasks/<name>/report")
@allow(*COMPETITION)
def report(name: str) -> Response:
    """On the systems of one page of the leaderboard."""
    found = _leaderboard(name, _page())
    systems = tuple((row.entry.team, row.entry.id) for row in found.rows)
    return _report(found.condition.task, systems, account().name)


@routes.get("/submissions/<int:id_>/report")
@allow(*COMPETITION)
def own_report(id_: int) -> Response:
    found = access.own_submission(id_)
    access.require_results(task := campaign().tasks[found.task])
    return _report(task, ((found.name, id_),) if found.evaluation else (), found.name)


def _leaderboard(name: str, page: int | None) -> Leaderboard:
    access.require_results(task := access.task_named(name))
    data = request.args.get("data", task.settings.data_conditions[0])
    scoring = request.args.get("scoring", task.conditions[0])
    if data not in task.settings.data_conditions or scoring not in task.conditions:
        abort(404, "This task has no such condition.")
    return leaderboard(Condition(campaign(), task, data, scoring), page)


def _page() -> int:
    return max(request.args.get("page", 1, int), 1)


def _report(task: Task, systems: Systems, own: str) -> Response:
    if not (task.lines and systems):
        abort(404, "A report needs a suite, and a scored submission.")
    with access.reading() as session:
        revision = state_of(session).labels_revision
    response = make_response(html_report(campaign(), task, systems, account(), own, revision))
    # The report brings its own policy, which allows its own script alone.
    response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    return response
