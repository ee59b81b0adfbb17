"""Write one source for each item of a pair, in file order, for a decoder that runs elsewhere."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pytest_mtsuite.cli.pairs import chosen_items, project_for
from pytest_mtsuite.cli.shared import add_options, emit, note
from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.files.decoding import decode, read_bytes
from pytest_mtsuite.files.json_text import JSON_STRING, to_json
from pytest_mtsuite.files.writing import check_replaceable
from pytest_mtsuite.languages import fill_in_pair
from pytest_mtsuite.outputs import sgml, wmt_xml
from pytest_mtsuite.outputs.segments import OUR_SET
from pytest_mtsuite.suite import Item, by_pair
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.systems.query import with_line_breaks
from pytest_mtsuite.text import counted, one_line, split_lines


def _plain_text(items: Sequence[Item]) -> str:
    return "".join(f"{one_line(item.source)}\n" for item in items)


def _json_lines(items: Sequence[Item]) -> str:
    """With an ``output`` in each row, it is an outputs file."""
    rows = (
        {
            "pair": item.pair,
            "id": item.id,
            "source": with_line_breaks(item.source),
            "context": item.input.context,
        }
        for item in items
    )
    return "".join(f"{to_json(row)}\n" for row in rows)


_WRITERS = {
    "text": _plain_text,
    "jsonl": _json_lines,
    "xml": wmt_xml.write_sources,
    "sgml": sgml.write_sources,
}
_BY_SUFFIX = {".jsonl": "jsonl", ".ndjson": "jsonl", ".xml": "xml", ".sgm": "sgml", ".sgml": "sgml"}
_ROW = re.compile(
    rf'\{{"pair": {JSON_STRING}, "id": {JSON_STRING}, '
    rf'"source": {JSON_STRING}, "context": {JSON_STRING}\}}'
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("suites", nargs="*", metavar="SUITE", help="the same as --suite")
    add_options(parser, "suite", "pair")
    parser.add_argument(
        "--format", choices=_WRITERS, help="default: by the file's suffix, else plain text"
    )
    parser.add_argument(
        "-o", "--output", metavar="PATH", help="a file; with {pair} in it, one for each pair"
    )
    parser.add_argument(
        "--force", action="store_true", help="replace any file, even sources in another order"
    )


def run(arguments: Namespace) -> int:
    project = project_for(arguments)
    items = project.items([*arguments.suites, *(arguments.suite or ())], any_beside=False)
    pairs = by_pair(chosen_items(project, items))
    paths = {pair: fill_in_pair(arguments.output or "-", pair) for pair in pairs}
    if len(set(paths.values())) < len(pairs):
        raise MtsuiteError(
            f"the suites have {', '.join(pairs)}; choose one with --pair, "
            "or write a file for each with -o 'sources.{pair}.txt'"
        )
    for pair, path in paths.items():
        if Path(path).resolve() in {item.path for item in items}:
            raise MtsuiteError(f"{path} is one of the suites; write the sources to another file")
        chosen = arguments.format or _BY_SUFFIX.get(Path(path).suffix.lower(), "text")
        text = _WRITERS[chosen](pairs[pair])
        check_replaceable(Path(path), partial(_is_export, items), arguments.force or path == "-")
        shifts = chosen == "text" and _check_shift(Path(path), split_lines(text), arguments.force)
        emit(text, path)
        if path != "-":
            advice = "; earlier ones are on other lines now, so translate all again" * shifts
            note(f"{path}: {counted(len(pairs[pair]), 'source')}{advice}")
        if chosen != "jsonl" and (lost := _left_out(pairs[pair])):
            note(f"{pair}: this format leaves out {lost}; --format jsonl keeps them")
    return 0


def _left_out(items: Sequence[Item]) -> str:
    counts = {
        "contexts": sum(bool(item.input.context) for item in items),
        "line breaks": sum("\n" in item.source.strip() for item in items),
    }
    return " and ".join(f"the {what} of {counted(n, 'item')}" for what, n in counts.items() if n)


def _is_export(items: Sequence[Item], start: str) -> bool:
    """A file with outputs put into it is none, and nor is text that has mostly other lines."""
    if _ROW.match(start):
        return all(map(_ROW.fullmatch, start.split("\n")[:-1]))
    if f'id="{OUR_SET}"' in start[:200]:
        return not re.search("<(hyp|ref|tstset|refset)", start)
    sources, lines = {item.input.source for item in items}, start.splitlines()
    return 2 * sum(line in sources for line in lines) >= len(lines)


def _check_shift(path: Path, sources: list[str], force: bool) -> bool:
    """Whether sources change lines. Refused where no count would show that old outputs are off."""
    if not path.is_file():
        return False
    earlier = split_lines(decode(read_bytes(path), path, "replace"))
    moves = _moves(earlier, sources)
    shifts = any(old != new for old, new in moves.items())
    reorders = list(moves.values()) != sorted(moves.values())
    if not force and (reorders or (shifts and len(earlier) == len(sources))):
        cause = (
            "has these sources in another order, and its translations need it as it is; "
            "write to a new file, or add --force if you will translate again"
        )
        raise InputError(path, None, cause)
    return shifts


def _moves(earlier: list[str], now: list[str]) -> dict[int, int]:
    """For each source that stands once in both, its earlier line and its new one."""
    old, new = (grouped(range(len(lines)), lines.__getitem__) for lines in (earlier, now))
    return {
        at[0]: new[text][0] for text, at in old.items() if len(at) == len(new.get(text, ())) == 1
    }
