import csv
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import item, judged, need_modules, run_systems

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite.conversion import convert
from pytest_mtsuite.suite.writers import fields_of

SUITE = r"""
pair: en-pt_BR
category: Words
phenomena:
  - name: Nouns
    tags: [critical, new]
    items:
      - {id: '007', source: '=1+1', positive: ['\ba ', '-b'], negative: x, if_both: fail}
      - id: '1.10'
        source: "no\n"
        positive_all: [a, b]
        accept: ['"Sim", disse.', "'=x"]
        ignore_case: true
        context: Before.
        meta: {author: Kim, Source: web, nested: {a: [b]}}
"""


def verdicts(suite, outputs, sources=None):
    project = Project()
    systems = project.systems([f"file:{outputs}"], sources)
    run = run_systems(project, systems, project.items([str(suite)]), missing="skip")
    return [result.verdict for result in run.results]


@pytest.mark.parametrize("suffix", ["yaml", "csv", "tsv", "xlsx"])
def test_every_key_survives(workspace, mtsuite, suffix):
    if suffix == "xlsx":
        need_modules("openpyxl", "defusedxml")
    workspace.write("a.yaml", SUITE)
    assert mtsuite("convert", "a.yaml", f"b.{suffix}").status == 0
    assert mtsuite("convert", f"b.{suffix}", "-o", "c.yaml").status == 0
    before, after = (list(map(fields_of, Project().items([name]))) for name in ("a.yaml", "c.yaml"))
    assert before == after


@given(
    st.lists(st.text("a'\" #:=-,;\n\tü{[", min_size=1).filter(str.strip), min_size=1, max_size=4),
    st.sampled_from([".yaml", ".json", ".csv", ".tsv"]),
)
def test_no_text_is_lost(texts, suffix):
    items = [item(id=str(n), source=t, positive=t, reject=texts) for n, t in enumerate(texts)]
    assert convert(items, suffix).losses == {}


def test_a_loss_needs_consent_and_so_does_overwriting(workspace, mtsuite):
    workspace.write("a.yaml", SUITE)
    refused = mtsuite("convert", "a.yaml", "b.json")
    assert "positive_all in 1 item (first at a.yaml:9)" in refused.err
    assert (refused.status, (workspace.path / "b.json").exists()) == (2, False)
    assert "it has lost" in mtsuite("convert", "a.yaml", "b.json", "--lossy").err
    assert Project().items(["b.json"])[0].positive == (r"\ba |-b",)
    assert "give --force" in mtsuite("convert", "b.json", "a.yaml").err


@pytest.mark.parametrize(
    ("limit", "suffix", "message"),
    [
        ("suite.writers.MAX_CELLS", ".csv", "a table holds at most"),
        ("files.workbooks.writing.MAX_FILE_BYTES", ".xlsx", "would unpack to more than"),
    ],
)
def test_a_file_too_large_to_be_read_again_is_not_written(monkeypatch, limit, suffix, message):
    need_modules("openpyxl")
    monkeypatch.setattr(f"pytest_mtsuite.{limit}", 5)
    with pytest.raises(MtsuiteError, match=message):
        convert([item(positive="a")], suffix)


@pytest.mark.parametrize("suffix", [".yaml", ".json", ".csv"])
def test_an_edition_is_no_loss_and_nor_is_a_wildcard(suffix):
    assert convert([item(pair="fil-*", positive="a", since=2)], suffix).losses == {}


def test_an_unknown_format_is_refused_before_any_reading(workspace, mtsuite):
    assert "did you mean '.xlsx'" in mtsuite("convert", "absent.yaml", "b.xls").err


def test_patterns_that_cannot_be_joined_are_a_loss():
    assert list(convert([item(positive=["(a)", r"(b)\1"])], ".json").losses) == ["positive"]


