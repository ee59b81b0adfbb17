"""Logging in, registering, and one's own password and token."""

from collections.abc import Callable
from functools import cache

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_user

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.server import accounts
from pytest_mtsuite.server.database import state_of
from pytest_mtsuite.server.models import Account
from pytest_mtsuite.server.web import access
from pytest_mtsuite.server.web.access import ACCOUNTS, ANYONE, allow, campaign
from pytest_mtsuite.text import digest

ATTEMPTS_FOR_A_NAME = "10 per 15 minutes"
ATTEMPTS_FROM_AN_ADDRESS = "200 per 15 minutes"

routes = Blueprint("account", __name__)


@routes.route("/login", methods=["GET", "POST"])
@allow(*ANYONE)
def login() -> ResponseReturnValue:
    def submitted() -> ResponseReturnValue:
        name = request.form["name"]
        with access.reading() as database:
            found = accounts.named(database, name)
        # An unknown name takes as long as a wrong password.
        password_hash = found.password_hash if found else _hash_of_nobody()
        if not _is_right(password_hash, "password", name) or not found:
            raise MtsuiteError("the name or the password is wrong")
        return _logged_in(found)

    return _form("login.html", submitted)


@routes.post("/logout")
@allow(*ACCOUNTS)
def logout() -> ResponseReturnValue:
    session.clear()
    return redirect(url_for(".login"))


@routes.route("/join", methods=["GET", "POST"])
@allow(*ANYONE)
def join() -> ResponseReturnValue:
    def submitted() -> ResponseReturnValue:
        if not _is_right(general := _general_password_hash(), "password", None):
            raise MtsuiteError("that is not the general password")
        session["invitation"] = digest(general)
        return redirect(url_for(".register"))

    return _form("join.html", submitted)


@routes.route("/register", methods=["GET", "POST"])
@allow(*ANYONE)
def register() -> ResponseReturnValue:
    def submitted() -> ResponseReturnValue:
        name = request.form["name"]
        return _logged_in(accounts.register(campaign().database, name, "participant", _chosen()))

    if session.get("invitation") != digest(_general_password_hash()):
        return redirect(url_for(".join"))
    return _form("register.html", submitted)


@routes.route("/account", methods=["GET", "POST"])
@allow(*ACCOUNTS)
def own() -> ResponseReturnValue:
    def submitted() -> ResponseReturnValue:
        account = access.account()
        if not _is_right(account.password_hash, "old", account.name):
            raise MtsuiteError("the present password is wrong")
        response = _logged_in(accounts.set_password(campaign().database, account.name, _chosen()))
        flash("Your password is changed. Your other sessions and your token have ended.")
        return response

    return _form("account.html", submitted)


@routes.post("/account/token")
@allow("participant")
def token() -> str:
    made = accounts.new_token(campaign().database, access.account())
    return render_template("account.html", token=made)


def _form(template: str, submitted: Callable[[], ResponseReturnValue]) -> ResponseReturnValue:
    if request.method != "POST":
        return render_template(template)
    access.count_attempt(ATTEMPTS_FROM_AN_ADDRESS, str(request.remote_addr))
    try:
        return submitted()
    except MtsuiteError as error:
        return render_template(template, error=error), 400


def _is_right(password_hash: str, field: str, name: str | None) -> bool:
    """Attempts count by address, so that nobody can lock a rival out."""
    key = (
        str(request.remote_addr),
        "the general password" if name is None else accounts.folded(name),
    )
    access.count_attempt(ATTEMPTS_FOR_A_NAME, *key)
    if is_right := accounts.matches(password_hash, request.form[field]):
        access.forget_attempts(ATTEMPTS_FOR_A_NAME, *key)
    return is_right


def _chosen() -> str:
    if request.form["password"] != request.form["again"]:
        raise MtsuiteError("the two passwords differ")
    return request.form["password"]


def _logged_in(account: Account) -> ResponseReturnValue:
    session.clear()
    login_user(account)
    return redirect(url_for("tasks.home"))


def _general_password_hash() -> str:
    with access.reading() as database:
        return state_of(database).general_password_hash


@cache
def _hash_of_nobody() -> str:
    return accounts.hashed(accounts.made_up_password())
