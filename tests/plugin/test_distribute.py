"""Workers that translate."""

import json
import sys
from collections import Counter

import pytest

from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.backends.in_memory import backend_for
from pytest_mtsuite.systems.batching import Job
from pytest_mtsuite.systems.crew import _Board

SCRIPT = """
import os, signal, sys
worker, sources = os.environ.get("PYTEST_XDIST_WORKER", "controller"), sys.stdin.readlines()
with open(os.environ["LOG"], "a") as log:
    log.write(f"{worker} {os.environ.get('CUDA_VISIBLE_DEVICES')} {len(sources)}\\n")
if worker in os.environ.get("KILL", "").split():
    os.kill(int(sys.argv[1]), signal.SIGKILL)
for source in sources:
    print("bad" if source.strip().endswith("3.") else "good")
"""


@pytest.fixture
def project(workspace, monkeypatch):
    workspace.suite(12)
    workspace.suite(12, "other", pair="de-fr")
    workspace.write("model.py", SCRIPT)
    command = json.dumps(f"{sys.executable} model.py $PPID")
    table = f"backend = 'command'\ncommand = {command}\nbatch_size = 4\ndistribute = true"
    workspace.write("mtsuite.toml", f"[systems.m]\n{table}\nversion = '1'")
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)  # that of this very test
    monkeypatch.setenv("LOG", str(workspace.path / "log"))
    return workspace


def run(project, *options):
    (project.path / "log").write_text("")
    result, report = project.report("--mt-system=m", *options)
    calls = [line.split() for line in (project.path / "log").read_text().splitlines()]
    return result, [(row["id"], row["output"]) for row in report["results"]], calls


def apart(tmp_path, *scripts):
    """Workers in folders of their own, which have the model and nothing else."""
    options = ["--dist=load"]
    for number, script in enumerate(scripts):
        (folder := tmp_path / f"machine{number}").mkdir()
        (folder / "model.py").write_text(script)
        options.append(f"--tx=popen//chdir={folder}//env:CUDA_VISIBLE_DEVICES={number}")
    return options


def test_workers_translate_and_the_controller_keeps_the_cache(project, tmp_path):
    _, spread, calls = run(project, *apart(tmp_path, SCRIPT, SCRIPT))
    assert {(worker, gpu) for worker, gpu, _ in calls} == {("gw0", "0"), ("gw1", "1")}
    assert sum(int(count) for *_, count in calls) == 24
    assert not list(tmp_path.glob("machine*/mt-data"))
    assert run(project)[1:] == (spread, [])
    assert run(project, "--mt-refresh")[1] == spread


def test_a_worker_with_another_model_is_refused(project, tmp_path):
    result, outputs, calls = run(project, *apart(tmp_path, SCRIPT.replace("good", "odd"), SCRIPT))
    assert {worker for worker, *_ in calls} == {"gw1"}
    assert Counter(text for _, text in outputs) == {"good": 22, "bad": 2}
    result.stdout.fnmatch_lines(["*worker gw0 is refused*model.py changed*"])


def test_with_no_worker_that_fits_every_item_is_an_error(project, tmp_path):
    result, _, calls = run(project, *apart(tmp_path, "print()"))
    assert (result.parseoutcomes(), calls) == ({"errors": 24}, [])
    result.stdout.fnmatch_lines(["*refused*, as model.py changed*"])


def test_a_dead_worker_s_batches_go_to_the_others(project, monkeypatch):
    monkeypatch.setenv("KILL", "gw0")
    result, outputs, _ = run(project, "-n2")
    assert result.parseoutcomes() == {"passed": 22, "failed": 2}
    assert outputs == run(project, "--mt-refresh")[1]


def test_each_model_is_loaded_once_where_the_work_is_even(tmp_path):
    system = System("m", "python", backend_for(list, [], tmp_path, 10))
    jobs = [Job(system, f"en-x{n}", [str(each) for each in range(50)], {}, None) for n in range(48)]
    board, loads = _Board(jobs, 8), set()
    while assigned := list(board.assign(map(str, range(8)))):
        loads |= {(worker, job) for worker, job, _ in assigned}
        board.busy.clear()
    assert len(loads) == 48


def test_no_worker_has_a_last_round_alone(tmp_path):
    system = System("m", "python", backend_for(list, [], tmp_path, 1000))
    job = Job(system, "de-en", list(map(str, range(10_000))), {}, None)
    assert list(map(len, _Board([job], 8).waiting[job])) == [625] * 16


def test_the_rounds_are_even_again_after_a_death(tmp_path):
    system = System("m", "python", backend_for(list, [], tmp_path, 1000))
    job = Job(system, "de-en", list(map(str, range(4200))), {}, None)
    board = _Board([job], 8)
    board.share_among(7)
    assert list(map(len, board.waiting[job])) == [600] * 7


def test_a_source_that_kills_workers_does_not_kill_them_all(project):
    project.write(
        "model.py",
        SCRIPT.replace("if worker in", "if any('7.' in s for s in sources) or worker in"),
    )
    result, outputs, _ = run(project, "-n4", "-m", "de_en")
    result.stdout.fnmatch_lines(["*3 workers died of its batch*"])
    assert 0 < [text for _, text in outputs].count(None) <= 4


def test_a_service_cannot_be_distributed(workspace):
    workspace.write("mtsuite.toml", "[systems.m]\nbackend = 'deepl'\ndistribute = true")
    workspace.pytest("--mt-system=m").stderr.fnmatch_lines(["*mtsuite.toml:3*concurrency*"])
