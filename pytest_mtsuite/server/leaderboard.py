"""The primary submissions of one condition, ranked, and tested against the best in each column."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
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
from pytest_mtsuite.server.evaluation import PASS_RATE, figures_of, stored_samples
from pytest_mtsuite.server.models import Evaluation, Primary, Submission
from pytest_mtsuite.server.task import Task
from pytest_mtsuite.text import counted

ROWS_ON_A_PAGE = 50

_LOWER_IS_BETTER = ("TER", "source WER")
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
        head += [f"{name}{part}" for name in self.columns for part in ("", " standing", " p")]
        lines: list[Sequence[object]] = [[*head, "signatures"]]
        for rank, each, figures in self.rows:
            about = task.name, data, scoring, rank, each.account.name, each.name, each.description
            cells = [cell for name in self.columns for cell in figures.get(name, [None] * 3)]
            lines.append([*about, *cells, " ".join(self.signatures)])
        return csv_text(lines)

    def latex(self) -> str:
        def cell(name: str, figure: Figure | None) -> Cell:
            return Cell(shown(name, figure.value), figure.standing) if figure else Cell("-")

        body = [
            Line(each.account.name, "", [cell(name, own.get(name)) for name in self.columns])
            for _, each, own in self.rows
        ]
        title = f"{self.condition.task.name}, {self.condition.data}"
        table = Table(title, Line(title, "", list(map(Cell, self.columns))), body)
        return render_table(table, self.notes, " ".join(self.signatures))


def shown(column: str, value: float) -> str:
    """With as many digits as ``mtsuite score`` and ``mtsuite compare`` give."""
    if isinstance(value, int):
        return str(value)
    return percent(Fraction(str(value)) / 100) if column == PASS_RATE else f"{value:.2f}"


@lru_cache(maxsize=256)
def leaderboard(condition: Condition, version: Version, page: int | None = None) -> Leaderboard:
    """One page, from 1, or else all."""
    whole = _ranked(condition, version)
    rows = whole.rows[(page - 1) * ROWS_ON_A_PAGE : page * ROWS_ON_A_PAGE] if page else whole.rows
    return replace(whole, rows=list(_with_paired_tests(whole, rows)))


@lru_cache(maxsize=32)
def _ranked(condition: Condition, version: Version) -> Leaderboard:
    primary = select(Submission).where(Submission.id.in_([id_ for id_, _ in version]))
    with condition.campaign.database.reading() as session:
        submissions = session.scalars(primary.order_by(Submission.id)).all()
    scored = {each: each.evaluation for each in submissions if each.evaluation}
    listed = {s: e for s, e in scored.items() if condition.scoring in e.scores or not e.scores}
    figures = {
        each: {name: Figure(value) for name, value in figures_of(found, condition.scoring).items()}
        for each, found in listed.items()
    }
    columns = list(dict.fromkeys(name for own in figures.values() for name in own))
    if condition.task.lines and len(listed) > 1 and any(e.pass_rate for e in listed.values()):
        p_values = p_against_best({str(s.id): int.from_bytes(e.passes) for s, e in listed.items()})
        for each, own in figures.items():
            own[PASS_RATE] = _tested(condition, own[PASS_RATE].value, p_values.get(str(each.id)))
    merits = {each: _merit(columns[0], own[columns[0]]) for each, own in figures.items()}
    ranks: dict[float, int] = {}
    rows = [
        Row(ranks.setdefault(merits[each], rank), each, figures[each])
        for rank, each in enumerate(sorted(merits, key=lambda each: -merits[each]), 1)
    ]
    signatures = {
        f"{name}|{signature}": None
        for found in listed.values()
        for name, (_, signature) in found.scores.get(condition.scoring, {}).items()
        if signature
    }
    notes = _notes(condition, len(submissions) - len(scored), len(scored) - len(listed))
    return Leaderboard(condition, rows, len(rows), columns, list(signatures), list(notes))


def _with_paired_tests(whole: Leaderboard, rows: Sequence[Row]) -> Iterator[Row]:
    """Only these rows' samples are read, and those of the best."""
    condition = whole.condition
    if whole.size < 2 or not whole.signatures:
        yield from rows
        return
    with condition.campaign.database.reading() as session:

        @lru_cache(maxsize=2 * len(whole.columns))
        def samples(id_: int) -> dict[str, Sequence[float]]:
            stored = session.scalar(select(Evaluation.samples).filter_by(submission_id=id_))
            return stored_samples(stored, condition.scoring) if stored else {}

        best = {
            name: max(whole.rows, key=lambda row: _merit(name, row.figures[name]))
            for name, own in samples(whole.rows[0].submission.id).items()
            if own
        }
        for row in rows:
            figures = dict(row.figures)
            for name, leader in best.items():
                ours, theirs = (samples(each.submission.id).get(name) for each in (row, leader))
                if ours and theirs:  # else it was deleted just now
                    gap = leader.figures[name].value - (value := figures[name].value)
                    p = paired_p(gap, ours, theirs) if gap else None
                    figures[name] = _tested(condition, value, p)
            yield row._replace(figures=figures)


def _tested(condition: Condition, value: float, p: float | None) -> Figure:
    level = condition.campaign.project.settings.significance
    return Figure(value, "best" if p is None else "tied" if p > level else "worse", p)


def _merit(column: str, figure: Figure) -> float:
    return -figure.value if column in _LOWER_IS_BETTER else figure.value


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
        yield "Findings counts the outputs with a loop, chatter, a lost number or the like."
