import os
import time
from pathlib import Path

import pytest
from support import run_systems

from pytest_mtsuite import MtsuiteError
from pytest_mtsuite.project import Project

IN_TWOS = "version = 1\nbatch_size = 2\nwatch = '!broken'"


def run(workspace, command="tee -a calls", settings="", **options):
    table = f"[systems.sys]\nbackend = 'command'\ncommand = '''{command} '''\n{settings}"
    workspace.write("mtsuite.toml", table)
    Path("calls").write_text("")
    project = Project()
    return run_systems(project, project.systems(["sys"]), **options).results


def calls():
    return Path("calls").read_bytes().decode().split("\n")[:-1]


def test_a_system_that_nothing_identifies_is_called_afresh(workspace):
    workspace.suite(2)
    for _ in range(2):
        run(workspace)
        assert len(calls()) == 2
    assert not Path("mt-data").exists()
    with pytest.raises(MtsuiteError, match="cannot run offline"):
        run(workspace, offline=True)


def test_the_cache_follows_the_watched_files_and_the_settings(workspace):
    watch = "watch = ['models/{pair}']"
    workspace.suite(2)
    with pytest.raises(MtsuiteError, match="matches no file"):
        run(workspace, settings=watch)
    weights = workspace.write("models/de-en/deep/weights", "1")
    run(workspace, settings=watch)
    workspace.suite(2, positive="edited")
    results = run(workspace, settings=f"{watch}\nbatch_size = 1\ntimeout = 9")
    assert (calls(), results[0].output) == ([], "Satz words-0.")
    before = weights.stat()
    weights.write_text("2")
    os.utime(weights, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert [r.verdict for r in run(workspace, settings=watch, offline=True)] == ["error"] * 2
    for change in [{}, {"refresh": True}, {"command": "tee -a calls | cat"}]:
        run(workspace, settings=watch, **change)
        assert len(calls()) == 2


@pytest.mark.parametrize(
    ("command", "script"),
    [
        ("./run", "run"),
        ("sh 'run'", "run"),
        ("./run --filter={pair}.py", "de-en.py"),
        ("$PWD/run", "run"),
        ("./run; cd mt && sh post.sh", "mt/post.sh"),
    ],
)
def test_watch_covers_the_scripts_that_a_command_names(workspace, command, script):
    workspace.suite(2)
    workspace.write("weights", "1")
    workspace.write("de-en.py", "pass")
    workspace.write("mt/post.sh", "")
    workspace.write("run", "#!/bin/sh\ntee -a calls\n").chmod(0o755)
    for edit, sent in [("", 2), ("", 0), ("# edited", 2)]:
        Path(script).write_text(Path(script).read_text() + edit)
        run(workspace, f"{command} 2>> $HOME/log.txt", "watch = 'weights'")
        assert len(calls()) == sent


@pytest.mark.parametrize(
    ("module", "file"), [("mine", "mine.py"), ("own.mt", "own/mt.py"), ("own.mt", "src/own/mt.py")]
)
def test_watch_covers_the_module_of_a_function(workspace, module, file):
    workspace.suite(1)
    workspace.write("weights", "1")
    table = f"backend = 'python'\nfunction = '{module}:translate'\nwatch = 'weights'"
    workspace.write("mtsuite.toml", f"[systems.sys]\n{table}")
    workspace.write("pytest.ini", "[pytest]\npythonpath = src")
    for word, status in [("good", 0), ("bad", 1)]:
        workspace.write(file, f"def translate(texts, source, target): return ['{word}']")
        assert workspace.pytest("--mt-system=sys").ret == status


def test_each_distinct_source_is_sent_once_as_one_line_in_any_locale(workspace, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    text = workspace.suite(3).read_text().replace("Satz words-0.", '"Straße\\n猫\\n"')
    workspace.write("suites/words.yaml", text.replace("Satz words-2.", "Satz words-1."))
    assert [r.output for r in run(workspace)] == ["Straße 猫", "Satz words-1.", "Satz words-1."]
    assert len(calls()) == 2


def test_a_short_reply_is_an_error_and_is_not_cached(workspace):
    workspace.suite(3)
    for result in run(workspace, "head -n 2; echo out of memory >&2", "version = 1"):
        assert result.verdict == "error"
        assert "2 lines for 3 sources" in result.reason
        assert "out of memory" in result.reason
    assert not list(Path().rglob("*.jsonl"))


def test_only_the_batches_that_worked_are_kept(workspace):
    workspace.suite(6)
    command = "tee batch | tee -a calls; ! { test -e broken && grep -q words-2 batch; }"
    broken = workspace.write("broken", "")
    results = run(workspace, command, IN_TWOS)
    assert [r.verdict == "error" for r in results] == [False, False, True, True, False, False]
    broken.unlink()
    run(workspace, command, IN_TWOS)
    assert calls() == ["Satz words-2.", "Satz words-3."]


def test_a_run_that_is_killed_keeps_its_finished_batches(workspace):
    workspace.suite(6)
    command = (
        "tee -a calls batch; if test -e broken && grep -q words-4 batch; then kill -9 $PPID; fi"
    )
    run(workspace, command, IN_TWOS, offline=True)
    broken = workspace.write("broken", "")
    assert workspace.pytester.runpytest_subprocess("--mt-system=sys").ret == -9
    broken.unlink()
    run(workspace, command, IN_TWOS)
    assert calls() == ["Satz words-4.", "Satz words-5."]


def test_a_timeout_ends_all_that_the_command_started(workspace):
    workspace.suite(1)
    (result,) = run(workspace, "(sleep 1; touch survived) & sleep 30", "timeout = 0.2")
    assert "did not finish" in result.reason
    time.sleep(1.2)
    assert not Path("survived").exists()


def test_no_secret_reaches_any_output_or_file(workspace, monkeypatch):
    monkeypatch.setenv("MY_API_KEY", "from-the-environment")
    workspace.suite(1)
    workspace.write("fail.sh", 'echo "401: $* $MY_API_KEY" >&2; exit 1')
    reports = [f"--mt-{kind}=report.{kind}" for kind in ("json", "junit", "markdown")]
    system = "--mt-system=command:sh fail.sh --token hunter2hunter2"
    result = workspace.pytest(system, "--showlocals", "--junitxml=report.xml", *reports)
    texts = [result.stdout.str(), *(path.read_text() for path in Path().glob("report.*"))]
    assert len(texts) == 5
    for text in texts:
        assert "401" in text
        assert "hunter2" not in text
        assert "from-the-environment" not in text


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return texts[1:]", "1 output for 2 sources"),
        ("return 'ab'", "must return a list"),
        ("return [None, None]", "NoneType in the place of a text"),
        ("raise SystemExit(0)", "SystemExit"),
        ("return 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_faulty_function_gives_errors(workspace, body, reason):
    workspace.suite(2)
    workspace.write("mine.py", f"def translate(texts, source, target):\n    {body}")
    result, report = workspace.report("--mt-system=python:mine:translate", "--mt-fail-under=0")
    assert result.ret == 1
    assert [reason in row["reason"] for row in report["results"]] == [True, True]


def test_context_and_language_codes_reach_a_function_and_its_cache_key(workspace):
    workspace.write(
        "mine.py",
        "def translate(texts, source, target, contexts):\n"
        "    return [f'{source} {target} {context}' for context in contexts]",
    )
    workspace.write(
        "mtsuite.toml",
        "[systems.sys]\nbackend = 'python'\nfunction = 'mine:translate'\nversion = 1\n"
        "languages = {en = 'en-GB'}",
    )
    for context in ("Vorher.", "Anders."):
        workspace.suite(1, context=context)
        _, report = workspace.report("--mt-system=sys")
        assert report["results"][0]["output"] == f"de en-GB {context}"
