"""Other plugins, and Windows, which is only simulated."""

from pathlib import PureWindowsPath

from pytest_mtsuite.plugin.naming import _relative

# pytest-cov fails a run for too little coverage in this way.
FAILS_THE_RUN = """
import pytest

@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session):
    result = yield
    session.testsfailed += 1
    return result
"""


def test_a_report_is_red_if_another_plugin_fails_the_run(workspace):
    workspace.suite(1)
    workspace.write("conftest.py", FAILS_THE_RUN)
    result, report = workspace.report(workspace.outputs("good"))
    assert (result.ret, report["green"]) == (1, False)


def test_a_letter_outside_the_code_page_spoils_no_other_line(workspace, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    workspace.suite(1)
    result = workspace.pytester.runpytest_subprocess(workspace.outputs(["bad głos"]))
    result.stdout.fnmatch_lines(["    source Satz words-0.", r"    output * g\u0142os"])


def test_a_suite_on_another_drive_keeps_its_whole_path():
    path, start = PureWindowsPath(r"D:\suites\a.yaml"), PureWindowsPath(r"C:\project")
    assert _relative(path, start) == "D:/suites/a.yaml"
