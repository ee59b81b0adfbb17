import re
from pathlib import Path

import pytest

from pytest_mtsuite.checks.robustness import generate
from pytest_mtsuite.project import Project

SENTENCES = [
    "The train to the coast has 17 carriages.",
    "Ask <b>%s</b> about version 1.25 at www.example.org/Faq.",
    "We will meet again when the rain has stopped.",
]
JAPANESE = "会議には３５人の社員が東京から参加します。"


def sources(kind, texts, pair="en-de", seed=0):
    return [item.source for item in generate(texts, pair, seed) if item.phenomenon == kind]


def test_each_kind_is_a_phenomenon(workspace, mtsuite):
    workspace.write("s.txt", "\n\n".join([*SENTENCES, SENTENCES[0], "---"]))
    assert mtsuite("generate", "s.txt", "--pair=en-de", "-o", "suites/s.yaml").status == 0
    items = Project().items()
    assert {(item.pair, item.checks) for item in items} == {("en-de", ("all",))}
    assert len({item.phenomenon for item in items}) == 9
    assert [item.source for item in items if item.phenomenon == "Unchanged"] == SENTENCES
    workspace.pytest("--mt-system=command:cat").assert_outcomes(failed=len(items))
    assert "--force" in mtsuite("generate", "s.txt", "--pair=en-de", "-o", "suites/s.yaml").err


def test_ids_and_sources_depend_on_the_seed_and_not_on_the_order():
    def made(texts, seed=0):
        return {item.id: item.source for item in generate(texts, "en-de", seed)}

    assert made(SENTENCES) == made(SENTENCES[::-1]) != made(SENTENCES, seed=1)
    [lost] = made(SENTENCES).items() - made(["One more.", *SENTENCES]).items()
    assert lost[0].startswith("joined-")


@pytest.mark.parametrize("seed", range(20))
def test_variations_keep_to_the_language_and_leave_syntax_alone(seed):
    [swapped] = sources("Swapped number", SENTENCES, seed=seed)
    assert re.fullmatch(r"The train to the coast has (?!17)\d\d carriages\.", swapped)
    [swapped] = sources("Swapped number", [JAPANESE], "ja-en", seed)
    assert re.fullmatch("会議には(?!３５)[０-９]{2}人.*", swapped)
    [cut] = sources("Cut short", [JAPANESE], "ja-en", seed)
    assert JAPANESE[:-2].startswith(cut)
    for item in generate(SENTENCES[1:2], "en-de", seed):
        assert all(part in item.source for part in ("<b>%s</b>", "1.25", "www.example.org/Faq"))


def test_capitals_only_where_the_script_has_them():
    assert sources("Capitals", [JAPANESE], "ja-en") == []
    assert sources("Capitals", ["iyi ılık"], "tr-en") == ["İYİ ILIK"]


def test_a_sample_of_a_catalogue_for_any_target(workspace, mtsuite):
    workspace.write("a.pot", "".join(f'msgid "{text}"\nmsgstr ""\n' for text in SENTENCES))
    assert mtsuite("generate", "a.pot", "--pair=en-*", "-o", "s.csv", "--sample=2").status == 0
    items = Project().items(["s.csv"])
    assert [item.pair for item in items if item.phenomenon == "Unchanged"] == ["en-*"] * 2


def test_a_file_without_sentences(workspace, mtsuite):
    workspace.write("s.txt", "123\n")
    assert "has no sentences" in mtsuite("generate", "s.txt", "--pair=en-de", "-o", "s.yaml").err
    assert not Path("s.yaml").exists()
