"""The Flask app: its extensions, its pages, and what holds for every response."""

from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Request, Response, g, render_template, request
from flask_login import LoginManager
from flask_wtf import CSRFProtect
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from sqlalchemy import select
from werkzeug.exceptions import HTTPException

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.results.significance import p_text
from pytest_mtsuite.server import accounts
from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.database import state_of
from pytest_mtsuite.server.leaderboard import shown
from pytest_mtsuite.server.models import Account
from pytest_mtsuite.server.settings import ServerSettings
from pytest_mtsuite.server.uploads import FaultyFileError
from pytest_mtsuite.server.web import access, account, api, organiser, results, reviewing, tasks
from pytest_mtsuite.text import counted, digest, visible

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; "
        "frame-ancestors 'none'; base-uri 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def largest_request(settings: ServerSettings) -> int:
    """A file, and room for the fields beside it."""
    return (settings.max_upload_mb << 20) + 2**14


def make_app(campaign: Campaign, host: str = "127.0.0.1") -> Flask:
    """``host`` is the address on which it listens."""
    app, url = Flask(__name__), urlsplit(campaign.settings.url)
    with campaign.database.reading() as session:
        secret = state_of(session).secret_key
    # Another site could give its own name to a loopback address.
    hosts = [f"[{host}]" if ":" in host else host, "localhost", *filter(None, [url.hostname])]
    app.config.update(
        SECRET_KEY=secret,
        TRUSTED_HOSTS=hosts if ip_address(host).is_loopback else None,
        MAX_CONTENT_LENGTH=largest_request(campaign.settings),
        PERMANENT_SESSION_LIFETIME=timedelta(days=14),
        # Cookies ignore ports, so two campaigns on one host would log each other out.
        SESSION_COOKIE_NAME=f"mtsuite-{digest(secret)[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=url.scheme == "https",
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.extensions.update(campaign=campaign, attempts=MovingWindowRateLimiter(MemoryStorage()))
    logins = LoginManager(app)
    logins.user_loader(_account_of_cookie)
    logins.request_loader(_account_of_token)
    app.before_request(access.admit)
    CSRFProtect(app).exempt(api.routes)
    for pages in (account, api, organiser, results, reviewing, tasks):
        app.register_blueprint(pages.routes)
    app.register_blueprint(reviewing.review_app(campaign), url_prefix="/review")

    app.jinja_env.globals.update(campaign=campaign, shown=shown, sees_results=access.sees_results)
    app.jinja_env.filters.update(moment=_moment, p=p_text, counted=counted, visible=visible)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.after_request(_with_headers)
    app.register_error_handler(HTTPException, _refusal)
    app.register_error_handler(MtsuiteError, _refusal)
    return app


def _account_of_cookie(key: str) -> Account | None:
    """The API has no guard against forged requests, so it takes no cookie."""
    if request.blueprint == api.routes.name:
        return None
    with access.reading() as session:
        g.account = found = session.scalar(select(Account).filter_by(session_key=key))
    return found


def _account_of_token(sent: Request) -> Account | None:
    if sent.blueprint != api.routes.name or not (sent.authorization and sent.authorization.token):
        return None
    with access.reading() as session:
        g.account = found = accounts.with_token(session, sent.authorization.token)
    return found


def _refusal(error: Exception) -> tuple[Any, int]:
    status, reply = 400, dict[str, Any](error=str(error))
    if isinstance(error, HTTPException):
        status, reply["error"] = error.code or 500, error.description
    if status == 413:
        reply["error"] = f"A file may have at most {access.campaign().settings.max_upload_mb} MB."
    if isinstance(error, FaultyFileError):
        reply["faults"] = error.faults
    # A request for a foreign host has no addresses to link to.
    if request.path.startswith("/api/") or (request.routing_exception and status == 400):
        return reply, status
    return render_template("refusal.html", **reply), status


def _with_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _moment(moment: datetime) -> str:
    zoned = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    # Only the organiser's dates have a zone, and their seconds count.
    seconds = f":{zoned:%S}" if moment.tzinfo and zoned.second else ""
    return f"{zoned:%Y-%m-%d %H:%M}{seconds} {zoned.tzname()}"
