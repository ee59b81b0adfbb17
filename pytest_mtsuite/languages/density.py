"""How many letters a language needs to say what English says."""

from pytest_mtsuite.languages.language import Language

# Letters for one of English: medians of the news translations in NTREX-128.
_BY_SCRIPT = {
    "Hans": 0.35, "Hant": 0.35, "Jpan": 0.44, "Kore": 0.44, "Ethi": 0.65, "Hebr": 0.8, "Arab": 0.9,
    "Guru": 0.95, "Tibt": 0.95, "Beng": 1.0, "Gujr": 1.0, "Deva": 1.05, "Cyrl": 1.05, "Grek": 1.2,
    "Khmr": 1.2, "Laoo": 1.2, "Taml": 1.2, "Thai": 1.2, "Thaa": 1.3, "Mlym": 1.4, "Mymr": 1.5,
}  # fmt: skip
_USUAL = 1.1
# English itself, and those that are more than 15% off their script's figure.
_BY_LANGUAGE = {
    "en": 1.0, "ee": 0.9, "wo": 0.9, "hmn": 1.3, "nd": 1.3, "sn": 1.3, "ss": 1.3, "tn": 1.3,
    "mg": 1.4, "ug": 1.35,
}  # fmt: skip


def size_in_english(letters: str, language: Language) -> float:
    density = _BY_LANGUAGE.get(language.code) or _BY_SCRIPT.get(language.script, _USUAL)
    if language.script == "Latn":
        return len(letters) / density
    # Latin names and digits are as long as they are in English.
    latin = len(letters.encode("ascii", "ignore"))
    return latin + (len(letters) - latin) / density
