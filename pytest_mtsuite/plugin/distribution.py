"""pytest-xdist. Workers say what they selected; the controller has it translated, and replies."""

import json
import marshal
import os
import pickle
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from pytest_mtsuite.plugin.catalogue import Answer, CaseKey, Catalogue
from pytest_mtsuite.plugin.collection import Selection, Tests, selection_of
from pytest_mtsuite.plugin.internals import conftests_of

if TYPE_CHECKING:
    from pytest_mtsuite.engine import Engine

_PACKED = "mt_packed"


class Distributor:
    """The controller's side."""

    def __init__(
        self,
        config: pytest.Config,
        catalogue: Catalogue,
        engine: "Engine",
        prepare: Callable[[Selection], dict[CaseKey, Answer]],
    ) -> None:
        from pytest_mtsuite.systems.crew import Crew

        if config.getoption("dist") == "each":
            raise pytest.UsageError("--dist=each would count every item once for each worker")
        self.catalogue, self.prepare, self.fetcher = catalogue.dumps(), prepare, engine.fetcher
        project = engine.project
        root = Path(os.path.relpath(project.settings.root, project.cwd)).as_posix()
        self._settings = pickle.dumps(replace(project.settings, root=root, path=None))  # type: ignore[arg-type]
        self._selections: dict[Any, Selection] = {}
        self._job_channels: list[Any] = []
        if any(system.distribute for system in engine.systems):
            self.fetcher.crew = Crew(self.fetcher.data, self.fetcher.notify)

    def pytest_configure_node(self, node: Any) -> None:
        jobs, name = None, node.gateway.id
        if crew := self.fetcher.crew:
            jobs = node.gateway.newchannel()
            jobs.setcallback(lambda reply: crew.replies.put((name, reply)), endmarker=None)
            crew.senders[name] = jobs.send
            self._job_channels.append(jobs)
        node.workerinput["mtsuite"] = (
            self.catalogue,
            node.gateway.newchannel(),
            jobs,
            self._settings,
        )

    def pytest_testnodeready(self, node: Any) -> None:
        """Workers translate before they report their tests: xdist then bears the death of one."""
        if self.fetcher.crew:
            try:
                selection = self._selection_of(node)
            except EOFError:
                return
            try:
                self.prepare(selection)
            finally:
                self.fetcher.crew = None
                for channel in self._job_channels:
                    with suppress(OSError):
                        channel.send(None)

    def pytest_xdist_node_collection_finished(self, node: Any) -> None:
        answers = self.prepare(self._selection_of(node))
        node.workerinput["mtsuite"][1].send(json.dumps(list(answers.items())))

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_from_serializable(self, data: dict[str, Any]) -> None:
        if _PACKED in data:
            data |= marshal.loads(data.pop(_PACKED))

    def _selection_of(self, node: Any) -> Selection:
        if node not in self._selections:
            rows = json.loads(node.workerinput["mtsuite"][1].receive())
            self._selections[node] = {tuple(key): is_test for key, is_test in rows}
        return self._selections[node]


class _Worker:
    def __init__(self, config: pytest.Config, channel: Any, jobs: Any, settings: bytes) -> None:
        self.config, self.channel, self.jobs, self.settings = config, channel, jobs, settings

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.channel.send(json.dumps(list(selection_of(session).items())))
        if self.jobs:
            self._translate()

    @pytest.hookimpl(wrapper=True)
    def pytest_report_to_serializable(self, report: object) -> Generator[None, Any, Any]:
        """execnet writes field by field in Python, which would take a third of a test's time."""
        data = yield
        return {_PACKED: marshal.dumps(data, 4)} if "mt_case" in vars(report) else data

    def answers(self) -> dict[CaseKey, Answer]:
        """Asked for by the first test, not before: a run that is stopping sends no reply."""
        return {tuple(key): Answer(*answer) for key, answer in json.loads(self.channel.receive())}

    def _translate(self) -> None:
        from pytest_mtsuite.project import Project
        from pytest_mtsuite.systems.crew import serve

        @cache
        def project() -> Project:
            """The controller's settings, in this worker's own folder."""
            cwd, settings = self.config.invocation_params.dir, pickle.loads(self.settings)
            settings = replace(settings, root=(cwd / settings.root).resolve())
            return Project(cwd, conftests_of(self.config), settings=settings)

        requests = iter(self.jobs.receive, None)
        for reply in serve(
            requests,
            lambda name: project().registry.configured(name),
            lambda: project().settings.data_folder,
        ):
            self.jobs.send(reply)


def configure_worker(config: Any) -> None:
    catalogue, *links = config.workerinput["mtsuite"]
    worker = _Worker(config, *links)
    config.pluginmanager.register(worker, "mtsuite-worker")
    Tests(config, Catalogue.loads(catalogue), worker.answers)
