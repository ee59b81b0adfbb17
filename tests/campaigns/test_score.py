import json
import random
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from support import need_modules

from pytest_mtsuite.campaigns.conditions import prepared
from pytest_mtsuite.campaigns.metrics import Scoring


@pytest.fixture
def scores(workspace, mtsuite):
    need_modules("sacrebleu")

    def run(*arguments):
        done = mtsuite("score", *arguments, "--json=-")
        assert done.status == 0, done.err
        return json.loads(done.out)["scores"]

    return run


def write(workspace, name, lines):
    return workspace.write(name, "".join(f"{line}\n" for line in lines))


def assert_equals_sacrebleu(ours, workspace, outputs, *references):
    paths = [write(workspace, f"peer{n}", each) for n, each in enumerate([outputs, *references])]
    options = ["-i", paths[0], "-m", "bleu", "chrf", "ter", "-w", "8", "-f", "json"]
    command = [sys.executable, "-m", "sacrebleu", *paths[1:], *options]
    theirs = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert [(s["metric"], pytest.approx(s["score"], abs=1e-7), s["signature"]) for s in ours] == [
        (s["name"], s["score"], s["signature"]) for s in theirs
    ]


def test_scores_on_two_references_equal_sacrebleus(workspace, scores):
    chance, words = random.Random(0), ["The", "the", "dog,", "barks."]
    texts = [
        [" ".join(chance.choices(words, k=chance.randint(1, 9))) for _ in range(30)] for _ in "abc"
    ]
    texts[0][3] = texts[2][5] = ""
    for name, lines in zip("abc", texts, strict=True):
        write(workspace, name, lines)
    assert_equals_sacrebleu(scores("a", "-r", "b", "-r", "c"), workspace, *texts)


def test_the_pair_is_filled_into_the_paths_of_references_and_sources(workspace, scores):
    for name in ("hyp.txt", "ref.en", "src.de"):
        write(workspace, name, ["A dog barks."])
    paths = "--ref=ref.{target}", "--sources=src.{source}"
    [found] = scores("hyp.txt", *paths, "--pair=de-en", "--metrics=chrf")
    assert found["score"] == 100


def test_ter_equals_sacrebleus_where_its_beam_misses_the_best_path(workspace, scores):
    words = [f"w{n}" for n in range(120)]
    outputs = [" ".join(words[:55] + words[55 + gap : 100]) for gap in (5, 22, 44)]
    outputs += [" ".join(words[shift : 60 + shift]) for shift in (20, 22, 24, 26, 30)]
    references = [" ".join(words[:100])] * 3 + [" ".join(words[:60])] * 5
    write(workspace, "h", outputs)
    write(workspace, "r", references)
    assert_equals_sacrebleu(scores("h", "-r", "r"), workspace, outputs, references)


@pytest.mark.parametrize(
    ("condition", "text", "tokens"),
    [
        ("iwslt05", 'He said: "Don\'t re-do U.S. a|b!"', "he said don't re do us a b"),
        ("iwslt05-cased", "Don't go, 'Jo'.", "Don't go , ' Jo ' ."),
        ("zh-words", "你好 ， 世界。", "你好 世界"),
        ("zh-chars", "你好 ， 世界。", "你 好 世 界"),
    ],
)
def test_the_iwslt_conditions(condition, text, tokens):
    assert prepared(text, condition) == tokens


def test_the_brevity_penalty_takes_the_closest_reference(workspace, scores):
    for name, text in {"h": "A b c d e.", "short": "a b", "close": "a b c d e f"}.items():
        write(workspace, name, [text])
    [bleu] = scores("h", "-r", "short", "-r", "close", "--condition=iwslt05", "--metrics=bleu")
    assert bleu["score"] == pytest.approx(81.873, abs=1e-3)  # exp(1 - 6/5)
    assert bleu["signature"].endswith("|condition:iwslt05")


