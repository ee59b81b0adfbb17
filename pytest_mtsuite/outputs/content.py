"""What the reader of an outputs format is given, and what it gives back."""

import gzip
import io
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import (
    LONE_CR,
    MAX_FILE_BYTES,
    check_unpacked_size,
    decode,
    read_bytes,
)
from pytest_mtsuite.text import split_lines

SegmentKey = tuple[str, str]
"""A document's id and a segment's."""


@dataclass(frozen=True)
class Content:
    path: Path
    text: str
    count: int | None = None
    """How many sources the outputs are for, where that is known."""

    @property
    def suffix(self) -> str:
        """In lower case, and without ``.gz``."""
        return Path(self.path.name.lower().removesuffix(".gz")).suffix


class OutputRow(NamedTuple):
    """One output. It finds its item by ``id``, else by ``source``, else by ``number``."""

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


OutputsReader = Callable[[Content], list[OutputRow] | None]
"""Gives None for a file in any other format."""


def read_content(path: Path, count: int | None = None) -> Content:
    data = read_bytes(path)
    if path.suffix.lower() == ".xlsx":
        return Content(path, "", count)  # its reader opens it
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_FILE_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(path, None, f"a damaged gzip file: {error}") from None
        check_unpacked_size(path, len(data))
    return Content(path, decode(data, path), count)


def lines_in(path: Path, text: str) -> list[str]:
    """For a file of several lines, which must not be taken for one."""
    lines = split_lines(text)
    if len(lines) == 1 and "\r" in text.strip():
        raise InputError(path, 1, LONE_CR)
    return lines
