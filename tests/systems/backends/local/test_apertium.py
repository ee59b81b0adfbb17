import shutil
import subprocess
from pathlib import Path

import pytest
from support import REPOSITORY, need_program

from pytest_mtsuite import MtsuiteError
from pytest_mtsuite.project import Project
from pytest_mtsuite.systems import Batch
from pytest_mtsuite.systems.backends.local.apertium import Apertium


@pytest.fixture
def apertium(tmp_path):
    need_program("apertium")
    return lambda mode="eng-spa", **settings: Apertium(
        folder=tmp_path, root=tmp_path, mode=mode, **settings
    )


def translate(backend, texts):
    return backend.translate(Batch(texts, [""] * len(texts), "en-es", "en", "es"))


def plain_apertium(text):
    done = subprocess.run(["apertium", "-u", "eng-spa"], input=text.encode(), capture_output=True)
    return done.stdout.decode().strip()


@pytest.mark.slow
def test_no_item_of_the_suite_depends_on_its_neighbours(apertium):
    sources = [item.source for item in Project(REPOSITORY).items(["suites/en-es"])]
    outputs = translate(apertium(), sources)
    assert translate(apertium(), sources[::-1]) == outputs[::-1]
    assert [plain_apertium(f"{source}\n") for source in sources[::20]] == outputs[::20]


@pytest.mark.parametrize(
    ("texts", "separator"),
    [
        (["I saw the red", "house is big"], "\n"),
        (["We have a lot of time.", "She would have mailed Sam the box."], "\n\n"),
    ],
)
def test_what_leaks_between_plain_lines_does_not_leak_between_items(apertium, texts, separator):
    alone = [plain_apertium(f"{text}\n") for text in texts]
    assert plain_apertium(separator.join(texts) + "\n").split() != " ".join(alone).split()
    assert translate(apertium(), texts) == alone


def test_the_signs_of_its_stream_format_and_of_the_shell_stay_text(apertium):
    texts = ["[1] ^2$ 3/4 \\ <5> {6} @7 ~", "~ $(8) `9` 猫", "-"]
    assert translate(apertium(), texts) == texts


def test_unknown_words_are_marked_on_request(apertium):
    assert translate(apertium(), ["The blorf"]) == ["El blorf"]
    assert translate(apertium(mark_unknown=True), ["The blorf"]) == ["El *blorf"]


def test_a_mode_has_only_its_own_pair(apertium):
    pairs = ["en-es", "en_GB-es_MX", "es-en", "en-de"]
    assert list(filter(apertium().covers, pairs)) == pairs[:2]
    assert list(filter(apertium("spa-eng_US").covers, pairs)) == ["es-en"]
    assert list(filter(apertium("eng-sap").covers, pairs)) == pairs  # and then it is refused


def test_the_dictionaries_identify_the_model(apertium, tmp_path):
    (tmp_path / "modes").mkdir()
    (tmp_path / "modes/eng-spa.mode").write_text(f"lt-proc '{tmp_path}/words.bin'")
    backend, identities = apertium(directory="."), set()
    for words in ("one", "two", "one"):
        (tmp_path / "words.bin").write_text(words)
        identities.add(backend.model_id("en-es"))
    assert len(identities) == 2


def test_a_missing_mode_or_program_is_named(apertium, monkeypatch):
    with pytest.raises(MtsuiteError, match="did you mean 'eng-spa'"):
        apertium("en-spa").model_id("en-es")
    monkeypatch.setenv("PATH", "")
    assert "apt install" in apertium().problem()


def test_it_runs_from_the_command_line_and_is_cached(apertium, workspace):
    shutil.copytree(REPOSITORY / "suites/en-es", "suites")
    workspace.suite(2)
    for options in ([], ["--mt-offline"]):
        _, report = workspace.report("--mt-system=apertium:eng-spa", "-m", "negation", *options)
        assert {row["pair"] for row in report["results"]} == {"en-es"}
        verdicts = {row["verdict"] for row in report["results"]}
        assert "pass" in verdicts
        assert "error" not in verdicts
    assert list(Path("mt-data/outputs").glob("apertium.en-es.*"))


def test_line_breaks_are_kept(apertium):
    assert translate(apertium(), ["The dog.\n\nThe cat.", "A house."])[0] == "El perro.\n\nEl gato."
