"""The primary submissions of one condition, ranked, and tested against the best in each column."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import String, cast, func, select

from pytest_mtsuite.campaigns.bootstrap import paired_p
from pytest_mtsuite.files.tables import csv_text
from pytest_mtsuite.reports.latex import render_table
from pytest_mtsuite.reports.table import Cell, Line, Table
from pytest_mtsuite.results import percent
from pytest_mtsuite.results.compare import Standing
from pytest_mtsuite.results.compare.groups import p_against_best
from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.evaluation import COUNTS, PASS_RATE, figures_of, stored_samples
from pytest_mtsuite.server.models import Account, Evaluation, Primary, Submission
from pytest_mtsuite.server.task import Task
from pytest_mtsuite.text import counted

ROWS_ON_A_PAGE = 50

_STAMP = (
    cast(Primary.submission_id, String)
    + ":"
    + func.coalesce(cast(Evaluation.labels_revision, String), "")
)
"""Changes whenever a primary submission's figures do. Until it has any, it ends in the colon."""


class Entry(NamedTuple):
    """A primary submission that is scored."""

    id: int
    team: str
    system: str
    description: str
    figures: dict[str, float]
    """Empty if it has none under this scoring condition."""
    signatures: dict[str, str]
    passes: int


class Figure(NamedTuple):
    value: float
    standing: Standing | None = None
    p: float | None = None


class Row(NamedTuple):
    rank: int
    entry: Entry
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
            about = task.name, data, scoring, rank, each.team, each.system, each.description
            cells = [figures[name][at] if name in figures else None for name, at in fields]
            lines.append([*about, *cells, " ".join(self.signatures)])
        return csv_text(lines)

    def latex(self) -> str:
        def cell(name: str, figure: Figure | None) -> Cell:
            return Cell(shown(name, figure.value), figure.standing) if figure else Cell("-")

        body = [
            Line(each.team, "", [cell(name, own.get(name)) for name in self.columns])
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


_last_read: dict[Condition, dict[str, Entry]] = {}


def leaderboard(condition: Condition, page: int | None = None) -> Leaderboard:
    """One page, from 1, or else all. Only its rows are tested."""
    # As one row, since SQLite's driver waits for the other threads after each.
    query = (
        select(func.aggregate_strings(_STAMP, " "))
        .outerjoin_from(Primary, Evaluation, Evaluation.submission_id == Primary.submission_id)
        .where(Primary.task == condition.task.name, Primary.data_condition == condition.data)
    )
    with condition.campaign.database.reading() as session:
        stamps = session.scalar(query) or ""
    return _leaderboard(condition, stamps, page)


@lru_cache(maxsize=256)
def _leaderboard(condition: Condition, joined_stamps: str, page: int | None) -> Leaderboard:
    stamps = joined_stamps.split()
    scored = _entries(condition, stamps)
    entries = [each for each in scored if each.figures]
    columns = list(dict.fromkeys(chain.from_iterable(each.figures for each in entries)))
    signatures = entries[0].signatures if entries else {}
    ranked = sorted(entries, key=_distance_from_best(columns[0])) if entries else []
    start, end = ((page - 1) * ROWS_ON_A_PAGE, page * ROWS_ON_A_PAGE) if page else (0, None)
    tests, rows = _tests(condition, ranked, signatures), []
    for entry in ranked[start:end]:
        distance = _distance_from_best(columns[0])
        rank = bisect_left(ranked, distance(entry), key=distance) + 1
        figures = {name: Figure(value) for name, value in entry.figures.items()}
        figures |= {name: _tested(condition, entry, name, p(entry)) for name, p in tests}
        rows.append(Row(rank, entry, figures))
    notes = _notes(condition, len(stamps) - len(scored), len(scored) - len(entries))
    named = [f"{name}|{signature}" for name, signature in signatures.items()]
    return Leaderboard(condition, rows, len(ranked), columns, named, list(notes))


def _entries(condition: Condition, stamps: list[str]) -> list[Entry]:
    """Those that are scored, the earliest first. After a change, only what has changed is read."""
    known = _last_read.get(condition, {})
    entries = {stamp: known[stamp] for stamp in stamps if stamp in known}
    unknown = [stamp for stamp in stamps if stamp not in known and not stamp.endswith(":")]
    if new := {int(stamp.partition(":")[0]): stamp for stamp in unknown}:
        entries |= {new[entry.id]: entry for entry in _read(condition, new)}
    _last_read[condition] = entries
    return sorted(entries.values(), key=attrgetter("id"))


def _read(condition: Condition, ids: Iterable[int]) -> Iterator[Entry]:
    about = Submission.id, Account.name, Submission.name, Submission.description
    figures = Evaluation.pass_rate, Evaluation.undecided, Evaluation.findings
    query = (
        select(*about, Evaluation.passes, Evaluation.scores, *figures)
        .join(Submission.account)
        .join(Submission.evaluation)
        .where(Submission.id.in_(ids))
    )
    with condition.campaign.database.reading() as session:
        rows = session.connection().execute(query).all()
    for id_, team, system, description, passes, scores, pass_rate, undecided, findings in rows:
        signatures = {
            name: how for name, (_, how) in scores.get(condition.scoring, {}).items() if how
        }
        own = figures_of(condition.scoring, scores, pass_rate, undecided, findings)
        yield Entry(id_, team, system, description, own, signatures, int.from_bytes(passes))


def _tests(
    condition: Condition, entries: list[Entry], metrics: Iterable[str]
) -> list[tuple[str, Callable[[Entry], float | None]]]:
    """For each column that has one, what gives an entry's p-value, or None for the best."""

    def by_bootstrap(name: str, best: Entry, entry: Entry) -> float | None:
        gap = best.figures[name] - entry.figures[name]
        return _paired_p(condition, name, gap, entry.id, best.id) if gap else None

    if len(entries) < 2:
        return []
    tests: list[tuple[str, Callable[[Entry], float | None]]] = [
        (name, partial(by_bootstrap, name, min(entries, key=_distance_from_best(name))))
        for name in metrics
    ]
    if any(each.passes for each in entries):
        p_values = p_against_best({str(each.id): each.passes for each in entries})
        tests.append((PASS_RATE, lambda entry: p_values.get(str(entry.id))))
    return tests


@lru_cache(maxsize=2**14)
def _paired_p(condition: Condition, metric: str, gap: float, *ids: int) -> float:
    query = select(Evaluation.samples).where(Evaluation.submission_id.in_(ids))
    with condition.campaign.database.reading() as session:
        samples = [
            stored_samples(each, condition.scoring, metric) for each in session.scalars(query)
        ]
    return paired_p(gap, *samples) if len(samples) == 2 else 1.0  # one was deleted just now


def _tested(condition: Condition, entry: Entry, column: str, p: float | None) -> Figure:
    level = condition.campaign.project.settings.significance
    standing: Standing = "best" if p is None else "tied" if p > level else "worse"
    return Figure(entry.figures[column], standing, p)


def _distance_from_best(column: str) -> Callable[[Entry], float]:
    sign = 1 if column == "TER" else -1
    return lambda entry: sign * entry.figures[column]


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
