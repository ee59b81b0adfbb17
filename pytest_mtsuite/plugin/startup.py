"""Setting up a run that has --mt-system."""

import gc
from collections.abc import Iterator

import pytest

from pytest_mtsuite.config.conftests import conftest_folders_in_suites
from pytest_mtsuite.config.settings import find_settings
from pytest_mtsuite.plugin.internals import early_option, load_conftests_of
from pytest_mtsuite.plugin.refusals import as_usage_error, refuse_repeated_options
from pytest_mtsuite.plugin.report_files import ReportFiles

_REPORT_FILES = pytest.StashKey[ReportFiles]()
_USERS_MARKERS = pytest.StashKey[list[str]]()


def before_conftests(config: pytest.Config, arguments: list[str]) -> None:
    config.stash[_REPORT_FILES] = ReportFiles(config, arguments)
    # What is registered later comes from plugins, and may act on the tests that bear it.
    config.stash[_USERS_MARKERS] = list(config.getini("markers"))
    if not early_option(config, "mt_system"):
        return
    _pause_garbage_collector(config)
    cwd = config.invocation_params.dir
    with as_usage_error():
        settings = find_settings(cwd)
    # The suites take the place of testpaths. Their hooks must not depend on what is selected.
    folders = conftest_folders_in_suites(settings, cwd, early_option(config, "mt_suite") or ())
    load_conftests_of(config, map(str, folders))


def configure(config: pytest.Config) -> None:
    _pause_garbage_collector(config)
    if hasattr(config, "workerinput"):
        from pytest_mtsuite.plugin.distribution import configure_worker

        configure_worker(config)
        return
    refuse_repeated_options(config)
    from pytest_mtsuite.plugin.controller import Controller
    from pytest_mtsuite.plugin.markers import declared_names

    reports = config.stash.get(_REPORT_FILES, None) or ReportFiles(config, ())
    by_plugins = set(config.getini("markers")) - set(config.stash.get(_USERS_MARKERS, []))
    with as_usage_error():
        controller = Controller(config, declared_names(by_plugins), reports)
    config.pluginmanager.register(controller, "mtsuite-controller")


def _pause_garbage_collector(config: pytest.Config) -> None:
    """Collection makes many objects that all live on, so looking for garbage is wasted.

    The earlier the better: cleanups run in reverse, and one of pytest's looks for garbage.
    """
    if gc.isenabled():
        gc.disable()
        config.add_cleanup(gc.enable)
        config.add_cleanup(gc.unfreeze)
        config.pluginmanager.register(_ResumeGarbageCollector())


class _ResumeGarbageCollector:
    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self) -> Iterator[None]:
        try:
            return (yield)
        finally:
            gc.freeze()
            gc.enable()
