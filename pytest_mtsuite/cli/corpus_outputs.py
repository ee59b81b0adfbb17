"""What systems and outputs files give for a corpus that is no suite."""

from argparse import Namespace
from collections.abc import Sequence

from pytest_mtsuite.campaigns.corpus import Corpus
from pytest_mtsuite.cli.judging import engine_for
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.languages import languages_of
from pytest_mtsuite.outputs import Fault, OutputRow
from pytest_mtsuite.outputs.fault import texts_of
from pytest_mtsuite.project import Project
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.cleanup import cleaner


def aligned_outputs(
    project: Project, systems: Sequence[System], corpus: Corpus, arguments: Namespace
) -> list[list[OutputRow]]:
    translated = _translated(project, systems, corpus, arguments)
    return [translated.get(system) or _read(system, corpus) for system in systems]


def _read(system: System, corpus: Corpus) -> list[OutputRow]:
    file = system.backend(corpus.pair).outputs_file(corpus.pair, corpus.order.count)
    assert file is not None
    rows = corpus.aligned(*file)
    if not system.cleanup:
        return rows
    clean = cleaner(system.cleanup, languages_of(corpus.pair)[1].code)
    return [row._replace(output=clean(row.output or "")) for row in rows]


def _translated(
    project: Project, systems: Sequence[System], corpus: Corpus, arguments: Namespace
) -> dict[System, list[OutputRow]]:
    """The outputs of those systems that are no files."""
    live = [each for each in systems if not each.backend(corpus.pair).is_recording]
    if not live:
        return {}
    if not (corpus.pair and corpus.order.sources):
        raise MtsuiteError(f"to translate with {live[0].name}, give --sources and --pair")
    suite = corpus.items()
    items = [suite[number] for number in corpus.references]
    fetcher = engine_for(project, live, suite, arguments, no_baseline=True).fetcher
    rows: dict[System, list[OutputRow]] = {}
    for system, outputs in fetcher.outputs(dict.fromkeys(live, items), suite):
        for item in items:
            if isinstance(output := outputs[item.key], Fault):
                raise MtsuiteError(f"{system.name}, segment {int(item.id) + 1}: {output.reason}")
            rows.setdefault(system, []).append(OutputRow(0, texts_of(output)[0]))
    return rows