def test_triples_get_the_word_error_rate_of_their_sources(workspace, scores):
    workspace.write("asr", "ein hund\na dog\n\nzwei\ntwo cats\n")
    write(workspace, "src", ["Ein Hund.", "Zwei Katzen."])
    write(workspace, "ref", ["A dog.", "Two cats."])
    found = scores("asr", "-r", "ref", "--sources=src", "--condition=iwslt05", "--metrics=ter")
    assert {each["metric"]: each["score"] for each in found} == {"TER": 0, "source WER": 25}


def test_a_system_can_translate_the_sources(workspace, scores):
    write(workspace, "src", ["a b", "c d"])
    write(workspace, "ref", ["a b", "c x"])
    [ter] = scores("command:cat", "-r", "ref", "--sources=src", "--pair=de-en", "--metrics=ter")
    assert ter["score"] == 25


def test_on_a_suite_the_pass_rate_stands_beside_the_scores(workspace, mtsuite):
    need_modules("sacrebleu")
    workspace.write("s.csv", "pair,source,correct\nde-en,Ja.,Yes sir\nde-en,Nein.,No sir\n")
    write(workspace, "h.txt", ["Yes sir", "Yes sir"])
    out = mtsuite("score", "h.txt", "--suite=s.csv", "--metrics=ter").out
    assert out.splitlines()[1:3] == ["system    TER  pass rate", "h       25.00      50.00"]


def test_pass_rates_are_on_the_items_that_all_systems_have(workspace, scores):
    workspace.write("s.csv", "pair,source,correct\nde-en,Ja.,Yes sir\nde-en,Nein.,No sir\n")
    workspace.write("a.csv", "source,output\nJa.,Yes sir\nNein.,Never\n")
    workspace.write("b.csv", "source,output\nJa.,Yes sir\n")
    rows = scores("a.csv", "b.csv", "--suite=s.csv", "--missing=skip", "--metrics=ter")
    assert [row["score"] for row in rows if row["metric"] == "pass rate"] == [100, 100]


def test_tokenised_outputs_are_pointed_out(workspace, mtsuite):
    need_modules("sacrebleu")
    write(workspace, "h.txt", ["It works ."] * 100)
    write(workspace, "r.txt", ["It works."] * 100)
    result = mtsuite("score", "h.txt", "r.txt", "--ref=r.txt")
    assert result.err.splitlines() == [
        "h: many outputs end in ' .'; detokenised ones may score higher"
    ]


def test_files_of_unequal_length_are_refused(workspace, mtsuite):
    write(workspace, "h", "a")
    write(workspace, "ref", "ab")
    assert mtsuite("score", "h", "-r", "ref").err == "mtsuite: h: 1 line, but ref has 2\n"


def test_wmt_xml_brings_its_own_references(workspace, scores, data):
    path = data / "formats/wmttest2022.liv-en.all.xml"
    tree = ElementTree.parse(path)
    texts = [
        [seg.text or "" for seg in tree.findall(f".//{where}//seg")]
        for where in ("hyp[@system='TartuNLP']", "ref")
    ]
    assert_equals_sacrebleu(scores(f"{path}#TartuNLP"), workspace, *texts)


def test_sgml_serves_as_references_and_as_sources(workspace, scores, data):
    paths = [data / "formats" / name for name in ("test-src.fr.sgm", "test-ref.en.sgm")]
    texts = [re.findall(r"<seg.*?> *(.*?) *</seg>", path.read_text()) for path in paths]
    write(workspace, "copy", texts[0])
    ours = scores("copy", "-r", paths[1], "--sources", paths[0])
    assert_equals_sacrebleu(ours, workspace, *texts)


def test_a_fairseq_log_brings_its_own_references(workspace, scores, data):
    path = data / "formats/fairseq-generate.head.txt"
    texts = [re.findall(rf"(?m)^{kind}-.*\t(.*)", path.read_text()) for kind in "DT"]
    assert_equals_sacrebleu(scores(path), workspace, *texts)


CHINESE = {
    "h": ["我们明天上午八点在火车站见面。", "这家公司去年的利润增加了一倍。"],
    "r": ["我们明天早上八点在火车站见面。", "这家公司去年的利润增长了一倍。"],
}


