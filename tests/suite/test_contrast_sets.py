"""MT-GenEval, DiscEvalMT, and the rate of whole groups."""

import csv
import json
from collections import Counter

import pytest
from support import judged

import pytest_mtsuite as mt
from pytest_mtsuite.results.rates import contrast_groups, group_rate
from pytest_mtsuite.suite.contrast_sets import read_geneval


def test_mt_geneval_gives_the_official_counts(workspace, mtsuite, data):
    folder = data / "mt-geneval"
    with (folder / "expected_official.tsv").open() as file:
        official = {row["set"]: int(row["correct"]) for row in csv.DictReader(file, delimiter="\t")}

    def judged(name, *parts):
        command = ("convert", "--from=mt-geneval", folder / name, f"{parts[0]}.yaml")
        assert mtsuite(*command).status == 0
        text = "".join((folder / f"t5-small.{part}.de").read_text("utf-8") for part in parts)
        return mt.load_suite(f"{parts[0]}.yaml").judge(workspace.write("hyp.txt", text)).results

    contexts = judged("geneval-context-wikiprofessions-2to1-test.en_de.en", "context")
    sentences = judged("geneval-sentences-feminine-test.en_de.de", "masculine", "feminine")
    counts = Counter(
        r.item.id.split("-")[0] for r in [*contexts, *sentences] if r.verdict == "pass"
    )
    assert {**counts, "both": 300 * group_rate(contrast_groups(sentences), sentences)} == official
    assert contexts[0].item.context
    assert not [result for result in contexts if "<sep>" in result.item.source]


@pytest.mark.parametrize(("name", "groups"), [("anaphora", 50), ("lexical-choice", 100)])
def test_discevalmt_needs_the_context(workspace, mtsuite, data, name, groups):
    command = ("convert", "--from=discevalmt", data / f"discevalmt/{name}.json", "s.yaml")
    assert mtsuite(*command).status == 0
    suite = mt.load_suite("s.yaml")
    assert (len({item.input for item in suite}), len({i.group for i in suite})) == (200, groups)
    # With a word added, the patterns decide, and not the accepted and rejected sentences.
    for key, verdict in (("accept", "pass"), ("reject", "fail")):
        results = suite.judge([f"Hmm, {getattr(item, key)[0]}" for item in suite]).results
        verdicts = Counter(result.verdict for result in results)
        assert verdicts.keys() <= {verdict, "undecided"}
        assert verdicts[verdict] >= 190
    answers = {item.source: item.accept[0] for item in suite}
    deaf = suite.judge([answers[item.source] for item in suite]).results
    assert group_rate(contrast_groups(deaf), deaf) <= 0.05


@pytest.mark.parametrize("text", ["[]", "{}", '{"1": {"trg": [{"correct": "a"}]}}'])
def test_other_files_are_refused(workspace, mtsuite, text):
    workspace.write("a.json", text)
    assert "no set of DiscEvalMT" in mtsuite("convert", "--from=discevalmt", "a.json", "s.yaml").err
    assert "under its own name" in mtsuite("convert", "--from=mt-geneval", "a.json", "s.yaml").err


@pytest.mark.parametrize("wrong", ["l\u2019attore", "\u095b\u0930"])
def test_mt_geneval_finds_a_wrong_word_as_it_is_spelt(workspace, wrong):
    name = "geneval-sentences-{}-test.en_it.{}".format
    for gender, word in ("masculine", wrong), ("feminine", "lei"):
        workspace.write(name(gender, "it"), f"Ecco {word}.")
        path = workspace.write(name(gender, "en"), f"Here is the {gender} one.")
    assert [judged(item, f"Ecco {wrong}.").verdict for item in read_geneval(path)] == [
        "pass",
        "fail",
    ]


def test_a_group_is_right_only_if_all_of_it_is(workspace, mtsuite):
    items = [{"id": f"words-{n}", "source": f"Satz {n}", "group": f"g{n // 2}"} for n in range(5)]
    shared = {"pair": "de-en", "category": "Words", "positive": "good", "negative": "bad"}
    suite = shared | {"phenomena": [{"name": "Nouns", "items": items}]}
    workspace.write("suites/words.yaml", json.dumps(suite))
    result, _ = workspace.report(workspace.outputs("good good good bad good"))
    result.stdout.fnmatch_lines(["de-en * rate groups", "Words * 80.0%  50.0%"])
    rows = [line.split() for line in mtsuite("compare", "report.json").out.splitlines()]
    assert ["Whole", "groups", "2", "50.0%"] in rows
