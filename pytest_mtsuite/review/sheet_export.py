"""The queue as a spreadsheet, for a linguist who works elsewhere."""

from collections.abc import Sequence

from pytest_mtsuite.files.tables import csv_text
from pytest_mtsuite.files.workbooks import xlsx_bytes
from pytest_mtsuite.judge import Panel
from pytest_mtsuite.review.cards import nearest_known
from pytest_mtsuite.review.queue import Question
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
_IF_ANY = ("description", "context", "systems")


def queue_file(panel: Panel, questions: Sequence[Question], form: str, systems: bool) -> bytes:
    rows = [_row(panel, question, systems) for question in questions]
    header = [name for name in _WIDTHS if name not in _IF_ANY or any(row[name] for row in rows)]
    table = [header, *([row.get(name, "") for name in header] for row in rows)]
    if form == "csv":
        # Without the byte order mark, Excel takes the file for the computer's legacy encoding.
        return csv_text(table).encode("utf-8-sig", errors="backslashreplace")
    widths = [_WIDTHS[name] for name in header]
    return xlsx_bytes(table, widths=widths, choices={header.index("verdict"): ("pass", "fail")})


def _row(panel: Panel, question: Question, systems: bool) -> dict[str, str]:
    item, judgement, output = (
        question.item,
        question.judgement,
        question.item.as_judged(question.output),
    )
    nearest = nearest_known(panel, item, output)
    regression = "regression; " if question.regressed else ""
    texts = ("id", "phenomenon", "context", "source", "category", "pair")
    return {
        **{name: normalise(getattr(item, name)) for name in texts},
        "description": normalise(f"{item.description} {item.note}"),
        "output": output,
        "nearest right": nearest.get("pass", ""),
        "nearest wrong": nearest.get("fail", ""),
        "today": f"{regression}{judgement.verdict}: {judgement.reason}",
        "systems": ", ".join(question.systems) if systems else "",
        "key": str(row_key(item, output)),
    }
