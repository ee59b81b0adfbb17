import importlib
import itertools
import json
import os
import random
import re
import subprocess
import sys

import pytest
import yaml
from support import REPOSITORY, need_modules

from pytest_mtsuite.labels import Guess
from pytest_mtsuite.labels.guesses import save_guesses
from pytest_mtsuite.project import Project

NOUNS = ["dog", "cat", "fox", "owl", "bee", "cow", "hen", "ant", "elk", "pig"]
VERBS = ["walk", "jump", "play", "look", "wait", "call", "rest", "turn", "roll", "kick"]
ADVERBS = ["today", "here", "again", "outside", "twice", "there", "early", "alone"]
ITEMS = list(itertools.product(NOUNS, VERBS))


@pytest.fixture(autouse=True)
def _extra():
    """pytester unloads what is imported after it starts, and numpy cannot be loaded twice."""
    need_modules("sklearn")
    importlib.import_module("pytest_mtsuite.suggest.suggestions")


def write_suite(folder, size=100, right=lambda tense, chance: tense == "{}ed"):
    """Items on the past tense. Each has eight labels, none with the adverb "alone"."""
    chance, items = random.Random(0), []
    for noun, verb in ITEMS[:size]:
        entry = {
            "id": f"{noun}-{verb}",
            "source": f"Das {noun}tier {verb}te.",
            "accept": [],
            "reject": [],
        }
        tenses = ["{}ed"] * 4 + ["{}s", "will {}"] * 2
        adverbs = chance.sample(ADVERBS[:-1], 4) + chance.sample(ADVERBS[:-1], 4)
        for tense, adverb in zip(tenses, adverbs, strict=True):
            side = "accept" if right(tense, chance) else "reject"
            entry[side].append(f"The {noun} {tense.format(verb)} {adverb}.")
        items.append(entry | {"positive": rf"The {noun} {verb}ed\."})
    suite = {"pair": "de-en", "category": "Tense", "phenomena": [{"name": "Past", "items": items}]}
    (folder / "suites").mkdir(exist_ok=True)
    (folder / "suites/tense.yaml").write_text(yaml.safe_dump(suite))


