"""Suite files and their items as pytest nodes."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest

from pytest_mtsuite.plugin.catalogue import Answer, Case, Catalogue
from pytest_mtsuite.plugin.internals import ItemFailed, LeanHooks, LeanItem

AnswerOf = Callable[[Case], Answer | None]
"""Gives None in a run that only sets up."""


class SuiteFile(pytest.Collector):
    """Not a ``pytest.File``: those get colliding ids outside rootdir, and must exist on workers."""

    def __init__(self, *, catalogue: Catalogue, answer_of: AnswerOf, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.catalogue, self.answer_of = catalogue, answer_of
        self.extra_keyword_matches.add(self.nodeid)  # so that -k finds its folders too

    def collect(self) -> Iterator["SuiteTest"]:
        hooks = LeanHooks(self)
        for index, system, name in self.catalogue.files[self.nodeid]:
            item = self.catalogue.items[index]
            test = SuiteTest.from_parent(self, name=name, nodeid=f"{self.nodeid}::{name}")
            test.case = Case(item, system)
            test.settle(hooks, self.catalogue.marks(item), item.line - 1)
            yield test


class SuiteTest(LeanItem):
    """One item for one system."""

    parent: SuiteFile
    case: Case

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.case.item.line - 1, self.name

    def setup(self) -> None:
        answer = self.parent.answer_of(self.case)
        if answer and answer.status == "error":
            raise ItemFailed(answer.text)

    def runtest(self) -> None:
        answer = self.parent.answer_of(self.case)
        assert answer is not None
        if answer.status == "excused":
            raise pytest.xfail.Exception(answer.text, pytrace=False)
        if answer.status == "skipped":
            self.skip(answer.text)
        if answer.status != "passed":
            raise ItemFailed(answer.text)
