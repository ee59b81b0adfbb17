import dataclasses
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import item, save_labels

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.judge import Panel
from pytest_mtsuite.labels import Guess, Guesses, Label, Labels
from pytest_mtsuite.labels.guesses import clear_guesses, save_guesses
from pytest_mtsuite.project import Project

DOG = item(positive="dog", negative="cat")
PASS, FAIL = Guess("pass", 0.99), Guess("fail", 0.98)


@pytest.fixture
def folder(tmp_path):
    save_guesses(tmp_path / "guesses", [DOG], [(DOG, "The hound’s barking.", PASS)])
    return tmp_path / "guesses"


def test_a_guess_leaves_the_verdict_undecided(folder):
    judgement = Panel(guesses=Guesses(folder))(DOG, " The  hound's barking.")
    assert (judgement.verdict, judgement.suggested) == ("undecided", "pass")
    assert Guesses(folder).of(DOG, "The hound's barking.") == PASS
    assert Guesses(folder).of(DOG, "the hound's barking.") is None


@pytest.mark.parametrize(
    "change",
    [
        {"id": "b"},
        {"source": "Der Hund bellte."},
        {"positive": ("dogs",)},
        {"positive_all": ("dog",)},
        {"negative": ()},
        {"accept": ("A dog barks.",)},
        {"reject": ("A hound barks.",)},
        {"if_both": "fail"},
    ],
)
def test_a_guess_stops_counting_when_its_item_changes(folder, change):
    assert Guesses(folder).of(dataclasses.replace(DOG, **change), "The hound's barking.") is None


def test_a_guess_outlives_a_new_note(folder):
    assert Guesses(folder).of(dataclasses.replace(DOG, note="x"), "The hound's barking.") == PASS


@pytest.mark.parametrize("trusted", [False, True])
@pytest.mark.parametrize(
    ("votes", "verdict"), [(["fail"], "fail"), (["fail", "pass"], "undecided")]
)
def test_any_label_overrules_a_guess(folder, tmp_path, trusted, votes, verdict):
    output = "The hound's barking."
    save_labels(tmp_path, [Label(*DOG.key, DOG.source, output, vote, vote) for vote in votes])
    judgement = Panel(Labels(tmp_path), guesses=Guesses(folder), trust_guesses=trusted)(DOG, output)
    assert (judgement.verdict, judgement.suggested) == (verdict, None)


def test_a_pattern_overrules_a_guess(tmp_path):
    save_guesses(tmp_path, [DOG], [(DOG, "A cat.", PASS)])
    judgement = Panel(guesses=Guesses(tmp_path), trust_guesses=True)(DOG, "A cat.")
    assert (judgement.verdict, judgement.suggested) == ("fail", None)


def test_saving_replaces_only_the_guesses_on_the_given_items(folder):
    other = item(id="b")
    save_guesses(folder, [other], [(other, "Woof.", FAIL)])
    save_guesses(folder, [DOG], [])
    assert Guesses(folder).outputs([DOG, other]) == [(other, "Woof.")]


@given(st.text(st.characters(), min_size=1), st.booleans())
def test_any_output_finds_its_guess_again(tmp_path_factory, output, ignore_case):
    folder, one = tmp_path_factory.mktemp("guesses"), item(ignore_case=ignore_case)
    save_guesses(folder, [one], [(one, output, FAIL)])
    assert Guesses(folder).of(one, output) == FAIL


def test_a_file_whose_spaces_an_editor_changed_gives_the_same_guess(folder):
    path = folder / "de-en.jsonl"
    path.write_bytes(path.read_bytes().replace(b"The hound", "The\u00a0hound".encode()))
    assert Guesses(folder).of(DOG, "The hound's barking.") == PASS


def test_a_damaged_file_is_named_and_can_be_cleared(folder):
    path = folder / "de-en.jsonl"
    path.write_bytes(path.read_bytes().replace(b"0.99", b'"high"'))
    with pytest.raises(InputError, match=r"de-en\.jsonl:2: confidence: expected 'float'"):
        Guesses(folder).of(DOG, "Woof.")
    assert clear_guesses(folder) == [path]
    assert Guesses(folder).of(DOG, "The hound's barking.") is None


def guess(workspace, words):
    """Store a guess for each item's output, which is its verdict with a question mark."""
    project = Project(workspace.path)
    items = project.items()
    rows = zip(items, words.split(), strict=False)
    guesses = [(one, f"{word}?", Guess(word, 0.99)) for one, word in rows]
    save_guesses(project.guesses_folder, items, guesses)


def test_the_table_has_an_estimate_only_where_there_are_guesses(workspace):
    workspace.suite(4)
    system = workspace.outputs("pass? fail? good other")
    workspace.pytest(system).stdout.no_fnmatch_line("*rate*est.")
    assert not (workspace.path / "mt-data").exists()
    guess(workspace, "pass fail")
    result, report = workspace.report(system)
    result.stdout.fnmatch_lines(["*rate*est.", "All items*25.0%*50.0%", "Mean of c*25.0%*50.0%"])
    assert [row.get("suggested") for row in report["results"]] == ["pass", "fail", None, None]


def test_a_guess_turns_no_build_green_unless_it_is_trusted(workspace):
    workspace.suite(2)
    system = workspace.outputs("pass? good")
    guess(workspace, "pass")
    assert workspace.pytest(system).ret == 1
    assert workspace.pytest(system, "--mt-fail-under=100").ret == 1
    workspace.pytest(system, "--mt-update-baseline")
    stored = (workspace.path / "mt-data/baselines/sys.jsonl").read_text().splitlines()
    assert json.loads(stored[1])["verdict"] == "undecided"
    workspace.write("mtsuite.toml", "trust_suggestions = true")
    result = workspace.pytest(system, "--mt-no-baseline")
    assert result.ret == 0
    result.stdout.fnmatch_lines(["*rate*guessed", "All items*100.0%*1"])


def test_a_trusted_pass_in_the_baseline_is_lost_with_its_guess(workspace):
    workspace.suite(1)
    workspace.write("mtsuite.toml", "trust_suggestions = true")
    system = workspace.outputs("pass?")
    guess(workspace, "pass")
    workspace.pytest(system, "--mt-update-baseline")
    guess(workspace, "")
    result = workspace.pytest(system)
    assert result.ret == 1
    result.stdout.fnmatch_lines(["*pass lost to a changed rule*"])


def test_trusted_guesses_on_the_baseline_alone_do_not_make_a_new_model_worse(workspace):
    workspace.suite(12)
    workspace.write("mtsuite.toml", "trust_suggestions = true")
    guess(workspace, "pass " * 12)
    workspace.pytest(workspace.outputs("pass? " * 12), "--mt-update-baseline")
    _, report = workspace.report(workspace.outputs("other " * 12), "--mt-gate=significant")
    holds = {gate["name"]: gate["holds"] for gate in report["gates"]}
    assert holds == {"worse": True, "needs-review": False}
