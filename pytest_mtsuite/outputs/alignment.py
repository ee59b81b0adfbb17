"""Giving each item its own line of an outputs file, or saying why that cannot be done."""

import html
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_mtsuite.errors import InputError, place
from pytest_mtsuite.outputs.content import Content, OutputRow, SegmentKey, lines_in
from pytest_mtsuite.outputs.fault import Fault
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.text import counted, normalise, split_lines

_LEAST_RESEMBLANCE = 60


@dataclass(frozen=True)
class Order:
    """What outputs that do not name their items are in line with."""

    count: int
    mismatch: str
    """The end of the message for a file of another length."""
    segments: Sequence[SegmentKey] = ()
    sources: Sequence[str] = ()


def in_order(content: Content, rows: Sequence[OutputRow] | None, order: Order) -> list[OutputRow]:
    """A row for each place in the order. Without ``rows`` the content is plain text."""
    if rows is None:
        text = content.text
        lines = lines_in(content.path, text) if order.count > 1 else split_lines(text)
        # Editors add blank lines at the end. Any other blank line is an empty output.
        lines = lines if any(map(str.strip, lines[order.count :])) else lines[: order.count]
        if len(lines) != order.count:
            raise InputError(content.path, None, counted(len(lines), "line") + order.mismatch)
        return [OutputRow(number, line) for number, line in enumerate(lines, 1)]
    gap = OutputRow(0, None)
    if order.segments and all(row.segment for row in rows):
        by_segment = {row.segment: row for row in rows}
        if not by_segment.keys().isdisjoint(order.segments):
            return [by_segment.get(segment, gap) for segment in order.segments]
    by_number = {row.number: row for row in rows if row.number is not None}
    if len(by_number) < len(rows):
        raise InputError(content.path, None, "its outputs have no order to align them by")
    size = max(by_number) + 1
    can_be_checked = bool(order.sources) and any(row.decoder_input for row in rows)
    if size > order.count or (size < order.count and not can_be_checked):
        raise InputError(content.path, None, counted(size, "output") + order.mismatch)
    for number, row in by_number.items() if can_be_checked else ():
        if not _resembles(row.decoder_input, order.sources[number]):
            cause = f"this translates {row.decoder_input!r}, not {order.sources[number]!r}"
            raise InputError(content.path, row.line, cause)
    return [by_number.get(number, gap) for number in range(order.count)]


def _resembles(decoder_input: str, source: str) -> bool:
    from rapidfuzz.fuzz import partial_ratio

    texts = html.unescape(decoder_input), normalise(source)
    letters = ["".join(filter(str.isalnum, text.casefold())) for text in texts]
    if "<unk>" in decoder_input or not all(letters):
        return True
    return partial_ratio(*letters) >= _LEAST_RESEMBLANCE


def align_rows(
    path: Path, rows: Sequence[OutputRow], items: Sequence[Item], first_wins: bool = False
) -> dict[ItemKey, str | Fault]:
    """By id where a row has one, else by source.

    ``first_wins`` is for a test set, which may hold a source more often than the suite does.
    """
    by_id: dict[tuple[str, str], list[OutputRow]] = {}
    by_source: dict[tuple[str, str], list[OutputRow]] = {}
    for row in rows:
        name = row.pair, normalise(row.id or row.source)
        (by_id if row.id else by_source).setdefault(name, []).append(row)
    sources = [normalise(item.source) for item in items]
    id_uses = Counter(item.id for item in items)
    source_uses = Counter(zip((item.pair for item in items), sources, strict=True))
    turns: Counter[tuple[str, str]] = Counter()
    missing = Fault.missing_from(place(path))
    outputs: dict[ItemKey, str | Fault] = {}
    for item, source in zip(items, sources, strict=True):
        output: str | Fault | None = None
        if found := by_id.get(item.key) or by_id.get(("", item.id)):
            output = _with_id(
                path, found, source, shared=id_uses[item.id] > 1 and not found[0].pair
            )
        elif found := by_source.get((item.pair, source)) or by_source.get(("", source)):
            # Items that share a source take its rows in turn, if each can have its own.
            in_turn = len(found) == source_uses[item.pair, source]
            if not (in_turn or first_wins):
                _refuse_conflict(path, found, f"the source {source!r}")
            output = found[turns[item.pair, source] if in_turn else 0].output
            turns[item.pair, source] += 1
        outputs[item.key] = missing if output is None else output
    return outputs


def _with_id(path: Path, rows: list[OutputRow], source: str, shared: bool) -> str | Fault | None:
    if shared and not rows[0].source:
        raise InputError(
            path, rows[0].line, f"several pairs have the id {rows[0].id!r}; add 'pair'"
        )
    fitting = [row for row in rows if normalise(row.source) in ("", source)]
    if not fitting:
        stale = f"{place(path, rows[0].line)} translates another source: {rows[0].source}"
        return None if shared else Fault(stale)
    _refuse_conflict(path, fitting, f"the id {fitting[0].id!r}")
    return fitting[0].output


def _refuse_conflict(path: Path, rows: list[OutputRow], what: str) -> None:
    for row in rows[1:]:
        if row.output != rows[0].output:
            raise InputError(path, row.line, f"line {rows[0].line} has another output for {what}")
