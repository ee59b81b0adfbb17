"""Make a robustness suite from sentences in any language, with the checks as its rules."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pytest_mtsuite.checks.robustness import generate
from pytest_mtsuite.cli.shared import add_options
from pytest_mtsuite.cli.suite_output import add_output, output_path, write_suite
from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.languages.pairs import parse_pair_or_wildcard
from pytest_mtsuite.outputs.sources import read_sources


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("sentences", metavar="FILE", help="a sentence on each line, or any file of sources")
    add("--pair", required=True, help="such as ja-en, or ja-* for any target")
    add_output(parser, required=True)
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--sample", type=int, metavar="N", help="use only so many of the sentences")
    add_options(parser, "force")


def run(arguments: Namespace) -> int:
    try:
        pair = parse_pair_or_wildcard(arguments.pair)
    except ValueError as error:
        raise MtsuiteError(f"--pair: {error}") from None
    if arguments.sample is not None and arguments.sample < 1:
        raise MtsuiteError("--sample must be at least 1")
    path, output = Path(arguments.sentences), output_path(arguments.output, arguments.force)
    items = list(generate(read_sources(path).sources, pair, arguments.seed, arguments.sample))
    if not items:
        raise InputError(path, None, "this file has no sentences")
    write_suite(items, output)
    return 0
