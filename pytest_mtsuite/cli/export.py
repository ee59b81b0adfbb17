"""Write one source for each item of a pair, in file order, for a decoder that runs elsewhere."""

from argparse import ArgumentParser, Namespace

from pytest_mtsuite.cli.shared import add_options, emit, note
from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.project import Project
from pytest_mtsuite.results import grouped
from pytest_mtsuite.systems.backend import fill_in_pair
from pytest_mtsuite.text import counted, one_line


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("suites", nargs="*", metavar="SUITE", help="the same as --suite")
    add_options(parser, "suite")
    parser.add_argument("--pair", help="the language pair, if the suites have several")
    parser.add_argument(
        "-o", "--output", metavar="PATH", help="a file; with {pair} in it, one for each pair"
    )


def run(arguments: Namespace) -> int:
    items = Project().items([*arguments.suites, *(arguments.suite or ())])
    pairs = grouped(items, lambda item: item.pair)
    if arguments.pair:
        if arguments.pair not in pairs:
            raise MtsuiteError(unknown("pair", arguments.pair, pairs))
        pairs = {arguments.pair: pairs[arguments.pair]}
    paths = {pair: fill_in_pair(arguments.output or "-", pair) for pair in pairs}
    if len(set(paths.values())) < len(pairs):
        raise MtsuiteError(
            f"the suites have {', '.join(pairs)}; choose one with --pair, "
            "or write a file for each with -o 'sources.{pair}.txt'"
        )
    for pair, path in paths.items():
        emit("".join(f"{one_line(item.source)}\n" for item in pairs[pair]), path)
        if path != "-":
            note(f"{path}: {counted(len(pairs[pair]), 'source')}")
    return 0
