"""Serving the app to this computer alone."""

import socket

from flask import Flask
from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from pytest_mtsuite.errors import MtsuiteError

HOST = "127.0.0.1"
USUAL_PORT = 8737


class _QuietHandler(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """A line for each key press would bury the address."""


def listen(app: Flask, port: int | None) -> BaseWSGIServer:
    """With no port given, the usual one, which keeps bookmarks working, or else any free one."""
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
