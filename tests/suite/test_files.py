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
