from itertools import product
from string import ascii_lowercase

import pytest

from pytest_mtsuite.languages import Language, parse_pair


@pytest.mark.parametrize(
    ("codes", "script", "name", "has_spaces"),
    [
        ("zh zho cmn ZH", "Hans", "Chinese", False),
        ("zho_Hans zh-Hans zh_hans", "Hans", "Simplified Chinese", False),
        ("zh_TW zh-Hant-TW", "Hant", "Traditional Chinese (Taiwan)", False),
        ("yue yue_Hant", "Hant", "Cantonese", False),
        ("th tha_Thai", "Thai", "Thai", False),
        ("ja jpn_Jpan", "Jpan", "Japanese", False),
        ("ko kor_Hang", "Kore", "Korean", True),
        ("de deu ger deu_Latn", "Latn", "German", True),
        ("sr_Latn srp-Latn", "Latn", "Serbian (Latin)", True),
        ("ar_EG", "Arab", "Arabic (Egypt)", True),
        ("pt_BR pt-br", "Latn", "Brazilian Portuguese", True),
        ("qqq", "", None, True),
    ],
)
def test_any_common_code_names_the_same_language(codes, script, name, has_spaces):
    for language in map(Language.of, codes.split()):
        assert (language.script, language.name, language.has_spaces) == (script, name, has_spaces)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("DE-EN", "de-en"),
        ("deen", "de-en"),
        ("eng_Latn-zho_Hans", "eng_Latn-zho_Hans"),
        ("en-zh-Hans", "en-zh_Hans"),
        ("pt-BR-en", "pt_BR-en"),
    ],
)
def test_a_pair_keeps_its_codes(typed, stored):
    assert parse_pair(typed) == stored


def test_a_bare_code_says_nothing_but_the_language():
    for code in filter(Language.is_bare, map("".join, product(ascii_lowercase, repeat=2))):
        assert Language.of(code) == Language(Language.of(code).code)
