"""The web app's routes. The page keeps its own place in the queue; the labels are on disk."""

import heapq
import secrets
import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from io import BytesIO
from pathlib import Path
from typing import Any, Literal, TypeVar

from flask import Flask, Response, abort, render_template, request, send_file
from werkzeug.exceptions import HTTPException

from pytest_mtsuite.config.schema import from_table
from pytest_mtsuite.errors import InputError, MtsuiteError, unknown
from pytest_mtsuite.files.decoding import MAX_FILE_BYTES
from pytest_mtsuite.labels.label import Edit
from pytest_mtsuite.review.answers import MAX_AUTHOR_LENGTH, author_name, discarding, labelling
from pytest_mtsuite.review.cards import card
from pytest_mtsuite.review.queue import VIEWS, Filter, Question, Queue
from pytest_mtsuite.review.sheet_export import queue_file
from pytest_mtsuite.review.sheet_import import read_answers
from pytest_mtsuite.review.trial import trial

T = TypeVar("T")
Reply = dict[str, Any]

_MOST_GUESSES_ON_A_SCREEN = 12
_HEADERS = {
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
    def __init__(self, queue: Queue) -> None:
        self._queue = queue
        self._edits: dict[str, Edit] = {}

    def screen(self) -> Reply:
        queue, place = self._queue, _body(_Place)
        views = {view: queue.positions(view, place.filter) for view in VIEWS}
        ahead = [position for position in views[place.view] if position >= place.start]
        size = _MOST_GUESSES_ON_A_SCREEN if place.view == "guessed" else 1
        return {
            "counts": {view: len(positions) for view, positions in views.items()},
            "ahead": len(ahead),
            "cards": [
                card(queue, queue.questions[position], place.author, place.systems)
                for position in heapq.nsmallest(size, ahead)
            ],
        }

    def answer(self) -> Reply:
        body = _body(_Answers)
        author, edits = author_name(body.author), []
        for each in body.answers:
            question = self._question(each.key)
            asked = self._queue.panel.labels, question.item, question.output
            if each.verdict == "remove":
                edits.append(discarding(*asked, author))
            else:
                edits.append(labelling(*asked, each.verdict, author, each.note, each.seen))
        return self._apply(Edit.joining(edits))

    def undo(self) -> Reply:
        name = _body(_Undo).edit
        if name not in self._edits:
            abort(410, "That answer is from before the app was restarted; see Labelled.")
        self._queue.apply(self._edits[name].undone())
        del self._edits[name]
        return {}

    def trial(self) -> Reply:
        body = _body(_Trial)
        return trial(self._queue, self._question(body.key).item, body.patterns)

    def download(self) -> Response:
        place, queue = _body(_Place), self._queue
        questions = queue.select(place.view, place.filter)
        data = queue_file(queue.panel, questions, place.format, place.systems)
        return send_file(BytesIO(data), as_attachment=True, download_name=f"queue.{place.format}")

    def upload(self) -> Reply:
        file, queue = request.files["file"], self._queue
        name = Path(file.filename or "queue")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "queue")
            file.save(path)
            try:
                found = read_answers(path, queue.items, queue.panel, request.form["author"], name)
            except InputError as error:
                if error.path != path:
                    raise
                raise InputError(name, error.line, error.cause) from None
        reply = self._apply(found.edit) if found.edit.added else {}
        return reply | {"summary": found.summary, "refused": list(map(str, found.refused))}

    def _question(self, key: str) -> Question:
        if key not in self._queue.by_key:
            abort(409, "This output is no longer in the queue; reload the page.")
        return self._queue.by_key[key]

    def _apply(self, edit: Edit) -> Reply:
        self._queue.apply(edit)
        self._edits[name := secrets.token_hex(8)] = edit
        return {"edit": name}


def make_app(
    queue: Queue, author: str = "", view: str = "undecided", systems: bool = False
) -> Flask:
    app = Flask(__name__)
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=MAX_FILE_BYTES)
    routes, lock = _Routes(queue), threading.Lock()

    def one_at_a_time(route: Callable[[], T]) -> Callable[[], T]:
        @wraps(route)
        def locked() -> T:
            with lock:
                queue.refresh()
                return route()

        return locked

    for name in ("screen", "answer", "undo", "trial", "download", "upload"):
        app.post(f"/api/{name}")(one_at_a_time(getattr(routes, name)))

    @app.get("/")
    def page() -> str:
        return render_template(
            "review.html",
            views=VIEWS,
            pairs=sorted({item.pair for item in queue.items}),
            categories=sorted({item.category for item in queue.items}),
            longest_name=MAX_AUTHOR_LENGTH,
            start={"author": author, "view": view, "systems": systems},
        )

    app.before_request(_refuse_other_sites)
    app.after_request(_with_headers)
    app.register_error_handler(MtsuiteError, lambda error: ({"error": str(error)}, 400))
    app.register_error_handler(HTTPException, lambda e: ({"error": e.description}, e.code))
    return app


def _body(kind: type[T]) -> T:
    if not isinstance(request.json, dict):
        abort(400)
    return from_table(kind, request.json)


def _refuse_other_sites() -> None:
    own = f"http://{request.host}"  # which Flask gives only for a trusted host name
    site = request.headers.get("Sec-Fetch-Site", "none")
    if request.headers.get("Origin", own) != own or site not in ("none", "same-origin"):
        abort(403, "Other sites cannot use the review app. Type its address into the browser.")


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
