"""Files of sources and of references: plain text, WMT XML or SGML."""

from pathlib import Path

from pytest_mtsuite.errors import InputError, place
from pytest_mtsuite.systems.alignment import Order, without_spare_lines
from pytest_mtsuite.systems.formats import sgml, wmt_xml
from pytest_mtsuite.systems.formats.content import Content, read_content
from pytest_mtsuite.systems.formats.segments import Segment
from pytest_mtsuite.text import split_lines


def read_segments(content: Content) -> list[Segment] | None:
    """None stands for plain text."""
    segments = wmt_xml.read_segments(content)
    return sgml.read_segments(content) if segments is None else segments


def read_sources(path: Path) -> Order:
    content = read_content(path)
    segments = read_segments(content)
    if segments is None:
        keys, texts = [], without_spare_lines(path, split_lines(content.text), 0)
        while texts and not texts[-1].strip():
            texts.pop()
    else:
        sources = [segment for segment in segments if segment.role == "src"]
        keys, texts = [each.key for each in sources], [each.text for each in sources]
    if not texts:
        raise InputError(path, None, "this file has no sources")
    return Order(len(texts), f", but {place(path)} has {len(texts):,}", keys, texts)
