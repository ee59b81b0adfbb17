import json
import subprocess
from datetime import UTC, datetime, timedelta

import pytest
from runs import hostile_run, run_of
from support import item, judged

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.reports.json import render_run
from pytest_mtsuite.results import Result, Run, SystemInfo
from pytest_mtsuite.results.stored import read_report

MARKED = item(positive="dog")
WITH_SPANS = Run({"a": SystemInfo()}, [Result("a", MARKED, "A dog.", judged(MARKED, "A dog."))])


@pytest.mark.parametrize("run", [run_of({"a": "pfuges", "b": "sepfug"}), hostile_run(), WITH_SPANS])
def test_a_report_reads_back_as_it_was_written(run, tmp_path):
    path = tmp_path / "report.json"
    path.write_bytes(render_run(run).encode())
    assert render_run(read_report(path)) == render_run(run)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda report: report.update(format=99), "newer than this release"),
        (lambda report: report.update(results={}), "results: expected 'array'"),
        (lambda report: report.update(results=[]), "has no results"),
        (lambda report: report["results"].append(7), "entry 3 of 'results': expected 'object'"),
        (lambda report: report["results"].append(report["results"][0]), "an earlier entry"),
        (
            lambda report: report["results"][1].update(verdict="ok"),
            "entry 2 .* unknown value 'ok'; choose from",
        ),
        (lambda report: report["results"][0].update(output=None), "'output' is missing"),
        (lambda report: report["results"][0].update(pair="x"), "entry 1 .* not a language pair"),
        (
            lambda report: report["results"][0].update(spans=[[1]]),
            "spans\\[0\\]: expected 'array' of length 3",
        ),
        (lambda report: report["results"][0].update(suggested=[]), "suggested: expected"),
    ],
)
def test_a_damaged_report_is_refused(edit, message, tmp_path):
    report = json.loads(render_run(run_of({"a": "pf"})))
    edit(report)
    (tmp_path / "report.json").write_text(json.dumps(report))
    with pytest.raises(InputError, match=message):
        read_report(tmp_path / "report.json")


def test_a_report_that_was_cut_off_is_refused_with_its_line(tmp_path):
    (tmp_path / "report.json").write_text(render_run(run_of({"a": "pf"}))[:-40])
    with pytest.raises(InputError, match=r"report\.json:14: not valid JSON"):
        read_report(tmp_path / "report.json")


def test_a_gated_run_reads_back_whole(workspace):
    workspace.suite(3, tags="critical")
    workspace.write(
        "mtsuite.toml", "[systems.sys]\nbackend='command'\ncommand='sed s/.*-0/good/'\nversion='1'"
    )
    git = ["git", "-c", "user.name=a", "-c", "user.email=a@example.org"]
    subprocess.run([*git, "init", "-q"], check=True)
    subprocess.run([*git, "commit", "-qm0", "--allow-empty"], check=True)
    workspace.pytest("--mt-system=sys", "--mt-update-baseline")
    workspace.report("--mt-system=sys", "--mt-fail-under=50")
    run = read_report(workspace.path / "report.json")
    assert render_run(run) == (workspace.path / "report.json").read_text()
    assert [(gate.name, gate.holds) for gate in run.gates] == [("fail-under", False)]
    assert run.results[1].outcome == ("failed", "critical item")
    assert run.results[0].baseline.output == "good."
    assert run.commit == subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
    assert datetime.now(UTC) - datetime.fromisoformat(run.time) < timedelta(hours=1)
    [cache] = workspace.path.glob("mt-data/outputs/*.jsonl")
    assert cache.name == f"command.de-en.{run.systems['sys'].fingerprints['de-en']}.jsonl"
