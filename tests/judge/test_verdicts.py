from dataclasses import replace

import pytest
from support import item, judged, save_labels

from pytest_mtsuite.config.settings import BUNDLED
from pytest_mtsuite.judge import Panel
from pytest_mtsuite.labels import Label, Labels

RULES = {"positive": "dog", "negative": "cat"}


@pytest.mark.parametrize(
    ("fields", "output", "verdict"),
    [
        (RULES, "A dog.", "pass"),
        (RULES, "A cat.", "fail"),
        (RULES, "A dog and a cat.", "undecided"),
        (RULES, "A Dog.", "undecided"),
        (RULES | {"ignore_case": True}, "A Dog.", "pass"),
        (RULES | {"if_both": "fail"}, "A dog and a cat.", "fail"),
        (RULES | {"if_both": "fail"}, "A cow.", "undecided"),
        (RULES | {"if_none": "fail"}, "A cow.", "fail"),
        (RULES | {"if_none": "fail"}, "A dog and a cat.", "undecided"),
        (RULES | {"if_none": "pass"}, "A cow.", "pass"),
        (RULES | {"if_none": "pass", "accept": [""]}, " \xa0", "fail"),
        (RULES | {"accept": "A  cat."}, " A cat. ", "pass"),
        (RULES | {"reject": "A dog."}, "A dog.", "fail"),
        (RULES | {"accept": "A dog.", "reject": "A dog."}, "A dog.", "undecided"),
        ({"accept": "A dog."}, "a dog.", "undecided"),
        ({"accept": "A dog.", "ignore_case": True}, "a dog.", "pass"),
        ({"positive": ["", "dog"], "negative": ""}, "A cow.", "undecided"),
        ({"positive": ["hound", "dog"]}, "A dog.", "pass"),
        ({"positive_all": ["big", "dog"]}, "A big dog.", "pass"),
        ({"positive_all": ["big", "dog"]}, "A dog.", "undecided"),
        ({"positive_all": ["", "dog"]}, "A dog.", "undecided"),
        ({"positive_all": "dog", "positive": "big"}, "A dog.", "undecided"),
        ({"positive_all": "dog", "positive": "big"}, "A big cow.", "undecided"),
        ({"positive": "für"}, "fu\u0308r", "pass"),
        ({"positive": "fu\u0308r"}, "für", "pass"),
        ({"positive": "didn't"}, "didn’t", "pass"),
        ({"positive": "didn’t"}, "didn't", "pass"),
        ({"positive": "„Ja“"}, '"Ja"', "undecided"),
        ({"positive": "^Der"}, "\ufeffDer Hund", "pass"),
        ({"positive": r"\bलड़का\b"}, "लड़का है", "pass"),
        ({"positive": "^(a|aa)+$"}, "a" * 60 + "!", "error"),
        ({"positive": "(dog"}, "A cow.", "error"),
        ({"positive": "((a{999}){999}){999}"}, "a", "error"),
    ],
)
def test_verdict(fields, output, verdict):
    assert judged(item(**fields), output).verdict == verdict


def test_spans_point_into_the_raw_output():
    output = "  Fu\u0308r   den  Hund"
    spans = judged(item(positive="Für", negative="den Hund"), output).spans
    assert [(output[start:end], kind) for start, end, kind in spans] == [
        ("Fu\u0308r", "positive"),
        ("den  Hund", "negative"),
    ]


def label(verdict, author="one", source="Der Hund bellt."):
    return Label("de-en", "a", source, "A  dog.", verdict, author)


@pytest.mark.parametrize(
    ("own", "bundled", "verdict"),
    [
        ([label("fail")], [], "fail"),
        ([label("fail", source="Ein anderer Satz.")], [], "pass"),
        ([label("fail"), label("pass", "two")], [], "undecided"),
        ([label("fail"), label("pass")], [], "pass"),
        ([], [label("fail")], "fail"),
        ([label("pass", "two")], [label("fail")], "pass"),
    ],
)
def test_stored_labels_decide_first(tmp_path, own, bundled, verdict):
    save_labels(tmp_path / "own", own)
    save_labels(tmp_path / "bundled", bundled)
    judge = Panel(Labels(tmp_path / "own"), Labels(tmp_path / "bundled"))
    assert (
        judge(replace(item(positive="dog"), path=BUNDLED / "a.yaml"), "A dog.").verdict == verdict
    )
