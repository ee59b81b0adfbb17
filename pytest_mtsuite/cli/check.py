"""Find loops, chatter, lost numbers and the like in any parallel text, with no suite."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pytest_mtsuite.campaigns.corpus import Corpus
from pytest_mtsuite.checks import Finding, findings_of
from pytest_mtsuite.checks.findings import unless_count
from pytest_mtsuite.cli.corpus_outputs import aligned_outputs
from pytest_mtsuite.cli.judging import systems_named
from pytest_mtsuite.cli.pairs import pair_option
from pytest_mtsuite.cli.shared import add_json, add_options, emit, json_writer, note
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.judge.cores import on_all_cores
from pytest_mtsuite.languages import fill_in_pair, languages_of
from pytest_mtsuite.outputs.sources import read_sources
from pytest_mtsuite.project import Project
from pytest_mtsuite.reports.columns import in_columns
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.suite.twins import FIXED_COUNT
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.cleanup import cleaner
from pytest_mtsuite.text import printable

_MOST_SHOWN = 20
_EMPTY = (Finding("length", "the output is empty"),)


class _Line(NamedTuple):
    system: str
    line: int
    pair: str
    source: str
    output: str
    has_fixed_count: bool = False
    number: int = 0
    """Several units may start on one line."""
    keeps_lines: bool = False

    @property
    def translation(self) -> tuple[str, str, str, bool]:
        return self.source, self.output, self.pair, self.keeps_lines


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    meaning = "a system, or [NAME=]PATH of an outputs file; globs allowed"
    add("systems", nargs="*", metavar="SYSTEM", help=meaning)
    add_options(parser, "system", "sources", "missing", "offline", "refresh")
    add("--pair", help="the language pair, unless the files state it")
    add("--all", action="store_true", help=f"show more than {_MOST_SHOWN} outputs of a system")
    add_json(parser, "each line with its findings")


def run(arguments: Namespace) -> int:
    write_json = json_writer(arguments, "results")
    project = Project()
    systems = systems_named(project, arguments)
    if not systems:
        raise MtsuiteError("name the outputs, as: check hyp.txt --sources src.txt --pair en-ja")
    for system in systems:
        if system.stored_run:
            raise MtsuiteError(f"{system.name} is from a report; give its outputs instead")
    checks, keep = project.checker().enabled, project.settings.checks.keep

    def findings(source: str, output: str, pair: str, keeps_lines: bool) -> tuple[Finding, ...]:
        if source.strip() and not output.strip():  # In a suite, its verdict would tell.
            return _EMPTY
        return findings_of(source, output, pair, checks, keep, keeps_lines=keeps_lines)

    read = _with_sources if arguments.sources else _with_own_sources
    lines = list(read(project, systems, arguments))
    # In order, so that a source is taken apart once for all its outputs.
    distinct = sorted({line.translation for line in lines})
    known = dict(zip(distinct, on_all_cores(findings, distinct), strict=True))
    results = {line: known[line.translation] for line in lines}
    results |= {line: unless_count(results[line]) for line in lines if line.has_fixed_count}
    if arguments.json:
        write_json([_record(line, found) for line, found in results.items()])
    if arguments.json != "-":
        emit("".join(f"{row}\n" for row in _report(results, arguments.all)))
    return int(any(results.values()))


def _record(line: _Line, found: tuple[Finding, ...]) -> dict[str, object]:
    fields = {key: getattr(line, key) for key in ("system", "line", "pair", "source", "output")}
    return fields | {"findings": [each._asdict() for each in found]}


def _with_sources(
    project: Project, systems: Sequence[System], arguments: Namespace
) -> Iterator[_Line]:
    if not (pair := pair_option(arguments)):
        raise MtsuiteError("give the language pair, as --pair en-ja")
    order = read_sources(Path(fill_in_pair(arguments.sources, pair)))
    corpus = Corpus(order, {number: [] for number in range(order.count)}, pair)
    for system, rows in zip(
        systems, aligned_outputs(project, systems, corpus, arguments), strict=True
    ):
        for number, (source, row) in enumerate(zip(order.sources, rows, strict=True), 1):
            yield _Line(system.name, number, pair, source, row.output or "")


def _with_own_sources(
    project: Project, systems: Sequence[System], arguments: Namespace
) -> Iterator[_Line]:
    """Tables, JSON Lines, WMT XML and memories can hold the sources and the pair too."""
    pair, skip = pair_option(arguments), arguments.missing == "skip"
    for system in systems:
        _, rows = system.backend(pair or "").outputs_file(pair, None) or (None, None)
        if not rows or not any(row.source for row in rows):
            cause = f"check reads no suite, and {system.name} does not hold its sources"
            raise MtsuiteError(f"{cause}; give --sources")
        if not (rows := [row for row in rows if not pair or row.pair in ("", pair)]):
            raise MtsuiteError(f"{system.name} has no output for {pair}")
        if lacking := sum(row.output is None for row in rows):
            fate = "are left out" if skip else "count as empty; --missing=skip leaves them out"
            note(f"{system.name}: sources without an output ({lacking:,}) {fate}")
        for number, row in enumerate(rows, 1):
            if skip and row.output is None:
                continue
            if not (own := pair or row.pair):
                raise MtsuiteError("give the language pair, as --pair en-ja")
            clean = _cleaner(system, own)
            line, output = row.line if row.unit else number, clean(row.output or "")
            yield _Line(
                system.name,
                line,
                own,
                row.source,
                output,
                FIXED_COUNT in row.tags,
                number,
                system.keeps_lines(own),
            )


@cache
def _cleaner(system: System, pair: str) -> Callable[[str], str]:
    return cleaner(system.cleanup, languages_of(pair)[1].code)


def _report(results: Mapping[_Line, tuple[Finding, ...]], show_all: bool) -> Iterator[str]:
    checks = sorted({each.check for found in results.values() for each in found})
    table = [["system", "outputs", "with findings", *checks]]
    for system, lines in grouped(results, lambda line: line.system).items():
        faulty = [line for line in lines if results[line]]
        for line in faulty if show_all else faulty[:_MOST_SHOWN]:
            for finding in results[line]:
                yield printable(f"{system}:{line.line}: {finding.check}: {finding.reason}")
            for name, text in ("source", line.source), ("output", line.output):
                yield f"  {name}  {printable(text[:200])}{'...' * (len(text) > 200)}"
        if len(faulty) > _MOST_SHOWN and not show_all:
            yield printable(f"{system}: {len(faulty) - _MOST_SHOWN:,} more; --all shows them")
        if faulty:
            yield ""
        counts = Counter(finding.check for line in faulty for finding in results[line])
        figures = len(lines), len(faulty), *(counts[check] for check in checks)
        table.append([system, *(f"{figure:,}" for figure in figures)])
    yield from in_columns(table, 1)
