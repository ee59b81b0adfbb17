import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import item, need_program, save_labels

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.judge import Panel
from pytest_mtsuite.labels import Label, Labels
from pytest_mtsuite.review.answers import discarding, labelling

DOG = item(negative="cat")
EVERYONE = ("Ana", "Ben", "Cem")


def stamps(labels, authors):
    return [label.stamp for label in labels.of_item(DOG) if label.author in authors]


def answer(folder, verdict, author, seen=(), output="The cat."):
    labels = Labels(folder)
    labels.apply(labelling(labels, DOG, output, verdict, author, seen=stamps(labels, seen)))
    return Panel(Labels(folder))(DOG, output).verdict


def test_only_a_label_that_was_seen_is_overruled(tmp_path):
    assert answer(tmp_path, "pass", "Ana") == "pass"
    assert answer(tmp_path, "fail", "Ben") == "undecided"
    assert answer(tmp_path, "fail", "Ben", seen=["Ana"]) == "fail"
    assert answer(tmp_path, "pass", "Cem") == "undecided"
    assert answer(tmp_path, "pass", "Ana", seen=EVERYONE) == "pass"


def test_an_author_has_one_label_on_a_sentence(tmp_path):
    answer(tmp_path, "pass", "Ana", output="It’s  so.")
    assert answer(tmp_path, "fail", "ana", output="It's so.") == "fail"
    assert len(Labels(tmp_path).of_item(DOG)) == 1


def test_two_people_merge_in_git_and_their_disagreement_shows(tmp_path):
    program = need_program("git")

    def git(*arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        subprocess.run([program, *identity, *arguments], cwd=tmp_path, check=True)

    def commit():
        git("add", ".")
        git("commit", "-m", "Label")

    git("init", "-b", "main")
    answer(tmp_path, "pass", "Ana")
    answer(tmp_path, "fail", "Ben")
    commit()
    git("switch", "-c", "other")
    assert answer(tmp_path, "pass", "Ana", seen=EVERYONE) == "pass"
    commit()
    git("switch", "main")
    assert answer(tmp_path, "fail", "Ben", seen=EVERYONE) == "fail"
    commit()
    git("merge", "--no-edit", "other")
    assert "disagree" in Panel(Labels(tmp_path))(DOG, "The cat.").reason


def test_discarding_takes_a_stale_label_before_ones_own_and_never_a_colleagues(tmp_path):
    answer(tmp_path, "pass", "Ana")
    answer(tmp_path, "pass", "Ben")
    save_labels(tmp_path, [Label(*DOG.key, "Anders.", "The cat.", "fail", "Cem")])
    (tmp_path / "de-en.cem.jsonl").rename(tmp_path / "de-en.renamed.jsonl")
    labels = Labels(tmp_path)
    for left in (["Ana", "Ben"], ["Ben"], ["Ben"]):
        labels.apply(discarding(labels, DOG, "The cat.", "Ana"))
        assert [label.author for label in Labels(tmp_path).of_item(DOG)] == left


def test_a_damaged_overruling_names_its_line(tmp_path):
    answer(tmp_path, "pass", "Ana")
    answer(tmp_path, "fail", "Ben", seen=["Ana"])
    path = tmp_path / "de-en.ben.jsonl"
    path.write_text(path.read_text().replace('["Ana"]', '"Ana"'))
    with pytest.raises(InputError, match=r"ben\.jsonl:2: overrules: expected 'array'"):
        Labels(tmp_path).of_item(DOG)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["It's.", "It’s.", "No."]),
            st.sampled_from(["pass", "fail"]),
            st.sampled_from(EVERYONE),
            st.sampled_from([(), EVERYONE]),
        ),
        max_size=5,
    )
)
def test_seeing_all_always_settles_and_undo_restores_every_byte(answers):
    def files():
        texts = {path.name: path.read_bytes() for path in folder.glob("*.jsonl")}
        return {name: text for name, text in texts.items() if text.count(b"\n") > 1}

    with tempfile.TemporaryDirectory() as name:
        folder, history = Path(name), []
        save_labels(folder, [Label(*DOG.key, "Anders.", "No.", "fail", "Cem", "stale")])
        labels = Labels(folder)
        for output, verdict, author, seen in answers:
            edit = labelling(labels, DOG, output, verdict, author, seen=stamps(labels, seen))
            history.append((edit, files()))
            labels.apply(edit)
            assert set(labels.of_item(DOG)) == set(Labels(folder).of_item(DOG))
            assert not seen or Panel(labels)(DOG, output).verdict == verdict
        for edit, before in reversed(history):
            labels.apply(edit.undone())
            assert files() == before


def test_repeating_an_answer_keeps_what_it_settled(tmp_path):
    answer(tmp_path, "pass", "Ana")
    answer(tmp_path, "fail", "Ben", seen=["Ana"])
    assert answer(tmp_path, "fail", "Ben") == "fail"


def test_each_author_has_a_file_with_an_ascii_name(tmp_path):
    for author in ("Zoë", "Zoé", "Иван", "王芳"):
        answer(tmp_path, "pass", author)
    assert [path.name.isascii() for path in tmp_path.glob("*.jsonl")] == [True] * 4
