import os
import sys
import tempfile

import pytest

from pytest_mtsuite.systems import BackendError, Batch, FinalError
from pytest_mtsuite.systems.backends import shell
from pytest_mtsuite.systems.backends.command import Command


@pytest.fixture
def translate(tmp_path, monkeypatch):
    scratch = tmp_path / "it's a folder"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    batch = Batch(["Straße {output}", "猫"], ["", ""], "de-en", "deu", "eng")
    yield lambda command: Command(folder=tmp_path, root=tmp_path, command=command).translate(batch)
    assert not list(scratch.iterdir())


@pytest.mark.parametrize(
    "command",
    ["cat {input} -", "echo loading; cat > {output}", "cp {input} {output}", "cat | cat"],
)
def test_files_take_the_place_of_the_standard_streams(translate, command):
    assert translate(command) == ["Straße {output}", "猫"]


def test_placeholders_are_filled_in_and_the_shell_keeps_its_own(translate):
    command = "input=a source=b; echo {pair} {source} {target}; echo ${input}${source} {other}"
    assert translate(command) == ["de-en deu eng", "ab {other}"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("cat; true {output}", "wrote no file"),
        ("head -n 1 > {output}", "1 line for 2 sources"),
        ("cat > {output}; echo broken >&2; exit 3", "status 3; stderr ends: broken"),
        (r"printf '\377\n\n' > {output}", "not UTF-8"),
    ],
)
def test_a_faulty_output_file_is_an_error(translate, command, cause):
    with pytest.raises(BackendError, match=cause):
        translate(command)


def test_a_script_must_be_executable_to_be_ready(tmp_path):
    command = Command(folder=tmp_path, root=tmp_path, command="./run.sh --fast")
    (tmp_path / "run.sh").write_text("cat")
    assert "chmod" in command.problem()
    (tmp_path / "run.sh").chmod(0o755)
    assert command.problem() is None


@pytest.mark.parametrize(
    ("command", "where"),
    [("yes", "standard output"), ("yes >&2", "standard error"), ("yes > {output}", "{output}")],
)
def test_a_command_that_floods_is_ended(translate, monkeypatch, command, where):
    monkeypatch.setattr(shell, "MOST_BYTES", 2**20)
    with pytest.raises(FinalError, match=f"more to {where} than the limit of 1 MB"):
        translate(command)


def test_a_child_python_reads_utf8_under_any_code_page(translate, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    script = "import sys; [print(len(line.strip())) for line in sys.stdin]"
    assert translate(f'"{sys.executable}" -c "{script}"') == ["15", "1"]


def test_on_windows_a_timeout_ends_the_tree_of_processes(tmp_path, monkeypatch):
    taskkill = tmp_path / "taskkill"
    taskkill.write_text(f'#!/bin/sh\necho "$@" > "{tmp_path}/asked"')
    taskkill.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.delattr(os, "killpg")
    with pytest.raises(FinalError, match="did not finish"):
        shell.run("exec sleep 30", "", tmp_path, 0.05)
    assert (tmp_path / "asked").read_text().startswith("/F /T /PID ")
