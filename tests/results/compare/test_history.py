import json

import pytest
from runs import nightly_reports

NIGHTS = {"c": "ppfp", "a": "pffp", "d": "pefe", "b": "pfff"}


def test_reports_are_ordered_by_date_and_each_failure_has_its_run(workspace, mtsuite):
    nightly_reports(workspace, NIGHTS)
    lines = mtsuite("compare", "reports/*.json", "--json=all.json").out.splitlines()
    history = [line.split() for line in lines if "UTC" in line]
    assert [(each[0], *each[-3:]) for each in history] == [
        ("2026-03-01", "(c)", "75.0%", "0"),
        ("2026-03-02", "(a)", "50.0%", "1"),
        ("2026-03-03", "(d)", "25.0%", "0"),
        ("2026-03-04", "(b)", "25.0%", "1"),
    ]
    assert "Not passed since a: Words-1." in lines
    saved = json.loads((workspace.path / "all.json").read_text())["comparison"]["de-en"]
    assert saved["broke_in"] == {"c": [], "a": ["Words-1"], "d": [], "b": ["Words-3"]}
    assert mtsuite("compare", "all.json").out.splitlines() == lines


def test_reports_that_are_judged_again_keep_their_dates(workspace, mtsuite):
    workspace.suite(2)
    for name, words in {"z": "good good", "y": "good bad", "x": "good bad"}.items():
        _, report = workspace.report(workspace.outputs(words))
        report["time"] = f"2026-03-0{'zyx'.index(name) + 1}T02:00:00+00:00"
        workspace.write(f"reports/{name}.json", json.dumps(report))
    out = mtsuite("compare", "reports/*.json", "--suite=suites").out
    assert "Not passed since y: words-1." in out


def test_named_reports_are_no_history(workspace, mtsuite):
    nightly_reports(workspace, NIGHTS)
    out = mtsuite("compare", *(f"team-{name}=reports/{name}.json" for name in "abc")).out
    assert ("History" in out, out.splitlines()[2].split()[2:]) == (
        False,
        ["team-a", "team-b", "team-c"],
    )


@pytest.mark.parametrize(("names", "dated"), [("n-9 n-10 n-11", True), ("n-11 n-9 n-10", False)])
def test_numbers_that_contradict_the_dates_are_steps(workspace, mtsuite, names, dated):
    nightly_reports(workspace, dict.fromkeys(names.split(), "p"))
    out = mtsuite("compare", "reports/*.json").out
    assert (out.splitlines()[2].split()[2:], "History" in out) == (["n-9", "n-10", "n-11"], dated)
