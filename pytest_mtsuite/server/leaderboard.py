"""The primary submissions of one condition, ranked, and tested against the best in each column."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from pytest_mtsuite.campaigns.bootstrap import paired_p
from pytest_mtsuite.files.tables import csv_text
from pytest_mtsuite.reports.latex import render_table
from pytest_mtsuite.reports.table import Cell, Line, Table
from pytest_mtsuite.results import percent
from pytest_mtsuite.results.compare import Standing
from pytest_mtsuite.results.compare.groups import p_against_best
from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.evaluation import COUNTS, PASS_RATE, figures_of, stored_samples
from pytest_mtsuite.server.models import Evaluation, Primary, Submission
from pytest_mtsuite.server.task import Task
from pytest_mtsuite.text import counted

ROWS_ON_A_PAGE = 50

Version = tuple[tuple[int, int | None], ...]
"""Each primary submission, with the revision of the labels in its figures once it has any."""


class Figure(NamedTuple):
    value: float
    standing: Standing | None = None
    p: float | None = None


class Row(NamedTuple):
    rank: int
    submission: Submission
    figures: dict[str, Figure]


@dataclass(frozen=True)
class Condition:
    campaign: Campaign
    task: Task
    data: str
    scoring: str

    @property
    def names(self) -> list[str]:
        """What tells its exports from those of the campaign's other leaderboards."""
        return [self.task.name, self.data, *[self.scoring] * (len(self.task.conditions) > 1)]

    def version(self, session: Session) -> Version:
        query = (
            select(Primary.submission_id, Evaluation.labels_revision)
            .outerjoin(Evaluation, Evaluation.submission_id == Primary.submission_id)
            .where(Primary.task == self.task.name, Primary.data_condition == self.data)
        )
        rows = session.connection().execute(query.order_by(Primary.submission_id)).all()
        return tuple([(id_, revision) for id_, revision in rows])


@dataclass(frozen=True)
class Leaderboard:
    condition: Condition
    rows: Sequence[Row]
    size: int
    """Of all its pages together."""
    columns: Sequence[str]
    signatures: Sequence[str]
    notes: Sequence[str]

    def csv(self) -> str:
        task, data, scoring = self.condition.task, self.condition.data, self.condition.scoring
        head = ["task", "data_condition", "scoring", "rank", "team", "system", "description"]
        parts = ("", " standing", " p")
        fields = [(name, at) for name in self.columns for at in range(1 if name in COUNTS else 3)]
        head += [name + parts[at] for name, at in fields]
        lines: list[Sequence[object]] = [[*head, "signatures"]]
        for rank, each, figures in self.rows:
            about = task.name, data, scoring, rank, each.account.name, each.name, each.description
            cells = [figures[name][at] if name in figures else None for name, at in fields]
            lines.append([*about, *cells, " ".join(self.signatures)])
        return csv_text(lines)

    def latex(self) -> str:
        def cell(name: str, figure: Figure | None) -> Cell:
            return Cell(shown(name, figure.value), figure.standing) if figure else Cell("-")

        body = [
            Line(each.account.name, "", [cell(name, own.get(name)) for name in self.columns])
            for _, each, own in self.rows
        ]
        title = ", ".join(self.condition.names)
        table = Table(title, Line(title, "", list(map(Cell, self.columns))), body)
        return render_table(table, self.notes, " ".join(self.signatures))


def shown(column: str, value: float) -> str:
    """With as many digits as ``mtsuite score`` and ``mtsuite compare`` give."""
    if column in COUNTS:
        return str(value)
    return percent(Fraction(str(value)) / 100) if column == PASS_RATE else f"{value:.2f}"


class _Entry(NamedTuple):
    submission: Submission
    figures: dict[str, Figure]
    """Empty if it has none under this scoring condition."""
    signatures: tuple[tuple[str, str], ...]
    passes: int


_last_read: dict[Condition, dict[tuple[int, int | None], _Entry]] = {}


