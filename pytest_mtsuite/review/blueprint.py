"""The web app's routes. The page keeps its own place in the queue; the labels are on disk."""

import heapq
import secrets
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from io import BytesIO
from pathlib import Path
from typing import Any, Literal, TypeVar

from flask import (
    Blueprint,
    Response,
    abort,
    render_template,
    request,
    send_file,
    send_from_directory,
)
from werkzeug.exceptions import HTTPException

from pytest_mtsuite.config.schema import from_table
from pytest_mtsuite.errors import InputError, MtsuiteError, unknown
from pytest_mtsuite.labels.label import Edit
from pytest_mtsuite.review.answers import MAX_AUTHOR_LENGTH, author_name, discarding, labelling
from pytest_mtsuite.review.cards import card
from pytest_mtsuite.review.desk import Desk
from pytest_mtsuite.review.queue import VIEWS, Filter, Question
from pytest_mtsuite.review.sheet_export import queue_file
from pytest_mtsuite.review.sheet_import import read_answers
from pytest_mtsuite.review.trial import trial

T = TypeVar("T")
Reply = dict[str, Any]

_MOST_GUESSES_ON_A_SCREEN = 12
# Left to itself, Flask takes these from the Windows registry, which may say text/plain.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    "Referrer-Policy": "same-origin",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class _Place:
    view: str = "undecided"
    filter: Filter = Filter()  # noqa: RUF009
    start: int = 0
    author: str = ""
    systems: bool = False
    format: Literal["xlsx", "csv"] = "xlsx"

    def __post_init__(self) -> None:
        if self.view not in VIEWS:
            raise MtsuiteError(unknown("view", self.view, VIEWS))


@dataclass(frozen=True)
class _Answer:
    key: str
    verdict: Literal["pass", "fail", "remove"]
    note: str = ""
    seen: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Answers:
    author: str
    answers: tuple[_Answer, ...]


@dataclass(frozen=True)
class _Undo:
    edit: str


@dataclass(frozen=True)
class _Trial:
    key: str
    patterns: dict[str, tuple[str, ...]]


class _Routes:
    def __init__(self) -> None:
        self._edits: dict[tuple[str, str], Edit] = {}

    def screen(self, desk: Desk) -> Reply:
        queue, place = desk.queue, _body(_Place)
        views = {view: queue.positions(view, place.filter) for view in VIEWS}
        ahead = [position for position in views[place.view] if position >= place.start]
        size = _MOST_GUESSES_ON_A_SCREEN if place.view == "guessed" else 1
        author, systems = _author(desk, place.author), place.systems and desk.own_project
        return {
            "counts": {view: len(positions) for view, positions in views.items()},
            "ahead": len(ahead),
            "cards": [
                card(queue, queue.questions[position], author, systems)
                for position in heapq.nsmallest(size, ahead)
            ],
        }

    def answer(self, desk: Desk) -> Reply:
        body = _body(_Answers)
        author, edits = author_name(_author(desk, body.author)), []
        for each in body.answers:
            question = _question(desk, each.key)
            asked = desk.queue.panel.labels, question.item, question.output
            if each.verdict == "remove":
                edits.append(discarding(*asked, author))
            else:
                edits.append(labelling(*asked, each.verdict, author, each.note, each.seen))
        return self._apply(desk, Edit.joining(edits))

    def undo(self, desk: Desk) -> Reply:
        name = desk.author, _body(_Undo).edit
        if name not in self._edits:
            abort(410, "That answer is from before the app was restarted; see Labelled.")
        desk.queue.apply(self._edits[name].undone())
        del self._edits[name]
        return {}

    def trial(self, desk: Desk) -> Reply:
        if not desk.own_project:
            abort(403, "The suites cannot be edited here.")
        body = _body(_Trial)
        return trial(desk.queue, _question(desk, body.key).item, body.patterns)

    def download(self, desk: Desk) -> Response:
        place, queue = _body(_Place), desk.queue
        questions = queue.select(place.view, place.filter)
        data = queue_file(queue.panel, questions, place.format, place.systems and desk.own_project)
        return send_file(BytesIO(data), as_attachment=True, download_name=f"queue.{place.format}")

    def upload(self, desk: Desk) -> Reply:
        file, queue = request.files["file"], desk.queue
        name, author = Path(file.filename or "queue"), _author(desk, request.form.get("author", ""))
        share = None if desk.own_project else queue.by_key
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "queue")
            file.save(path)
            try:
                found = read_answers(path, queue.items, queue.panel, author, name, share)
            except InputError as error:
                if error.path != path:
                    raise
                raise InputError(name, error.line, error.cause) from None
        reply = self._apply(desk, found.edit) if found.edit.added else {}
        return reply | {"summary": found.summary, "refused": list(map(str, found.refused))}

    def _apply(self, desk: Desk, edit: Edit) -> Reply:
        desk.queue.apply(edit)
        self._edits[desk.author, name := secrets.token_hex(8)] = edit
        return {"edit": name}


def review_blueprint(desk_of_request: Callable[[], Desk]) -> Blueprint:
    """Works under any prefix. The host admits the reviewer, and guards against forged requests."""
    blueprint, routes = Blueprint("review", __name__, template_folder="templates"), _Routes()

    def at_the_desk(route: Callable[[Desk], T]) -> Callable[[], T]:
        @wraps(route)
        def locked() -> T:
            desk = desk_of_request()
            with desk.queue.lock:
                desk.queue.refresh()
                return route(desk)

        return locked

    for name in ("screen", "answer", "undo", "trial", "download", "upload"):
        blueprint.post(f"/api/{name}")(at_the_desk(getattr(routes, name)))
    blueprint.get("/", endpoint="page")(at_the_desk(_page))
    blueprint.get("/static/<name>", endpoint="asset")(_asset)
    blueprint.after_request(_with_headers)
    blueprint.register_error_handler(MtsuiteError, lambda error: ({"error": str(error)}, 400))
    blueprint.register_error_handler(HTTPException, refusal)
    return blueprint


def refusal(error: HTTPException) -> HTTPException | tuple[Reply, int]:
    """The page's script reads JSON, and a person who has opened an address reads a page."""
    return ({"error": error.description}, error.code or 500) if request.method == "POST" else error


def _page(desk: Desk) -> str:
    return render_template(
        "review.html",
        desk=desk,
        views=VIEWS,
        pairs=sorted({item.pair for item in desk.queue.items}),
        categories=sorted({item.category for item in desk.queue.items}),
        longest_name=MAX_AUTHOR_LENGTH,
    )


def _asset(name: str) -> Response:
    folder = Path(__file__).with_name("static")
    return send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix))


def _author(desk: Desk, typed: str) -> str:
    return typed if desk.own_project else desk.author


def _question(desk: Desk, key: str) -> Question:
    if key not in desk.queue.by_key:
        abort(409, "This output is no longer in the queue; reload the page.")
    return desk.queue.by_key[key]


def _body(kind: type[T]) -> T:
    if not isinstance(request.json, dict):
        abort(400)
    return from_table(kind, request.json)


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
