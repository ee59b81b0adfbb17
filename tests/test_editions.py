"""A build must not turn red because the package grew, nor stay green when the system breaks."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from io import BytesIO

import pytest
from support import REPOSITORY, need, need_program, save_labels

import pytest_mtsuite as mt
from pytest_mtsuite.labels import Label
from pytest_mtsuite.text import digest

FIRST_RELEASE = "5289983"
RUN = ("pytest", "--mt-system=s=file:out.jsonl")


def run(package, folder, *arguments):
    """With the package and the suites that lie in another folder."""
    plugins = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "-p mtsuite"}
    environment = os.environ | plugins | {"PYTHONPATH": str(package), "COLUMNS": "300"}
    command = [sys.executable, "-m", *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


class Growing:
    """A copy of the package with a small de-en, and a project that has accepted edition 1."""

    def __init__(self, root):
        self.package, self.project = root / "package", root / "project"
        shutil.copytree(REPOSITORY / "pytest_mtsuite", self.package / "pytest_mtsuite")
        (self.package / "suites/de-en").mkdir(parents=True)
        (self.package / "suites/systems.toml").touch()
        self.project.mkdir()
        self.ship(1)
        self.answer("good", "good", "good", "bad", "bad")
        assert self.run("--mt-update-baseline")[0] == 0

    def ship(self, edition, positive="good"):
        items = [
            {"id": f"i{n}", "source": f"Satz {'abcde'[n]}", "since": since, "tags": f"t{n % 2}"}
            for n, since in enumerate([1, 1, 1, 2, 2])
            if since <= edition
        ]
        items[0]["positive"] = positive
        rules = {"pair": "de-en", "category": "Words", "positive": "good", "negative": "bad"}
        text = json.dumps(rules | {"phenomena": [{"name": "Nouns", "items": items}]})
        (self.package / "suites/de-en/words.yaml").write_text(text)

    def answer(self, *outputs):
        rows = [json.dumps({"id": f"i{n}", "output": text}) for n, text in enumerate(outputs)]
        (self.project / "out.jsonl").write_text("\n".join(rows))

    def run(self, *options):
        return run(self.package, self.project, *RUN, *options)


@pytest.fixture
def growing(tmp_path):
    return Growing(tmp_path)


def test_newer_items_wait_until_a_run_is_accepted(growing):
    growing.ship(2)
    status, text = growing.run("--mt-fail-under=100", "-p", "xdist", "-n1")
    assert (status, "2 items of a newer edition" in text) == (0, True)
    growing.run("--mt-update-baseline", "-m", "t1")
    status, text = growing.run()
    assert (status, "3 passed, 1 deselected, 1 xfailed" in text) == (0, True)
    growing.run("--mt-update-baseline")
    assert "3 passed, 2 xfailed" in growing.run()[1]


def test_a_mended_rule_is_reported_and_a_worse_output_is_still_red(growing):
    growing.ship(2, positive="better")
    (growing.project / "mtsuite.toml").write_text("fail_under = 100\nmax_undecided = 0")
    status, text = growing.run("--mt-gate=significant", "--mt-json=r.json")
    assert (status, "Moved by a changed rule or label (1)" in text) == (0, True)
    assert not mt.read_report(growing.project / "r.json").run.regressions
    (growing.project / "mtsuite.toml").unlink()
    assert growing.run()[0] == 0
    growing.answer("bad", "good", "good")
    assert growing.run()[0] == 1


def test_a_pin_and_a_plain_file_of_the_first_edition(growing):
    growing.ship(2)
    (growing.project / "hyp.txt").write_text("good\n" * 3)

    def plain(*options):
        return run(growing.package, growing.project, "pytest", "--mt-system=s=hyp.txt", *options)

    assert plain()[0] == 0
    assert "name the suite as de-en@1" in plain("--mt-no-baseline")[1]
    assert plain("--mt-no-baseline", "--mt-suite=de-en@1")[0] == 0
    assert "newest edition is 2" in plain("--mt-suite=de-en@3")[1]


@pytest.mark.parametrize(
    ("name", "expected"), [("de-en", "fa3f4e0759a9"), ("en-de", "50d80e698102")]
)
def test_the_first_edition_keeps_its_ids_inputs_and_order(name, expected):
    """Baselines, caches and plain outputs files rest on them. Mend the rules, or add an item."""
    items = mt.load_suite(f"{name}@1")
    assert digest(*(f"{item.id} {item.source} {item.context}" for item in items))[:12] == expected


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    archive = subprocess.run(
        ["git", "archive", "--format=zip", FIRST_RELEASE], cwd=REPOSITORY, capture_output=True
    )
    need(archive.returncode == 0, "the git history")
    folder = tmp_path_factory.mktemp("released")
    zipfile.ZipFile(BytesIO(archive.stdout)).extractall(folder)
    return folder


@pytest.mark.slow
def test_a_project_that_the_first_release_started(released, tmp_path):
    assert run(released, tmp_path, "pytest_mtsuite", "init")[0] == 0
    status, text = run(REPOSITORY, tmp_path, "pytest", "--mt-system=ed-nmt")
    assert status == 0, text


@pytest.mark.slow
def test_an_offline_cache_of_the_first_release(released, tmp_path):
    """Any model serves. The caches of commands and functions need one online run."""
    need_program("apertium")
    system = "[systems.s]\nbackend = 'apertium'\nmode = 'eng-spa'\npairs = ['en-de']"
    (tmp_path / "mtsuite.toml").write_text(f"suites = ['en-de']\n{system}")
    command = ("pytest", "--mt-system=s", "-m", "gender or ambiguity")
    assert run(released, tmp_path, *command, "--mt-update-baseline")[0] == 0
    status, text = run(REPOSITORY, tmp_path, *command, "--mt-offline")
    assert status == 0, text


@pytest.mark.slow
def test_a_threshold_that_the_first_release_just_met(released, tmp_path):
    """The outputs are ed-nmt's, some of whose passes have findings today."""
    lines = (released / "mt-data/baselines/ed-nmt.jsonl").read_text("utf-8").splitlines()[1:]
    rows = [row for row in map(json.loads, lines) if row["pair"] == "de-en"]

    def answer(preamble):
        outputs = [{"id": row["id"], "output": preamble + row["output"]} for row in rows]
        (tmp_path / "out.jsonl").write_text("\n".join(map(json.dumps, outputs)))

    answer("")
    settings = "suites = ['de-en']\nfail_under = 38.3\nmax_undecided = '0.2%'"
    (tmp_path / "mtsuite.toml").write_text(settings)
    assert run(released, tmp_path, *RUN, "--mt-update-baseline")[0] == 0
    status, text = run(REPOSITORY, tmp_path, *RUN)
    assert (status, "baseline is older than the checks" in text) == (0, True), text
    answer("Here is the translation: ")
    assert "fail-under[s] FAILS" in run(REPOSITORY, tmp_path, *RUN)[1]


