"""Reading an uploaded file, or finding all of its faults. Nothing here looks at a secret."""

import gzip
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path

from pytest_mtsuite.campaigns.edit_rate import MAX_WORDS
from pytest_mtsuite.campaigns.span_files import MAX_FAULTS, SpanFile, all_faults, read_submission
from pytest_mtsuite.campaigns.span_scores import coverage_faults
from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.files.decoding import decode, plain_suffix
from pytest_mtsuite.outputs import Content, OutputRow
from pytest_mtsuite.outputs.alignment import align_rows
from pytest_mtsuite.outputs.content import read_content
from pytest_mtsuite.outputs.reading import Formats
from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.task import Task
from pytest_mtsuite.text import counted, normalise, visible

MAX_CHARACTERS = 10_000
_MOST_CHARACTERS_REREAD = 30_000_000
_DAMAGED = zipfile.BadZipFile, zlib.error, NotImplementedError, ValueError, OSError, EOFError
_MARKUP = re.compile(r"\s*<")
_ONE_SEGMENT = re.compile(r"(?is)(.*?<seg\b[^>]*>).*(</seg>.*)")


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes


class FaultyFileError(MtsuiteError):
    def __init__(self, name: str, faults: list[InputError]) -> None:
        super().__init__(f"{name} was refused, for {counted(len(faults), 'fault')}")
        self.faults = [
            visible(f"line {fault.line}: " * bool(fault.line) + fault.cause)[:500]
            for fault in sorted(faults, key=lambda fault: fault.line or 0)[:MAX_FAULTS]
        ]


def refuse_oversized(upload: Upload, megabytes: int) -> None:
    """By its unpacked size, if it is a gzip file, a zip file or a workbook."""
    data, size, limit = upload.data, 0, megabytes << 20
    with suppress(*_DAMAGED):  # which is left to the readers, who say how
        if data.startswith(b"\x1f\x8b"):
            size = len(data := gzip.GzipFile(fileobj=BytesIO(data)).read(limit + 1))
        parts = zipfile.ZipFile(BytesIO(data)).filelist
        size = max(size, sum(part.file_size for part in parts))
    if size > limit:
        fault = InputError(Path(upload.name), None, f"unpacks to over {megabytes} MB")
        raise FaultyFileError(upload.name, [fault])


def read_outputs(campaign: Campaign, task: Task, upload: Upload) -> dict[int, OutputRow]:
    """A row for each line of the task that counts."""
    faults: list[InputError] = []
    with _refusing(upload, faults) as path:
        content = replace(_content(path, task, upload.data, faults), path=Path(upload.name))
        rows, unread = _rows_despite_faults(campaign, task, content, faults)
        if not unread:  # else they would be missing for a cause that is listed already
            faults += task.corpus.gaps(path, rows)
        faults += _unusable(task, path, rows)
    return rows


def oddities(task: Task, rows: dict[int, OutputRow]) -> Iterator[str]:
    """Signs of a wrong file, which under an embargo no score would give in time."""
    sources = dict(enumerate(map(normalise, task.corpus.order.sources)))
    outputs = {line: normalise(row.output or "") for line, row in sorted(rows.items())}
    found = {"empty output": [line for line, text in outputs.items() if not text]}
    copies = [line for line, text in outputs.items() if text and text == sources.get(line)]
    if 2 * len(copies) > len(outputs):  # a few are names and numbers
        found["untranslated output"] = copies
    for kind, lines in found.items():
        if lines:
            yield f"It has {counted(len(lines), kind)}, starting at source {lines[0] + 1}."


def read_spans(task: Task, upload: Upload) -> SpanFile:
    """Only the segments of the task's pair."""
    assert task.gold
    faults: list[InputError] = []
    with _refusing(upload, faults) as path:
        file, pair = read_submission(path), task.settings.pair
        faults += [
            InputError(path, f.line, f"{f.path.name}: " * (f.path != path) + f.cause)
            for f in all_faults(file)
        ]
        file = replace(file, segments={k: v for k, v in file.segments.items() if k[0] == pair})
        if pair not in file.unread:
            faults += coverage_faults(file, task.gold, task.excluded, {pair})
        for target, spans, line in file.segments.values():
            if len(target) > MAX_CHARACTERS or len(spans) > MAX_WORDS:
                cause = f"the limits are {MAX_CHARACTERS:,} characters and {MAX_WORDS:,} spans"
                faults.append(InputError(path, line, cause))
    return file


