"""Give BLEU, chrF, TER, METEOR or GTM, against reference files or a suite's known sentences."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from pytest_mtsuite.campaigns.conditions import CONDITIONS
from pytest_mtsuite.campaigns.corpus import read_corpus
from pytest_mtsuite.campaigns.metrics import METRICS, TOKENIZERS, USUAL_METRICS, Score, Scoring
from pytest_mtsuite.campaigns.scoreboard import Scoreboard
from pytest_mtsuite.cli.corpus_outputs import aligned_outputs
from pytest_mtsuite.cli.judging import (
    add_systems,
    results_with_outputs,
    systems_named,
)
from pytest_mtsuite.cli.pairs import pair_option, project_for
from pytest_mtsuite.cli.shared import add_json, emit, json_writer, note
from pytest_mtsuite.errors import MtsuiteError, place
from pytest_mtsuite.judge.cores import on_all_cores
from pytest_mtsuite.languages import fill_in_pair
from pytest_mtsuite.project import Project
from pytest_mtsuite.results import Result, Tally
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.systems import System


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_systems(parser)
    add("-r", "--ref", action="append", metavar="PATH", help="text, XML or a memory; repeatable")
    add("--pair", help="the language pair; its target's script decides what a word is")
    choices = f"any of {', '.join(METRICS)} (default: %(default)s)"
    add("--metrics", default=",".join(USUAL_METRICS), metavar="NAME,...", help=choices)
    add("--paired", action="store_true", help="test each system against the first, by bootstrap")
    add("--condition", choices=CONDITIONS, help="prepare the texts as IWSLT 2005 did")
    add("--tokenize", choices=TOKENIZERS, help="the tokeniser of BLEU, METEOR and GTM")
    add("--lowercase", action="store_true", help="let BLEU and GTM ignore case")
    add("--digits", type=int, choices=range(10), default=2, metavar="N", help="default: 2")
    add_json(parser, "the scores in full precision")


def run(arguments: Namespace) -> int:
    write_json = json_writer(arguments, "scores")
    metrics = list(dict.fromkeys(name.strip() for name in arguments.metrics.lower().split(",")))
    tokens = arguments.condition, arguments.tokenize, arguments.lowercase
    scoring = Scoring(metrics, *tokens, arguments.paired, on_all_cores)
    project = project_for(arguments)
    systems = systems_named(project, arguments)
    if not systems:
        raise MtsuiteError("name the systems or outputs files, as: score hyp.txt --ref ref.txt")
    if arguments.ref and arguments.suite:
        raise MtsuiteError("the references come from --ref or from --suite; give one of them")
    on_suite = arguments.suite or not (arguments.ref or any(each.path for each in systems))
    boards = list((_on_suite if on_suite else _on_corpus)(project, systems, scoring, arguments))
    write_json([row for board in boards for row in board.records()])
    if arguments.json != "-":
        emit("\n".join(board.text(arguments.digits) for board in boards))
    return 0


def _on_suite(
    project: Project, systems: Sequence[System], scoring: Scoring, arguments: Namespace
) -> Iterator[Scoreboard]:
    results = results_with_outputs(project, systems, arguments)
    for pair, own in grouped(results, lambda result: result.item.pair).items():
        by_system = grouped(own, lambda result: result.system)
        outputs = [{r.item: r.output or "" for r in rs} for rs in by_system.values()]
        shared = [item for item in outputs[0] if all(item in each for each in outputs)]
        known = {item: [*filter(str.strip, (item.reference, *item.accept))] for item in shared}
        references = {item: texts for item, texts in known.items() if texts}
        if not references:
            raise MtsuiteError(f"no {pair} item has a reference or an accepted sentence")
        texts_of = [[each[item] for item in references] for each in outputs]
        table = _scores(scoring, texts_of, list(references.values()), pair)
        counted_items = set(shared)
        rows = {
            name: [*scores, _pass_rate(by_system[name], counted_items)]
            for name, scores in zip(by_system, table, strict=True)
        }
        kind = "references" if any(item.reference for item in shared) else "accepted sentences"
        yield Scoreboard(f"{pair}, {kind}", len(references), rows)


def _pass_rate(results: list[Result], shared: set[Item]) -> Score:
    tally = Tally.of([result for result in results if result.item in shared])
    return Score("pass rate", float(100 * (tally.rate or 0)), f"shared-items:{tally.items}")


def _on_corpus(
    project: Project, systems: Sequence[System], scoring: Scoring, arguments: Namespace
) -> Iterator[Scoreboard]:
    """Without --ref, each file brings its own references."""
    pair = pair_option(arguments)
    sources = _path(arguments.sources, pair) if arguments.sources else None
    for system in systems:
        if system.stored_run:
            raise MtsuiteError(f"{system.name} is from a report; name its suites with --suite")
    for paths, own in grouped(systems, lambda s: _references(s, arguments.ref, pair)).items():
        corpus = read_corpus(paths, sources, pair)
        aligned = aligned_outputs(project, own, corpus, arguments)
        outputs = [[row.output or "" for row in rows] for rows in aligned]
        table = _scores(scoring, outputs, list(corpus.references.values()), corpus.pair)
        for system, texts in zip(own, outputs, strict=True):
            if scoring.seems_tokenised(texts):
                note(f"{system.name}: many outputs end in ' .'; detokenised ones may score higher")
        for rows, scores in zip(aligned, table, strict=True):
            if rows[0].transcript is not None and corpus.order.sources:
                said = [corpus.order.sources[number] for number in corpus.references]
                scores.append(scoring.word_error_rate([r.transcript or "" for r in rows], said))
            elif rows[0].transcript is not None:
                note("for the word error rate of the recognised sources, give --sources")
        by_name = {system.name: scores for system, scores in zip(own, table, strict=True)}
        yield Scoreboard(", ".join(map(place, paths)), len(corpus.references), by_name)


def _references(system: System, given: list[str] | None, pair: str | None) -> tuple[Path, ...]:
    if given:
        return tuple(_path(each, pair) for each in given)
    content, rows = system.backend(pair or "").outputs_file(pair, None) or (None, None)
    if content and rows and rows[0].segment:
        return (content.path,)
    raise MtsuiteError(f"{system.name} needs references; give --ref, or --suite")


def _path(template: str, pair: str | None) -> Path:
    return Path(fill_in_pair(template, pair) if pair else template)


def _scores(
    scoring: Scoring, outputs: list[list[str]], references: list[list[str]], pair: str
) -> list[list[Score]]:
    if scoring.paired and len(outputs) < 2:
        raise MtsuiteError("--paired needs two systems or more on the same references")
    target = pair.partition("-")[2]
    for caveat in scoring.caveats(target):
        note(caveat)
    return scoring.scores(outputs, references, target)
