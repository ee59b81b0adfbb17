"""Both backends give what transformers gives when it is called as each family's docs say."""

import json

import pytest

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.systems.backends.local.ctranslate2 import CTranslate2
from pytest_mtsuite.systems.backends.local.huggingface import HuggingFace

pytestmark = pytest.mark.filterwarnings("ignore:Recommended. pip install sacremoses")

TEXTS = ["Der Hund bellt.", "Why did she give him 猫 books?", "May", "{target} fox"]
SHORT = {"max_new_tokens": 10, "cut_off": "keep"}
both = pytest.mark.parametrize("cls", [HuggingFace, CTranslate2])


def one_at_a_time(transformers, folder, prefix="", source=None, target=None):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(folder)
    model.generation_config.update(forced_eos_token_id=None, max_new_tokens=10)
    if source:
        tokenizer.src_lang = source
        model.generation_config.forced_bos_token_id = tokenizer.convert_tokens_to_ids(target)
    rows = [model.generate(**tokenizer(prefix + text, return_tensors="pt"))[0] for text in TEXTS]
    return [tokenizer.decode(row[2 if source else 1 :], skip_special_tokens=True) for row in rows]


@both
@pytest.mark.parametrize(
    ("family", "right", "wrong"),
    [
        ("marian", [], ["x "]),
        ("marian-multi", [">>fra<< "], [">>deu<< "]),
        ("m2m100", ["", "de", "__fr__"], ["", "en", "__fr__"]),
        ("m2m100-bare", ["", "de", "__fr__"], ["", "de", "__es__"]),
        ("nllb", ["", "deu_Latn", "fra_Latn"], ["", "eng_Latn", "fra_Latn"]),
        ("nllb-legacy", ["", "deu_Latn", "fra_Latn"], ["", "deu_Latn", "spa_Latn"]),
    ],
)
def test_each_family_is_told_its_languages(
    cls, family, right, wrong, tiny, translate, transformers
):
    folder = tiny(family)
    outputs = translate(cls, folder, TEXTS, "de-fr", **SHORT)
    assert outputs == one_at_a_time(transformers, folder, *right)
    assert outputs != one_at_a_time(transformers, folder, *wrong)


@both
@pytest.mark.parametrize(
    "generation",
    [
        {"num_beams": 3},
        {"repetition_penalty": 3.0},
        {"no_repeat_ngram_size": 1},
        {"suppress_tokens": list(range(40, 69))},
        {"forced_bos_token_id": 5},
    ],
    ids=min,
)
def test_the_models_own_settings_apply(cls, generation, tiny, translate, transformers):
    plain = translate(cls, tiny("marian"), TEXTS, **SHORT)
    folder = tiny("marian", **generation)
    assert plain != translate(cls, folder, TEXTS, **SHORT) == one_at_a_time(transformers, folder)


@both
def test_settings_override_the_model_and_it_never_samples(cls, tiny, translate):
    greedy = translate(cls, tiny("marian"), TEXTS, **SHORT)
    folder = tiny("marian", num_beams=3, do_sample=True, temperature=5.0)
    assert translate(cls, folder, TEXTS, beam_size=1, **SHORT) == greedy


def test_a_setting_that_ctranslate2_lacks_is_refused(tiny, translate):
    with pytest.raises(MtsuiteError, match="cannot follow the model's encoder_repetition_penalty"):
        translate(CTranslate2, tiny("marian", encoder_repetition_penalty=2.0), TEXTS)


@both
def test_a_cut_is_an_error_although_marian_forces_an_end_token(cls, tiny, translate):
    [output] = translate(cls, tiny("marian"), ["May"], max_new_tokens=5)
    assert "cut off (max_new_tokens = 5)" in output.reason


@both
def test_a_source_that_is_too_long_is_an_error_of_its_own(cls, tiny, translate):
    folder = tiny("marian")
    long, short = translate(cls, folder, ["fox " * 100, "May"], **SHORT)
    assert "the model takes 64" in long.reason
    assert [short] == translate(cls, folder, ["May"], **SHORT)
    assert isinstance(translate(cls, folder, ["fox " * 100])[0], Fault)


@both
@pytest.mark.parametrize("family", ["marian-multi", "m2m100", "nllb"])
def test_a_language_that_the_model_lacks_is_refused(cls, family, tiny, translate):
    with pytest.raises(MtsuiteError, match="no code for the language 'tlh'"):
        translate(cls, tiny(family), TEXTS, "en-tlh")


@both
def test_missing_weights_are_not_made_up(cls, tiny, translate):
    config = tiny("marian") / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"encoder_layers": 2}))
    with pytest.raises(MtsuiteError, match=r"lacks \d+ weights"):
        translate(cls, config.parent, TEXTS)


@both
def test_a_missing_tokenizer_is_not_made_up(cls, tiny, translate):
    folder = tiny("nllb")
    (folder / "tokenizer.json").unlink()
    with pytest.raises(MtsuiteError, match="has no tokenizer"):
        translate(cls, folder, TEXTS)


@both
@pytest.mark.parametrize("name", ["model.safetensors", "config.json"])
def test_a_damaged_model_gets_one_line(cls, name, tiny, translate):
    folder = tiny("marian")
    (folder / name).write_text("half a file")
    with pytest.raises(MtsuiteError, match=r"\Acannot load [^\n]+\Z"):
        translate(cls, folder, TEXTS)
