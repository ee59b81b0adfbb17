"""Giving each item its own line of an outputs file, or saying why that cannot be done."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pytest_mtsuite.errors import InputError, place
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.systems.backend import Fault
from pytest_mtsuite.systems.output_rows import OutputRow
from pytest_mtsuite.text import counted, normalise, read_text, split_lines


def align_by_lines(
    path: Path, lines: list[str], items: Sequence[Item]
) -> dict[ItemKey, str | Fault]:
    """Line for line with ``mtsuite export``."""
    lines = _without_spare_lines(path, lines, len(items))
    if len(lines) != len(items):
        cause = (
            f"{counted(len(lines), 'line')} for {counted(len(items), items[0].pair + ' item')}; "
            "translate what `mtsuite export` writes, or give the file of sources"
        )
        raise InputError(path, None, cause)
    return {item.key: line for item, line in zip(items, lines, strict=True)}


def align_by_sources(
    path: Path, lines: list[str], sources_path: Path, items: Sequence[Item]
) -> dict[ItemKey, str | Fault]:
    sources = _without_spare_lines(sources_path, split_lines(read_text(sources_path)), len(lines))
    lines = _without_spare_lines(path, lines, len(sources))
    if len(lines) != len(sources):
        cause = f"{counted(len(lines), 'line')}, but {place(sources_path)} has {len(sources):,}"
        raise InputError(path, None, cause)
    rows = [
        OutputRow(number, output, source=normalise(source))
        for number, (source, output) in enumerate(zip(sources, lines, strict=True), 1)
    ]
    return align_rows(path, rows, items)


def _without_spare_lines(path: Path, lines: list[str], wanted: int) -> list[str]:
    """Editors add blank lines at the end. Any other blank line is an empty output."""
    if len(lines) == 1 and wanted > 1 and "\r" in lines[0]:
        raise InputError(path, 1, "its lines end in a lone CR; save it with LF or CRLF line ends")
    return lines if any(map(str.strip, lines[wanted:])) else lines[:wanted]


def align_rows(
    path: Path, rows: Sequence[OutputRow], items: Sequence[Item]
) -> dict[ItemKey, str | Fault]:
    """By id where a row has one, else by source."""
    by_id: dict[tuple[str, str], list[OutputRow]] = {}
    by_source: dict[tuple[str, str], list[OutputRow]] = {}
    for row in rows:
        (by_id if row.id else by_source).setdefault((row.pair, row.id or row.source), []).append(
            row
        )
    sources = [normalise(item.source) for item in items]
    id_uses = Counter(item.id for item in items)
    source_uses = Counter(zip((item.pair for item in items), sources, strict=True))
    turns: Counter[tuple[str, str]] = Counter()
    missing = Fault(f"{place(path)} has no output for it", missing=True)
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
            output = found[turns[item.pair, source] if in_turn else 0].output
            turns[item.pair, source] += 1
        outputs[item.key] = missing if output is None else output
    return outputs


def _with_id(path: Path, rows: list[OutputRow], source: str, shared: bool) -> str | Fault | None:
    if shared and not rows[0].source:
        raise InputError(
            path, rows[0].line, f"several pairs have the id {rows[0].id!r}; add 'pair'"
        )
    fitting = [row for row in rows if row.source in ("", source)]
    if not fitting:
        stale = f"{place(path, rows[0].line)} translates another source: {rows[0].source}"
        return None if shared else Fault(stale)
    for row in fitting[1:]:
        if row.output != fitting[0].output:
            cause = f"line {fitting[0].line} has another output for the id {row.id!r}"
            raise InputError(path, row.line, cause)
    return fitting[0].output
