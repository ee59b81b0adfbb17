"""Reports on submissions. What a reader may not see is gone before any format gets the run."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from sqlalchemy import select

from pytest_mtsuite.checks import Finding
from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.reports import render
from pytest_mtsuite.reports.comparison_tables import rate_table
from pytest_mtsuite.reports.table import Table
from pytest_mtsuite.results import Result, Run
from pytest_mtsuite.results.compare import Comparison, Method, compare
from pytest_mtsuite.results.compare.merging import merged, relabelled
from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.evaluation import stored_run
from pytest_mtsuite.server.labels import DatabaseLabels
from pytest_mtsuite.server.models import Account, Evaluation
from pytest_mtsuite.server.task import Task
from pytest_mtsuite.suite import Item

Systems = tuple[tuple[str, int], ...]
"""Each one's name in the report, and its submission."""

_WITHHELD = "(another team's output)"
_RENDERING = threading.Lock()
"""A large report takes seconds and much memory."""


def by_category(campaign: Campaign, task: Task, submission_id: int) -> Table | None:
    run = run_of(campaign, task, (("pass rate", submission_id),))
    return next(map(rate_table, _compared(campaign, run).pairs), None)


def html_report(
    campaign: Campaign, task: Task, systems: Systems, reader: Account, own: str, revision: int
) -> str:
    """``own`` is the reader's system, if any, and ``revision`` that of the labels."""
    with _RENDERING:
        return _rendered(
            campaign, task, systems, None if reader.role == "organiser" else own, revision
        )


def run_of(campaign: Campaign, task: Task, systems: Systems) -> Run:
    """With the reviewers' labels."""
    return relabelled(
        unreviewed_run(campaign, task, systems), DatabaseLabels(campaign, settled=True)
    )


def unreviewed_run(campaign: Campaign, task: Task, systems: Systems) -> Run:
    runs = []
    with campaign.database.reading() as session:
        for name, id_ in systems:
            if judged := session.scalar(select(Evaluation.judged).filter_by(submission_id=id_)):
                runs.append(stored_run(task, name, judged))
    return merged(runs) if runs else Run({}, [])


@lru_cache(maxsize=4)
def _rendered(campaign: Campaign, task: Task, systems: Systems, own: str | None, _: int) -> str:
    run = run_of(campaign, task, systems)
    if own is not None:
        run = replace(run, results=list(map(_redactor(task, own), run.results)))
    return render(_compared(campaign, run), "html")


def _redactor(task: Task, own: str) -> Callable[[Result], Result]:
    """It names what may stay, so that a new field of an item or a judgement stays secret."""
    items = {
        item: Item(*item.key, item.source, item.category, item.phenomenon, context=item.context)
        for item in task.lines
        if task.is_test
    }

    def redacted(result: Result) -> Result:
        judgement, is_own = result.judgement, result.system == own
        if task.is_test or not is_own:
            findings = tuple([Finding(each.check, "") for each in judgement.findings])
            judgement = Judgement(judgement.verdict, "", findings=findings)
        item, output = items.get(result.item, result.item), result.output if is_own else _WITHHELD
        return Result(result.system, item, output, judgement, outcome=result.outcome)

    return redacted


def _compared(campaign: Campaign, run: Run) -> Comparison:
    return compare(run, Method(significance=campaign.project.settings.significance))
