"""List the known systems: their pairs, how much is cached, and whether they are ready.

Nothing is translated. Exits with 1 if a system that you name is not ready.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace

from pytest_mtsuite.cli.pairs import project_for
from pytest_mtsuite.cli.shared import add_json, add_options, emit, json_writer
from pytest_mtsuite.cli.unused import run_on_unused
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.outputs.fault import texts_of
from pytest_mtsuite.reports.columns import in_columns
from pytest_mtsuite.suite import Item, by_pair
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.cleanup import cleaner
from pytest_mtsuite.systems.fetching import Fetcher
from pytest_mtsuite.text import counted, one_line


@dataclass(frozen=True)
class _Row:
    system: str
    backend: str = ""
    pair: str = ""
    items: int = 0
    cached: int | None = None
    """None where the outputs are never cached."""
    ready: bool = False
    status: str = ""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "systems", nargs="*", metavar="SYSTEM", help="only these: names, globs or KIND:ARGUMENT"
    )
    add_options(parser, "suite", "pair", "sources")
    help_ = "list the files of cached outputs that no configured system can use"
    parser.add_argument("--unused", action="store_true", help=help_)
    parser.add_argument("--remove-unused", action="store_true", help="remove those files")
    add_json(parser, "the list")


def run(arguments: Namespace) -> int:
    if arguments.unused or arguments.remove_unused:
        return run_on_unused(arguments)
    write_json = json_writer(arguments, "systems")
    project = project_for(arguments)
    registry = project.registry
    fetcher, written = Fetcher(project.settings.data_folder), project.items(arguments.suite)
    named = {each.name: each for each in project.systems(arguments.systems, arguments.sources)}
    rows: list[_Row] = []
    for name in named or sorted(registry.tables):
        try:
            system = named.get(name) or registry.configured(name, arguments.sources)
            rows += _rows(fetcher, project.choose(written, [system]).items, system)
        except MtsuiteError as error:  # one broken system does not hide the others
            rows.append(_Row(name, status=str(error)))
    write_json([asdict(row) for row in rows])
    if arguments.json != "-":
        lines = list(_table(rows))
        if not arguments.systems:
            lines += ["", "Without settings, name a system as one of these:"]
            lines += [f"  {registry.usage(kind)}" for kind in sorted(registry.backends)]
        emit("".join(f"{line}\n" for line in lines))
    return 1 if arguments.systems and not all(row.ready for row in rows) else 0


def _rows(fetcher: Fetcher, suite: Sequence[Item], system: System) -> Iterator[_Row]:
    groups = {pair: items for pair, items in by_pair(suite).items() if system.covers(pair)}
    if not groups:
        status = "the suites have no item in its pairs"
        yield _Row(system.name, system.kind, ", ".join(system.pairs), status=status)
    for pair, items in sorted(groups.items()):
        row = _Row(system.name, system.kind, pair, len(items))
        try:
            yield _examined(row, fetcher, system, items, suite)
        except MtsuiteError as error:
            yield replace(row, status=str(error))


def _examined(
    row: _Row, fetcher: Fetcher, system: System, items: list[Item], suite: Sequence[Item]
) -> _Row:
    backend = system.backend(row.pair)
    cleaner(system.cleanup, row.pair.split("-")[1])  # it may lack its extra
    if backend.is_recording:
        outputs = backend.recorded([item for item in suite if _serves(system, item, row)], suite)
        lacking = sum(not texts_of(outputs[item.key]) for item in items)
        status = f"no output for {counted(lacking, 'item')}" if lacking else "ready"
        return replace(row, ready=not lacking, status=status)
    if cache := fetcher.cache(system, row.pair):
        known = cache.read()
        row = replace(row, cached=sum(known.keys() >= {*system.queries(item)} for item in items))
    if problem := backend.problem():
        if row.cached == row.items:
            return replace(row, ready=True, status=f"ready from the cache alone: {problem}")
        return replace(row, status=problem)
    return replace(row, ready=True, status=backend.readiness())


def _serves(system: System, item: Item, row: _Row) -> bool:
    """A run gives a recording all of its pairs at once, which may be more than it can hold."""
    return system.covers(item.pair) and system.backend(item.pair) is system.backend(row.pair)


def _table(rows: Sequence[_Row]) -> Iterator[str]:
    table = [["system", "backend", "pair", "cached", "status"]]
    for row in rows:
        cached = "-" if row.cached is None else f"{row.cached:,} of {row.items:,}"
        table.append([row.system, row.backend, row.pair, cached, one_line(row.status)])
    return in_columns(table, len(table[0]))
