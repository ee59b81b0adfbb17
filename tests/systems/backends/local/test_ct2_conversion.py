import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.systems.backends.local.ct2_conversion import converted
from pytest_mtsuite.systems.backends.local.ctranslate2 import CTranslate2
from pytest_mtsuite.systems.backends.local.model_source import locate

TEXTS = ["The dog barks.", "Why did she give him every book?"]
SHORT = {"max_new_tokens": 10, "cut_off": "keep"}


def convert(folder):
    return converted(locate(str(folder), "", folder, "ctranslate2"))


def conversions(tmp_path):
    return list(tmp_path.glob("assets/**/model.bin"))


def test_a_model_is_converted_once_and_its_folder_is_left_alone(tiny, tmp_path):
    folder = tiny("marian")
    before = sorted(folder.iterdir())
    with ThreadPoolExecutor(3) as pool:
        stamps = set(
            pool.map(lambda f: (convert(f) / "model.bin").stat().st_mtime_ns, [folder] * 3)
        )
    assert len(stamps) == len(conversions(tmp_path)) == 1
    assert sorted(folder.iterdir()) == before


def test_a_retrained_model_replaces_its_conversion(tiny, translate, tmp_path):
    first = translate(CTranslate2, tiny("marian"), TEXTS, **SHORT)
    assert translate(CTranslate2, tiny("marian", seed=1), TEXTS, **SHORT) != first
    assert len(conversions(tmp_path)) == 1


def test_an_interrupted_conversion_leaves_nothing(tiny, tmp_path, monkeypatch):
    def interrupt(*arguments):
        assert conversions(tmp_path)
        raise KeyboardInterrupt

    folder = tiny("marian")
    with monkeypatch.context() as patch:
        patch.setattr("transformers.MarianTokenizer.save_pretrained", interrupt)
        with pytest.raises(KeyboardInterrupt):
            convert(folder)
    assert not conversions(tmp_path)
    assert (convert(folder) / "source.spm").exists()


@pytest.mark.parametrize(
    ("family", "files"),
    [
        ("marian-multi", ["source.spm", "target.spm"]),
        ("m2m100", ["sentencepiece.bpe.model"]),
        ("nllb", ["tokenizer.json"]),
    ],
)
@pytest.mark.filterwarnings("ignore:Recommended. pip install sacremoses")
def test_a_folder_that_the_user_converted(family, files, tiny, translate, tmp_path):
    from ctranslate2.converters import TransformersConverter

    folder, own = tiny(family), tmp_path / "own"
    TransformersConverter(str(folder)).convert(str(own))
    with pytest.raises(MtsuiteError, match="has no tokenizer; copy"):
        translate(CTranslate2, own, TEXTS)
    for name in files:
        shutil.copy(folder / name, own)
    outputs = translate(CTranslate2, own, TEXTS, **SHORT)
    assert not conversions(tmp_path)
    assert outputs == translate(CTranslate2, folder, TEXTS, **SHORT)


def test_the_end_token_is_not_added_twice(tiny, translate, tmp_path):
    own = shutil.copytree(convert(tiny("marian")), tmp_path / "own")
    expected = translate(CTranslate2, own, TEXTS, **SHORT)
    config = json.loads((own / "config.json").read_text())
    (own / "config.json").write_text(json.dumps(config | {"add_source_eos": True}))
    assert translate(CTranslate2, own, TEXTS, **SHORT) == expected
