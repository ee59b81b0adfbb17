"""The web app's routes. The page keeps its own place in the queue; the labels are on disk."""

import bisect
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
from pytest_mtsuite.review.answers import (
    ACCEPTED_GUESS,
    MAX_AUTHOR_LENGTH,
    author_name,
    discarding,
    labelling,
)
from pytest_mtsuite.review.cards import card
from pytest_mtsuite.review.desk import Desk
from pytest_mtsuite.review.queue import VIEWS, Filter, Question, Queue
from pytest_mtsuite.review.saving import Suites
from pytest_mtsuite.review.sheet_export import queue_file
from pytest_mtsuite.review.sheet_import import read_answers
from pytest_mtsuite.review.trial import trial

T = TypeVar("T")
Reply = dict[str, Any]

_MOST_ROWS = 50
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
    size: int = 1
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
    note: str | None = None
    seen: tuple[str, ...] = ()
    finding: str = ""
    guessed: bool = False


@dataclass(frozen=True)
class _Answers:
    author: str
    answers: tuple[_Answer, ...]


@dataclass(frozen=True)
class _Undo:
    edit: str
    author: str = ""


@dataclass(frozen=True)
class _Trial:
    key: str
    patterns: dict[str, tuple[str, ...]]
    author: str = ""


class _Routes:
    def __init__(self) -> None:
        self._undoings: dict[tuple[str, str], Callable[[Queue], None]] = {}

    def screen(self, desk: Desk) -> Reply:
        queue, place = desk.queue, _body(_Place)
        views = {view: queue.positions(view, place.filter) for view in VIEWS}
        positions, size = sorted(views[place.view]), min(place.size, _MOST_ROWS)
        first = bisect.bisect_left(positions, place.start)
        author, systems = _author(desk, place.author), place.systems and desk.own_project
        return {
            "counts": {view: len(members) for view, members in views.items()},
            "ahead": len(positions) - first,
            "previous": positions[max(first - size, 0)] if first and size > 0 else None,
            "cards": [
                card(queue, queue.questions[position], author, systems)
                for position in positions[first:][: max(size, 0)]
            ],
        }

    def answer(self, desk: Desk) -> Reply:
        body = _body(_Answers)
        author = author_name(_author(desk, body.author))
        edits = [_edit(desk, each, author) for each in body.answers]
        return self._apply(desk, body.author, Edit.joining(edits))

    def undo(self, desk: Desk) -> Reply:
        body = _body(_Undo)
        if (name := (_author(desk, body.author), body.edit)) not in self._undoings:
            abort(410, "That answer is from before the app was restarted; see Labelled.")
        self._undoings[name](desk.queue)
        del self._undoings[name]
        return {}

    def trial(self, desk: Desk) -> Reply:
        suites, body = _suites(desk), _body(_Trial)
        draft = suites.draft(_question(desk, body.key).item, body.patterns)
        return trial(desk.queue, draft) | {"obstacle": suites.obstacle(draft)}

    def save(self, desk: Desk) -> Reply:
        suites, body = _suites(desk), _body(_Trial)
        draft = suites.draft(_question(desk, body.key).item, body.patterns)
        old, new = suites.versions(draft, desk.queue.items)
        suites.replace(old, new)
        desk.queue.replace_items(new.items)

        def undo(queue: Queue) -> None:
            if not new.is_on_disk():
                abort(410, "The suite has been edited since, so this cannot be undone here.")
            suites.replace(new, old)
            queue.replace_items(old.items)

        return self._undoable(desk, body.author, undo)

    def download(self, desk: Desk) -> Response:
        place = _body(_Place)
        systems = place.systems and desk.own_project
        data = queue_file(desk.queue, place.view, place.filter, place.format, systems)
        return send_file(BytesIO(data), as_attachment=True, download_name=f"queue.{place.format}")

    def upload(self, desk: Desk) -> Reply:
        file, queue = request.files["file"], desk.queue
        name, reviewer = Path(file.filename or "queue"), request.form.get("reviewer", "")
        author = _author(desk, request.form.get("author", "").strip() or reviewer)
        share = None if desk.own_project else queue.by_key
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "queue")
            file.save(path)
            try:
                found = read_answers(path, queue.items, queue.panel.labels, author, name, share)
            except InputError as error:
                if error.path != path:
                    raise
                raise InputError(name, error.line, error.cause) from None
        reply = self._apply(desk, reviewer, found.edit) if found.edit.added else {}
        return reply | {"summary": found.summary, "refused": list(map(str, found.refused))}

    def _apply(self, desk: Desk, author: str, edit: Edit) -> Reply:
        def undo(queue: Queue) -> None:
            if not all(map(queue.panel.labels.holds, edit.added)):
                abort(410, "That label has been changed since, so it stays; see Labelled.")
            queue.apply(edit.undone())

        desk.queue.apply(edit)
        return self._undoable(desk, author, undo)

    def _undoable(self, desk: Desk, author: str, undo: Callable[[Queue], None]) -> Reply:
        self._undoings[_author(desk, author), name := secrets.token_hex(8)] = undo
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

    for name in ("screen", "answer", "undo", "trial", "save", "download", "upload"):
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
        groups=sorted({item.outline for item in desk.queue.items}),
        longest_name=MAX_AUTHOR_LENGTH,
    )


def _asset(name: str) -> Response:
    folder = Path(__file__).with_name("static")
    return send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix))


def _author(desk: Desk, typed: str) -> str:
    return typed if desk.own_project else desk.author


def _suites(desk: Desk) -> Suites:
    return desk.suites or abort(403, "The suites cannot be edited here.")


def _edit(desk: Desk, answer: _Answer, author: str) -> Edit:
    question = _question(desk, answer.key)
    asked = desk.queue.panel.labels, question.item, question.output
    if answer.verdict == "remove":
        return discarding(*asked, author)
    if answer.finding not in ("", *question.findings):
        abort(409, "This output has no such finding; reload the page.")
    note = answer.note or ACCEPTED_GUESS if answer.guessed else answer.note
    return labelling(*asked, answer.verdict, author, note, answer.seen, answer.finding)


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
