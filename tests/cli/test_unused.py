import json
import shutil
from pathlib import Path

import pytest
from support import REPOSITORY

from pytest_mtsuite.project import Project
from pytest_mtsuite.suggest.chat_judge import as_judge
from pytest_mtsuite.systems.fetching import Fetcher

SYSTEM = "[systems.sys]\nbackend = 'command'\ncommand = 'sh run.sh $BEAM models/a'\n"


def cached():
    return set(Path("mt-data/outputs").glob("*.jsonl"))


@pytest.fixture
def old(workspace, mtsuite, monkeypatch):
    """The file of a script as it was before its last edit."""
    monkeypatch.setenv("BEAM", "4")
    workspace.suite(2)
    workspace.write("mtsuite.toml", SYSTEM + "watch = 'checksums'")
    for name in ("checksums", "models/a/weights", "run.sh"):
        workspace.write(name, "cat")
    mtsuite("compare", "sys")
    [path] = cached()
    workspace.write("run.sh", "cat -")
    mtsuite("compare", "sys")
    return path


def test_unused_files_are_listed_and_go_only_when_asked(old, mtsuite):
    [current] = cached() - {old}
    mtsuite("systems")
    assert "--remove-unused" in mtsuite("systems", "--unused").out
    listed = json.loads(mtsuite("systems", "--unused", "--json=-").out)["unused"]
    assert listed == [{"path": str(old), "model": "", "outputs": 2}]
    assert mtsuite("systems", "sys", "--remove-unused").status == 2
    assert cached() == {old, current}
    assert "Removed 1 file." in mtsuite("systems", "--remove-unused").out
    assert cached() == {current}
    assert mtsuite("compare", "sys", "--offline").status == 0


@pytest.mark.parametrize(
    ("name", "text", "status", "message"),
    [
        ("checksums", None, 2, "cannot tell which files are unused: sys de-en: watch"),
        ("mtsuite.toml", "[systems.sys]\nbackend = 'comand'", 2, "unknown backend"),
        ("models", None, 0, "with models/a/weights, which is not here"),
        ("BEAM", None, 0, "with another value of $BEAM"),
        ("PATH", None, 0, "sys cannot run here"),
    ],
)
def test_nothing_goes_where_a_system_is_not_whole(
    old, workspace, mtsuite, monkeypatch, name, text, status, message
):
    before = cached()
    if name.isupper():
        monkeypatch.setenv(name, "/absent")
    elif text:
        workspace.write(name, text)
    else:
        Path(name).rename(f"{name}.away")
    result = mtsuite("systems", "--remove-unused")
    assert (result.status, cached()) == (status, before)
    assert message in result.err


def test_foreign_and_newer_files_and_a_judge_s_answers_stay(old, workspace, mtsuite):
    workspace.write("mtsuite.toml", SYSTEM + "pairs = 'en-de'")
    ours, text, project = cached(), old.read_text(), Project()
    judge, items = as_judge(project.registry.configured("sys")), project.items()
    list(Fetcher(project.settings.data_folder).outputs({judge: items}, items))
    old.with_name("backup.jsonl").write_text(text)
    old.with_name(f"command.de-en.{'1' * 16}.jsonl").write_text(text.replace(": 1,", ": 99,", 1))
    old.with_name(f"command.de-en.{'2' * 16}.jsonl").write_text("notes")
    others = cached() - ours
    mtsuite("systems", "--remove-unused")
    assert (cached(), len(others)) == (others, 4)


def test_a_cache_of_the_first_release_is_in_use(workspace, mtsuite):
    shutil.copytree(REPOSITORY / "tests/release_0_1", workspace.path, dirs_exist_ok=True)
    assert mtsuite("systems", "--remove-unused").out == "No file of cached outputs is unused.\n"
    workspace.write("mtsuite.toml", "")
    assert "google-t5/t5-small" in mtsuite("systems", "--unused").out
