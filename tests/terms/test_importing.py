import json
from collections import Counter
from dataclasses import replace

import pytest
from support import judged

from pytest_mtsuite import load_suite


@pytest.mark.parametrize(
    ("pair", "glossary", "sources", "output"),
    [
        ("es-en", "tecla,key,ES,EN\ncarpeta,folder,ES,EN\n", "La carpeta.", "The folder."),
        ("en-de", "source,target\nplug,Stecker\n", "A plug.\nA plug-in.\n{plug}", "Ein Stecker."),
        ("eng-zho", "source,target\nserver,服务器\n", "Restart the server.", "请重启服务器。"),
    ],
)
def test_a_glossary_becomes_one_item_that_can_pass(
    workspace, mtsuite, pair, glossary, sources, output
):
    workspace.write("g.csv", glossary)
    workspace.write("s.txt", sources)
    mtsuite("convert", "--from=glossary", "g.csv", "t.yaml", "--sources=s.txt", f"--pair={pair}")
    [made] = load_suite("t.yaml")
    assert [judged(made, each).verdict for each in (output, "x")] == ["pass", "fail"]


def test_the_share_of_terms_found_is_near_the_official_one_of_wmt25(workspace, mtsuite, data):
    folder = data / "wmt25-terminology"
    mtsuite("convert", "--from=wmt25-terms", str(folder / "references.en-ru.jsonl"), "t.yaml")
    items = load_suite("t.yaml").items
    for row in (folder / "expected_official.tsv").read_text().splitlines()[1:]:
        system, official = row.split()
        outputs = map(json.loads, (folder / f"{system}.jsonl").read_bytes().splitlines())
        verdicts = Counter(
            judged(replace(item, terms=(term,)), output["ru"]).verdict
            for item, output in zip(items, outputs, strict=True)
            for term in item.terms
        )
        assert verdicts["pass"] / verdicts.total() == pytest.approx(float(official), abs=0.02)


@pytest.mark.parametrize("language", ["cs", "ja"])
def test_most_of_mozillas_translations_agree_with_its_termbase(workspace, data, language):
    folder = data / "localisation"
    workspace.write("mtsuite.toml", f"glossaries = ['{folder / language}.tbx']")
    units = [each for each in load_suite(folder / f"{language}.xliff") if each.reference]
    verdicts = Counter(
        judged(replace(each, checks=()), each.reference).verdict for each in units if each.terms
    )
    assert verdicts.total() > 40
    assert verdicts["fail"] <= verdicts.total() / 4 < verdicts["pass"]
