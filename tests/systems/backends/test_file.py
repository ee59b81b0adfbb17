import csv
import json
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import item, run_systems

from pytest_mtsuite import Fault, InputError
from pytest_mtsuite.project import Project
from pytest_mtsuite.systems.backends.file import OutputsFile

ITEMS = [item(id="01", source="Eins.\n"), item(id="02", source="Für zwei.")]


def read(folder, name, text, items=ITEMS, sources=None):
    (folder / name).write_bytes(text.encode())
    if sources is not None:
        (folder / "src").write_bytes(sources.encode())
    file = OutputsFile(path=name, sources="src" * (sources is not None), folder=folder, root=folder)
    outputs = file.recorded(items, items)
    return [outputs[each.key] for each in items]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("o.txt", "One.\nTwo.\n"),
        ("o.txt", "\ufeffOne.\r\nTwo.\r\n\r\n \r\n"),
        ("o.tsv", "\ufeffID\tOutput\n02\tTwo.\n\n01\tOne.\n"),
        ("o.txt", "source\toutput\nFu\u0308r  zwei.\tTwo.\nEins.\tOne.\n"),
        ("o.csv", "Run 5\n\npair;id;output\ndeen;01;One.\nde-en;02;Two.\nen-de;01;Eins.\n"),
        ("o.jsonl", '{"id": "02", "Output": "Two."}\n\n{"source": "Eins.", "output": "One."}'),
    ],
)
def test_each_form_gives_the_same_outputs(tmp_path, name, text):
    assert read(tmp_path, name, text) == ["One.", "Two."]


def test_only_lf_ends_an_output(tmp_path):
    assert read(tmp_path, "o.txt", "a\rb\u2028c\x85d\n\n") == ["a\rb\u2028c\x85d", ""]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("o.txt", "One.\n", "1 line for 2 de-en items"),
        ("o.txt", "One.\n\nTwo.\n", "3 lines for 2 de-en items"),
        ("o.tsv", "id\ttranslation\n01\tOne.", ":1: the header needs 'output'"),
        ("o.tsv", "id\toutput\n01\tOne.\n01\tUno.", ":3: line 2 has another output"),
        ("o.tsv", "source\toutput\nEins.\tOne.\nEins.\tUno.", ":3: line 2 has another output"),
        ("o.jsonl", '{"id": "01", "output": 1}', ":1: the output must be text"),
        ("o.jsonl", '{"id": "01", "output": "a"}\n{"output": "b"}', ":2: this row needs"),
    ],
)
def test_a_file_that_cannot_be_aligned_is_refused(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, text)


def test_the_file_of_sources_must_be_as_long(tmp_path):
    with pytest.raises(InputError, match=r"1 line, but .*src has 2"):
        read(tmp_path, "o.txt", "One.\n", sources="Eins.\nFür zwei.\n")


def test_an_output_for_an_older_source_is_no_output_and_cannot_be_skipped(tmp_path):
    stale, absent = read(tmp_path, "o.tsv", "id\tsource\toutput\n01\tAlt.\tOld.\n")
    assert (type(stale), stale.kind, absent.kind) == (Fault, "failed", "missing")


def test_nothing_is_guessed_between_pairs(tmp_path):
    both = [item(id="1", source="Eins."), item(id="1", pair="en-de", source="One.")]
    with pytest.raises(InputError, match="several pairs have the id '1'"):
        read(tmp_path, "o.tsv", "id\toutput\n1\tOne.\n", both)
    with pytest.raises(InputError, match="plain text holds one pair"):
        read(tmp_path, "o.txt", "One.\nEins.\n", both)
    text = "id\tsource\toutput\n1\tOne.\tEins.\n1\tEins.\tOne.\n"
    assert read(tmp_path, "o.tsv", text, both) == ["One.", "Eins."]


def test_items_that_share_a_source_take_its_lines_in_turn(tmp_path):
    twins = [item(id="1", source="Eins."), item(id="2", source="Eins.")]
    assert read(tmp_path, "o.txt", "a\nb\n", twins, "Eins.\nEins.\n") == ["a", "b"]
    assert read(tmp_path, "o.txt", "a\n", twins, "Eins.\n") == ["a", "a"]


@given(st.lists(st.text('ab" \r\u2028\x85'), min_size=2), st.randoms())
def test_each_item_gets_its_own_output_in_any_order(tmp_path_factory, texts, chance: random.Random):
    folder = tmp_path_factory.mktemp("aligned")
    items = [item(id=str(n), source=f"Satz {n}.") for n in range(len(texts))]
    outputs = [f"{text}{n}" for n, text in enumerate(texts)]
    rows = chance.sample(list(zip(items, outputs, strict=True)), len(items))
    sources = "".join(f"{each.source}\n" for each, _ in rows)
    assert read(folder, "o.txt", "".join(f"{o}\n" for _, o in rows), items, sources) == outputs
    lines = [json.dumps({"id": each.id, "output": o}, ensure_ascii=False) for each, o in rows]
    assert read(folder, "o.jsonl", "\n".join(lines), items) == outputs


def test_all_wmt_systems_give_the_expected_counts(workspace, data):
    project = Project()
    suites = {pair: project.items([str(data / "dfki" / pair)]) for pair in ("de-en", "en-de")}
    lines = (data / "wmt-outputs/expected.tsv").read_text().splitlines()
    expected = list(csv.DictReader(lines, delimiter="\t"))
    assert len(expected) == 79
    for row in expected:
        folder = data / "wmt-outputs" / row["year"] / row["pair"]
        spec = f"file:{folder / row['system']}.txt"
        systems = project.systems([spec], str(folder / "source.txt"))
        run = run_systems(project, systems, suites[row["pair"]], missing="skip")
        counts = Counter(result.verdict.replace("skipped", "missing") for result in run.results)
        for verdict in ("pass", "fail", "undecided", "missing"):
            assert counts[verdict] == int(row[verdict]), row
