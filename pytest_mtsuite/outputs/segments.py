"""What the campaigns' formats share: sources, references and outputs in numbered documents."""

import html
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.languages import parse_pair
from pytest_mtsuite.outputs.content import OutputRow, SegmentKey
from pytest_mtsuite.suite.item import Item
from pytest_mtsuite.text import one_line

OUR_SET = "pytest-mtsuite"
"""Marks the documents that ``mtsuite export`` wrote, whose ids are those of items."""

Role = Literal["src", "ref", "hyp"]


class Segment(NamedTuple):
    line: int
    role: Role
    author: str
    """A system or a translator."""
    key: SegmentKey
    text: str
    pair: str = ""
    test_suite: str = ""


def pair_of(source: str | None, target: str | None) -> str:
    """Empty unless both are language codes. Files also say ``any`` and ``Chinese``."""
    try:
        codes = [(code or "").replace("-", "_") for code in (source, target)]
        return "" if "any" in codes else parse_pair("-".join(codes))
    except ValueError:
        return ""


def checked(path: Path, segments: list[Segment]) -> list[Segment]:
    seen: dict[tuple[Role, str, SegmentKey], Segment] = {}
    for segment in segments:
        first = seen.setdefault((segment.role, segment.author, segment.key), segment)
        if first is not segment:
            cause = f"line {first.line} has {describe(segment.key)} too"
            raise InputError(path, segment.line, cause)
    return segments


def describe(key: SegmentKey) -> str:
    return f"segment {key[1]}" + (f" of the document {key[0]!r}" if key[0] else "")


def outputs_among(segments: Sequence[Segment]) -> list[OutputRow]:
    sources = {segment.key: segment.text for segment in segments if segment.role == "src"}
    numbers = {key: number for number, key in enumerate(sources)}
    counts: Counter[str] = Counter()
    rows = []
    for line, role, system, key, text, pair, test_suite in segments:
        if role == "hyp":
            id_ = key[0] if test_suite == OUR_SET else ""
            number = numbers.get(key) if sources else counts[system]
            rows.append(OutputRow(line, text, pair, id_, sources.get(key, ""), number, system, key))
            counts[system] += 1
    return rows


def source_language(items: Sequence[Item]) -> str:
    """Of one pair's items, as markup spells it."""
    return items[0].pair.split("-")[0].replace("_", "-")


def escaped_source(item: Item) -> str:
    source = one_line(item.source)
    if found := re.search(r"[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]", source):
        raise item.error(f"XML and SGML cannot hold {found[0]!r}")
    return html.escape(source, quote=False)
