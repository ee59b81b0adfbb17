"""The ``[server]`` table of a project's settings."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from typing import Any, Literal

from pytest_mtsuite.campaigns.conditions import CONDITIONS
from pytest_mtsuite.campaigns.metrics import METRICS, TOKENIZERS, USUAL_METRICS
from pytest_mtsuite.config.schema import SettingError, from_table
from pytest_mtsuite.config.settings import Settings, locating_errors
from pytest_mtsuite.errors import unknown
from pytest_mtsuite.languages import parse_pair

PLAIN = "plain"
"""The scoring condition that prepares nothing, as in ``mtsuite score`` without one."""


@dataclass(frozen=True)
class TaskSettings:
    pair: str
    set: Literal["development", "test"]
    track: str = "text"
    data_conditions: tuple[str, ...] = ("open",)
    sources: str = ""
    references: tuple[str, ...] = ()
    suite: tuple[str, ...] = ()
    gold_spans: str = ""
    excluded_spans: str = ""
    metrics: tuple[str, ...] = USUAL_METRICS
    conditions: tuple[str, ...] = ()
    tokenize: str | None = None
    deadline: Any = None
    embargo: Any = None

    def __post_init__(self) -> None:
        try:
            object.__setattr__(self, "pair", parse_pair(self.pair))
        except ValueError as error:
            raise SettingError(str(error), "pair") from None
        if bool(self.gold_spans) == bool(self.references or self.suite):
            raise SettingError("a task needs references, a suite or both, or else gold_spans")
        for key in ("data_conditions", "metrics"):
            if not (values := getattr(self, key)) or len({*values} - {""}) < len(values):
                raise SettingError(f"{key} must list one name or more, each once", key)
        for key, names, known in (
            ("metrics", self.metrics, METRICS),
            ("conditions", self.conditions, (PLAIN, *CONDITIONS)),
            ("tokenize", [self.tokenize] if self.tokenize else [], TOKENIZERS),
        ):
            for name in sorted({*names} - {*known}):
                raise SettingError(f"{key} has the {unknown('value', name, known)}", key)
        self._check_dates()

    def _check_dates(self) -> None:
        for key in ("deadline", "embargo"):
            moment = getattr(self, key)
            if moment is not None and not (isinstance(moment, datetime) and moment.tzinfo):
                example = "2030-03-01T12:00:00+01:00, without quotes"
                raise SettingError(f"{key} needs a date, a time and a time zone, as {example}", key)
        if (self.set == "test") != bool(self.embargo):
            raise SettingError("a test set needs an embargo, and a development set has none", "set")
        if self.deadline and self.embargo and self.embargo < self.deadline:
            raise SettingError("the embargo must not end before the deadline", "embargo")


@dataclass(frozen=True)
class ServerSettings:
    title: str = "MT evaluation"
    url: str = ""
    """The address under which a proxy shows the server."""
    proxy: str = "127.0.0.1"
    max_upload_mb: int = 20
    submissions_a_day: int = 20
    overlap: Fraction = Fraction(10)
    majority: bool = False
    tasks: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for key in ("max_upload_mb", "submissions_a_day"):
            if getattr(self, key) < 1:
                raise SettingError(f"{key} must be at least 1", key)
        if self.url and not re.fullmatch(r"https?://[\w.-]+(:\d+)?/?", self.url):
            raise SettingError("url must be an address with no path, as https://mt.example", "url")


def server_settings(settings: Settings) -> tuple[ServerSettings, dict[str, TaskSettings]]:
    with locating_errors(settings.path, "server"):
        server = from_table(ServerSettings, settings.server)
    tasks: dict[str, TaskSettings] = {}
    test_sets: dict[tuple[str, str], str] = {}
    for name, table in server.tasks.items():
        with locating_errors(settings.path, "server", "tasks", name):
            if not isinstance(table, dict) or not re.fullmatch(r"\w[\w-]*", name, re.ASCII):
                raise SettingError("a task is a table, named with letters, digits, _ and -")
            task = tasks[name] = from_table(TaskSettings, table)
            # A team's primary submission is for a track and a pair.
            if task.set == "test" and test_sets.setdefault((task.track, task.pair), name) != name:
                other = test_sets[task.track, task.pair]
                raise SettingError(f"{other} is the test set of this track and pair; name a track")
    return server, tasks
