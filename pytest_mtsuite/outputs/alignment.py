"""Giving each item its own line of an outputs file, or saying why that cannot be done."""

import html
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pytest_mtsuite.errors import InputError, place
from pytest_mtsuite.outputs.content import Content, OutputRow, SegmentKey, lines_in
from pytest_mtsuite.outputs.fault import Fault
from pytest_mtsuite.outputs.foreign import refuse_records
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.suite.twins import unit_id
from pytest_mtsuite.text import counted, normalise, split_lines

_LEAST_RESEMBLANCE = 60

_Joined = list[tuple[list[Item], list[OutputRow]]]
"""Of the items and rows that share a source, those that belong together."""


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
        refuse_records(content)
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
    """By id where a row has one, else by source and context.

    ``first_wins`` is for a test set, which may hold a source more often than the suite does.
    """
    outputs, rows = _by_unit(path, rows, items)
    by_id = grouped((row for row in rows if row.id), lambda row: (row.pair, normalise(row.id)))
    unnamed = [row for row in rows if not row.id]
    by_source = grouped(unnamed, lambda row: (row.pair, normalise(row.source)))
    id_uses = Counter(item.id for item in items)
    for item in items:
        if found := by_id.get(item.key) or by_id.get(("", item.id)):
            shared = id_uses[item.id] > 1 and not found[0].pair
            outputs[item.key] = _with_id(path, found, item, shared)
    as_exported = first_wins and [normalise(row.source) for row in rows] == [
        normalise(item.source) for item in items
    ]
    has_contexts = any(row.context for row in rows)
    others = (item for item in items if item.key not in outputs)
    for (pair, source), twins in grouped(others, lambda i: (i.pair, normalise(i.source))).items():
        if found := by_source.get((pair, source)) or by_source.get(("", source)):
            joined = [(twins, found)]
            if any(item.context for item in twins) and not as_exported:
                joined = _by_context(twins, found) if has_contexts else _blind(path, twins, found)
            for group, own in joined:
                outputs |= _in_turn(path, group, own, first_wins)
    missing = Fault.missing_from(place(path))
    return {i.key: missing if (text := outputs.get(i.key)) is None else text for i in items}


def align_lines(
    path: Path, rows: Sequence[OutputRow], sources: Sequence[str], items: Sequence[Item]
) -> dict[ItemKey, str | Fault]:
    """For rows that are in line with a test set's sources."""
    if any(item.context for item in items):  # only then do the outputs bear on the alignment
        joined = zip(rows, sources, strict=True)
        rows = [OutputRow(row.line, row.output, source=source) for row, source in joined]
        return align_rows(path, rows, items, first_wins=True)
    missing = Fault.missing_from(place(path))
    return {
        key: missing if at is None or (output := rows[at].output) is None else output
        for key, at in _places(tuple(sources), tuple(items)).items()
    }


@lru_cache(maxsize=8)
def _places(sources: tuple[str, ...], items: tuple[Item, ...]) -> dict[ItemKey, int | None]:
    """Many systems share one file of sources."""
    rows = [OutputRow(at, str(at), source=source) for at, source in enumerate(sources)]
    found = align_rows(Path(), rows, items, first_wins=True)
    return {key: int(at) if isinstance(at, str) else None for key, at in found.items()}


def _by_unit(
    path: Path, rows: Sequence[OutputRow], items: Sequence[Item]
) -> tuple[dict[ItemKey, str | Fault | None], Sequence[OutputRow]]:
    """The outputs of items that were made from the same units, and the rows that are left."""
    outputs: dict[ItemKey, str | Fault | None] = {}
    if not (by_unit := grouped((row for row in rows if row.unit), lambda r: (r.pair, r.unit))):
        return outputs, rows
    used: set[OutputRow] = set()
    for (pair, unit), twins in grouped(items, lambda item: (item.pair, unit_id(item))).items():
        if found := by_unit.get((pair, unit)) or by_unit.get(("", unit)):
            outputs |= _in_turn(path, twins, found, first_wins=True)
            used.update(found)
    return outputs, [row for row in rows if row not in used]


def _by_context(twins: list[Item], rows: list[OutputRow]) -> _Joined:
    by_context = grouped(rows, lambda row: normalise(row.context))
    groups = grouped(twins, lambda item: normalise(item.context))
    return [(group, by_context.get(context, [])) for context, group in groups.items()]


def _blind(path: Path, twins: list[Item], rows: list[OutputRow]) -> _Joined:
    """Rows that give no context can serve several contexts only if they agree."""
    if len({normalise(item.context) for item in twins}) > 1 and len({r.output for r in rows}) > 1:
        cause = (
            f"{len(twins):,} items have the source {rows[0].source!r} and differ in context, and "
            "their outputs cannot be told apart; give each row its 'context' or 'id', "
            "or translate just what `mtsuite export` writes"
        )
        raise InputError(path, rows[0].line, cause)
    return [(twins, rows)]


def _in_turn(
    path: Path, twins: list[Item], rows: list[OutputRow], first_wins: bool
) -> dict[ItemKey, str | Fault | None]:
    """Items with the same input take its rows in turn, if each can have its own."""
    if not rows:
        fault = Fault(f"{place(path)} has its source only with another context", "missing")
        return {item.key: fault for item in twins}
    if len(rows) != len(twins):
        if not first_wins:
            _refuse_conflict(path, rows, f"the source {normalise(rows[0].source)!r}")
        rows = rows[:1] * len(twins)
    return {item.key: row.output for item, row in zip(twins, rows, strict=True)}


def _with_id(path: Path, rows: list[OutputRow], item: Item, shared: bool) -> str | Fault | None:
    if shared and not rows[0].source:
        raise InputError(
            path, rows[0].line, f"several pairs have the id {rows[0].id!r}; add 'pair'"
        )
    for key in ("source", "context"):
        fitting = [row for row in rows if _fits(getattr(row, key), getattr(item, key))]
        if not fitting:
            stale = f"{place(path, rows[0].line)} translates another {key}: {getattr(rows[0], key)}"
            return None if shared else Fault(stale)
        rows = fitting
    _refuse_conflict(path, rows, f"the id {rows[0].id!r}")
    return rows[0].output


def _fits(stated: str, wanted: str) -> bool:
    """Either side may leave its source or context out."""
    return not stated or normalise(stated) in ("", normalise(wanted)) or not normalise(wanted)


def _refuse_conflict(path: Path, rows: list[OutputRow], what: str) -> None:
    for row in rows[1:]:
        if row.output != rows[0].output:
            raise InputError(path, row.line, f"line {rows[0].line} has another output for {what}")
