"""Settings and fingerprints. None of this needs an extra."""

import shutil
import subprocess
import sys

import pytest
from support import REPOSITORY

from pytest_mtsuite.config.settings import Settings
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.project import Project
from pytest_mtsuite.systems.backends import mtsuite_backends
from pytest_mtsuite.systems.fingerprint import identify
from pytest_mtsuite.systems.registry import Registry

HEAVY = ["babel", "ctranslate2", "huggingface_hub", "tokenizers", "torch", "transformers"]


@pytest.fixture(params=["huggingface", "ctranslate2"])
def system(request, tmp_path):
    (tmp_path / "en-de").mkdir()
    (tmp_path / "en-de/config.json").write_text("{}")

    def make(**table):
        systems = {"mine": {"backend": request.param, "model": "./{pair}", **table}}
        settings = Settings(root=tmp_path, systems=systems)
        return Registry(settings, mtsuite_backends(), tmp_path).configured("mine")

    return make


@pytest.fixture
def no_extras(monkeypatch):
    for module in HEAVY:
        monkeypatch.setitem(sys.modules, module, None)


@pytest.mark.parametrize(
    ("setting", "same"),
    [
        ({"precision": "bfloat16"}, False),
        ({"beam_size": 1}, False),
        ({"prompt": "Say: {text}"}, False),
        ({"max_new_tokens": 80}, False),
        ({"cut_off": "keep"}, False),
        ({"precision": "float32"}, True),
        ({"device": "cpu"}, True),
        ({"threads": 1}, True),
        ({"batch_size": 3}, True),
    ],
    ids=str,
)
def test_what_the_fingerprint_covers(setting, same, system):
    assert (
        identify(system(**setting), "en-de").fingerprint == identify(system(), "en-de").fingerprint
    ) is same


def test_a_folder_is_known_by_its_contents(system, tmp_path):
    mine = system()
    before = identify(mine, "en-de").fingerprint
    shutil.copytree(tmp_path / "en-de", tmp_path / "moved")
    assert identify(system(model="moved"), "en-de").fingerprint == before
    (tmp_path / "en-de/model.safetensors").write_text("retrained")
    assert identify(mine, "en-de").fingerprint != before


def test_a_pinned_commit_needs_no_extra(system, no_extras):
    pinned = [system(model="some/model", revision=digit * 40) for digit in "01"]
    assert len({identify(each, "en-de").fingerprint for each in pinned} - {None}) == 2
    assert f"pip install 'pytest-mtsuite[{pinned[0].kind}]'" in pinned[0].default_backend.problem()


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"model": "./absent"}, "absent: no such folder"),
        ({"model": "en-de/config.json"}, "is a file; give the model's folder"),
        ({"model": "."}, "not a model's folder"),
        ({"model": " "}, "model must be a folder or"),
        ({"revision": "main"}, "revision is for Hugging Face names only"),
        ({"prompt": "Translate: "}, "prompt must hold {text}"),
        ({"beam_size": 0}, "beam_size must be at least 1"),
        ({"precision": "float23"}, "did you mean 'float32'"),
    ],
    ids=str,
)
def test_mistakes(setting, message, system):
    with pytest.raises(MtsuiteError) as caught:
        identify(system(**setting), "en-de")
    assert message in str(caught.value)


def test_a_miss_without_the_extra_gives_the_install_command(workspace, no_extras):
    workspace.suite(2)
    result, report = workspace.report("--mt-system=ed-nmt")
    assert result.ret == 1
    for row in report["results"]:
        assert row["verdict"] == "error"
        assert "pip install 'pytest-mtsuite[ctranslate2]'" in row["reason"]
    assert "not Edinburgh's model, but google-t5/t5-base" in " ".join(result.stdout.str().split())


def test_the_bundled_systems_import_nothing_heavy(tmp_path):
    script = f"""
import sys
from pytest_mtsuite.project import Project
from pytest_mtsuite.systems.fingerprint import identify
systems = Project().systems(["ed-nmt", "small-nmt"])
print(len({{identify(system, pair).fingerprint for system in systems for pair in system.pairs}}))
print(sys.modules.keys() & {HEAVY})
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert output.split() == ["4", "set()"]


def test_the_documented_settings_are_valid(workspace):
    page = (REPOSITORY / "docs/local-models.md").read_text(encoding="utf-8")
    workspace.write("mtsuite.toml", page.split("```toml")[1].split("```")[0])
    systems = Project().systems(["nightly", "chat"])
    assert [system.kind for system in systems] == ["ctranslate2", "huggingface"]


@pytest.mark.parametrize(
    ("model", "pairs"),
    [
        ("Helsinki-NLP/opus-mt-de-en", "de-en"),
        ("Helsinki-NLP/opus-mt-tc-big-en-pt", "en-pt_BR"),
        ("Helsinki-NLP/opus-mt-en-ROMANCE", "en-de en-pt_BR en-ja en-yue"),
        ("Helsinki-NLP/opus-mt-{source}-en", "de-en"),
        ("Helsinki-NLP/opus-mt-en-jap", "en-ja"),
        ("Helsinki-NLP/opus-mt-en-bem", ""),
        ("Helsinki-NLP/opus-mt-en-zh", "en-yue"),
        ("Helsinki-NLP/opus-mt-tc-big-en-deu_por", "en-de en-pt_BR"),
        ("Helsinki-NLP/opus-mt-gem-en", "de-en"),
        ("mine/opus-mt-de-en-tuned-for-pt", "de-en en-de en-pt_BR en-ja en-yue"),
    ],
)
def test_opus_mt_gets_only_the_pairs_of_its_name(system, model, pairs):
    offered = ["de-en", "en-de", "en-pt_BR", "en-ja", "en-yue"]
    assert list(filter(system(model=model).covers, offered)) == pairs.split()
