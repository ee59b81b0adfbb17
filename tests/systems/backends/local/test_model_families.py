import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_mtsuite.languages import Language
from pytest_mtsuite.systems import Batch, FinalError
from pytest_mtsuite.systems.backends.local.model_families import Steering, steer
from pytest_mtsuite.systems.backends.prompts import fill_in_prompt


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ("de", "deu_Latn"),
        ("pt_BR", "por_Latn"),
        ("zh", "zho_Hans"),
        ("zh_TW", "zho_Hant"),
        ("zh_hant", "zho_Hant"),
        ("ar", "arb_Arab"),
        ("fa", "pes_Arab"),
        ("fa_AF", "prs_Arab"),
        ("ja", "jpn_Jpan"),
        ("ko", "kor_Hang"),
        ("sr", "srp_Cyrl"),
        ("sr_Latn", None),
        ("ace_Arab", "ace_Arab"),
        ("xx", None),
    ],
)
def test_nllb_codes(wanted, code, transformers):
    from transformers.models.nllb.tokenization_nllb import FAIRSEQ_LANGUAGE_CODES

    assert Language.of(wanted).code_among(FAIRSEQ_LANGUAGE_CODES) == code


def test_a_region_is_used_where_the_model_has_it():
    codes = ["por", "pt_BR", "pt_PT"]
    assert [Language.of(each).code_among(codes) for each in ("pt", "pt_br", "pt_AO")] == [
        "por",
        "pt_BR",
        "por",
    ]


def test_madlad_is_a_t5_with_a_code_of_its_own():
    assert steer(["<extra_id_0>", "<2de>", "<2fr>"], "en", "de", "") == Steering("<2de> {text}")


def test_a_prompt_replaces_a_prefix_but_not_language_tokens():
    assert steer([">>fra<<"], "en", "de", "{text}") == Steering()
    assert steer(["__en__", "__de__"], "en", "de", "x {text}") == Steering(
        "x {text}", "__en__", "__de__"
    )


def test_mbart_is_refused():
    with pytest.raises(FinalError, match="mBART"):
        steer(["en_XX", "de_DE"], "en", "de", "")


@given(st.lists(st.sampled_from(["{text}", "{target}", "{context}", "\\1", "{", "a"])).map("".join))
def test_a_source_reaches_the_prompt_unchanged(text):
    batch = Batch([], [], "en-de", "en", "de")
    filled = fill_in_prompt("{target} {other}: {text}|{context}", text, text, batch)
    assert filled == f"German {{other}}: {text}|{text}"
