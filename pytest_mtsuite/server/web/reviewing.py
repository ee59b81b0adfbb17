"""The review app under a reviewer's login, the reviewers' progress, and their labels."""

from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from pytest_mtsuite.review.answers import Vote
from pytest_mtsuite.review.blueprint import review_blueprint
from pytest_mtsuite.review.desk import Desk, blind_desk
from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.jobs import order_relabelling
from pytest_mtsuite.server.labels import DatabaseLabels
from pytest_mtsuite.server.shares import deal, settle
from pytest_mtsuite.server.web import access
from pytest_mtsuite.server.web.access import allow
from pytest_mtsuite.server.web.tasks import attachment

_RULINGS: dict[str, Vote | None] = {"pass": "pass", "fail": "fail", "undo": None}

routes = Blueprint("reviewing", __name__)


def review_app(campaign: Campaign) -> Blueprint:
    desks: dict[str, Desk] = {}

    def desk_of_request() -> Desk:
        """A share is dealt when the page opens, and stays put while the reviewer works."""
        name = access.account().name
        if name not in desks or request.endpoint == "review.page":
            share = [(each.item, each.output) for each in deal(campaign).share_of(name)]
            labels = DatabaseLabels(campaign, on_change=order_relabelling)
            panel = replace(campaign.project.panel(), labels=labels)
            desks[name] = blind_desk(name, share, panel, url_for("tasks.home"))
        return desks[name]

    return review_blueprint(desk_of_request)


@routes.get("/progress")
@allow("reviewer", "organiser")
def progress() -> str:
    return render_template("progress.html", deal=deal(access.campaign()))


@routes.post("/rulings")
@allow("organiser")
def rule() -> Response:
    key, ruling = request.form["key"], request.form["ruling"]
    if ruling not in _RULINGS:
        abort(400)
    settle(access.campaign(), key, access.account().name, _RULINGS[ruling])
    return redirect(url_for(".progress", _anchor=key))


@routes.get("/labels.zip")
@allow("organiser")
def labels() -> Response:
    return attachment("labels.zip", DatabaseLabels(access.campaign(), settled=True).as_zip())
