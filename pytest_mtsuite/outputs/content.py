"""What the reader of an outputs format is given, and what it gives back."""

import gzip
import io
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import (
    LONE_CR,
    check_line_count,
    check_unpacked_size,
    plain_suffix,
    read_bytes,
    unpacked_limit,
)
from pytest_mtsuite.files.sheets import text_or_workbook
from pytest_mtsuite.suite.recognition import memory_format
from pytest_mtsuite.text import split_lines

SegmentKey = tuple[str, str]
"""A document's id and a segment's."""


@dataclass(frozen=True)
class Content:
    path: Path
    text: str
    count: int | None = None
    """How many sources the outputs are for, where that is known."""
    workbook: bytes | None = None
    """The file itself, if it is one. Its text is then empty."""

    @cached_property
    def suffix(self) -> str:
        """In lower case, and without ``.gz``."""
        return plain_suffix(self.path)


class OutputRow(NamedTuple):
    """One output. It finds its item by ``id``, else ``source`` and ``context``, else ``number``."""

    line: int
    output: str | None
    pair: str = ""
    id: str = ""
    source: str = ""
    number: int | None = None
    """Its place among the sources, from 0."""
    system: str = ""
    """In a file that can hold several."""
    segment: SegmentKey | None = None
    decoder_input: str = ""
    """The source in tokens or subwords, which only resembles the real one."""
    transcript: str | None = None
    """The source as a speech recogniser heard it."""
    context: str = ""
    """Tells apart the items that share a source."""
    unit: str = ""
    """In a PO, XLIFF or TMX file, the id that it would have as an item."""
    tags: Sequence[str] = ()
    """Those that it would have as an item."""
    sample: str = ""
    """Tells apart an item's several outputs."""


OutputsReader = Callable[[Content], list[OutputRow] | None]
"""Gives None for a file in any other format."""


def read_content(path: Path, count: int | None = None) -> Content:
    data = read_bytes(path)
    if data.startswith(b"\x1f\x8b"):
        data = _unpacked(path, data)
    text = text_or_workbook(path, data)
    if isinstance(text, bytes):
        return Content(path, "", count, text)
    if not memory_format(path, text):  # whose units are counted instead
        check_line_count(path, text)
    return Content(path, text, count)


def _unpacked(path: Path, packed: bytes) -> bytes:
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(unpacked_limit(packed) + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(path, None, f"a damaged gzip file: {error}") from None
    check_unpacked_size(path, packed, len(data))
    return data


def lines_in(path: Path, text: str) -> list[str]:
    """For a file of several lines, which must not be taken for one."""
    check_line_count(path, text)
    lines = split_lines(text)
    if len(lines) == 1 and "\r" in text.strip():
        raise InputError(path, 1, LONE_CR)
    return lines
