"""The letters and punctuation with which a language is written."""

import re
from contextlib import suppress
from functools import cache
from typing import cast

from pytest_mtsuite.languages.language import Language

_MIXED = {
    "Jpan": ("Hani", "Hira", "Kana"),
    "Kore": ("Hang", "Hani"),
    "Hans": ("Hani",),
    "Hant": ("Hani", "Bopo"),
    "Aran": ("Arab",),
}
_SECOND_SCRIPT = {"sr": "Latn", "bs": "Cyrl", "uz": "Cyrl", "kk": "Latn", "ku": "Arab"}
_WITH_QUESTION_MARKS = ("Latn", "Cyrl", "Grek", "Arab", "Hebr", "Deva", "Hans", "Hant", "Kore")
_WITHOUT_FULL_STOPS = ("Thai", "Laoo", "Tibt")


@cache
def foreign_letters(language: Language, latin: bool = False) -> re.Pattern[str]:
    """Runs of letters that the language does not use. Latin ones count only with ``latin``."""
    import regex

    scripts = [*_MIXED.get(language.script, [language.script]), "Zyyy", "Zinh"]
    if not language.stated_script and language.code in _SECOND_SCRIPT:
        scripts.append(_SECOND_SCRIPT[language.code])
    own = "".join(rf"\p{{Script={script}}}" for script in scripts + ["Latn"] * (not latin))
    # If the script is unknown, no letter is known to be foreign.
    pattern = regex.compile("(?!)")
    if language.script:
        with suppress(regex.error):
            pattern = regex.compile(rf"(?:[^\P{{L}}{own}]\p{{M}}*)+")
    return cast(re.Pattern[str], pattern)


def marks_questions(language: Language) -> bool:
    return language.script in _WITH_QUESTION_MARKS


def marks_sentences(language: Language) -> bool:
    return language.script not in _WITHOUT_FULL_STOPS
