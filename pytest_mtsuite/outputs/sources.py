"""Files of sources and of references: plain text, WMT XML or SGML."""

from functools import lru_cache
from pathlib import Path

from pytest_mtsuite.errors import InputError, place
from pytest_mtsuite.outputs.alignment import Order
from pytest_mtsuite.outputs.content import Content, lines_in, read_content
from pytest_mtsuite.outputs.foreign import refuse_records
from pytest_mtsuite.outputs.markup import read_segments
from pytest_mtsuite.outputs.segments import Role, Segment


def read_sources(path: Path) -> Order:
    return _order_of_sources(read_content(path))


@lru_cache(maxsize=8)  # many systems share one file of sources
def _order_of_sources(content: Content) -> Order:
    return order_of(content, read_segments(content), "src")


def order_of(content: Content, segments: list[Segment] | None, role: Role) -> Order:
    """The order of a file's sources, or of its references."""
    by_key = {segment.key: segment.text for segment in segments or () if segment.role == role}
    texts = list(by_key.values())
    if segments is None:
        refuse_records(content)
        texts = lines_in(content.path, content.text)
        while texts and not texts[-1].strip():
            texts.pop()
    if not texts:
        missing = "sources" if role == "src" else "references"
        raise InputError(content.path, None, f"this file has no {missing}")
    mismatch = f", but {place(content.path)} has {len(texts):,}"
    return Order(len(texts), mismatch, tuple(by_key), tuple(texts) if role == "src" else ())
