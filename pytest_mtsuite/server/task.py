"""A task with its files read: what is to be translated, and what it is measured against."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from pytest_mtsuite.campaigns.corpus import Corpus, read_corpus
from pytest_mtsuite.campaigns.metrics import Scoring
from pytest_mtsuite.campaigns.span_files import SegmentId, SpanFile, read_gold
from pytest_mtsuite.campaigns.span_scores import read_excluded
from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.files.decoding import read_bytes, read_text
from pytest_mtsuite.languages import Language
from pytest_mtsuite.outputs import OutputRow
from pytest_mtsuite.outputs.alignment import Order, align_rows
from pytest_mtsuite.outputs.content import read_content
from pytest_mtsuite.outputs.markup import read_segments
from pytest_mtsuite.outputs.sources import read_sources
from pytest_mtsuite.project import Project
from pytest_mtsuite.server.settings import PLAIN, TaskSettings
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import one_line

CASED = "iwslt05-cased"

_AS_IN_2005 = {"en": ("iwslt05", CASED), "zh": ("zh-words", "zh-chars")}


@dataclass(frozen=True, eq=False)
class Task:
    name: str
    settings: TaskSettings
    corpus: Corpus
    """Everything that a team translates. Lines for the suite alone have no references."""
    lines: dict[Item, int]
    """The suite's items, each with its place in the corpus."""
    downloads: dict[str, bytes]
    """The files that teams may have, by name."""
    gold: SpanFile | None = None
    excluded: frozenset[SegmentId] = frozenset()

    @property
    def is_test(self) -> bool:
        return self.settings.set == "test"

    @property
    def target(self) -> str:
        return self.settings.pair.partition("-")[2]

    @property
    def references(self) -> dict[int, list[str]]:
        return {line: texts for line, texts in self.corpus.references.items() if texts}

    @property
    def conditions(self) -> tuple[str, ...]:
        if not self.settings.references:
            return (PLAIN,)
        return self.settings.conditions or _AS_IN_2005.get(Language.of(self.target).code, (PLAIN,))

    def scoring(self, condition: str) -> Scoring:
        scoring = Scoring(self.settings.metrics, paired=True)
        if condition == PLAIN:
            return replace(scoring, tokenize=self.settings.tokenize)
        return replace(scoring, condition=condition)

    @property
    def is_closed(self) -> bool:
        return bool(self.settings.deadline and self.settings.deadline < datetime.now(UTC))

    @property
    def is_under_embargo(self) -> bool:
        return self.is_test and datetime.now(UTC) < self.settings.embargo


def read_task(project: Project, name: str, settings: TaskSettings) -> Task:
    root, pair = project.settings.root, settings.pair
    sources = root / settings.sources if settings.sources else None
    if settings.gold_spans:
        return _span_task(name, settings, root, sources)
    if settings.references:
        corpus = read_corpus([root / each for each in settings.references], sources, pair)
    else:
        corpus = Corpus(read_sources(sources) if sources else Order(0, ""), {}, pair)
    given = corpus.order.count
    lines: dict[Item, int] = {}
    if settings.suite:
        items = Project(root, pairs=[pair])
        chosen = items.choose(items.items(settings.suite)).items
        corpus, lines = _with_suite(corpus, chosen, project.settings.missing == "skip")
    # The usual message would name the organiser's files.
    order = replace(corpus.order, mismatch=f", but the task has {corpus.order.count:,} sources")
    downloads = {"sources.txt": _text(order.sources)} if order.sources else {}
    if sources and order.count == given and _has_marked_up_sources_alone(sources):
        downloads[sources.name] = read_bytes(sources)
    if contexts := {line: item.context for item, line in lines.items() if item.context}:
        downloads["contexts.txt"] = _text([contexts.get(line, "") for line in range(order.count)])
    if settings.set == "development":
        wanted = [corpus.references.get(line, []) for line in range(order.count)]
        for n in range(max(map(len, wanted))):
            downloads[f"references-{n + 1}.txt"] = _text(["".join(r[n : n + 1]) for r in wanted])
    return Task(name, settings, replace(corpus, order=order), lines, downloads)


def _with_suite(corpus: Corpus, items: list[Item], skip: bool) -> tuple[Corpus, dict[Item, int]]:
    """An item has its source's line. Unless told to ``skip`` the others, they get new lines."""
    order = corpus.order
    if order.count and not order.sources:
        raise MtsuiteError("with references and a suite, a task needs its sources too")
    rows = [OutputRow(n + 1, str(n), source=text) for n, text in enumerate(order.sources)]
    found = align_rows(Path(), rows, [item for item in items if not item.context], first_wins=True)
    lines = {item: int(line) for item in items if isinstance(line := found.get(item.key), str)}
    added = [] if skip and order.count else [item for item in items if item not in lines]
    lines |= {item: line for line, item in enumerate(added, order.count)}
    if not lines:
        raise MtsuiteError("the sources hold no item of the suite")
    exported = [(item.id, "1") for item in added] if order.segments or not order.count else []
    sources = [*order.sources, *(item.source for item in added)]
    order = Order(len(sources), "", [*order.segments, *exported], sources)
    references = {line: corpus.references.get(line, []) for line in range(order.count)}
    in_order = {item: lines[item] for item in items if item in lines}
    return Corpus(order, references, corpus.pair), in_order


def _span_task(name: str, settings: TaskSettings, root: Path, sources: Path | None) -> Task:
    gold = read_gold(root / settings.gold_spans)
    for fault in gold.faults:
        raise fault
    excluded = read_excluded(root / settings.excluded_spans) if settings.excluded_spans else set()
    if not any(id_[0] == settings.pair for id_ in gold.segments.keys() - excluded):
        raise InputError(gold.path, None, f"has no {settings.pair} segment")
    downloads = {sources.name: read_bytes(sources)} if sources else {}
    if settings.set == "development":
        # The file's other pairs may be test sets.
        lines = read_text(gold.path).split("\n")
        own = [each.line - 1 for id_, each in gold.segments.items() if id_[0] == settings.pair]
        downloads["gold.tsv"] = "".join(f"{lines[n]}\n" for n in [0, *own]).encode()
    corpus = Corpus(Order(0, ""), {}, settings.pair)
    return Task(name, settings, corpus, {}, downloads, gold, frozenset(excluded))


def _has_marked_up_sources_alone(path: Path) -> bool:
    """A campaign's XML may hold the references too."""
    return {segment.role for segment in read_segments(read_content(path)) or ()} == {"src"}


def _text(lines: Sequence[str]) -> bytes:
    return "".join(f"{one_line(line)}\n" for line in lines).encode(errors="replace")
