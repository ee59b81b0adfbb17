"""pytest-xdist. Workers say what they selected; the controller translates once, and replies."""

import json
from collections.abc import Callable
from typing import Any

import pytest

from pytest_mtsuite.plugin.catalogue import Answer, CaseKey, Catalogue
from pytest_mtsuite.plugin.collection import Selection, Tests, selection_of


class Distributor:
    """The controller's side."""

    def __init__(
        self,
        config: pytest.Config,
        catalogue: Catalogue,
        prepare: Callable[[Selection], dict[CaseKey, Answer]],
    ) -> None:
        if config.getoption("dist") == "each":
            raise pytest.UsageError("--dist=each would count every item once for each worker")
        self.catalogue, self.prepare = catalogue.dumps(), prepare

    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["mtsuite"] = self.catalogue, node.gateway.newchannel()

    def pytest_xdist_node_collection_finished(self, node: Any) -> None:
        _, channel = node.workerinput["mtsuite"]
        selection = {tuple(key): is_test for key, is_test in json.loads(channel.receive())}
        channel.send(json.dumps(list(self.prepare(selection).items())))


class _Worker:
    def __init__(self, channel: Any) -> None:
        self.channel = channel

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.channel.send(json.dumps(list(selection_of(session).items())))

    def answers(self) -> dict[CaseKey, Answer]:
        """Asked for by the first test, not before: a run that is stopping sends no reply."""
        return {tuple(key): Answer(*answer) for key, answer in json.loads(self.channel.receive())}


def configure_worker(config: Any) -> None:
    catalogue, channel = config.workerinput["mtsuite"]
    worker = _Worker(channel)
    config.pluginmanager.register(worker, "mtsuite-worker")
    Tests(config, Catalogue.loads(catalogue), worker.answers)
