import dataclasses

import pytest
from support import item, save_labels

from pytest_mtsuite.judge import Panel
from pytest_mtsuite.labels import Label, Labels
from pytest_mtsuite.suggest.examples import MOST_PER_ITEM, examples_of
from pytest_mtsuite.suggest.features import Describer, Query

ITEMS = [
    item(
        id=noun,
        source=f"Der {noun} bellt.",
        positive=f"The {noun} (barks|is barking)",
        accept=[f"The {noun} yaps.", f"A {noun} barks."],
        reject=[f"The {noun} barked.", f"The {noun} bellt."],
    )
    for noun in ("dog", "fox", "seal", "pup", "wolf")
]


def describe(items, sentence):
    describer = Describer({one: examples_of(one, Panel()) for one in items})
    return next(describer([Query(items[0], sentence)]))


def test_renewed_labels_give_the_features_of_a_fresh_start():
    examples = {one: examples_of(one, Panel()) for one in ITEMS}
    queries = [Query(one, text) for one in ITEMS for text in ("A fox yaps.", "The dog barked.")]
    fewer = {one: [e for e in examples[one] if "yaps" not in e.sentence] for one in ITEMS[:3]}
    describer, fresh = Describer(examples | fewer), list(Describer(examples)(queries))
    assert list(describer(queries)) != fresh
    describer.renew({one: examples[one] for one in fewer})
    assert list(describer(queries)) == fresh


@pytest.mark.parametrize("side", ["accept", "reject"])
@pytest.mark.parametrize("sentence", ["A dog yaps.", "A fox barked.", "bellt bellt"])
def test_a_sentence_s_own_label_is_not_in_its_features(side, sentence):
    first, *others = ITEMS
    labelled = dataclasses.replace(first, **{side: (*getattr(first, side), sentence)})
    assert describe([labelled, *others], sentence) == describe(ITEMS, sentence)


def test_a_word_that_no_right_sentence_has_cannot_pass():
    assert describe(ITEMS, "A fox yaps.").may_pass
    assert not describe(ITEMS, "The dog bellt loudly.").may_pass


@pytest.mark.parametrize(
    "sentence", ["?", "猫が鳴く", "\ud800", "\x00", "dog " * 100_000], ids=range(5)
)
def test_any_text_has_the_same_number_of_measures(sentence):
    bare = item(id="bare")
    assert len(describe([bare], sentence).measures) == len(describe(ITEMS, "A dog.").measures)


def test_stored_labels_are_examples_unless_disputed_or_stale(tmp_path):
    one = item(positive="dog", accept=["A dog.", "Overruled.", "Both."], reject=["Both.", " "])
    rows = [
        (one.source, "Overruled.", "fail", "ann"),
        (one.source, "Stored.", "pass", "ann"),
        (one.source, "Disputed.", "pass", "ann"),
        (one.source, "Disputed.", "fail", "bo"),
        ("An earlier source.", "Stale.", "pass", "ann"),
    ]
    save_labels(tmp_path, [Label(*one.key, *row) for row in rows])
    assert sorted(example[1:] for example in examples_of(one, Panel(Labels(tmp_path)))) == [
        ("A dog.", True, False),
        ("Overruled.", False, True),
        ("Stored.", True, True),
    ]


def test_an_item_gives_a_limited_number_of_examples():
    assert len(examples_of(item(accept=list(map(str, range(300)))), Panel())) == MOST_PER_ITEM
