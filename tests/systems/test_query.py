"""What of an item reaches a system: line breaks, the context, terms and meta."""

import json
import sys
from pathlib import Path

import pytest
from support import item, run_systems

from pytest_mtsuite import MtsuiteError
from pytest_mtsuite.project import Project
from pytest_mtsuite.systems.query import extras_of

TWO_LINES = "Der Hund bellt laut.\n\nDie Katze schläft."
DECODER = """
import json, sys
def translate(texts):
    return texts
def flatten(texts):
    return ["The good dog barks loudly. The cat sleeps."]
def with_terms(texts, a, b, terms):
    return [json.dumps(each) for each in terms]
if __name__ == "__main__":
    for row in map(json.loads, sys.stdin):
        print(json.dumps({"output": row["context"] + row["source"]}))
"""
COMMAND = f"backend = 'command'\ncommand = '\"{sys.executable}\" decoder.py'\nformat = 'jsonl'"


def function(name):
    return f"backend = 'python'\nfunction = 'decoder:{name}'"


@pytest.fixture
def run(workspace):
    workspace.write("decoder.py", DECODER)

    def run(settings, *items, **options):
        workspace.write("mtsuite.toml", f"[systems.sys]\nversion = 1\n{settings}")
        project = Project()
        return run_systems(project, project.systems(["sys"]), list(items), **options).results

    return run


@pytest.mark.parametrize("settings", [function("translate"), COMMAND])
def test_public_paragraphs_and_documents_go_through_unchanged(run, data, settings):
    paragraphs = (data / "wmt24/en-cs/source.txt").read_text("utf-8").split("\n")[:-1]
    rows = (data / "formats/wmt25-outputs.en-is.jsonl").read_bytes().splitlines()
    texts = [*paragraphs, *(json.loads(row)["hypothesis"] for row in rows)]
    assert (len(texts), sum("\n" in text for text in texts)) == (998 + 87, 27)
    items = [item(id=f"n{n}", source=text) for n, text in enumerate(texts)]
    for offline in (False, True):
        assert [result.output for result in run(settings, *items, offline=offline)] == texts


def test_the_output_of_a_flattened_source_serves_no_other(run):
    paragraph = item(source=TWO_LINES.replace("\n", "\r\n") + "\n")
    (flat,) = run(f"{function('translate')}\nline_breaks = false", paragraph)
    assert flat.output == "Der Hund bellt laut. Die Katze schläft."
    assert run(function("translate"), paragraph)[0].output == TWO_LINES


@pytest.mark.parametrize("reported", [False, True])
def test_lost_breaks_are_a_finding_only_for_a_system_that_got_them(workspace, reported):
    workspace.write("decoder.py", DECODER)
    suite = workspace.suite(1).read_text().replace("Satz words-0.", json.dumps(TWO_LINES))
    workspace.write("suites/words.yaml", suite)
    table = f"[systems.whole]\n{function('flatten')}\n[systems.flat]\n{function('flatten')}"
    workspace.write("mtsuite.toml", f"{table}\nline_breaks = false")
    _, report = workspace.report("--mt-system=flat", "--mt-system=whole")
    if reported:
        Path("report.json").rename("first.json")
        _, report = workspace.report("--mt-system=first.json")
    found = {row["system"]: [f["check"] for f in row["findings"]] for row in report["results"]}
    assert found == {"flat": [], "whole": ["markup"]}


def test_a_command_gets_the_context_in_json_lines(run):
    for context in ("Vorher. ", "Anders\u2028so."):
        assert run(COMMAND, item(context=context))[0].output == f"{context.strip()}Der Hund bellt."


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("The dog barks.", 'not {"output"'),
        ('{"output": null}', 'not {"output"'),
        ('{"output": "", "error": "too long"}', "the error: too long"),
        ('{"output": "Hi.", "source": "Hallo."}', "another source"),
    ],
)
def test_a_faulty_row_is_an_error(run, workspace, line, reason):
    workspace.write("reply.txt", line)
    (result,) = run("backend = 'command'\ncommand = 'cat reply.txt'\nformat = 'jsonl'", item())
    assert result.verdict == "error"
    assert reason in result.reason


def test_terms_reach_a_function_and_its_cache_key(run):
    for target in ("dog", "hound"):
        results = run(function("with_terms"), item(terms={"Hund": target}), item(id="b"))
        assert [json.loads(result.output) for result in results] == [{"Hund": target}, {}]


def test_a_system_is_told_one_translation_of_each_term_and_no_pattern():
    terms = {"Hund*": ["hound*", "dog"], "bellt": "bark*", "Der": {"forbidden": "Thee"}}
    told = json.loads(extras_of(item(terms=terms, meta={"a": 1}), ["terms"]))
    assert told == {"terms": {"Hund": "dog", "bellt": "bark"}}


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("line_breaks = true", 'toml:5: .*format = "jsonl"'),
        ("cleanup = { xml = 'de' }", "toml:5: a table in cleanup"),
    ],
)
def test_settings_that_cannot_work_are_refused_before_anything_is_sent(run, setting, message):
    with pytest.raises(MtsuiteError, match=message):
        run(f"backend = 'command'\ncommand = 'touch called'\n{setting}", item())
    assert not Path("called").exists()