def write_outputs(folder, name, form, size=100):
    rows = [{"id": f"{n}-{v}", "output": form.format(noun=n, verb=v)} for n, v in ITEMS[:size]]
    (folder / f"{name}.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))


FORMS = {
    "right": "The {noun} {verb}ed early.",
    "wrong": "The {noun} will {verb} early.",
    "source": "Das {noun}tier {verb}te.",
    "noise": "Qwv zzk {verb}ed ppf.",
    "loop": "The {noun} {verb}ed early early early early.",
    "cut": "The {noun}.",
    "long": "The {noun} {verb}ed early." + " The {noun} {verb}ed early." * 60,
}


def run_suggest(folder, hash_seed, *systems):
    command = [sys.executable, "-m", "pytest_mtsuite", "suggest", *systems]
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


@pytest.fixture(scope="module")
def guessed(tmp_path_factory):
    need_modules("sklearn")
    folder = tmp_path_factory.mktemp("project")
    write_suite(folder)
    for name, form in FORMS.items():
        write_outputs(folder, name, form)
    return folder, run_suggest(folder, "1", "*.jsonl")


def suggestions(folder, form):
    """What is suggested for each undecided output of this form."""
    project = Project(folder)
    judge, pairs = project.panel(), zip(project.items(), ITEMS, strict=True)
    found = [judge(one, form.format(noun=noun, verb=verb)) for one, (noun, verb) in pairs]
    return [each.suggested for each in found if each.verdict == "undecided"]


@pytest.mark.parametrize(("name", "verdict"), [("right", "pass"), ("wrong", "fail")])
def test_it_learns_the_phenomenon(guessed, name, verdict):
    found = suggestions(guessed[0], FORMS[name])
    assert set(found) <= {verdict, None}
    assert found.count(verdict) > len(found) / 2


@pytest.mark.parametrize("name", ["source", "noise", "loop", "cut", "long"])
def test_it_passes_no_garbage(guessed, name):
    found = suggestions(guessed[0], FORMS[name])
    assert len(found) == len(ITEMS)
    assert "pass" not in found


def test_it_prints_its_measurement_as_the_docs_show(guessed):
    page = (REPOSITORY / "docs/suggestions.md").read_text(encoding="utf-8")
    shown = re.search(r"^de-en: guessed.*?of fails.*?\n", page, re.S | re.M)[0]
    layouts = [re.sub(r"[\d,.]+", "0", text).split() for text in (shown, guessed[1])]
    assert layouts[0] == layouts[1]
    assert re.search(r"precision +100\.0%", guessed[1])


def test_renewing_gives_the_same_guesses(guessed):
    path = guessed[0] / "mt-data/suggestions/de-en.jsonl"
    before = path.read_bytes()
    run_suggest(guessed[0], "2")
    assert path.read_bytes() == before


def test_a_baseline_s_outputs_are_guessed_with_the_new_ones(workspace, mtsuite):
    write_suite(workspace.path)
    write_outputs(workspace.path, "out", FORMS["right"])
    workspace.pytest("--mt-system=sys=file:out.jsonl", "--mt-update-baseline")
    write_outputs(workspace.path, "out", FORMS["wrong"])
    assert mtsuite("suggest", "sys=file:out.jsonl").status == 0
    assert "pass" in suggestions(workspace.path, FORMS["right"])
    assert "fail" in suggestions(workspace.path, FORMS["wrong"])


@pytest.mark.parametrize(
    ("size", "right", "cause"),
    [
        (5, lambda tense, chance: tense == "{}ed", "Too few labels to measure precision: 40 "),
        (100, lambda tense, chance: True, "Too few items have a labelled fail"),
        (100, lambda tense, chance: chance.random() < 0.5, "too few or too varied"),
    ],
    ids=["few", "one-sided", "random"],
)
def test_it_guesses_nothing_where_the_labels_show_no_precision(
    workspace, mtsuite, size, right, cause
):
    write_suite(workspace.path, size, right)
    write_outputs(workspace.path, "out", FORMS["right"], size)
    result = mtsuite("suggest", "out.jsonl")
    assert result.status == 0
    assert "de-en: nothing is guessed" in result.out
    assert cause in result.out
    assert not (workspace.path / "mt-data").exists()


def store_a_guess(workspace):
    workspace.suite(1)
    project = Project(workspace.path)
    [one] = project.items()
    save_guesses(project.guesses_folder, [one], [(one, "so-so", Guess("pass", 0.99))])
    return lambda: project.panel()(one, "so-so").suggested


def test_guesses_that_the_labels_no_longer_support_are_removed(workspace, mtsuite):
    suggested = store_a_guess(workspace)
    assert "Removed 1 earlier guess." in mtsuite("suggest").out
    assert suggested() is None


def test_clear_removes_all_guesses(workspace, mtsuite):
    suggested = store_a_guess(workspace)
    assert mtsuite("suggest", "--clear", "sys").status == 2
    assert suggested() == "pass"
    assert "de-en.jsonl" in mtsuite("suggest", "--clear").out
    assert suggested() is None
    assert mtsuite("suggest", "--clear").out == "There are no guesses.\n"


def test_a_system_without_outputs_is_an_error_and_removes_nothing(workspace, mtsuite):
    suggested = store_a_guess(workspace)
    workspace.write(
        "broken.py", "def translate(texts, source, target):\n    raise OSError('down')\n"
    )
    result = mtsuite("suggest", "python:broken:translate")
    assert result.status == 2
    assert "down" in result.err
    assert suggested() == "pass"


def test_a_missing_extra_gives_the_install_command(workspace, mtsuite, monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn", None)
    assert "pip install 'pytest-mtsuite[suggest]'" in mtsuite("suggest").err
