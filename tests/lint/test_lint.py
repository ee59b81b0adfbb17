import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from support import item, save_labels

from pytest_mtsuite.config.settings import LintSettings
from pytest_mtsuite.judge import Checker
from pytest_mtsuite.labels import Label, Labels
from pytest_mtsuite.lint import lint


def codes(*items, labels=None):
    return [
        f.code for f in lint(items, LintSettings(min_items=1), Checker(labels=labels or Labels()))
    ]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"positive": r"\bdog\b", "accept": "A dog.", "reject": "A cat."}, []),
        ({}, ["no-rule"]),
        ({"tags": "allow-no-rule"}, []),
        ({"positive": "(dog"}, ["bad-pattern"]),
        ({"positive": "(" * 5000 + "Hund" + ")" * 5000}, ["bad-pattern"]),
        ({"positive": "5\xa0km"}, ["bad-pattern"]),
        ({"positive": "5[ \xa0]km"}, []),
        ({"accept": "A dog.", "reject": "A  dog."}, ["both-lists"]),
        ({"accept": ["A dog.", " "]}, ["empty-label"]),
        ({"negative": "dog", "accept": "A dog."}, ["contradiction"]),
        ({"positive": "dog", "reject": "A dog."}, ["contradiction"]),
        ({"negative": "cat|"}, ["matches-empty"]),
        ({"positive": "Hund"}, ["matches-source"]),
        ({"positive": "Hund", "tags": "verbatim"}, []),
        ({"positive": "man", "accept": "A woman."}, ["inside-word"]),
        ({"positive": r"\bbark\w*", "accept": "It barks."}, []),
        ({"positive": "dog, hound", "accept": "A dog."}, ["unmatched-positive"]),
        ({"positive": ["dog", "hound"], "accept": "A dog."}, []),
        ({"positive_all": ["dog", "barks"], "accept": "A dog."}, ["unmatched-positive"]),
        ({"positive": "犬", "accept": "大きな犬です"}, []),
    ],
)
def test_findings_on_one_item(fields, expected):
    assert codes(item(**fields)) == expected


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("The dog barks / A dog is barking", ["several-sentences"]),
        ("The dog barks; A dog is barking", ["several-sentences"]),
        ("It barks./It yaps.", ["several-sentences"]),
        ("The dog barks\nA dog is barking", ["several-sentences"]),
        ("*The dog bark.", ["starred-sentence"]),
        ("The big dog/hound barks.\n", []),
        ("Listen; the dog barks.", []),
    ],
)
def test_habits_of_spreadsheets(cell, expected):
    assert codes(replace(item(reject=cell), path=Path("suite.csv"))) == expected


@pytest.mark.parametrize(
    ("pattern", "misread"),
    [
        ("кош*", True),
        ("dog*|hound", True),
        ("врач; доктор", True),
        ("dog / hound", True),
        *[
            (each, True)
            for each in ("3.5", "三匹| 3匹", "足、脚", "足｜脚", "二匹; 2匹", r"\bバケツ")
        ],
        *[
            (each, False)
            for each in ("3,5", "sagte, dass", "(a |the )dog", "do{1,2}g", "dog[a,b]", "足|脚")
        ],
        (r"\bdog\w*", False),
        (r"dog\s* barks", False),
        ("dog.*barks", False),
        ("km/h", False),
    ],
)
def test_patterns_as_linguists_type_them(pattern, misread):
    row = replace(
        item(source="5 km/h" if "km" in pattern else "Hund", negative=pattern), path=Path("a.csv")
    )
    assert ("misread-pattern" in codes(row)) is misread


def test_names_that_are_spelt_in_two_ways():
    def named(key, *names):
        return [item(id=n, source=f"{i}", accept="x", **{key: n}) for i, n in enumerate(names)]

    assert codes(*named("category", "Verb tense", "verb-tense")) == ["similar-name"]
    assert codes(*named("phenomenon", "Word order", "Wordorder.")) == ["similar-name"]
    assert codes(*named("phenomenon", "Type 1", "Type 2", "कल", "काल")) == []


def test_a_spreadsheet_is_linted_in_its_own_terms(workspace, mtsuite):
    workspace.write("suites/a.csv", "pair,source,correct,Author\nfren,Oui.,Yes.,yes\n")
    result = mtsuite("lint", "--min-items=2")
    assert "a.csv:2: few-items: 'Oui.': " in result.out
    assert "--min-items" in result.out
    assert "not used for judging: 'author'" in result.err
    assert mtsuite("lint", "--min-items=1").status == 0


@pytest.mark.slow
def test_a_new_project_is_clean(workspace, mtsuite):
    mtsuite("init")
    assert mtsuite("lint").out.startswith("0 findings")


def test_labels_whose_item_is_gone(workspace, mtsuite):
    workspace.suite(1)
    other = workspace.suite(1, name="other")
    label = Label("de-en", "other-0", "Satz other-0.", "x", "pass", "ana")
    save_labels(workspace.path / "mt-data/labels", [label])
    assert mtsuite("lint", "suites/words.yaml", "--min-items=1").status == 0
    other.unlink()
    assert "de-en.ana.jsonl: orphan-label: other-0: " in mtsuite("lint").out


def test_repeated_and_similar_sources():
    def twin(id_, word, **fields):
        return item(id=id_, source=f"{word} Hund bellt die ganze Nacht.", positive="dog", **fields)

    assert codes(twin("a", "Der"), twin("b", "Der ")) == ["repeated-source"]
    assert codes(twin("a", "Mein"), twin("b", "Dein")) == ["similar-source"]
    assert codes(twin("a", "Mein", tags="contrast"), twin("b", "Dein", tags="contrast")) == []


def test_stale_and_disagreeing_labels(tmp_path):
    sources = {"one": "Der Hund bellt.", "two": "Der Hund bellt.", "three": "Alt."}
    verdicts = {"one": "pass", "two": "fail", "three": "fail"}
    save_labels(
        tmp_path, [Label("de-en", "a", sources[by], "x", verdicts[by], by) for by in sources]
    )
    assert codes(item(positive="dog"), labels=Labels(tmp_path)) == ["stale-label", "label-conflict"]


def test_the_command_gives_places_and_takes_systems(workspace, mtsuite):
    workspace.suite(2)
    workspace.outputs("good other")
    result = mtsuite("lint", "--system=file:out.jsonl", "--ignore=similar-source", "--min-items=3")
    assert result.status == 1
    assert "suites/words.yaml:6: few-items" in result.out
    assert "suites/words.yaml:8: never-passes: words-1" in result.out
    assert mtsuite("lint", "--ignore=similar-source,few-items").status == 0
    assert "did you mean 'few-items'" in mtsuite("lint", "--ignore=few-item").err


def test_the_known_faults_of_the_dfki_suite(workspace, mtsuite, data):
    findings = json.loads(mtsuite("lint", data / "dfki", "--min-items=20", "--json=-").out)[
        "findings"
    ]
    counts = Counter(finding["code"] for finding in findings)
    wanted = {"both-lists": 5, "empty-label": 3, "no-rule": 153, "contradiction": 64}
    assert {code: counts[code] for code in wanted} == wanted
    assert len(findings) == 1880