@pytest.mark.parametrize(
    ("output", "verdict"),
    [
        ("Die feste Platte im Ordner.", "pass"),
        ("Die Festplatte im Verzeichnis.", "pass"),
        ("Die Festplatten im Ordner.", "pass"),
        ("Die Festplatte, ordnend.", "undecided"),
        ("Der Datenträger im Ordner.", "fail"),
        ("Die Festplatte, also die Platte, im Ordner.", "fail"),
    ],
)
def test_a_glossary_becomes_a_suite(workspace, mtsuite, output, verdict):
    rows = "hard drive;Festplatte;feste Platte;Platte\ndrive;Fahrt;;\nfolder;Ordner;Verzeichnis;\n"
    workspace.write("g.csv", f"EN;DE 1;DE 2;Forbidden\n{rows}")
    workspace.write("s.txt", "The Hard drive in the folder.\nA driver.\n")
    mtsuite("convert", "--from=glossary", "g.csv", "t.yaml", "--sources=s.txt", "--pair=en-de")
    [made] = Project().items(["t.yaml"])
    assert judged(made, output).verdict == verdict


def test_terms_need_no_spaces_around_them_in_chinese(workspace, mtsuite):
    workspace.write("g.tsv", "source\ttarget\nfolder\t文件夹\n")
    workspace.write("s.txt", "Open the folder.\n")
    mtsuite("convert", "--from=glossary", "g.tsv", "t.yaml", "--sources=s.txt", "--pair=en-zh")
    assert judged(*Project().items(["t.yaml"]), "打开文件夹吧").verdict == "pass"


def test_cocoa_phrases_match_in_any_order_with_their_punctuation(workspace, mtsuite):
    workspace.write("t.en-de.en", "Do you sing?\n")
    workspace.write("t.en-de.formal.annotated.de", "[F]Singen Sie[/F]?\n")
    workspace.write("t.en-de.informal.annotated.de", "[F]Singst du[/F]?\n")
    mtsuite("convert", "--from=cocoa", "t.en-de.formal.annotated.de", "f.yaml")
    [made] = Project().items(["f.yaml"])
    outputs = ["Sie da Singen ?", "Singst du gern?", "Singen Sie?", "Singen Sie Singst du"]
    assert [judged(made, o).verdict for o in outputs] == ["pass", "fail", "undecided", "undecided"]


def test_cocoa_submissions_get_the_official_counts(workspace, mtsuite, data):
    folder = data / "cocoa-mt"
    for language in ("de", "es", "ja"):
        source = folder / f"formality-control.test.en-{language}.en"
        mtsuite("convert", "--from=cocoa", source, f"{language}.yaml", "--register=formal")
    lines = (folder / "expected_official.tsv").read_text().splitlines()
    rows = list(csv.DictReader(lines, delimiter="\t"))
    assert len(rows) == 14
    for row in rows:
        counts = Counter(verdicts(f"{row['file'][-2:]}.yaml", folder / row["file"]))
        official = int(row["FORMAL"]), int(row["INFORMAL"]), int(row["NEUTRAL"]) + int(row["OTHER"])
        assert (counts["pass"], counts["fail"], counts["undecided"]) == official, row["file"]


def test_mucow_gets_the_official_counts(workspace, mtsuite, data):
    folder = data / "mucow"
    assert mtsuite("convert", "--from=mucow", folder / "de-en.key.txt", "de.yaml").status == 0
    mtsuite("convert", "--from=mucow", folder / "en-fi.key.txt", "fi.yaml")
    counts = Counter(verdicts("fi.yaml", folder / "newstest2019.Helsinki_NLP.6860.en-fi"))
    assert counts == pytest.approx({"pass": 264, "fail": 116, "undecided": 450}, abs=8)


def test_dfki_comes_back_from_yaml_and_xlsx_with_the_same_rules(workspace, mtsuite, data):
    need_modules("openpyxl", "defusedxml")
    steps = [str(data / "dfki"), "a.yaml", "b.xlsx", "c.json"]
    for before, after in pairwise(steps):
        assert mtsuite("convert", before, after).status == 0
    for old, new in zip(Project().items(steps[:1]), Project().items(steps[-1:]), strict=True):
        labelled = {
            key: tuple(filter(str.strip, getattr(old, key))) for key in ("accept", "reject")
        }
        assert fields_of(replace(old, **labelled)) == fields_of(new)
