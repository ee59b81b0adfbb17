"""Send an outputs file to an evaluation server, with the token in MTSUITE_TOKEN.

Exits with 1 if the file has faults.
"""

import json
import os
from argparse import ArgumentParser, Namespace
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote, urlencode, urlsplit
from urllib.request import Request, urlopen

from pytest_mtsuite.cli.shared import emit, note
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.decoding import read_bytes
from pytest_mtsuite.text import printable

_TOKEN = "MTSUITE_TOKEN"
_THIS_COMPUTER = ("127.0.0.1", "::1", "localhost")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, help="outputs in any format, or a span submission")
    add("--server", required=True, metavar="URL")
    add("--task", required=True)
    add("--data-condition", default="", metavar="NAME", help="if the task has several")
    add("--name", default="", help="the system's name (default: the file's)")
    add("--description", default="", metavar="TEXT")
    add("--primary", action="store_true", help="make it the team's primary submission")
    add("--allow-http", action="store_true", help="send the token to another machine without TLS")


def run(arguments: Namespace) -> int:
    token, server = os.environ.get(_TOKEN, "").strip(), _address(arguments)
    if not (token.isascii() and token.isalnum()):
        raise MtsuiteError(f"set {_TOKEN} to the token from your account's page on the server")
    details = {key: getattr(arguments, key) for key in ("data_condition", "name", "description")}
    details |= {"file": arguments.file.name, "primary": "yes" * arguments.primary}
    task, query = quote(arguments.task, safe=""), urlencode(details, errors="replace")
    request = Request(f"{server}/api/tasks/{task}/submissions?{query}", read_bytes(arguments.file))
    request.add_header("Content-Type", "application/octet-stream")
    request.add_unredirected_header("Authorization", f"Bearer {token}")
    reply = _reply(request, server)
    for fault in reply.get("faults", ()):
        note(f"{arguments.file}: {fault}")
    if "faults" in reply:
        note(reply["error"])
        return 1
    if "error" in reply:
        raise MtsuiteError(reply["error"])
    emit(printable(f"{reply['message']} {server}{reply['page']}") + "\n")
    return 0


def _address(arguments: Namespace) -> str:
    try:
        url = urlsplit(arguments.server)
        # Both raise for a faulty one. A port beyond the last would wrap round to another.
        _ = url.port, url.netloc.encode("idna")
    except ValueError:
        url = urlsplit("")
    if url.scheme not in ("http", "https") or not url.hostname or url.username:
        raise MtsuiteError("--server takes an address, as https://mt.example")
    if url.scheme == "http" and url.hostname not in _THIS_COMPUTER and not arguments.allow_http:
        raise MtsuiteError("over http anyone could read the token; use https, or give --allow-http")
    return f"{url.scheme}://{url.netloc}"


def _reply(request: Request, server: str) -> dict[str, Any]:
    try:
        response = urlopen(request, timeout=600)
    except HTTPError as refusal:
        response = refusal
    except (OSError, HTTPException) as error:
        cause = getattr(error, "reason", error)
        hint = "; is the file too large?" * isinstance(cause, BrokenPipeError)
        raise MtsuiteError(f"no answer from {server} ({cause}){hint}") from None
    with response:
        try:
            reply = json.load(response)
        except (ValueError, OSError, HTTPException):
            reply = None
    if not isinstance(reply, dict) or not ("error" in reply or {"message", "page"} <= reply.keys()):
        raise MtsuiteError(f"{server} gave no receipt, but: {response.status} {response.reason}")
    return reply
