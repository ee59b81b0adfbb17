"""tests/release_0_1/ is a project whose stored files were all written by release 0.1.0."""

import json
import shutil
from pathlib import Path

import pytest

import pytest_mtsuite as mt

PROJECT = Path(__file__).with_name("release_0_1")
REPORT = json.loads((PROJECT / "released.json").read_bytes())


@pytest.fixture
def project(workspace):
    shutil.copytree(PROJECT, workspace.path, dirs_exist_ok=True)
    return workspace


def facts(rows):
    keys = ("id", "output", "verdict", "reason", "spans", "suggested", "context", "outcome")
    before = ("output", "verdict", "verdict_today", "change", "moved_by")
    return [[*map(row.get, keys), *map(row.get("baseline", {}).get, before)] for row in rows]


def gates(report):
    return [[*map(gate.get, ("name", "system", "holds", "message"))] for gate in report["gates"]]


def test_its_cache_baseline_labels_and_guesses_give_the_same_results(project):
    result, report = project.report("--mt-system=t5", "--mt-offline")
    assert result.ret == 0
    assert facts(report["results"]) == facts(REPORT["results"])
    assert gates(report) == gates(REPORT)
    assert {row["judge"] for row in report["results"]} == {"rules", "labels", "sentences"}
    assert any("suggested" in row for row in report["results"])


def test_its_report_opens_whole(project):
    again = json.loads(mt.read_report("released.json").render("json"))
    assert facts(again["results"]) == facts(REPORT["results"])
    assert gates(again) == gates(REPORT)
    assert (again["green"], again["suite_hash"]) == (REPORT["green"], REPORT["suite_hash"])


def test_its_report_still_tells_a_missing_output(project):
    kinds = [result.kind for result in mt.read_report("missing.json").results]
    assert kinds == ["translated", *["missing"] * 5]


def test_accepting_again_changes_no_entry(project):
    result = project.pytest("--mt-system=t5", "--mt-offline", "--mt-update-baseline")
    result.stdout.fnmatch_lines(["*t5.jsonl: 6 unchanged"])
