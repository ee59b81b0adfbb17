"""A project as the server and its workers see it: settings, tasks and the database."""

import os
from dataclasses import dataclass, replace
from importlib.metadata import version
from itertools import permutations
from pathlib import Path

from pytest_mtsuite.config.schema import SettingError
from pytest_mtsuite.config.settings import locating_errors
from pytest_mtsuite.errors import InputError, MtsuiteError
from pytest_mtsuite.files.writing import write_atomically
from pytest_mtsuite.languages.pairs import is_wildcard
from pytest_mtsuite.project import Project
from pytest_mtsuite.server.database import Database
from pytest_mtsuite.server.settings import ServerSettings, TaskSettings, server_settings
from pytest_mtsuite.server.task import Task, read_task
from pytest_mtsuite.text import digest

DATABASE_VARIABLE = "MTSUITE_DATABASE_URL"


@dataclass(frozen=True, eq=False)
class Campaign:
    project: Project
    settings: ServerSettings
    tasks: dict[str, Task]
    signatures: dict[Task, str]
    """Each changes with anything that the task's results depend on, but for reviewers' labels."""
    database: Database

    @property
    def signature(self) -> str:
        return digest(*sorted(f"{task.name} {each}" for task, each in self.signatures.items()))


def open_campaign(folder: Path) -> Campaign:
    project = Project(folder)
    server, described = server_settings(project.settings)
    tasks = {}
    for name, settings in (described or _tasks_for_suites(project)).items():
        with locating_errors(project.settings.path, "server", "tasks", name):
            try:
                tasks[name] = _tried(read_task(project, name, settings))
            except InputError:
                raise
            except MtsuiteError as error:
                raise SettingError(f"the task {name}: {error}") from None
    with locating_errors(project.settings.path, "server", "tasks"):
        _refuse_shared_secrets(list(tasks.values()), project.settings.root)
    signatures = {task: _signature(project, server, task) for task in tasks.values()}
    url = os.environ.get(DATABASE_VARIABLE) or _sqlite_url(project.settings.data_folder / "server")
    return Campaign(project, server, tasks, signatures, Database(url))


def _tasks_for_suites(project: Project) -> dict[str, TaskSettings]:
    """Without any in the settings, each pair of the project's suites is a development set."""
    pairs = dict.fromkeys(item.pair for item in project.items() if not is_wildcard(item.pair))
    if not pairs:
        raise MtsuiteError("no suite names a target language; describe a task in [server.tasks]")
    own = project.settings.suite_names() if project.has_suites else ()
    return {pair: TaskSettings(pair, "development", suite=own or (pair,)) for pair in pairs}


def _refuse_shared_secrets(tasks: list[Task], root: Path) -> None:
    """A development set on the same files would give a test set's results and rules away.

    So would a test set that still takes submissions, and scores them openly, during its embargo.
    """

    def discloses(other: TaskSettings, test: Task) -> bool:
        if other.set == "development":
            return True
        return (
            test.is_under_embargo and not other.deadline and other.embargo < test.settings.embargo
        )

    def secrets(task: Task) -> set[object]:
        names = filter(None, [*task.settings.references, task.settings.gold_spans])
        files = {((root / name).resolve(), task.settings.pair) for name in names}
        return {*files, *((item.key, item.source) for item in task.lines)}

    for test, other in permutations(tasks, 2):
        if test.is_test and discloses(other.settings, test) and secrets(test) & secrets(other):
            cause = f"{other.name} would disclose references or items of the test set {test.name}"
            cause += "; give it a deadline" * other.is_test
            raise SettingError(cause, other.name)


def _tried(task: Task) -> Task:
    """A missing tokeniser or WordNet should stop the start, and not the first submission."""
    if references := sorted(task.references.values(), key=lambda texts: max(map(len, texts))):
        ends = [references[0], references[-1]]
        for condition in task.conditions:
            scoring = replace(task.scoring(condition), paired=False)
            scoring.scores([["", ""]], ends, task.target)
    return task


def _signature(project: Project, server: ServerSettings, task: Task) -> str:
    panel, settings = project.panel(), task.settings
    panel.checker.refuse_unknown(task.lines)
    scoring = settings.metrics, task.conditions, settings.tokenize, server.majority
    spans = task.gold and (task.gold.segments, sorted(task.excluded))
    lines = [(item.key, line) for item, line in task.lines.items()]
    parts = scoring, task.corpus, spans, lines
    releases = map(version, ["pytest-mtsuite", "sacrebleu"])
    return digest(*releases, panel.signature(task.lines), repr(parts))


def _sqlite_url(folder: Path) -> str:
    """The database holds secrets, so neither git nor other users get its folder."""
    write_atomically(folder / ".gitignore", "*\n")
    folder.chmod(0o700)
    return Database.sqlite_url(folder / "campaign.sqlite")
