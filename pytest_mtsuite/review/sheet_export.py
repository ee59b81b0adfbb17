"""The queue as a spreadsheet, for a linguist who works elsewhere."""

from pytest_mtsuite.files.tables import csv_text
from pytest_mtsuite.files.workbooks import xlsx_bytes
from pytest_mtsuite.review.cards import nearest_known
from pytest_mtsuite.review.queue import Filter, Question, Queue
from pytest_mtsuite.review.row_keys import row_key
from pytest_mtsuite.text import normalise

FORMATS = ("xlsx", "csv")

_WIDTHS = {
    "id": 15,
    "phenomenon": 18,
    "description": 32,
    "context": 30,
    "source": 38,
    "output": 38,
    "finding": 38,
    "verdict": 9,
    "note": 20,
    "author": 14,
    "nearest right": 38,
    "nearest wrong": 38,
    "today": 30,
    "systems": 20,
    "category": 18,
    "pair": 8,
    "key": 32,
}
_IF_ANY = ("description", "context", "finding", "systems")
_ON_FINDINGS = ("findings", "dismissed")


def queue_file(queue: Queue, view: str, chosen: Filter, form: str, systems: bool) -> bytes:
    """In a view of findings, each finding has a row."""
    rows = [
        _row(queue, question, check, systems)
        for question in queue.select(view, chosen)
        for check in _checks_asked(queue, question, view)
    ]
    header = [name for name in _WIDTHS if name not in _IF_ANY or any(row[name] for row in rows)]
    table = [header, *([row.get(name, "") for name in header] for row in rows)]
    if form == "csv":
        # Without the byte order mark, Excel takes the file for the computer's legacy encoding.
        return csv_text(table).encode("utf-8-sig", errors="backslashreplace")
    widths = [_WIDTHS[name] for name in header]
    answers = ("dismiss", "keep") if view in _ON_FINDINGS else ("pass", "fail")
    return xlsx_bytes(table, widths=widths, choices={header.index("verdict"): answers})


def _checks_asked(queue: Queue, question: Question, view: str) -> list[str]:
    if view not in _ON_FINDINGS:
        return [""]
    wanted = view == "dismissed"
    return [each for each in question.findings if queue.is_dismissed(question, each) == wanted]


def _row(queue: Queue, question: Question, check: str, systems: bool) -> dict[str, str]:
    item, judgement, labels = question.item, question.judgement, queue.panel.labels
    output = item.as_judged(question.output)
    known = [*labels.on(item, output, check), *labels.withdrawn(item, output, check)]
    nearest = nearest_known(queue.panel, item, output)
    regression = "regression; " if question.regressed else ""
    texts = ("id", "phenomenon", "context", "source", "category", "pair")
    return {
        **{name: normalise(getattr(item, name)) for name in texts},
        "description": normalise(f"{item.description} {item.note}"),
        "output": output,
        "finding": check and f"{check}: {question.findings[check][0].reason}",
        "nearest right": nearest.get("pass", ""),
        "nearest wrong": nearest.get("fail", ""),
        "today": f"{regression}{judgement.verdict}: {judgement.reason}",
        "systems": ", ".join(question.systems) if systems else "",
        "key": str(row_key(item, output, check, known)),
    }
