"""Label outputs in a browser, or export them as a spreadsheet and import the answers.

An import stores every sound row, and exits with 1 if it refuses another.
"""

import gc
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pytest_mtsuite.cli.judging import add_systems, engine_so_far, items_named
from pytest_mtsuite.cli.pairs import project_for
from pytest_mtsuite.cli.shared import add_options, emit, note
from pytest_mtsuite.errors import InputError, MtsuiteError, place
from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.files.writing import check_replaceable, write_atomically
from pytest_mtsuite.judge import Panel
from pytest_mtsuite.labels.relinking import relinking
from pytest_mtsuite.outputs.content import read_content
from pytest_mtsuite.outputs.records import read_table
from pytest_mtsuite.project import Project
from pytest_mtsuite.results import Result
from pytest_mtsuite.review.answers import author_name
from pytest_mtsuite.review.desk import Desk
from pytest_mtsuite.review.queue import VIEWS, Filter, Queue
from pytest_mtsuite.review.saving import Suites
from pytest_mtsuite.review.sheet_export import FORMATS, queue_file
from pytest_mtsuite.review.sheet_import import read_answers
from pytest_mtsuite.review.sheet_rows import sheet_rows
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.recognition import looks_like_suite
from pytest_mtsuite.text import counted, printable


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_systems(parser, "the stored labels and guesses")
    add_options(parser, "pair", "baseline", "force")
    add("--author", metavar="NAME", default="", help="whose answers these are; the app asks")
    add("--view", choices=VIEWS, default="undecided", help="what to open or to export")
    add("--show-systems", action="store_true", help="say which systems gave each output")
    add("--export", metavar="PATH", help="write the queue as .xlsx or .csv")
    add("--import", dest="answers", metavar="PATH", help="store the answers in such a file")
    add("--relink", action="store_true", help="move labels to the new ids of their items")
    add("--port", type=int, help="where the app listens (default: 8737, or any free port)")
    add("--no-browser", action="store_true", help="only print the app's address")


def run(arguments: Namespace) -> int:
    if (arguments.answers is not None) + (arguments.export is not None) + arguments.relink > 1:
        raise MtsuiteError("the options import, export and relink cannot be used together")
    if arguments.relink:
        return _relink(arguments)
    for name in arguments.systems:
        if _is_sheet(Path(name)):
            cause = "a sheet is no system; store its answers with --import FILE --author NAME"
            raise InputError(Path(name), None, f"{cause}, or name a suite with --suite FILE")
    if arguments.answers is not None:
        return _import(Path(arguments.answers), arguments)
    if arguments.export is not None:
        return _export(Path(arguments.export), arguments)
    return _serve(arguments)


def _is_sheet(path: Path) -> bool:
    """An exported queue would pass for a table of outputs, and a suite would get no good hint."""
    if path.suffix.lower() not in (".csv", ".xlsx") or not path.is_file():
        return False
    with suppress(InputError):
        return bool(sheet_rows(path))
    try:
        read_table(read_content(path))
    except InputError:
        return looks_like_suite(path)
    return False


def _panel(project: Project, items: Sequence[Item]) -> Panel:
    """A label that waits to be relinked must not be replaced as a stale one."""
    panel = project.panel()
    panel.labels.set_aside = project.moved_labels(panel.labels, items)
    return panel


def _queue(project: Project, arguments: Namespace) -> Queue:
    engine, results = engine_so_far(project, arguments)
    systems = {system.name: system for system in engine.systems}

    def keeps_lines(result: Result) -> bool:
        return "\n" in result.item.source and systems[result.system].keeps_lines(result.item.pair)

    queue = Queue(engine.suite, results, _panel(project, engine.suite), keeps_lines)
    if not results:
        if not queue.questions:
            raise MtsuiteError("name the systems to review, as in: mtsuite review ed-nmt")
        note("no system is named, so only outputs with a label or a guess are shown")
    return queue


def _serve(arguments: Namespace) -> int:
    import_extra("flask", "review")
    from pytest_mtsuite.review.server import HOST, listen, make_app, new_token

    if not 0 <= (arguments.port or 0) < 2**16:
        raise MtsuiteError("the option port must be a number up to 65535")
    author = arguments.author and author_name(arguments.author)
    gc.disable()  # nearly all that is built now stays, so looking for garbage only costs time
    try:
        queue = _queue(project := project_for(arguments), arguments)
        gc.freeze()
    finally:
        gc.enable()
    suites = Suites(project.readers, queue.items)
    desk = Desk(queue, author, suites, arguments.view, arguments.show_systems)
    token, ticket = new_token(), new_token()
    server = listen(make_app(desk, token, ticket), arguments.port)
    site = f"http://{HOST}:{server.port}"
    waiting = counted(len(queue.positions("undecided", Filter())), "undecided output")
    emit(
        f"{waiting}. Review them at {site}/{token}/\nEach answer is saved at once. Ctrl+C stops.\n"
    )
    if not arguments.no_browser:
        threading.Thread(target=webbrowser.open, args=[f"{site}/{ticket}"], daemon=True).start()
    server.serve_forever()
    return 0


def _export(path: Path, arguments: Namespace) -> int:
    form = path.suffix.lower().lstrip(".")
    if form not in FORMATS:
        raise InputError(path, None, "a queue is exported as .xlsx or .csv")
    check_replaceable(path, lambda start: _is_blank_queue(path), arguments.force)
    queue = _queue(project_for(arguments), arguments)
    questions = queue.positions(arguments.view, Filter())
    write_atomically(
        path, queue_file(queue, arguments.view, Filter(), form, arguments.show_systems)
    )
    emit(f"{printable(place(path))}: {counted(len(questions), 'output')} to review\n")
    return 0


def _is_blank_queue(path: Path) -> bool:
    try:
        return not any(row.verdict or row.note for row in sheet_rows(path))
    except InputError:
        return False


def _import(path: Path, arguments: Namespace) -> int:
    project = project_for(arguments)
    items = items_named(project, arguments)
    labels = _panel(project, items).labels
    found = read_answers(path, items, labels, arguments.author)
    labels.apply(found.edit)
    for error in found.refused:
        note(str(error))
    emit(f"{printable(found.summary)}\n")
    return 1 if found.refused else 0


def _relink(arguments: Namespace) -> int:
    project = project_for(arguments)
    labels = project.labels()
    moved = project.moved_labels(labels, items_named(project, arguments))
    edit = relinking(labels, moved)
    labels.apply(edit)
    moves = [f"{old.pair} {old.id} -> {moved[old].id}: {old.source}" for old in edit.removed]
    lines = [*dict.fromkeys(moves), f"{counted(len(edit.removed), 'label')} moved"]
    if left := len(moved) - len(edit.removed):
        lines.append(f"{left:,} stay, as their author gave two verdicts; `mtsuite lint` names them")
    emit("".join(f"{printable(line)}\n" for line in lines))
    return 0
