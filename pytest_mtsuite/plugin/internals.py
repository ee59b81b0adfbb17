"""All that relies on parts of pytest which it does not document."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NoReturn

import pytest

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


class LeanHooks:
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
        if hasattr(collector.config, "workerinput"):  # nobody sees a worker's terminal
            unseen = [plugins.getplugin("terminalreporter")]
            for name in ("pytest_runtest_logstart", "pytest_runtest_logreport"):
                setattr(self, name, plugins.subset_hook_caller(name, unseen))

    def __getattr__(self, name: str) -> Any:
        hook = self.__dict__[name] = getattr(self._hooks, name)
        return hook


class LeanItem(pytest.Item):
    """A test with no function behind it, whose failure is a text."""

    def settle(self, hooks: LeanHooks, marks: Sequence[pytest.MarkDecorator], line: int) -> None:
        self._hooks = hooks
        self.own_markers += [decorator.mark for decorator in marks]
        # A plain dict: pytest walks the keywords for each of a test's three reports.
        self.keywords = {self.name: True, **{mark.name: mark for mark in self.own_markers}}
        self.location = (self.nodeid.removesuffix(f"::{self.name}"), line, self.name)

    @property
    def ihook(self) -> Any:
        return self._hooks

    def skip(self, reason: str) -> NoReturn:
        raise pytest.skip.Exception(reason, _use_item_location=True)

    def _repr_failure_py(self, excinfo: Any, style: Any = None) -> Any:
        """pytest asks this, and not ``repr_failure``, about an error in setup."""
        if isinstance(excinfo.value, ItemFailed | pytest.xfail.Exception):
            return str(excinfo.value)
        return super()._repr_failure_py(excinfo, style)


def run_passed_tests_too(config: pytest.Config) -> None:
    """Switch off --lf and --stepwise, which would leave a biased sample."""
    plugins = config.pluginmanager
    if config.getoption("lf", False) and (last_failed := plugins.getplugin("lfplugin")):
        last_failed.active = False
    for name in ("lfplugin-collwrapper", "stepwiseplugin"):
        if plugins.has_plugin(name):
            plugins.unregister(name=name)


def early_option(config: pytest.Config, name: str) -> Any:
    """An option's value before the conftests are loaded."""
    return getattr(config.known_args_namespace, name)


def load_conftests_of(config: pytest.Config, folders: Iterable[str]) -> None:
    arguments = early_option(config, "file_or_dir") or [str(config.invocation_params.dir)]
    config.known_args_namespace.file_or_dir = [*arguments, *folders]


def conftests_of(config: pytest.Config) -> list[object]:
    plugins = config.pluginmanager.list_name_plugin()
    return [plugin for name, plugin in plugins if plugin and Path(name).name == "conftest.py"]


def is_distributed(config: pytest.Config) -> bool:
    return config.pluginmanager.has_plugin("dsession")


def leave_paths_out_of_progress(config: pytest.Config) -> bool:
    """False where each test gets a line of its own."""
    reporter = config.pluginmanager.getplugin("terminalreporter")
    if reporter is None or reporter.showlongtestinfo:
        return False
    reporter.showfspath = False
    return True
