import json

import pytest


@pytest.mark.parametrize("argument", ["file:*/hyp.txt", "*/hyp.txt"])
def test_pytest_and_the_commands_name_systems_alike(workspace, mtsuite, argument):
    workspace.suite(1)
    for step in (10, 2):
        workspace.write(f"step-{step}/hyp.txt", "good\n")
    _, report = workspace.report(f"--mt-system={argument}")
    compared = json.loads(mtsuite("compare", argument, "--json=-").out)
    for each in (report, compared):
        assert [system["name"] for system in each["systems"]] == ["step-2/hyp", "step-10/hyp"]


def test_a_report_is_a_system_in_pytest_too(workspace):
    workspace.suite(2)
    workspace.pytest(workspace.outputs("good odd"), "--mt-json=old.json")
    workspace.suite(2, positive="good|odd")
    workspace.pytest("--mt-system=old.json").assert_outcomes(passed=2)


@pytest.mark.parametrize("name", ["", "mine="])
def test_a_path_may_hold_a_space(workspace, name):
    workspace.suite(1)
    workspace.write("system output.txt", "good\n")
    workspace.pytest(f"--mt-system={name}system output.txt").assert_outcomes(passed=1)


def test_a_name_with_a_tilde_may_be_nobody_s_home(workspace, mtsuite):
    workspace.suite(1)
    workspace.write("~$hyp.txt", "good\n")
    assert mtsuite("compare", "~$hyp.txt").status == 0
    assert "unknown suite" in mtsuite("export", "~$suite.xlsx").err
