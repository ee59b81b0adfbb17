"""Find faulty rules and weak items. Exits with 1 if there is a finding."""

import dataclasses
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections import Counter

from pytest_mtsuite.cli.judging import engine_for
from pytest_mtsuite.cli.pairs import chosen_items, project_for
from pytest_mtsuite.cli.shared import SYSTEM_OPTIONS, add_json, add_options, emit, json_writer, note
from pytest_mtsuite.config.settings import is_bundled
from pytest_mtsuite.errors import MtsuiteError, place
from pytest_mtsuite.lint import CODES, Finding, lint, unused_columns
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.choice import for_targets
from pytest_mtsuite.text import counted, printable


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("suites", nargs="*", metavar="SUITE", help="the same as --suite")
    add_options(parser, "suite", "pair", *SYSTEM_OPTIONS)
    parser.add_argument(
        "--ignore", action="append", default=[], metavar="CODE,...", help="switch codes off"
    )
    parser.add_argument("--min-items", type=int, metavar="N", help="the least for each phenomenon")
    add_json(parser, "the findings")
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = "codes:\n" + "\n".join(f"  {code:20}{text}" for code, text in CODES.items())


def run(arguments: Namespace) -> int:
    write_json = json_writer(arguments, "findings")
    project = project_for(arguments)
    named = [*arguments.suites, *(arguments.suite or ())]
    systems = project.systems(arguments.system or (), arguments.sources)
    items = project.items(named)
    if systems or project.pairs:
        items = chosen_items(project, items, systems)
    else:
        items = project.with_terms(items)
    ignored = [code.strip() for codes in arguments.ignore for code in codes.split(",")]
    settings = project.settings.lint
    settings = dataclasses.replace(settings, ignore=(*settings.ignore, *ignored))
    if arguments.min_items is not None:
        settings = dataclasses.replace(settings, min_items=arguments.min_items)
    results = engine_for(project, systems, items, arguments).results()
    for result in results:
        if result.verdict == "error" and result.output is None:
            raise MtsuiteError(f"{result.system}, {result.item.id}: {result.reason}")

    def others() -> list[Item]:
        return [*project.items_if_readable(), *for_targets(items, project.labels().pairs())]

    glossaries = project.glossaries({item.pair for item in items})
    findings = lint(items, settings, project.checker(), results, others, glossaries)
    for line in unused_columns(items):
        note(line)
    write_json([_row(finding) for finding in findings])
    if arguments.json != "-":
        codes = Counter(finding.code for finding in findings)
        summary = f"{counted(len(findings), 'finding')} in {counted(len(items), 'item')}"
        if all(is_bundled(item.path) for item in items):
            summary += " of the bundled suites"
        counts = ", ".join(f"{count:,} {code}" for code, count in codes.most_common())
        lines = [*map(str, findings), f"{summary}: {counts}" if counts else summary]
        if "few-items" in codes:
            lines.append(f"few-items asks for {settings.min_items}; --min-items N changes that")
        emit("".join(f"{printable(line)}\n" for line in lines))
    return 1 if findings else 0


def _row(finding: Finding) -> dict[str, object]:
    item = finding.item
    return {
        "code": finding.code,
        "file": place(item.path),
        "line": item.line or None,
        "pair": item.pair,
        "id": item.id,
        "source": item.source,
        "message": finding.message,
    }
