"""Suite files and their items as pytest nodes."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from pytest_mtsuite.plugin.catalogue import Case

if TYPE_CHECKING:
    from collections.abc import Iterator

    from pytest_mtsuite.plugin.collection import Tests

# An item prints nothing, logs nothing and has no fixture, so these of pytest's own plugins have
# nothing to do for it. Every other plugin sees all its hooks.
_IDLE_PLUGINS = (
    "capturemanager",
    "logging-plugin",
    "threadexception",
    "tmpdir",
    "unittest",
    "unraisableexception",
)
_PHASES = ("setup", "call", "teardown", "makereport")


class ItemFailed(Exception):
    """An item did not pass. The message says all; there is no traceback worth showing."""


class _LeanHooks:
    def __init__(self, collector: pytest.Collector) -> None:
        plugins = collector.config.pluginmanager
        self._hooks = collector.config.hook
        # A conftest.py acts on the suites below it, and the project's own on outside ones too.
        above = {*collector.path.parents, collector.config.rootpath.resolve()}
        idle = [
            plugin
            for name, plugin in plugins.list_name_plugin()
            if name in _IDLE_PLUGINS
            or (Path(name).name == "conftest.py" and Path(name).resolve().parent not in above)
        ]
        for phase in _PHASES:
            name = f"pytest_runtest_{phase}"
            setattr(self, name, plugins.subset_hook_caller(name, idle))

    def __getattr__(self, name: str) -> Any:
        hook = self.__dict__[name] = getattr(self._hooks, name)
        return hook


class SuiteFile(pytest.Collector):
    """Not a ``pytest.File``: those get colliding ids outside rootdir, and must exist on workers."""

    def __init__(self, *, tests: Tests, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.tests = tests
        self.extra_keyword_matches.add(self.nodeid)  # so that -k finds its folders too

    def collect(self) -> Iterator[SuiteTest]:
        catalogue = self.tests.catalogue
        for index, system, name in catalogue.files[self.nodeid]:
            yield SuiteTest.from_parent(
                self,
                name=name,
                nodeid=f"{self.nodeid}::{name}",
                case=Case(catalogue.items[index], system),
            )

    @cached_property
    def lean_hooks(self) -> Any:
        return _LeanHooks(self)


class SuiteTest(pytest.Item):
    """One item for one system."""

    parent: SuiteFile

    def __init__(self, *, case: Case, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.case = case
        marks = self.parent.tests.marks(case.item)
        self.own_markers += [decorator.mark for decorator in marks]
        # A plain dict: pytest walks the keywords for each of a test's three reports.
        self.keywords = {self.name: True, **{mark.name: mark for mark in self.own_markers}}
        self.location = (self.parent.nodeid, case.item.line - 1, self.name)

    @property
    def ihook(self) -> Any:
        return self.parent.lean_hooks

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.case.item.line - 1, self.name

    def setup(self) -> None:
        answer = self.parent.tests.answer(self.case)
        if answer and answer.status == "error":
            raise ItemFailed(answer.text)

    def runtest(self) -> None:
        answer = self.parent.tests.answer(self.case)
        assert answer is not None
        if answer.status == "excused":
            raise pytest.xfail.Exception(answer.text, pytrace=False)
        if answer.status == "skipped":
            raise pytest.skip.Exception(answer.text, _use_item_location=True)
        if answer.status != "passed":
            raise ItemFailed(answer.text)

    def _repr_failure_py(self, excinfo: Any, style: Any = None) -> Any:
        """pytest asks this, and not ``repr_failure``, about an error in setup."""
        if isinstance(excinfo.value, ItemFailed | pytest.xfail.Exception):
            return str(excinfo.value)
        return super()._repr_failure_py(excinfo, style)
