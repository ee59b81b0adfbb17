"""A fingerprint changes when what is sent does, so that no release reuses another's outputs."""

from dataclasses import MISSING, fields

import pytest

from pytest_mtsuite.project import Project
from pytest_mtsuite.systems.backends import prompts
from pytest_mtsuite.systems.fingerprint import identify

LOCAL = f"model = 'some/model'\nrevision = '{'0' * 40}'\n"
REQUIRED = {
    "apertium": "mode = 'eng-spa'\n",
    "ctranslate2": LOCAL,
    "huggingface": LOCAL,
    "openai": "model = 'm'\n",
}


@pytest.fixture
def system(workspace, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)

    def make(kind, settings=""):
        table = f"[systems.sys]\nbackend = '{kind}'\nversion = 1\n{REQUIRED.get(kind, '')}"
        workspace.write("mtsuite.toml", table + settings)
        return Project().systems(["sys"])[0]

    return make


@pytest.mark.parametrize(
    ("kind", "settings", "pair", "released", "same"),
    [
        ("openai", "", "en-de", "cf86086f5e5dea54", True),
        ("openai", "", "en-pt_BR", "ce7c8e6e55312f0c", True),
        ("openai", "", "eng_Latn-zho_Hant", "13780aec35f3a3e3", True),
        ("openai", "", "en-zh_TW", "57e3beb1f1413bcc", False),
        ("openai", "", "de_DE-en", "71220810716781b9", False),
        ("openai", "", "en-sh", "eab3e3ecd7371674", False),
        ("openai", "prompt = '{text}'", "en-zh_TW", "f8035e99a824fd2e", True),
        ("openai", "prompt = '{{a}} {text}'", "en-de", "d29f561c2f5af687", False),
        ("openai", "temperature = 0.5", "en-de", "05dc81e068fd703f", True),
        ("deepl", "", "en_GB-pt_BR", "af08b3f34002df28", True),
        ("deepl", "", "de_AT-zh_TW", "59b2012fe6957dad", True),
        ("deepl", "", "en-es_MX", "0f195a8a990224b1", False),
        ("google", "", "en-zh_CN", "b1c3661410cd5d75", True),
        ("azure", "", "en-zh_TW", "9f92591690ba65a4", True),
        ("azure", "", "en-zh_HK", "989b6614ecbbb5c8", False),
        ("amazon", "", "en-fr_CA", "5dc101fcc06a2a2a", True),
        ("libretranslate", "", "en-zh", "2cc4557571028df4", True),
        ("ctranslate2", "", "en-de_DE", "2da30ac6859f31f2", True),
        ("ctranslate2", "", "en-pt_BR", "559fc0bc1afa3e97", False),
        ("ctranslate2", "", "en-ar_EG", "ad930a78a47712f6", False),
        ("ctranslate2", "", "tw-en", "e86281c02373db2d", False),
        ("ctranslate2", "prompt = '{target} {text}'", "en-de_DE", "81974514b191815c", False),
        ("huggingface", "", "en-de_AT", "cb4127c49e46ad01", True),
        ("huggingface", "", "en-sr_Latn", "75102b5853eca8f2", False),
    ],
)
def test_fingerprints_beside_those_of_release_0_1(system, kind, settings, pair, released, same):
    assert (identify(system(kind, settings), pair).fingerprint == released) is same


@pytest.mark.parametrize(
    ("kind", "defaults"),
    [
        ("amazon", {}),
        ("apertium", {"mark_unknown": False}),
        ("azure", {}),
        ("ctranslate2", {"max_new_tokens": 256, "cut_off": "error", "precision": "float32"}),
        ("deepl", {}),
        ("google", {"location": "global"}),
        ("huggingface", {"max_new_tokens": 256, "cut_off": "error", "precision": "float32"}),
        ("libretranslate", {"url": "http://localhost:5000"}),
        ("openai", {}),
    ],
)
def test_defaults_are_in_no_fingerprint_and_so_must_stay(system, kind, defaults):
    """To change one, put its new value in ``output_settings``."""
    assert defaults == {
        field.name: field.default
        for field in fields(system(kind).default_backend)
        if field.init
        and field.metadata.get("affects_output", True)
        and field.default not in (MISSING, None, "")
    }


def test_so_must_the_default_prompt():
    assert prompts.default_prompt("any") == (
        "This text comes before, and is not to be translated:\n\n{context}\n\n"
        "Translate the following {source} text into {target}. "
        "Reply with the translation only.\n\n{text}"
    )
