import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import need_modules

from pytest_mtsuite.systems.cleanup import cleaner

WORDS = st.lists(st.lists(st.text("abß猫'.&;", min_size=1), min_size=1), min_size=1)


@given(WORDS)
def test_pieces_join_into_the_words_that_they_came_from(words):
    text = " ".join(map("".join, words))
    assert cleaner(["bpe"], "de")(" ".join("@@ ".join(word) for word in words)) == text
    pieces = " ".join("▁" + " ".join(word) for word in words)
    assert cleaner(["sentencepiece"], "de")(pieces) == text
    assert cleaner(["bpe", "sentencepiece"], "de")(text) == text


def test_moses_escapes_are_undone_exactly_once():
    need_modules("sacremoses")
    from sacremoses import MosesTokenizer

    escape = MosesTokenizer().escape_xml

    @given(st.lists(st.sampled_from([*"&<>'\"[]| a", "&amp;", "&lt;", "&copy;"])).map("".join))
    def check(text):
        assert cleaner(["moses"], "de")(escape(text)) == text

    check()


@pytest.mark.parametrize(
    ("steps", "raw", "clean"),
    [
        (["bpe"], "abge@@", "abge"),
        (["sentencepiece"], "▁a ▁ <0xE7> <0x8C> <0xAB> !", "a 猫!"),
        (["moses", "bpe"], "&qu@@ ot; a", '" a'),
    ],
)
def test_the_edges(steps, raw, clean):
    assert cleaner(steps, "de")(raw) == clean


def test_an_outputs_file_is_cleaned_on_request_and_otherwise_pointed_out(workspace):
    workspace.suite(1)
    workspace.suite(1, name="back", pair="en-de")
    workspace.outputs(["go@@ od &amp;amp;"], back=["go@@ od &amp;amp;"])
    table = "[systems.sys]\nbackend = 'file'\npath = 'out.jsonl'\n"
    workspace.write("mtsuite.toml", table)
    result = workspace.pytest("--mt-system=sys")
    assert result.ret == 1
    result.stdout.fnmatch_lines(['sys de-en: bpe marks in 1 output; *cleanup = "bpe"*'])
    workspace.write("mtsuite.toml", table + "cleanup = ['bpe', 'moses']")
    result, report = workspace.report("--mt-system=sys")
    assert [row["output"] for row in report["results"]] == ["good &amp;"] * 2


def test_the_cache_keeps_the_raw_outputs(workspace):
    workspace.suite(1)
    table = "[systems.sys]\nbackend = 'command'\ncommand = 'echo go@@ od'\nversion = 1\n"
    workspace.write("mtsuite.toml", table + "cleanup = 'bpe'")
    assert workspace.pytest("--mt-system=sys").ret == 0
    assert "go@@ od" in next(Path("mt-data/outputs").glob("*.jsonl")).read_text()
    assert workspace.pytest("--mt-system=sys", "--mt-offline").ret == 0


@pytest.mark.parametrize(
    ("step", "reply", "output"),
    [
        ({"json": "de"}, '{"note": "x", "de": "Der \\"B\\u00e4r\\""}', 'Der "Bär"'),
        ({"json": "de"}, 'Keeping {name}:\n```json\n{"de": "a {name}"}\n```\nDone.', "a {name}"),
        ({"json": "de"}, '{"de": "Tippe ```ls```\nein"}', "Tippe ```ls```\nein"),
        ({"json": "de"}, '{"de": ""}', ""),
        ({"json": "de"}, '{"en": "a"}', None),
        ({"json": "de"}, '{"de": ["a", "b"]}', None),
        ({"json": "de"}, '{"de": "a', None),
        ({"json": "de"}, '{"de": "\\ud800"}', None),
        ({"json": "de"}, '```\n{"de": "a"}\n``` or ```\n{"de": "b"}\n```', None),
        pytest.param({"json": "de"}, '{"de":' * 10_000 + "}", None, id="deep"),
        ({"tag": "de"}, 'In <de> tags: <de n="1">\n<b>a</b> &amp;\n</de>!', "<b>a</b> &amp;"),
        ({"tag": "<de>"}, "<de>a</de>", "a"),
        ({"tag": "de"}, "<de>a</de> or <de>b</de>", None),
        ({"tag": "de"}, "<del>a</del> <de>b", None),
    ],
)
def test_one_translation_is_unwrapped_and_any_other_reply_stays(step, reply, output):
    assert cleaner([step], "de")(reply) == (reply if output is None else output)


@given(st.text().map(str.strip), st.sampled_from(["{}", "```json\n{}\n```"]))
def test_any_text_comes_back_out_of_json(text, frame):
    assert cleaner([{"json": "de"}], "de")(frame.format(json.dumps({"de": text}))) == text


def test_the_settings_name_the_wrapper(workspace):
    workspace.suite(1)
    workspace.outputs(['<reply>{"text": "go@@ od"}</reply>'])
    table = "[systems.sys]\nbackend = 'file'\npath = 'out.jsonl'\ncleanup = "
    workspace.write("mtsuite.toml", table + "['bpe', {tag = 'reply'}, {json = 'text'}]")
    assert workspace.report("--mt-system=sys")[1]["results"][0]["output"] == "good"
    workspace.write("mtsuite.toml", table + "{jsno = 'text'}")
    result = workspace.pytest("--mt-system=sys")
    assert result.ret != 0
    assert 'must be { json = "KEY" }' in result.stdout.str() + result.stderr.str()
