import os
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import Workspace, need, need_modules, need_program

from pytest_mtsuite.cli import main


def pytest_pycollect_makemodule():
    """Not at import: a run of the suites loads this file too, and needs no test extra."""
    import numpy  # noqa: F401  (pytester unloads what a test imports, and NumPy cannot load twice)
    from hypothesis import settings

    settings.register_profile(
        "seeded", derandomize=True, deadline=None, database=None, max_examples=60
    )
    settings.load_profile("seeded")


def pytest_runtest_setup(item):
    asked = os.environ.get("CI") or "slow" in item.config.option.markexpr
    if item.get_closest_marker("slow") and not asked:
        pytest.skip("slow; run it with -m slow")


@pytest.fixture(scope="session")
def data():
    """The folder of public test suites and system outputs, which this project cannot ship."""
    folder = os.environ.get("MTSUITE_TEST_DATA")
    need(folder, "MTSUITE_TEST_DATA")
    return Path(folder).resolve()


@pytest.fixture(scope="module")
def browser():
    need_modules("playwright")
    chromium = need_program("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def firefox():
    need_modules("selenium")
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = need_program("firefox-esr")
    options.add_argument("--headless")
    with webdriver.Firefox(
        options, webdriver.FirefoxService(need_program("geckodriver"))
    ) as driver:
        driver.implicitly_wait(30)
        yield driver


@pytest.fixture
def workspace(pytester, monkeypatch):
    # Unrelated plugins that happen to be installed would only slow every inner run down.
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p mtsuite -p xdist")
    monkeypatch.setenv("COLUMNS", "80")
    return Workspace(pytester)


@pytest.fixture
def mtsuite(capsys):
    """Run the mtsuite command, and give its ``status``, ``out`` and ``err``."""

    def run(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        captured = capsys.readouterr()
        return SimpleNamespace(status=status, out=captured.out, err=captured.err)

    return run


@pytest.fixture
def libreoffice():
    def convert(path, form, folder):
        profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
        command = [need_program("soffice"), profile, "--headless", "--convert-to", form]
        subprocess.run(
            [*command, "--outdir", path.parent / folder, path], check=True, capture_output=True
        )
        return path.parent / folder / f"{path.stem}.{form.split(':')[0]}"

    return convert
