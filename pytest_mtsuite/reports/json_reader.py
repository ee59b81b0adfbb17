"""Reading a JSON report back, with the verdicts that it holds."""

import re
from pathlib import Path
from typing import Any, get_args

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import read_bytes, read_text
from pytest_mtsuite.files.json_text import Row, parse_json
from pytest_mtsuite.files.store import Schema, check_format
from pytest_mtsuite.judge import Judgement, Span, Verdict
from pytest_mtsuite.results import Result, Run
from pytest_mtsuite.results.compare.merging import EarlierRun
from pytest_mtsuite.suite import Item, make_item

MAX_REPORT_BYTES = 4 * 2**30
"""Many systems on a large suite give a report that is larger than any of its inputs."""

_KEYS = re.compile(rb'"(results|suite_hash)"\s*:')
_ITEM_KEYS = ("pair", "id", "source", "category", "phenomenon")
_SCHEMA = Schema(
    "report",
    key=("system", "pair", "id"),
    required=("system", *_ITEM_KEYS, "verdict", "reason"),
    choices={"verdict": get_args(Verdict)},
)


def is_report(path: Path) -> bool:
    """A .json file may also be an outputs file, with an object on each line."""
    named_so = path.suffix.lower() == ".json" and path.is_file()
    return named_so and _KEYS.search(read_bytes(path, MAX_REPORT_BYTES)) is not None


def read_report(path: Path) -> Run:
    document = _document(path)
    items: dict[tuple[str, ...], Item] = {}
    results: dict[tuple[str, ...], Result] = {}
    for section in ("results", "skipped"):
        for number, row in enumerate(document.get(section, []), 1):
            try:
                result = _result(row, items, path)
                if results.setdefault(_SCHEMA.key_of(row), result) is not result:
                    raise ValueError("an earlier entry has this system and item too")
            except (ValueError, InputError) as error:
                cause = error.cause if isinstance(error, InputError) else error
                raise InputError(path, None, f"entry {number} of {section!r}: {cause}") from None
    if not results:
        raise InputError(path, None, "this report has no results")
    listed = [entry for entry in document.get("systems", []) if isinstance(entry, dict)]
    described = {str(entry.get("name")): str(entry.get("description", "")) for entry in listed}
    systems = {name: described.get(name, "") for name, *_ in results}
    # The hash goes into the signature line of every format, where it must be a plain word.
    suite_hash = re.sub(r"[^0-9a-z+]", "", str(document.get("suite_hash", ""))) or "unknown"
    return EarlierRun(systems, list(results.values()), suite_hashes=(suite_hash,))


def _document(path: Path) -> dict[str, Any]:
    document = parse_json(path, read_text(path, MAX_REPORT_BYTES))
    if not isinstance(document, dict) or "results" not in document:
        raise InputError(path, 1, "this is not a JSON report: it has no 'results'")
    check_format(path, 1, document.get("format"))
    for key in ("results", "skipped", "systems"):
        if not isinstance(document.get(key, []), list):
            raise InputError(path, None, f"{key!r} must be a list")
    return document


def _result(row: Row, items: dict[tuple[str, ...], Item], path: Path) -> Result:
    if fault := _SCHEMA.fault_in(row) if isinstance(row, dict) else "must be an object":
        raise ValueError(fault)
    output, verdict, guess = row.get("output"), row["verdict"], row.get("suggested")
    if not isinstance(output, str) and (output is not None or verdict not in ("error", "skipped")):
        raise ValueError("'output' is missing, or is not text")
    if guess not in (None, "pass", "fail"):
        raise ValueError("'suggested' must be pass or fail")
    fields = tuple([row[key] for key in _ITEM_KEYS])
    if fields not in items:
        rest = {key: row[key] for key in ("context", "ignore_case") if key in row}
        items[fields] = make_item(dict(zip(_ITEM_KEYS, fields, strict=True)) | rest, path, 1)
    judgement = Judgement(verdict, row["reason"], _spans(row.get("spans", [])), suggested=guess)
    return Result(row["system"], items[fields], None if verdict == "skipped" else output, judgement)


def _spans(spans: object) -> tuple[Span, ...]:
    found = []
    for span in spans if isinstance(spans, list) else [spans]:
        match span:
            case [int(start), int(end), "positive" | "negative" as kind] if 0 <= start <= end:
                found.append(Span(start, end, kind))
            case _:
                raise ValueError("a span must be a start, an end, and positive or negative")
    return tuple(found)