@contextmanager
def _refusing(upload: Upload, faults: list[InputError]) -> Iterator[Path]:
    """The readers take a path. Of the uploader's name it gets a plain suffix, and no more."""
    suffix = plain_suffix(Path(upload.name))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "upload" + suffix * bool(re.fullmatch(r"\.[a-z]{1,8}", suffix)))
        path.write_bytes(upload.data)
        try:
            yield path
        except InputError as error:
            faults.append(error)
    if faults:
        raise FaultyFileError(upload.name, faults)


def _content(path: Path, task: Task, data: bytes, faults: list[InputError]) -> Content:
    try:
        return read_content(path, task.corpus.order.count)
    except InputError as error:
        is_plain = isinstance(error.__cause__, UnicodeDecodeError) and b"\0" not in data
        if not is_plain:
            raise
        for number, line in enumerate(data.split(b"\n", MAX_FAULTS * 100), 1):
            if line.decode(errors="ignore").encode() != line:
                faults.append(InputError(path, number, error.cause))
        path.write_text(decode(data, path, "replace"), "utf-8", newline="")
        return read_content(path, task.corpus.order.count)


def _rows_despite_faults(
    campaign: Campaign, task: Task, content: Content, faults: list[InputError]
) -> tuple[dict[int, OutputRow], int]:
    """A reader stops at its first fault, so that line is blanked and the file is read again."""
    lines, unread = content.text.split("\n"), 0
    while True:
        try:
            return _rows(campaign, task, replace(content, text="\n".join(lines))), unread
        except InputError as error:
            at = (error.line or 0) - 1
            if not 0 <= at < len(lines) or (blank := _blanked(content, lines[at], at)) == lines[at]:
                raise
            faults.append(error)
            lines[at], unread = blank, unread + 1
            if not "".join(lines).strip():
                return {}, unread
            if unread >= MAX_FAULTS // 10 or unread * len(content.text) > _MOST_CHARACTERS_REREAD:
                raise InputError(content.path, error.line, "too many faults to read on") from None


def _blanked(content: Content, line: str, at: int) -> str:
    """Unchanged if the rest of the file could not be read without it."""
    if _MARKUP.match(content.text):
        return found[1] + found[2] if (found := _ONE_SEGMENT.match(line[:MAX_CHARACTERS])) else line
    return line if at == 0 and not line.lstrip().startswith("{") else ""


def _rows(campaign: Campaign, task: Task, content: Content) -> dict[int, OutputRow]:
    rows = Formats(campaign.project.registry.formats.readers).rows_of(content, "")
    is_suite_alone = not (task.settings.sources or task.settings.references)
    if not (is_suite_alone and rows and any(row.id or row.source for row in rows)):
        return task.corpus.rows(content, rows)
    outputs = align_rows(content.path, rows, list(task.lines))
    return {
        line: OutputRow(0, text if isinstance(text := outputs[item.key], str) else None)
        for item, line in task.lines.items()
    }


def _unusable(task: Task, path: Path, rows: dict[int, OutputRow]) -> Iterator[InputError]:
    """What would stop the scoring later, when nobody could be told."""
    references = task.references if "ter" in task.settings.metrics else {}
    for number, row in rows.items():
        output = row.output or ""
        text, cause = output + (row.transcript or ""), ""
        if len(text) > MAX_CHARACTERS:
            cause = f"has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}"
        elif not text.isascii() and re.search("[\ud800-\udfff]", text):
            cause = "has half of a surrogate pair, which is no character"
        elif number in references and len(output) > MAX_WORDS and _too_long_for_ter(task, output):
            cause = f"has more than {MAX_WORDS:,} words, the limit of TER"
        if cause:
            yield InputError(path, row.line, f"the output for source {number + 1} {cause}")


def _too_long_for_ter(task: Task, output: str) -> bool:
    try:
        for condition in task.conditions:
            scoring = replace(task.scoring(condition), metrics=["ter"], paired=False)
            scoring.scores([[output]], [[""]], task.target)
    except MtsuiteError:
        return True
    return False
