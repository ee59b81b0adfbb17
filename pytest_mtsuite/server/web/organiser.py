"""The organiser's page: accounts, passwords and the state of the scoring."""

from flask import Blueprint, abort, render_template, request
from sqlalchemy import select

from pytest_mtsuite.server import accounts
from pytest_mtsuite.server.jobs import MAX_ATTEMPTS
from pytest_mtsuite.server.models import Account, Submission
from pytest_mtsuite.server.web.access import ACCOUNTS, allow, campaign, reading

routes = Blueprint("organiser", __name__, url_prefix="/organiser")


@routes.get("")
@allow("organiser")
def page(**news: str) -> str:
    unscored = select(Submission.id, Submission.attempts).where(
        ~Submission.deleted, ~Submission.evaluation.has()
    )
    with reading() as session:
        attempts = dict(session.execute(unscored).all())
        listed = session.scalars(select(Account).order_by(Account.role, Account.folded_name)).all()
    failed = sorted(id_ for id_, count in attempts.items() if count > MAX_ATTEMPTS)
    return render_template(
        "organiser.html",
        accounts=listed,
        waiting=len(attempts) - len(failed),
        failed=failed,
        **news,
    )


@routes.post("/accounts")
@allow("organiser")
def add() -> str:
    role = next((each for each in ACCOUNTS if each == request.form["role"]), None) or abort(400)
    password = accounts.made_up_password()
    added = accounts.register(campaign().database, request.form["name"], role, password)
    return page(owner=added.name, password=password)


@routes.post("/reset")
@allow("organiser")
def reset() -> str:
    password = accounts.made_up_password()
    changed = accounts.set_password(campaign().database, request.form["name"], password)
    return page(owner=changed.name, password=password)


@routes.post("/general-password")
@allow("organiser")
def general_password() -> str:
    password = request.form.get("password") or accounts.made_up_password()
    accounts.set_general_password(campaign().database, password)
    return page(password=password)
