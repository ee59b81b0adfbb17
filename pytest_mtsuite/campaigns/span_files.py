"""The error-span files of WMT23's quality-estimation task: reading, checking and writing."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import check_unpacked_size, decode, read_bytes, read_text
from pytest_mtsuite.files.tables import MAX_COLUMNS
from pytest_mtsuite.outputs.content import lines_in
from pytest_mtsuite.text import counted

SEVERITIES = ("minor", "major")
METADATA = "metadata.txt"
PREDICTIONS = "predictions.txt"
MAX_FAULTS = 1000

_HEADER = ("the disk footprint in bytes", "the number of parameters", "the number of models")
_COLUMNS = "pair, method, segment number, target, starts, ends, severities"
_CLEAN = ["-1", "-1", "no-error"]
_NUMBER = re.compile(r"[0-9]{1,30}")

SegmentId = tuple[str, int]


class ErrorSpan(NamedTuple):
    start: int
    end: int
    severity: str


class Annotation(NamedTuple):
    target: str
    spans: Sequence[ErrorSpan]
    line: int = 0


@dataclass(frozen=True)
class SpanFile:
    path: Path
    segments: dict[SegmentId, Annotation] = field(default_factory=dict)
    faults: list[InputError] = field(default_factory=list)
    """What keeps it from being scored."""
    unread: set[str] = field(default_factory=set)
    """The pairs that have a line with such a fault."""


def read_gold(path: Path) -> SpanFile:
    file, lines = SpanFile(path), lines_in(path, read_text(path))
    if lines and re.match(r"[^\t]*\t[^\t]*\t\d+\t", lines[0]):
        file.faults.append(InputError(path, 1, "the gold file starts with one header line"))
    _add_segments(file, lines, 1)
    return file


def read_submission(path: Path) -> SpanFile:
    """A zip file, or the predictions alone."""
    data, faults = read_bytes(path), []
    if data.startswith(b"PK") or path.suffix.lower() == ".zip":
        members = _unzipped(path, data)
        faults = list(_metadata_faults(path, members.pop(METADATA, None)))
        if len(members) != 1 or "/" in next(iter(members)):
            found = ", ".join(members) or "nothing"
            cause = f"expected one file of predictions beside {METADATA}, in no folder, not {found}"
            return SpanFile(path, faults=[*faults, InputError(path, None, cause)])
        [(name, data)] = members.items()
        path /= name
    file, lines = SpanFile(path, faults=faults), lines_in(path, decode(data, path))
    header = [line for line in lines[: len(_HEADER)] if "\t" not in line.strip()]
    for number, meaning in enumerate(_HEADER, 1):
        if number > len(header) or not _NUMBER.fullmatch(header[number - 1].strip()):
            faults.append(InputError(path, number, f"expected {meaning}, as a whole number"))
    _add_segments(file, lines, len(header))
    return file


def _unzipped(path: Path, data: bytes) -> dict[str, bytes]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = [p for p in archive.filelist if not p.is_dir() and "__MACOSX/" not in p.filename]
        check_unpacked_size(path, data, sum(part.file_size for part in parts))
        return {part.filename: archive.open(part).read(part.file_size) for part in parts}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise InputError(path, None, f"not a readable zip file: {error}") from None


def _metadata_faults(path: Path, data: bytes | None) -> Iterator[InputError]:
    if data is None:
        yield InputError(path, None, f"has no {METADATA}")
        return
    path /= METADATA
    filled = [n for n, line in enumerate(lines_in(path, decode(data, path)), 1) if line.strip()]
    if len(filled) != 2:
        line = filled[2] if len(filled) > 2 else max(filled, default=0) + 1
        yield InputError(path, line, "expected two lines: the team, and a description")


def _add_segments(file: SpanFile, lines: list[str], header_size: int) -> None:
    for number, line in enumerate(lines[header_size:], header_size + 1):
        if not line.strip():
            continue
        cells = line.rstrip().split("\t", MAX_COLUMNS)
        try:
            id_, spans = _segment(cells)
            first = file.segments.setdefault(id_, Annotation(cells[3], spans, number))
            if first.line != number:
                raise ValueError(f"line {first.line} has the {id_[0]} segment {id_[1]} too")
        except ValueError as error:
            file.faults.append(InputError(file.path, number, str(error)))
            file.unread.add(cells[0])
        if len(file.faults) >= MAX_FAULTS:
            file.faults.append(InputError(file.path, number, "too many faults to read on"))
            break
    if not file.segments and not file.unread:
        file.faults.append(InputError(file.path, None, "has no segments"))


def _segment(cells: list[str]) -> tuple[SegmentId, list[ErrorSpan]]:
    if len(cells) != 7:
        raise ValueError(f"{counted(len(cells), 'cell')}, where 7 belong between tabs: {_COLUMNS}")
    pair, method, number = (cell.strip() for cell in cells[:3])
    if not re.fullmatch(r"[a-z]{2,3}(_\w+)?-[a-z]{2,3}(_\w+)?", pair):
        raise ValueError(f"{pair!r} is not a language pair such as en-de")
    if not method:
        raise ValueError("the method has no name")
    if not _NUMBER.fullmatch(number):
        raise ValueError(f"the segment number {number!r} is not a whole number from 0")
    return (pair, int(number)), _spans(cells[4:])


def _spans(cells: list[str]) -> list[ErrorSpan]:
    if [cell.strip() for cell in cells] == _CLEAN:
        return []
    starts, ends, severities = map(str.split, cells)
    if not len(starts) == len(ends) == len(severities):
        sizes = counted(len(starts), "start"), counted(len(ends), "end")
        raise ValueError(
            f"{', '.join(sizes)} and {counted(len(severities), 'severity', 'severities')}"
        )
    spans = []
    for start, end, severity in zip(starts, ends, severities, strict=True):
        if "-1" in (start, end) or severity == "no-error":
            raise ValueError("a clean segment has just -1, -1 and no-error")
        if not (_NUMBER.fullmatch(start) and _NUMBER.fullmatch(end)):
            raise ValueError(f"the offsets {start!r} and {end!r} must be whole numbers from 0")
        if severity not in SEVERITIES:
            raise ValueError(f"the severity {severity!r} is neither minor nor major")
        if int(start) > int(end):
            raise ValueError(f"the span from {start} to {end} ends before it starts")
        spans.append(ErrorSpan(int(start), int(end), severity))
    return spans


def all_faults(file: SpanFile) -> list[InputError]:
    """Also those that the official scorer lets pass."""
    faults = list(file.faults)
    for (pair, number), (target, spans, line) in file.segments.items():
        if (end := max((span.end for span in spans), default=0)) > len(target):
            cause = f"a span ends at {end}, and the target has {counted(len(target), 'character')}"
            faults.append(InputError(file.path, line, cause))
        if number and (pair, number - 1) not in file.segments and pair not in file.unread:
            cause = f"the {pair} segment {number - 1} is missing; segments count from 0"
            faults.append(InputError(file.path, line, cause))
    return sorted(faults, key=lambda fault: (fault.path, fault.line or 0))


def predictions_text(
    segments: dict[SegmentId, Annotation], method: str, header: Sequence[int]
) -> str:
    lines = list(map(str, header))
    for (pair, number), (target, spans, _) in segments.items():
        columns = [" ".join(map(str, column)) for column in zip(*spans, strict=True)] or _CLEAN
        lines.append("\t".join([pair, _one_cell(method), str(number), _one_cell(target), *columns]))
    return "".join(f"{line}\n" for line in lines)


def submission_bytes(predictions: str, team: str, description: str) -> bytes:
    metadata = f"{_one_cell(team)}\n{_one_cell(description)}\n"
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(PREDICTIONS, predictions)
        archive.writestr(METADATA, metadata)
    return buffer.getvalue()


def _one_cell(text: str) -> str:
    """One character takes the place of one, so that the offsets hold."""
    return re.sub(r"[\t\n\r\v\f\x1c-\x1e\x85\u2028\u2029\ud800-\udfff]", " ", text)
