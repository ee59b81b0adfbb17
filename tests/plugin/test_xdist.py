import re
import shutil

import pytest

OUTPUTS = ["good", "bad", "other \ud800 \x1b", "good", "good", None]
BACKEND = f"""
import os
def translate(texts, source, target):
    with open("calls", "a") as calls:
        calls.writelines(f"{{os.environ.get('PYTEST_XDIST_WORKER')}} {{text}}\\n" for text in texts)
    return [{OUTPUTS!a}[int(text[-2])] for text in texts]
"""
SETTINGS = "[systems.sys]\nbackend = 'python'\nfunction = 'mine:translate'\nversion = 1"


@pytest.fixture
def project(workspace, monkeypatch):
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)
    workspace.suite(6)
    workspace.suite(3, "verbs", "Verbs")
    workspace.write("mine.py", BACKEND)
    workspace.write("mtsuite.toml", SETTINGS)
    return workspace


def everything(workspace, *arguments):
    """All that accepting a run, and then gating another, print and write."""
    shutil.rmtree(workspace.path / "mt-data", ignore_errors=True)
    (workspace.path / "calls").write_text("")
    seen = []
    for gate in ("--mt-update-baseline", "--mt-fail-under=90"):
        reports = [f"--mt-{kind}=report.{kind}" for kind in ("json", "junit", "markdown")]
        result = workspace.pytest("--mt-system=sys", gate, *reports, *arguments)
        text = result.stdout.str()
        summary = text[text.index(" MT errors ") : text.index("short test summary")]
        files = [*workspace.path.glob("report.*"), *workspace.path.glob("mt-data/*/*.jsonl")]
        contents = {path.name: re.sub(b'"time": .*', b"", path.read_bytes()) for path in files}
        seen.append((result.ret, result.parseoutcomes(), summary, contents))
    return seen, (workspace.path / "calls").read_text()


@pytest.mark.parametrize("remote", [False, True])
def test_a_distributed_run_equals_a_serial_one(project, tmp_path_factory, remote):
    # A worker in an empty folder finds no suite, setting, cache or backend of its own.
    elsewhere = f"2*popen//chdir={tmp_path_factory.mktemp('worker')}"
    serial = everything(project)
    assert (
        everything(project, *(["--dist=load", "--tx", elsewhere] if remote else ["-n2"])) == serial
    )
    assert serial[1].count("None Satz words-0.") == 1
    assert "gw" not in serial[1]


def test_own_checks_get_their_outputs_and_a_crash_loses_no_item(project):
    project.write(
        "suites/test_own.py",
        "import os\n"
        "def test_own(mt_item, mt_output):\n"
        "    if mt_item.id == 'verbs-1': os._exit(1)\n"
        "    assert mt_output.startswith(('good', 'other'))",
    )
    result, report = project.report("--mt-system=sys", "-n2", "-m", "verbs", "--mt-fail-under=1")
    result.assert_outcomes(passed=4, xfailed=2, failed=1)
    assert len(report["results"]) == 3
    assert len((project.path / "calls").read_text().splitlines()) == 3


def test_a_missed_threshold_is_red(project):
    assert project.pytest("--mt-system=sys", "-n2", "-m", "verbs", "--mt-fail-under=90").ret == 1


def test_dist_each_is_refused(project):
    result = project.pytest("--mt-system=sys", "-n2", "--dist=each")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
