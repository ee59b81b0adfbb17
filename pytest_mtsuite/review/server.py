"""Serving the app to one browser on this computer."""

import secrets
import socket

from flask import Flask, abort, redirect, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server
from werkzeug.wrappers import Response

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.decoding import MAX_FILE_BYTES
from pytest_mtsuite.review.blueprint import refusal, review_blueprint
from pytest_mtsuite.review.desk import Desk

HOST = "127.0.0.1"
USUAL_PORT = 8737
_NO_TOKEN = (
    "This is not the review app's present address. Open the one that mtsuite review printed."
)


def new_token() -> str:
    return secrets.token_hex(16)


def make_app(desk: Desk, token: str, ticket: str = "") -> Flask:
    """The app is below ``/TOKEN/``; a cookie would also go to other accounts' ports.

    ``/TICKET`` leads there once. It is for a browser's command line, which others can read.
    """
    app = Flask(__name__, static_folder=None)
    app.config.update(TRUSTED_HOSTS=[HOST, "localhost"], MAX_CONTENT_LENGTH=MAX_FILE_BYTES)
    app.register_blueprint(review_blueprint(lambda: desk), url_prefix=f"/{token}")
    app.register_error_handler(HTTPException, refusal)
    tickets = {ticket: f"/{token}/"} if ticket else {}

    @app.before_request
    def admit() -> Response | None:
        _refuse_other_sites()
        given = request.path.split("/")[1]
        if secrets.compare_digest(given.encode(), token.encode()):
            return None
        return redirect(tickets.pop(given, "") or abort(403, _NO_TOKEN))

    return app


def _refuse_other_sites() -> None:
    own = f"http://{request.host}"  # which Flask gives only for a trusted host name
    site = request.headers.get("Sec-Fetch-Site", "none")
    if request.headers.get("Origin", own) != own or site not in ("none", "same-origin"):
        abort(403, "Other sites cannot use the review app. Type its address into the browser.")


class _QuietHandler(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """A line for each key press would bury the address."""


def listen(app: Flask, port: int | None) -> BaseWSGIServer:
    """With no port given, the usual one, where the browser has its drafts, or else any free one."""
    try:
        listener = socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(app, 0)
        raise MtsuiteError(f"cannot listen on port {port}: {error.strerror}") from None
    with listener:
        return make_server(
            HOST, 0, app, threaded=True, request_handler=_QuietHandler, fd=listener.fileno()
        )
