"""Answers from a spreadsheet. A row counts only if it still shows what its key stands for."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.files.tables import unguarded
from pytest_mtsuite.labels import Labels
from pytest_mtsuite.labels.label import Edit
from pytest_mtsuite.labels.relinking import by_source
from pytest_mtsuite.review.answers import ACCEPTED_GUESS, Vote, author_name, by_author, labelling
from pytest_mtsuite.review.queue import sentence_key
from pytest_mtsuite.review.row_keys import RowKey, item_key, parse_key, tests_quotes, without_quotes
from pytest_mtsuite.review.sheet_rows import SheetRow, sheet_rows
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import counted, normalise

_MIXED_UP = "it was edited, or only some columns were sorted"
_NO_AUTHOR = (
    "it does not say whose answers these are; give --author NAME (in the app, fill in the name), "
    "or write the name in one cell of the author column"
)
_NO_ITEM = "the suites do not have this row's item"
_NOTE_ALONE = "with a note but no answer, which you must read in the sheet"
_GARBLED = re.compile("[ÃÂÐÑØÙ][\x80-\xbf]|â€|\ufffd")


@dataclass(frozen=True)
class Answers:
    edit: Edit
    summary: str
    refused: list[InputError]


class _Answer(NamedTuple):
    row: SheetRow
    key: RowKey
    item: Item
    output: str
    verdict: Vote
    author: str


def read_answers(
    path: Path,
    items: Sequence[Item],
    labels: Labels,
    author: str = "",
    name: Path | None = None,
    share: Container[str] | None = None,
) -> Answers:
    """``name`` is the file's own, where ``path`` is a copy.

    With a ``share`` of sentences' keys, all answers are the ``author``'s, and must be on those.
    """
    name, rows = name or path, sheet_rows(path)
    if share is not None:
        rows = [row._replace(author="") for row in rows]
    matcher, tally = _Matcher(items, rows), Counter[str]()
    named = {normalise(row.author).casefold(): row.author for row in rows if row.author.strip()}
    usual = (
        next(iter(named.values())) if len(named) == 1 else author.strip() and author_name(author)
    )
    if not (usual or named) and any(row.verdict.strip() for row in rows):
        raise InputError(name, None, _NO_AUTHOR)
    faults: list[tuple[SheetRow, str]] = []
    answers: dict[tuple[Item, str, str, str], list[_Answer]] = defaultdict(list)
    for row in rows:
        try:
            if (verdict := row.vote()) is None:
                tally[_NOTE_ALONE if row.note.strip() else "without an answer"] += 1
                continue
            key, item, output = matcher.match(row)
            if share is not None and sentence_key(item, output) not in share:
                raise MtsuiteError("this output is not in your share of the queue")
            who = author_name(row.author.strip() or usual)
        except MtsuiteError as error:
            faults.append((row, str(error)))
            continue
        answer = _Answer(row, key, item, output, verdict, who)
        answers[item, item.comparable(output), key.finding, who.casefold()].append(answer)

    if len(faults) > 1 and not answers and all(cause.startswith(_NO_ITEM) for _, cause in faults):
        raise InputError(name, None, "the suites have none of its items; name yours with --suite")
    edits = []
    for alike in answers.values():
        try:
            edits.append(_edit(labels, alike, tally))
        except MtsuiteError as error:
            faults += [(each.row, str(error)) for each in alike]
    tally["refused"] = len(faults)
    refused = [row.error(name, cause) for row, cause in sorted(faults)]
    joined = Edit.joining(edits)
    return Answers(joined, _summary(joined, tally), refused)


def _edit(labels: Labels, alike: Sequence[_Answer], tally: Counter[str]) -> Edit:
    """From one author's rows on one question."""
    if len({each.verdict for each in alike}) > 1:
        raise MtsuiteError("another row gives this sentence the opposite verdict")
    row, key, item, output, verdict, who = max(alike, key=lambda each: len(each.row.note))
    note, earlier = unguarded(row.note).strip(), labels.on(item, output, key.finding)
    own = by_author(earlier, item, who)
    if [label.verdict for label in own] == [verdict] and note in ("", own[0].note):
        if not (own[0].note == ACCEPTED_GUESS and key.may_replace(own[0])):
            tally["already stored"] += 1
            return Edit()
    elif not all(map(key.may_replace, own)):
        raise MtsuiteError(f"{who} has given a newer answer, {own[0].verdict}, which stays")
    traces = by_author(labels.withdrawn(item, output, key.finding), item, who)
    if not own and not all(map(key.may_replace, traces)):
        raise MtsuiteError(f"{who} has since removed this label; to give one again, export anew")
    edit = labelling(labels, item, output, verdict, who, note or None, finding=key.finding)
    added = structs.replace(edit.added[0], sheet_row=key.mark)
    tally["changed from an earlier answer"] += any(label.verdict != verdict for label in own)
    tally["in disagreement with another author"] += any(
        label.verdict != verdict and label not in edit.removed and not label.is_overruled_by(added)
        for label in earlier
    )
    return Edit((added,), edit.removed)


