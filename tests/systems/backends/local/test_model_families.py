import pytest

from pytest_mtsuite.languages import Language
from pytest_mtsuite.systems import FinalError
from pytest_mtsuite.systems.backends.local.model_families import Steering, steer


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
        ("ar_EG", "arz_Arab"),
        ("ar_SA", "arb_Arab"),
        ("tw", "twi_Latn"),
        ("ak", "aka_Latn"),
        ("ps", "pbt_Arab"),
        ("no", "nob_Latn"),
        ("az_Arab", "azb_Arab"),
        ("qu", "quy_Latn"),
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


@pytest.mark.parametrize(
    ("target", "prefix"),
    [("pt_BR", ">>pob<<"), ("pt", ">>por<<"), ("ar_EG", ">>ara<<"), ("nb", ">>no<<")],
)
def test_a_variety_is_used_where_the_model_has_it(target, prefix):
    vocabulary = [">>por<<", ">>pob<<", ">>ara<<", ">>no<<"]
    assert steer(vocabulary, "en", target, "") == Steering(prefix + " {text}")


def test_t5_gets_the_plain_names():
    prompt = steer(["<extra_id_0>"], "eng_Latn", "de_DE", "").prompt
    assert prompt == "translate English to German: {text}"


@pytest.mark.parametrize("prompt", ["", "{text}"])
def test_mbart_is_refused(prompt):
    with pytest.raises(FinalError, match="mBART"):
        steer(["en_XX", "de_DE"], "en", "de", prompt)
