import gzip
import json

import pytest

from pytest_mtsuite import InputError, MtsuiteError
from pytest_mtsuite.project import Project

ENTRY = {
    "category": "Words",
    "id": "001",
    "langpair": "deen",
    "negative_regex": "",
    "negative_tokens": ["A cat."],
    "phenomenon": "Nouns",
    "positive_regex": "dog",
    "positive_tokens": [],
    "source_sentence": "Ein Hund.\n",
}


def test_dfki_items_are_read_with_their_lines(workspace):
    workspace.write("items.json", json.dumps({"items": [ENTRY, ENTRY | {"id": "002"}]}, indent=1))
    first, second = Project().items(["items.json"])
    assert (first.key, first.positive, first.negative) == (("de-en", "001"), ("dog",), ())
    assert (first.reject, first.line, second.line) == (("A cat.",), 5, 18)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps({"items": [ENTRY, ENTRY]}), "id '001' is already used at items.json:1"),
        (json.dumps([ENTRY | {"positiv_regex": "a"}]), "did you mean 'positive_regex'"),
        ('{"items": [{"id": "1", "id": "2"}]}', "has the key 'id' twice"),
        ('{"items": [\n}', ":2: not valid JSON"),
        ('{"items": []}', "no items"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_json_suite_is_refused(workspace, text, message):
    workspace.write("items.json", text)
    with pytest.raises(InputError, match=message):
        Project().items(["items.json"])


def test_ids_may_repeat_across_pairs_but_not_across_files_of_one(workspace):
    text = workspace.suite(1).read_text()
    workspace.write("suites/other.yaml", text.replace("de-en", "en-de"))
    assert len(Project().items()) == 2
    workspace.write("suites/z.yaml", text)
    with pytest.raises(InputError, match=r"z\.yaml:\d+: .* already used at suites/words\.yaml"):
        Project().items()


def test_a_mistyped_suite_gets_the_nearest_name(workspace):
    with pytest.raises(MtsuiteError, match="did you mean 'de-en'"):
        Project().items(["de_en"])


TABLE = "direction\tsource\tpositive\nde-en\tNein.\tno\n"
YAML = "pair: de-en\nphenomena:\n  - name: Nouns\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *[(f"a.{suffix}", b"PK\3\4") for suffix in ("xls", "xlsm", "ods", "numbers", "zip")],
        *[(name, YAML.encode()) for name in ("a.yaml.txt", "a.yam", "a", "__a.yaml", "a.yml.bak")],
        ("a.yaml.gz", gzip.compress(YAML.encode(), mtime=0)),
        ("a.yaml.txt", YAML.encode("utf-16")),
        ("a.jsonl", b'{"source": "Nein.", "positive": "no"}\n'),
        ("a.toml", b'[[items]]\nsource = "Nein."\nnegative = "yes"\n'),
        ("a.tab", TABLE.encode()),
        ("a.md", b"| pair | source | correct |\n|-|-|-|\n| de-en | Ja. | Yes. |\n"),
        ("a.txt", b"Richtung\tSatz\nde-en\tNein.\n"),
        ("a.txt", b"Satz\tpositive\nNein.\tno\n"),
        ("a.txt", TABLE.replace("Nein", "Nö").encode("cp1252")),
        ("a.csv", b"pair,source,expected,output\nde-en,Ja.,Yes.,Aye.\n"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_looks_like_a_suite_is_not_passed_over(workspace, name, content):
    workspace.suite(1)
    (workspace.path / "suites" / name).write_bytes(content)
    with pytest.raises(InputError, match=f"^suites/{name}:"):
        Project().items()


@pytest.mark.parametrize("arguments", [[], ["suites"], ["."]])
def test_an_unread_suite_stops_a_run_however_its_folder_is_named(workspace, arguments):
    workspace.suite(1)
    workspace.write("suites/more.xlsb", "PK")
    result = workspace.pytest(*arguments, workspace.outputs("good"))
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert "more.xlsb: a suite is read only as" in result.stderr.str()


def test_what_is_plainly_no_suite_is_passed_over(workspace):
    text = workspace.suite(1).read_text()
    for name in ("words.yaml~", "words.yaml.orig", ".old.yaml", "NOTES.md", "test_it.py"):
        workspace.write(f"suites/{name}", text)
    workspace.write("suites/out.jsonl", '{"source": "Ja.", "output": "Yes."}\n')
    workspace.write("suites/sources.de", "Ja.\nNein.\n")
    assert len(Project().items()) == 1


def test_links_are_followed_and_their_loops_end(workspace):
    suites = workspace.suite(1).parent
    (suites / "linked.tsv").symlink_to(workspace.write("store/3f2a", TABLE))
    (suites / "other").symlink_to(workspace.write("far/a.tsv", TABLE.replace("Nein", "Nie")).parent)
    (workspace.path / "far/back").symlink_to(suites)
    (suites / "up").symlink_to(workspace.path)
    assert len(Project().items()) == 3


@pytest.mark.parametrize(("name", "target"), [("a.yaml", "a.yaml"), ("a.csv", "x"), ("more", "x")])
def test_a_link_that_leads_nowhere_is_refused(workspace, name, target):
    (workspace.suite(1).parent / name).symlink_to(target)
    with pytest.raises(InputError, match=f"^suites/{name}: "):
        Project().items()
