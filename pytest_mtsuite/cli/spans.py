"""Export, validate and score error spans in the format of WMT23's quality-estimation task."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pytest_mtsuite.campaigns.span_files import (
    all_faults,
    predictions_text,
    read_gold,
    read_submission,
    submission_bytes,
)
from pytest_mtsuite.campaigns.span_scores import annotations, read_excluded, score_spans
from pytest_mtsuite.cli.judging import results_with_outputs
from pytest_mtsuite.cli.pairs import project_for
from pytest_mtsuite.cli.shared import (
    SYSTEM_OPTIONS,
    add_options,
    emit,
    json_writer,
    note,
)
from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.files.writing import check_replaceable, write_atomically
from pytest_mtsuite.reports.columns import in_columns
from pytest_mtsuite.text import counted, printable

_METHOD = "pytest-mtsuite"
_SUBMISSION = r"(?s)^(0\n0\n1\n|PK.{1,40}predictions\.txt)"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=_ACTIONS)
    parser.add_argument(
        "input", nargs="?", help="export: a system or a JSON report; else a zip file or predictions"
    )
    add_options(parser, "suite", "force", *SYSTEM_OPTIONS)
    add = parser.add_argument_group("export").add_argument
    add("--pair", help="export this pair only")
    add("-o", "--output", metavar="PATH", help="a .zip file; else the predictions alone")
    add("--team", default=_METHOD, help="for metadata.txt")
    add("--description", default="Negative matches of a test suite", help="for metadata.txt")
    add("--method", default=_METHOD, help="the name on each line")
    add = parser.add_argument_group("score").add_argument
    add("--gold", metavar="FILE", help="the gold spans")
    add("--exclude", metavar="FILE", help="the pairs and numbers of segments to drop")
    add("--json", metavar="PATH", help="write the scores in full precision; - is stdout")


def run(arguments: Namespace) -> int:
    if arguments.action != "export" and not arguments.input:
        raise MtsuiteError(f"name a submission, as: spans {arguments.action} submission.zip")
    for option, action in (("gold", "score"), ("json", "score"), ("output", "export")):
        if getattr(arguments, option) and arguments.action != action:
            raise MtsuiteError(f"--{option} belongs to spans {action}")
    return _ACTIONS[arguments.action](arguments)


def _export(arguments: Namespace) -> int:
    project = project_for(arguments)
    specs = [*filter(None, [arguments.input]), *(arguments.system or ())]
    systems = project.systems(specs, arguments.sources)
    if len(systems) != 1:
        raise MtsuiteError(f"a submission is for one system, and this names {len(systems)}")
    for option in ("team", "description", "method"):
        if not getattr(arguments, option).strip():
            raise MtsuiteError(f"--{option} is empty")
    output = Path(arguments.output or "-")
    if output.resolve() == systems[0].path:
        raise InputError(output, None, "this command reads that file; write to another")
    check_replaceable(output, _SUBMISSION, arguments.force or not arguments.output)
    results = results_with_outputs(project, systems, arguments)
    segments = annotations(results)
    # Patterns have no parameters and need no model on disk.
    predictions = predictions_text(segments, arguments.method, header=(0, 0, 1))
    if output.suffix.lower() == ".zip":
        write_atomically(
            output, submission_bytes(predictions, arguments.team, arguments.description)
        )
    else:
        emit(predictions, arguments.output)
    pairs = zip(results, segments.values(), strict=True)
    unplaced = sum(result.verdict == "fail" and not each.spans for result, each in pairs)
    spans = sum(len(each.spans) for each in segments.values())
    note(f"{counted(spans, 'span')} in {counted(len(segments), 'segment')}")
    if unplaced:
        note(f"{counted(unplaced, 'fail')} with no negative match stand there as no-error")
    return 0


def _validate(arguments: Namespace) -> int:
    file = read_submission(Path(arguments.input))
    faults = all_faults(file)
    verdict = counted(len(faults), "fault") if faults else "valid"
    lines = [*map(str, faults), f"{verdict}: {counted(len(file.segments), 'segment')} read"]
    emit("".join(f"{printable(line)}\n" for line in lines))
    return 1 if faults else 0


def _score(arguments: Namespace) -> int:
    if not arguments.gold:
        raise MtsuiteError("name the gold spans with --gold")
    write_json = json_writer(arguments, "pairs")
    predicted, gold = read_submission(Path(arguments.input)), read_gold(Path(arguments.gold))
    excluded = read_excluded(Path(arguments.exclude)) if arguments.exclude else set()
    scores = score_spans(predicted, gold, excluded)
    if other := [
        annotation.line
        for id_, annotation in predicted.segments.items()
        if id_ in gold.segments and annotation.target.strip() != gold.segments[id_].target.strip()
    ]:
        note(f"the gold has another target for {counted(len(other), 'line')}, first {other[0]}")
    write_json({pair: score._asdict() for pair, score in scores.items()})
    if arguments.json != "-":
        rows = [[pair, *(f"{value:.4f}" for value in score)] for pair, score in scores.items()]
        lines = in_columns([["pair", "F1", "recall", "precision"], *rows], 1)
        emit("".join(f"{line}\n" for line in lines))
    return 0


_ACTIONS = {"export": _export, "validate": _validate, "score": _score}