@pytest.fixture
def chinese(workspace):
    for name, lines in CHINESE.items():
        write(workspace, name, lines)


@pytest.mark.parametrize(
    "pair", ["en-zh", "eng_Latn-zho_Hans", "en-yue", "en-zh_TW", "en-cmn", "en-za_Hans"]
)
def test_chinese_is_scored_by_characters_under_any_code(chinese, scores, pair):
    found = scores("h", "-r", "r", f"--pair={pair}", "--metrics=bleu,ter")
    assert [round(each["score"], 2) for each in found] == [76.92, 10.0]  # as from sacrebleu


@pytest.mark.parametrize(
    ("code", "output", "reference", "ter"),
    [
        ("th", "ฉันชอบแมว", "ฉันชอบแมง", 100 / 8),
        ("khm_Khmr", "កខគឃង", "កខគឃច", 100 / 5),
        ("ja", "東京駅前広場", "東京駅前劇場", 100 / 6),
    ],
)
def test_other_scripts_without_spaces(workspace, scores, code, output, reference, ter):
    write(workspace, "h", [output])
    write(workspace, "r", [reference])
    options = ["--tokenize=char"] if code == "ja" else []
    found = scores("h", "-r", "r", f"--pair=en-{code}", "--metrics=bleu,ter", *options)
    assert "tok:char" in found[0]["signature"]
    assert found[0]["score"] > 50
    assert found[1]["score"] == pytest.approx(ter)


@pytest.mark.parametrize(("code", "tokeniser"), [("jpn_Jpan", "ja"), ("kor_Hang", "ko")])
def test_japanese_and_korean_get_mecab_or_ask_for_it(chinese, workspace, mtsuite, code, tokeniser):
    need_modules("sacrebleu")
    write(workspace, "r", ["고양이가 잔다."] * 2)
    done = mtsuite("score", "h", "-r", "r", f"--pair=en-{code}", "--metrics=bleu")
    assert f"tok:{tokeniser}-mecab" in done.out or f"sacrebleu[{tokeniser}]" in done.err


@pytest.mark.parametrize("options", [[], ["--pair=zh-en"], ["--tokenize=zh"]])
def test_text_without_spaces_needs_its_language(chinese, mtsuite, scores, options):
    assert "as in --pair en-zh" in mtsuite("score", "h", "-r", "r", *options).err
    assert scores("h", "-r", "r", "--metrics=chrf", *options)[0]["score"] > 50


def test_ter_counts_characters_towards_its_limit(workspace, mtsuite):
    need_modules("sacrebleu")
    write(workspace, "h", ["猫" * 1001])
    assert "has 1,001 words" in mtsuite("score", "h", "-r", "h", "--pair=en-zh").err


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("a.tbx", "<martif>\n</martif>", "TBX"),
        ("a.srt", "1\n00:00:01,000 --> 00:00:02,000\nJa.\n", "SRT"),
        ("a.resx", '<?xml version="1.0"?>\n<root/>', "XML of another kind"),
        ("a.properties", "yes=Ja\n", "Java properties"),
    ],
)
def test_markup_is_not_scored_as_text(workspace, mtsuite, name, text, kind):
    workspace.write(name, text)
    write(workspace, "plain", ["<b>Ja.</b>"] * len(text.splitlines()))
    for files in ([name, "-r", "plain"], ["plain", "-r", name]):
        assert f"{name}: this is {kind}" in mtsuite("score", *files).err


def test_records_are_not_taken_for_references(workspace, mtsuite):
    write(workspace, "h", ["Ja."])
    write(workspace, "r.jsonl", ['{"reference": "Ja."}'])
    assert "r.jsonl: a table or JSON is not read" in mtsuite("score", "h", "-r", "r.jsonl").err


def test_the_error_rate_of_a_chinese_transcript_counts_characters():
    assert Scoring().word_error_rate(["我们明天见 Anna"], ["我们今天见 Anna"]).value == 100 / 6