@lru_cache(maxsize=256)
def leaderboard(condition: Condition, version: Version, page: int | None = None) -> Leaderboard:
    """One page, from 1, or else all. Only its rows are tested."""
    scored = _entries(condition, version)
    entries = [each for each in scored if each.figures]
    columns = list(dict.fromkeys(chain.from_iterable(each.figures for each in entries)))
    signatures = dict(entries[0].signatures if entries else ())
    ranked = sorted(entries, key=lambda each: _distance_from_best(columns[0], each))
    start, end = ((page - 1) * ROWS_ON_A_PAGE, page * ROWS_ON_A_PAGE) if page else (0, None)
    distances = [_distance_from_best(columns[0], each) for each in ranked]
    tests = _tests(condition, ranked, signatures)
    rows = [
        Row(
            bisect_left(distances, distance) + 1,
            each.submission,
            each.figures | {name: _tested(condition, each, name, p(each)) for name, p in tests},
        )
        for each, distance in zip(ranked[start:end], distances[start:end], strict=True)
    ]
    notes = _notes(condition, len(version) - len(scored), len(scored) - len(entries))
    named = [f"{name}|{signature}" for name, signature in signatures.items()]
    return Leaderboard(condition, rows, len(ranked), columns, named, list(notes))


def _entries(condition: Condition, version: Version) -> list[_Entry]:
    """Those that are scored. After a change, only what has changed is read."""
    known = _last_read.get(condition, {})
    entries = {key: known[key] for key in version if key in known}
    new = {id_: (id_, at) for id_, at in version if at is not None and (id_, at) not in known}
    with condition.campaign.database.reading() as session:
        for each in session.scalars(select(Submission).where(Submission.id.in_(new))):
            if found := each.evaluation:
                figures = figures_of(found, condition.scoring)
                scores = found.scores.get(condition.scoring, {})
                entries[new[each.id]] = _Entry(
                    each,
                    {name: Figure(value) for name, value in figures.items()},
                    tuple((name, how) for name, (_, how) in scores.items() if how),
                    int.from_bytes(found.passes),
                )
    _last_read[condition] = entries
    return [entries[key] for key in version if key in entries]


def _tests(
    condition: Condition, entries: list[_Entry], metrics: Iterable[str]
) -> list[tuple[str, Callable[[_Entry], float | None]]]:
    """For each column that has one, what gives an entry's p-value, or None for the best."""

    def by_bootstrap(name: str, best: _Entry, entry: _Entry) -> float | None:
        gap = best.figures[name].value - entry.figures[name].value
        ids = entry.submission.id, best.submission.id
        return _paired_p(condition, name, gap, *ids) if gap else None

    if len(entries) < 2:
        return []
    tests: list[tuple[str, Callable[[_Entry], float | None]]] = [
        (name, partial(by_bootstrap, name, min(entries, key=partial(_distance_from_best, name))))
        for name in metrics
    ]
    if any(each.passes for each in entries):
        p_values = p_against_best({str(each.submission.id): each.passes for each in entries})
        tests.append((PASS_RATE, lambda entry: p_values.get(str(entry.submission.id))))
    return tests


@lru_cache(maxsize=2**14)
def _paired_p(condition: Condition, metric: str, gap: float, *ids: int) -> float:
    query = select(Evaluation.samples).where(Evaluation.submission_id.in_(ids))
    with condition.campaign.database.reading() as session:
        samples = [
            stored_samples(each, condition.scoring, metric) for each in session.scalars(query)
        ]
    return paired_p(gap, *samples) if len(samples) == 2 else 1.0  # one was deleted just now


def _tested(condition: Condition, entry: _Entry, column: str, p: float | None) -> Figure:
    level = condition.campaign.project.settings.significance
    standing: Standing = "best" if p is None else "tied" if p > level else "worse"
    return Figure(entry.figures[column].value, standing, p)


def _distance_from_best(column: str, entry: _Entry) -> float:
    value = entry.figures[column].value
    return value if column == "TER" else -value


def _notes(condition: Condition, unscored: int, uncased: int) -> Iterator[str]:
    task, level = condition.task, condition.campaign.project.settings.significance
    if unscored:
        yield f"{counted(unscored, 'primary submission is', 'primary submissions are')} not scored."
    if uncased:
        yield f"Left out for having no capitals: {counted(uncased, 'submission')}."
    if task.gold:
        return
    yield f"Bold type marks the best, and italic type a tie with it at the level {level:g}."
    if task.settings.references:
        yield "Scores are tested against the best by paired bootstrap, one at a time."
        yield from (f"{each}." for each in task.scoring(condition.scoring).caveats(task.target))
    if task.lines:
        items = counted(len(task.lines), "item")
        yield f"Pass rates are on {items}, with McNemar's exact test and Holm's correction."
    if task.corpus.order.sources:
        whose = "suite's outputs" if task.lines else "outputs"
        yield f"Findings counts the {whose} with a loop, chatter, a lost number or the like."
