"""Turn suites into YAML, DFKI JSON or a spreadsheet, or import a public suite or a glossary."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pytest_mtsuite.cli.pairs import chosen_items, pair_option, project_for
from pytest_mtsuite.cli.shared import add_options, note
from pytest_mtsuite.cli.suite_output import add_output, output_path, write_suite
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.lint.terms import check_glossaries
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.contrast_sets import read_discevalmt, read_geneval
from pytest_mtsuite.suite.public_suites import REGISTERS, read_cocoa, read_mucow
from pytest_mtsuite.terms.glossary import read_glossary
from pytest_mtsuite.terms.importing import read_wmt25_terms, suite_from_glossary
from pytest_mtsuite.text import printable


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", nargs="*", metavar="INPUT", help="suites; without -o, the last is the output")
    add_options(parser, "suite")
    add_output(parser)
    add(
        "--from",
        dest="origin",
        choices=("cocoa", "mucow", "mt-geneval", "discevalmt", "glossary", "wmt25-terms"),
        help="what to import",
    )
    add("--register", choices=REGISTERS, help="for cocoa: the register that is right")
    add("--sources", metavar="PATH", help="for glossary: source sentences, one on each line")
    add("--pair", help="for glossary: its language pair; otherwise, the only pair to convert")
    add("--lossy", action="store_true", help="write the file even if it cannot hold everything")
    add("--force", action="store_true", help="overwrite the output file")


def run(arguments: Namespace) -> int:
    inputs = [*(arguments.suite or ()), *arguments.inputs]
    if len(inputs) < (1 if arguments.output else 2):
        raise MtsuiteError("name a suite and a file to write, as: convert items.json suite.yaml")
    output = output_path(arguments.output or inputs.pop(), arguments.force)
    items = _items(inputs, arguments)
    write_suite(items, output, arguments.lossy)
    yaml_files = {item.path for item in items if item.path.suffix.lower() in (".yaml", ".yml")}
    if any(_has_comment_or_define(read_text(path)) for path in yaml_files):
        note("YAML comments are not copied, and the fragments of `define` are written out")
    return 0


def _has_comment_or_define(text: str) -> bool:
    return text.startswith("#") or any(sign in text for sign in ("\n#", " # ", "define:"))


def _items(inputs: list[str], arguments: Namespace) -> list[Item]:
    for option, origin in (("register", "cocoa"), ("sources", "glossary")):
        if getattr(arguments, option) and arguments.origin != origin:
            raise MtsuiteError(f"--{option} belongs to --from {origin}")
    pair = pair_option(arguments)
    if arguments.origin and len(inputs) > 1:
        raise MtsuiteError(f"--from {arguments.origin} takes one input file")
    if arguments.origin == "glossary":
        if not (arguments.sources and pair):
            raise MtsuiteError("--from glossary needs --sources and --pair")
        glossary = read_glossary(Path(inputs[0]), [pair])
        items = suite_from_glossary(glossary, Path(arguments.sources), pair)
        used = {term.source for item in items for term in item.terms}
        for finding in check_glossaries([glossary], [pair]):
            if finding.item.source in used:
                note(printable(str(finding)))
        return items
    if arguments.origin == "wmt25-terms":
        return read_wmt25_terms(Path(inputs[0]), pair)
    if arguments.origin == "mucow":
        return read_mucow(Path(inputs[0]), pair)
    if arguments.origin == "cocoa":
        items = read_cocoa(Path(inputs[0]), arguments.register)
    elif arguments.origin:
        read = read_geneval if arguments.origin == "mt-geneval" else read_discevalmt
        items = read(Path(inputs[0]))
    else:
        items = Project().items(inputs)
    return chosen_items(project_for(arguments), items) if pair else items
