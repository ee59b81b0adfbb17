"""JSON and JSON Lines, with errors that name their line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import syntax_error
from pytest_mtsuite.text import split_lines

_ONE_OBJECT = "each line must hold one JSON object"
JSON_STRING = r'"(?>(?:[^"\\]++|\\.)*)"'
"""A pattern for one, with its quotes."""
Row = dict[str, Any]
to_json = json.JSONEncoder(ensure_ascii=False).encode


def parse_json(path: Path, text: str, **options: Any) -> Any:
    try:
        return json.loads(text, **options)
    except (ValueError, RecursionError) as error:
        raise syntax_error(path, text, getattr(error, "lineno", 1), _not_json(error)) from None


def json_lines(path: Path, text: str) -> Iterator[tuple[int, Row]]:
    """Each object of a JSON Lines text, with its line."""
    for number, line in enumerate(split_lines(text), 1):
        try:
            row = json.loads(line)
        except (ValueError, RecursionError) as error:
            if not line.strip():
                continue
            raise syntax_error(path, text, number, _not_json(error), _ONE_OBJECT) from None
        if not isinstance(row, dict):
            raise InputError(path, number, _ONE_OBJECT)
        yield number, row


def _not_json(error: Exception) -> str:
    cause = "nested too deeply" if isinstance(error, RecursionError) else error
    return f"not valid JSON: {getattr(error, 'msg', cause)}"