def _summary(edit: Edit, tally: Counter[str]) -> str:
    stored = f"{counted(len(edit.added), 'label')} stored"
    if edit.added:
        authors = ", ".join(sorted({label.author for label in edit.added}))
        votes = Counter((bool(label.finding), label.verdict) for label in edit.added)
        kinds = [
            f"{votes[on_finding, 'pass']:,} {yes}, {votes[on_finding, 'fail']:,} {no}"
            for on_finding, yes, no in ((False, "pass", "fail"), (True, "dismissed", "kept"))
            if votes[on_finding, "pass"] or votes[on_finding, "fail"]
        ]
        stored += f" for {authors} ({', '.join(kinds)})"
    return "; ".join([stored, *(f"{n:,} {what}" for what, n in sorted(tally.items()) if n)])


def _shows(cell: str, text: str) -> bool:
    return without_quotes(cell) == without_quotes(text)


def _why_changed(cell: str, usually: str) -> str:
    garbled = "its letters are garbled; open the CSV file as UTF-8, or work in XLSX"
    return garbled if _GARBLED.search(cell) else usually


class _Matcher:
    def __init__(self, items: Sequence[Item], rows: Sequence[SheetRow]) -> None:
        self._by_key = {item_key(item.key): item for item in items}
        self._by_source = by_source(items)
        self._by_id = {item.key: item for item in items}
        self._lookalikes: dict[tuple[str, str], set[str]] = defaultdict(set)
        for row in rows:
            if key := parse_key(row.key):
                self._lookalikes[key.item, without_quotes(row.output)].add(key.sentence)

    def match(self, row: SheetRow) -> tuple[RowKey, Item, str]:
        if (key := parse_key(row.key)) is None:
            raise MtsuiteError(f"the key {row.key!r} is not as it was exported")
        known = self._by_key.get(key.item)
        renumbered = self._renumbered(row, key.item, known)
        item = renumbered or known
        if item is None:
            raise MtsuiteError(f"{_NO_ITEM} ({row.id or row.key})")
        inputs = ("source", row.source, item.source), ("context", row.context, item.context)
        for column, cell, text in inputs:
            if cell is not None and not _shows(cell, text):
                why = _why_changed(cell, f"the item has changed, {_MIXED_UP}")
                raise MtsuiteError(f"this is not {item.id}'s {column}: {why}")
        if self._names_a_twin(row, item):
            raise MtsuiteError(f"the key is that of {item.id}, not of {row.id}: {_MIXED_UP}")
        as_exported = replace(item, id=row.id.strip()) if renumbered else item
        if (output := key.sentence_in(row.output, as_exported)) is None:
            why = _why_changed(row.output, _MIXED_UP)
            raise MtsuiteError(f"this is not the output that was exported: {why}")
        if output not in map(item.as_judged, (row.output, unguarded(row.output))) and (
            tests_quotes(item) or len(self._lookalikes[key.item, without_quotes(output)]) > 1
        ):
            raise MtsuiteError(f"the quotation marks were changed, and they matter here: {output}")
        return key, item, output

    def _renumbered(self, row: SheetRow, key: str, known: Item | None) -> Item | None:
        """The item that had the row's id when it was exported, if it has another now."""
        pair, source = row.pair.strip(), normalise(unguarded(row.source or ""))
        if (known and known.has_input(source)) or item_key((pair, row.id.strip())) != key:
            return None
        item = self._by_source.get((pair, source))
        return item if item and item.phenomenon == normalise(unguarded(row.phenomenon)) else None

    def _names_a_twin(self, row: SheetRow, item: Item) -> bool:
        """Spreadsheets mangle ids, so an id counts only against an item with the same source."""
        other = self._by_id.get((item.pair, row.id.strip()), item)
        return other.id.lstrip("0") != item.id.lstrip("0") and _shows(other.source, item.source)
