import json
import sys
from pathlib import Path

import pytest
from support import need_modules

SETTINGS = """
[systems.cached]
backend = "command"
command = "tee -a calls"
version = 1

[systems.fresh]
backend = "command"
command = "tee -a calls"
pairs = "en-de"

[systems.gone]
backend = "command"
command = "./decoder --token hunter2hunter2"

[systems.mistyped]
backend = "comand"

[systems.unwatched]
backend = "python"
function = "json:loads"
watch = "models"
pairs = "de-en"
"""


@pytest.fixture
def listed(workspace, mtsuite):
    workspace.suite(3)
    workspace.suite(2, name="back", pair="en-de")
    workspace.write("mtsuite.toml", SETTINGS)

    def rows(*specs):
        result = mtsuite("systems", *specs, "--json=-")
        found = json.loads(result.out)["systems"]
        return result.status, {(row["system"], row["pair"]): row for row in found}

    return rows


def test_a_named_system_that_lacks_its_extra_gets_a_row(workspace, mtsuite, monkeypatch):
    monkeypatch.setitem(sys.modules, "deepl", None)
    result = mtsuite("systems", "--suite=en-es", "deepl", "command:cat")
    assert (result.status, len(result.out.splitlines())) == (1, 3)


def test_it_lists_pairs_cache_and_readiness_and_translates_nothing(listed, workspace, mtsuite):
    workspace.pytest("--mt-system=cached", "-k", "words-0")
    Path("calls").unlink()
    status, rows = listed()
    assert status == 0
    assert [rows["cached", pair]["cached"] for pair in ("de-en", "en-de")] == [1, 0]
    assert ("fresh", "de-en") not in rows
    assert (rows["fresh", "en-de"]["cached"], rows["fresh", "en-de"]["ready"]) == (None, True)
    assert "not found" in rows["gone", "de-en"]["status"]
    assert "mtsuite.toml:17: unknown backend" in rows["mistyped", ""]["status"]
    assert "matches no file" in rows["unwatched", "de-en"]["status"]
    assert ("ed-nmt", "de-en") in rows
    text = mtsuite("systems").out
    assert "1 of 3" in text
    assert "  openai:MODEL\n" in text
    assert "hunter2" not in text
    assert not Path("calls").exists()


@pytest.mark.parametrize(
    ("spec", "ready"),
    [
        ("cached", True),
        ("gone", False),
        ("command:cd / && cat", True),
        ("command:LANG=C cat", True),
        ("python:mine:translate", True),
        ("python:other:translate", False),
        ("file:whole.jsonl", True),
        ("file:part.jsonl", False),
        ("file:absent.txt", False),
    ],
)
def test_the_status_says_whether_a_named_system_is_ready(listed, workspace, spec, ready):
    workspace.write("mine.py", "raise SystemExit('it must not be imported')")
    workspace.outputs("a b c", file="whole.jsonl", back="a b")
    workspace.outputs("a b", file="part.jsonl", back="a b")
    assert listed(spec)[0] == (0 if ready else 1)


def test_a_service_is_ready_with_its_key(listed, monkeypatch):
    need_modules("deepl")
    monkeypatch.delenv("DEEPL_AUTH_KEY", raising=False)
    assert "DEEPL_AUTH_KEY" in listed("deepl")[1]["deepl", "de-en"]["status"]
    monkeypatch.setenv("DEEPL_AUTH_KEY", "dummy")
    assert listed("mine=deepl")[0] == 0
    monkeypatch.setattr(
        "pytest_mtsuite.systems.backends.services.deepl.DeepL.modules", ("absent.sdk",)
    )
    assert "pip install 'pytest-mtsuite[deepl]'" in listed("deepl")[1]["deepl", "de-en"]["status"]


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("openai", "write this system as openai:MODEL"),
        ("deepl:my-secret-key", "write this system as deepl\n"),
        ("depl", "did you mean 'deepl'?"),
    ],
)
def test_a_mistyped_system_gets_one_line(workspace, mtsuite, spec, message):
    workspace.suite(1)
    result = mtsuite("systems", spec)
    assert result.status == 2
    assert message in result.err


BACKENDS = """
from pytest_mtsuite import Backend
class Words(Backend):
    def model_id(self, pair): return (self.folder / "words.tsv").read_text()
def mtsuite_backends(): return {"words": Words, "late": "absent:Late"}
"""


@pytest.mark.parametrize(("spec", "message"), [("words", "words.tsv"), ("late", "named 'absent'")])
def test_a_plugin_s_missing_file_or_module_is_named(workspace, mtsuite, spec, message):
    workspace.suite(1)
    workspace.write("conftest.py", BACKENDS)
    result = mtsuite("compare", spec)
    assert (result.status, message in result.err) == (2, True)