def test_a_lost_label_is_no_mended_rule(growing):
    labels = growing.project / "mt-data/labels"
    save_labels(labels, [Label("de-en", "i0", "Satz a", "fine", "pass", "Ann")])
    growing.answer("fine", "good", "good")
    assert growing.run("--mt-update-baseline")[0] == 0
    shutil.rmtree(labels)
    status, text = growing.run()
    assert (status, "pass lost to a changed rule" in text) == (1, True)


def test_a_new_glossary_is_no_mended_rule(growing):
    (growing.project / "terms.csv").write_text("de,en\nSatz,sentence")
    (growing.project / "mtsuite.toml").write_text("glossaries = ['terms.csv']\nfail_under = 100")
    status, text = growing.run()
    assert (status, "fail-under[s] FAILS" in text) == (1, True)


def test_a_pair_that_the_baseline_lacks_waits_only_if_it_is_newer(growing):
    def ship_another_pair(since):
        items = [{"id": "x", "source": "Hello", "since": since, "positive": "good"}]
        suite = {"pair": "en-es", "category": "C", "phenomena": [{"name": "P", "items": items}]}
        (growing.package / "suites/en-es").mkdir(exist_ok=True)
        (growing.package / "suites/en-es/c.yaml").write_text(json.dumps(suite))

    (growing.project / "model.py").write_text("def f(texts): return ['good' for _ in texts]")
    command = growing.package, growing.project, "pytest", "--mt-system=s=python:model:f"
    ship_another_pair(2)
    status, text = run(*command)
    assert (status, "1 item of a newer edition" in text) == (0, True)
    growing.ship(2)
    run(*command, "--mt-pair=de-en", "--mt-update-baseline")
    assert "6 passed" in run(*command)[1]
