"""Who may see what. A route is closed until it is given its roles."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar, get_args

from flask import abort, current_app, g, redirect, request, url_for
from flask_login import current_user
from limits import parse
from sqlalchemy.orm import Session
from werkzeug import Response

from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.models import LARGEST_ID, Account, Role, Submission
from pytest_mtsuite.server.task import Task

View = TypeVar("View", bound=Callable[..., Any])

ACCOUNTS: tuple[Role, ...] = get_args(Role)
ANYONE = (*ACCOUNTS, None)
COMPETITION: tuple[Role, ...] = ("participant", "organiser")
"""Reviewers stay out of it, so that they learn no system's name."""

_OTHERS_ROUTES: dict[str | None, tuple[Role | None, ...]] = {
    "review": ("reviewer",),
    "static": ANYONE,
}
_COUNTING = threading.Lock()
"""limits' storage raises if a key is cleared during a hit, or two hits start its one timer."""


def allow(*roles: Role | None) -> Callable[[View], View]:
    """None is a visitor who is not logged in."""

    def marked(view: View) -> View:
        vars(view)["roles"] = roles
        return view

    return marked


def admit() -> Response | None:
    if request.endpoint is None:  # Flask is about to refuse the address
        return None
    view = current_app.view_functions[request.endpoint]
    roles = vars(view).get("roles") or _OTHERS_ROUTES.get(request.blueprint or request.endpoint, ())
    role = getattr(current_user, "role", None)
    if role in roles:
        return None
    if role:
        abort(403, f"This is not open to {role}s.")
    if request.blueprint == "api":
        abort(401, "The token is wrong or has ended; make a new token on your account's page.")
    if request.method != "GET":
        abort(401, "Log in first.")
    return redirect(url_for("account.login"))


def campaign() -> Campaign:
    found: Campaign = current_app.extensions["campaign"]
    return found


def reading() -> Session:
    """Close it before taking another, or many requests at once could empty the pool."""
    return campaign().database.reading()


def account() -> Account:
    found: Account = g.account
    return found


def task_named(name: str) -> Task:
    if name not in campaign().tasks:
        abort(404, f"There is no such task. The tasks are {', '.join(campaign().tasks)}.")
    return campaign().tasks[name]


def own_submission(id_: int) -> Submission:
    """Another team's looks just like one that does not exist."""
    with reading() as session:
        found = session.get(Submission, id_) if id_ <= LARGEST_ID else None
    is_organiser = account().role == "organiser"
    if not found or found.deleted or not (is_organiser or found.account_id == account().id):
        abort(404, "You have no such submission.")
    return found


def sees_results(task: Task) -> bool:
    return account().role == "organiser" or not task.is_under_embargo


def require_results(task: Task) -> None:
    if not sees_results(task):
        abort(403, "The results of this task are under embargo.")


def count_attempt(limit: str, *key: str) -> None:
    with _COUNTING:
        is_allowed = current_app.extensions["attempts"].hit(parse(limit), *key)
    if not is_allowed:
        abort(429, f"Too many attempts: the limit is {limit}. Please wait.")


def forget_attempts(limit: str, *key: str) -> None:
    with _COUNTING:
        current_app.extensions["attempts"].clear(parse(limit), *key)
