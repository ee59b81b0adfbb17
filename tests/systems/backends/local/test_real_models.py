import json
import subprocess
import sys
from pathlib import Path

import pytest

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.systems.backends.local.ctranslate2 import CTranslate2
from pytest_mtsuite.systems.backends.local.huggingface import HuggingFace

CHAT = "HuggingFaceTB/SmolLM2-135M-Instruct"
both = pytest.mark.parametrize("cls", [HuggingFace, CTranslate2])


@pytest.fixture(scope="module")
def t5(hub):
    return hub("google-t5/t5-small")


@both
def test_t5_gives_the_recorded_outputs(cls, t5, translate, data):
    lines = (data / "t5-outputs/t5-small.float32.en-de.jsonl").read_bytes().splitlines()
    rows = [json.loads(line) for line in lines[::200]]
    assert translate(cls, t5, [row["source"] for row in rows]) == [row["output"] for row in rows]


@both
def test_only_the_output_that_reaches_the_limit_is_an_error(cls, t5, translate):
    texts = ["Thank you.", "The old dog sleeps in the garden behind our house every day."]
    short, long = translate(cls, t5, texts, "en-fr", max_new_tokens=8)
    assert "merci" in short.lower()
    assert "cut off" in long.reason


def test_a_name_is_resolved_to_its_commit(t5):
    def model_id(**settings):
        return HuggingFace(folder=Path(), root=Path(), model=t5, **settings).model_id("en-de")

    commit = model_id().removeprefix(f"{t5}@")
    assert len(commit) == 40
    assert model_id() == model_id(revision="main") == model_id(revision=commit)


def test_without_the_hub_a_name_has_its_last_commit_or_is_refused(t5, monkeypatch):
    def model_id(name):
        return HuggingFace(folder=Path(), root=Path(), model=name).model_id("en-de")

    online = model_id(t5)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    assert model_id(t5) == online
    with pytest.raises(MtsuiteError, match="models/best is no folder here"):
        model_id("models/best")


def test_a_warm_run_imports_neither_torch_nor_transformers(t5, translate, tmp_path):
    [expected] = translate(CTranslate2, t5, ["The dog barks."])
    (tmp_path / "suite.yaml").write_text(
        "pair: en-de\ncategory: Words\nphenomena:\n- name: Nouns\n  items:\n"
        f"  - {{id: a, source: The dog barks., accept: ['{expected}']}}\n"
    )
    script = """
import sys, pytest
status = pytest.main(["--mt-system=small-nmt", "--mt-suite=suite.yaml", "--mt-refresh"])
print(int(status), sys.modules.keys() & {"torch", "transformers"})
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert output.splitlines()[-1] == "0 set()"


def test_a_chat_model_answers_in_a_batch_as_it_does_alone(hub, translate, transformers):
    texts = ["Thank you.", "The dog sleeps in the garden."]
    request = "Translate the following English text into French. Reply with the translation only."
    context = "This text comes before, and is not to be translated:\n\nHello.\n\n"
    chat = transformers.pipeline("text-generation", hub(CHAT), dtype="float32", device="cpu")
    expected = [
        chat([{"role": "user", "content": prompt}], max_new_tokens=12, do_sample=False)
        for prompt in (f"{request}\n\n{texts[0]}", f"{context}{request}\n\n{texts[1]}")
    ]
    settings = {"max_new_tokens": 12, "cut_off": "keep"}
    outputs = translate(HuggingFace, CHAT, texts, "en-fr", ["", "Hello."], **settings)
    assert outputs == [reply[0]["generated_text"][-1]["content"].strip() for reply in expected]


def test_ctranslate2_sends_chat_models_to_the_other_backend(hub, translate):
    with pytest.raises(MtsuiteError, match="use the huggingface backend"):
        translate(CTranslate2, hub(CHAT), ["Hello."])
