"""A hook in a conftest.py counts for the commands and the API as it does for pytest."""

import json
from pathlib import Path

import pytest

import pytest_mtsuite as mt

JUDGE = """
from pytest_mtsuite import Judgement
def mtsuite_judge(): return Judgement("fail", "never")
"""
CHECK = "def mtsuite_checks(): return {'%s': lambda translation: ['wrong']}\n"


def summary(report):
    [result] = report["results"]
    return result["verdict"], [each["check"] for each in result["findings"]], report["suite_hash"]


@pytest.mark.parametrize(
    ("folder", "suite", "verdict"),
    [
        (".", None, "fail"),
        ("tests", None, "fail"),
        ("suites/deep", None, "fail"),
        ("other", "other", "fail"),
        ("other", None, "pass"),
    ],
)
def test_all_fronts_judge_alike(workspace, mtsuite, folder, suite, verdict):
    workspace.write("other/words.yaml", workspace.suite(1).read_text())
    workspace.write(f"{folder}/conftest.py", JUDGE + CHECK % "first")
    workspace.write(f"{suite or 'suites'}/last/conftest.py", CHECK % "last")
    system, named = workspace.outputs("good"), [suite] if suite else []
    by_pytest = summary(workspace.report(system, *(f"--mt-suite={each}" for each in named))[1])
    assert by_pytest[0] == verdict
    compared = mtsuite("compare", "out.jsonl", *(f"--suite={each}" for each in named), "--json=-")
    assert summary(json.loads(compared.out)) == by_pytest
    assert summary(json.loads(mt.load_suite(*named).judge(["good"]).render("json"))) == by_pytest


def test_a_backend_of_a_conftest_in_a_package_shares_its_cache(workspace, mtsuite):
    workspace.suite(1)
    workspace.write("mtsuite.toml", "[systems.sys]\nbackend = 'mine'\nversion = '1'")
    workspace.write("testing/__init__.py", "")
    workspace.write("testing/words.py", "WORD = 'good'")
    workspace.write(
        "testing/conftest.py",
        "from pytest_mtsuite import Backend\nfrom .words import WORD\n"
        "class Mine(Backend):\n    def translate(self, batch): return [WORD]\n"
        "def mtsuite_backends(): return {'mine': Mine}\n"
        "def mtsuite_finished(): open('finished', 'w').close()\n",
    )
    assert workspace.pytest("--mt-system=sys").ret == 0
    Path("finished").unlink()
    assert mtsuite("compare", "sys", "--offline").status == 0
    assert not Path("finished").exists()


def test_a_conftest_without_such_hooks_is_not_run(workspace, mtsuite):
    workspace.suite(1)
    workspace.write("conftest.py", "import absent\ndef mtsuite_finished(): ...")
    assert mtsuite("export").status == 0
