import pytest
from support import item

from pytest_mtsuite import InputError
from pytest_mtsuite.plugin.catalogue import Catalogue
from pytest_mtsuite.suite.conversion import convert
from pytest_mtsuite.suite.term import Term

TERMS = (Term("Hund", ("dog", "hound"), ("cur",)), Term("bellen", ("bark",)))


@pytest.mark.parametrize(
    "written",
    [
        {"Hund": {"target": ["dog", "hound"], "forbidden": "cur"}, "bellen": "bark"},
        "Hund = dog | hound | !cur; bellen=bark",
        "Hund → dog\nHund -> hound|!cur\nbellen => bark\n",
    ],
)
def test_terms_are_a_mapping_or_a_cell(written):
    assert item(terms=written).terms == TERMS


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (["Hund"], "write them as"),
        ("Hund, bellen", "cannot read 'Hund, bellen'"),
        ({"Hund": ""}, "'Hund' needs a source term and its translation"),
        ({"Hund": "*"}, "would match any word"),
        ({"Hund": "dog" * 200}, "limit of 500"),
        ({"Hund": {"target": "dog", "forbiden": "cur"}}, "did you mean 'forbidden'"),
    ],
)
def test_faulty_terms_are_refused(written, message):
    with pytest.raises(InputError, match=f"suite.yaml:1: terms: .*{message}"):
        item(terms=written)


@pytest.mark.parametrize("suffix", [".yaml", ".csv", ".json"])
@pytest.mark.parametrize("terms", ["Hund = dog | !cur; Tier = !beast", {"a=b; c": ["!x|y", "1"]}])
def test_terms_survive_conversion_or_are_a_named_loss(terms, suffix):
    assert list(convert([item(terms=terms)], suffix).losses) == ["terms"] * (suffix == ".json")


def test_terms_reach_a_worker_unchanged():
    sent = Catalogue(
        [item(terms="Hund = dog | hound | !cur; bellen=bark")], {}, {}, {}, {}, [], [], 0
    )
    [received] = Catalogue.loads(sent.dumps()).items
    assert (received.terms, received.terms[0].targets) == (TERMS, ("dog", "hound"))
