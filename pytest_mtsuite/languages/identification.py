"""Telling the language of a text, with CLD2."""

import pycld2  # type: ignore[import-untyped]

from pytest_mtsuite.languages.language import Language

_CLD2_CODES = {"he": "iw", "jv": "jw", "nb": "no", "fil": "tl"}
_CLDR_CODES = {theirs: ours for ours, theirs in _CLD2_CODES.items()} | {"zh-Hant": "zh"}
_DETECTED = {code for name, code in pycld2.LANGUAGES if name in pycld2.DETECTED_LANGUAGES}
_LEAST_SHARE = 70
_LOOKALIKES = [
    set(group.split())
    for group in (
        "bs hr sr cnr sh",
        "da nb nn no",
        "id ms",
        "zh yue wuu nan hak lzh",
        "nd nr ss xh zu",
        "nso st tn",
        "rn rw",
        "bo dz",
        "bh bho hi mai awa mag",
    )
]


def identify(text: str, expected: Language | None = None, guess: bool = False) -> str | None:
    """The code of the language that most of the text is in.

    Doubt goes to the ``expected`` language. Without ``guess``, a text that is too short gets none.
    """
    if not text.isprintable():  # CLD2 refuses control characters
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    if expected and is_known(expected):
        hint = _CLD2_CODES.get(expected.code, expected.code)
        found = pycld2.detect(text, True, hintLanguage=hint, bestEffort=guess)
    else:
        found = pycld2.detect(text, True, bestEffort=True) if guess else pycld2.detect(text, True)
    _, code, share, _ = found[2][0]
    return _CLDR_CODES.get(code, code) if share >= _LEAST_SHARE and code != "un" else None


def is_known(language: Language) -> bool:
    return _CLD2_CODES.get(language.code, language.code) in _DETECTED


def may_be_taken_for(language: Language, other: Language) -> bool:
    """Whether a sentence in one is often a good sentence in the other."""
    return any(language.code in group and other.code in group for group in _LOOKALIKES)
