"""The pytest plugin: options, fixtures and wiring. Without --mt-system nothing else is imported."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pytest

from pytest_mtsuite.config.options import BUNDLED_PREFIX, OPTIONS

if TYPE_CHECKING:
    from collections.abc import Generator

    from pytest_mtsuite.suite import Item


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("mtsuite", "machine-translation test suites")
    for name, settings in OPTIONS.items():
        group.addoption(f"--mt-{name}", **settings)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None]:
    if not any(str(arg).startswith("--mt") for arg in args):
        return (yield)
    from pytest_mtsuite.plugin import refusals, startup

    startup.before_conftests(early_config, args)
    yield
    refusals.refuse_mistyped_options(parser, args)


@pytest.hookimpl(trylast=True)
def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "mt: a test of one item of an MT test suite")
    given = [name for name in OPTIONS if config.getoption(f"--mt-{name}") not in (None, False)]
    if "system" not in given and any(arg.startswith(BUNDLED_PREFIX) for arg in config.args):
        raise pytest.UsageError("a suite's test needs --mt-system")
    if given and not config.option.help:
        if "system" not in given:
            raise pytest.UsageError(f"--mt-{given[0]} needs --mt-system")
        from pytest_mtsuite.plugin import startup

        startup.configure(config)


@pytest.fixture
def mt_item(request: pytest.FixtureRequest) -> Item:
    """Each selected suite item in turn, for each system."""
    if not hasattr(request, "param"):
        pytest.skip("needs --mt-system")
    item: Item = request.param.item
    return item


@pytest.fixture
def mt_system(request: pytest.FixtureRequest, mt_item: Item) -> str:
    """The name of the system under test."""
    name: str = request.node.callspec.params["mt_item"].system
    return name


@pytest.fixture
def mt_output(request: pytest.FixtureRequest, mt_item: Item) -> str:
    """The system's translation of mt_item, as it gave it."""
    output: str = request.config.pluginmanager.getplugin("mtsuite-tests").output_for(request.node)
    return output
