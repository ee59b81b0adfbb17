"""The wrong script or language, and a source that is copied."""

from collections.abc import Iterator
from itertools import filterfalse
from string import digits

from pytest_mtsuite.checks.syntax import blanked, lazy
from pytest_mtsuite.checks.translation import WORD, Remark, Translation, quoted
from pytest_mtsuite.languages import Language
from pytest_mtsuite.languages.english import EVERYDAY_ENDINGS, EVERYDAY_WORDS, FUNCTION_WORDS
from pytest_mtsuite.languages.identification import identify, is_known, may_be_taken_for
from pytest_mtsuite.languages.writing import foreign_letters

# A system that strays into a third language strays into one that it has seen much of.
_BIG_LANGUAGES = frozenset((
    "ar", "cs", "de", "es", "fa", "fr", "hi", "id", "it", "ja", "nl", "pl", "pt", "ru", "sv", "tr",
    "uk", "vi", "zh",
))  # fmt: skip
_CLAUSE = 7
_SAMPLE = 160
_SPACED_WORD = lazy(r"[\p{L}\p{M}\p{N}]+")
_QUOTATION = lazy(r"[\"“„«「『(（][^\"“”„«»「」『』()（）]{1,200}+[\"”“»」』)）]|#\w+")


def check(translation: Translation) -> Iterator[Remark]:
    original, translated = translation.original, translation.translated
    if translated.words:
        same = original.language.code == translated.language.code
        remark = (not same and _copy(translation)) or _script(translation)
        if remark := remark or _language(translation) or _left_in_english(translation):
            yield remark


def _copy(translation: Translation) -> Remark | None:
    old, new = translation.original.words, translation.translated.words
    is_cut = 3 < len(new) < len(old) and new == old[: len(new)]
    if not (is_cut or (old and old in (new[: len(old)], new[-len(old) :]))):
        return None
    if not _needs_translating(translation):
        return None
    if is_cut:
        return "the output is a copy of the start of the source", (0, len(translation.output))
    if len(new) == len(old):
        return "the output is a copy of the source", (0, len(translation.output))
    if len(old) < 3 and (len(new) < 2 * len(old) or new[: len(old)] != old):
        return None
    start = translation.output.find(source := translation.source.strip())
    reason = "the output has a copy of the source beside other text"
    return (reason, (start, start + len(source))) if start >= 0 else reason


def _needs_translating(translation: Translation) -> bool:
    """Names, abbreviations and words that both languages have may stay as they are."""
    source, target = translation.original.language, translation.translated.language
    prose = _without_kept(translation.original.prose, translation)
    words = [
        word
        for word in _SPACED_WORD().findall(prose)
        if len(word) > 1 and word == word.strip(digits)
    ]
    text = " ".join(words).lower()
    if may_be_taken_for(target, source):
        return len(words) > 12
    if source.code == "en" and any(
        word in EVERYDAY_WORDS or (len(word) > 6 and word.endswith(EVERYDAY_ENDINGS))
        for word in text.split()
    ):
        return True
    if source.script == "Latn" and all(len(word) < 4 for word in words) and len(words) < 3:
        return False
    plain = sum(word == word.lower() or (word.isupper() and len(word) > 4) for word in words)
    if plain > 2 or len(words) > 5:
        return True
    other_script = foreign_letters(target, latin=True).search(text)
    if other_script and (plain or source.script != "Latn"):
        return True
    if source.code == "en" and not plain:
        return False
    return identify(text, expected=target, guess=True) == source.code


def _left_in_english(translation: Translation) -> Remark | None:
    """A clause of the source inside the output, where no quotes or capitals make it a title."""
    original, translated = translation.original, translation.translated
    if original.language.code != "en" or translated.language.code in ("en", "sco", "pcm"):
        return None
    if len(FUNCTION_WORDS & translated.vocabulary) < 2:
        return None
    if len(original.vocabulary & translated.vocabulary) < _CLAUSE - 2:
        return None
    clauses = set(zip(*(original.words[n:] for n in range(_CLAUSE)), strict=False))
    places = list(
        WORD().finditer(_without_kept(blanked(translated.prose, _QUOTATION), translation))
    )
    words = [place[0] for place in places]
    for at in range(len(words) - _CLAUSE + 1):
        clause = words[at : at + _CLAUSE]
        if tuple(map(str.lower, clause)) in clauses and sum(map(str.islower, clause)) > _CLAUSE - 3:
            start, end = places[at].start(), places[at + _CLAUSE - 1].end()
            return f"{quoted(translation.output[start:end])} is left in English", (start, end)
    return None


def _without_kept(text: str, translation: Translation) -> str:
    for word in translation.keep:
        text = text.replace(word, " " * len(word))
    return text


def _script(translation: Translation) -> Remark | None:
    """Latin names occur in every script, and so does whatever the source has."""
    translated = translation.translated
    if translated.is_latin and translated.language.script == "Latn":
        return None
    runs = list(foreign_letters(translated.language, latin=True).finditer(translated.prose))
    if not runs:
        return None
    others = (
        []
        if all(run[0].isascii() for run in runs)
        else list(foreign_letters(translated.language).finditer(translated.prose))
    )
    known = set(translation.source.lower()) if others else set()
    alien = [run for run in others if len(run[0]) > 1 and not known.issuperset(run[0].lower())]
    if not alien:
        ordinary = [run for run in runs if run[0] == run[0].lower()]
        foreign = sum(len(run[0]) for run in runs)
        letters = sum(map(len, filterfalse(str.isdigit, translated.words)))
        if (
            foreign >= 0.9 * letters
            and sum(len(run[0]) for run in ordinary) > 0.3 * foreign
            and len(runs) > 1
        ):
            alien = runs
    if not alien or (alien is runs and _language(translation)):
        return None
    name = translated.language.name or translated.language.code
    span = alien[0].start(), alien[-1].end()
    return f"{quoted(alien[0][0])} is not in the script of {name}", span


def _language(translation: Translation) -> Remark | None:
    original, translated = translation.original, translation.translated
    target = translated.language
    start = max(0, len(translated.prose) - _SAMPLE) // 2
    if identify(translated.prose[start : start + _SAMPLE]) in (target.code, None):
        return None
    # Names and quotations stay in their language, so look again without them.
    names = {word for word in _SPACED_WORD().findall(original.prose) if word.istitle()}
    prose = _without_kept(translated.prose, translation)
    if len(unquoted := _QUOTATION().sub(" ", prose)) > 0.2 * len(prose):
        prose = unquoted
    words = [word for word in _SPACED_WORD().findall(prose) if word not in names]
    text = " ".join(words)
    code = identify(text)
    if code is None or code == target.code or may_be_taken_for(target, found := Language(code)):
        return None
    sure = identify(text, expected=target) == code
    # Numbers are the same in both languages, so they are no sign of a copy.
    own, spelled = original.vocabulary, list(filterfalse(str.isdigit, translated.words))
    if code == original.language.code and sum(word in own for word in spelled) > 0.7 * len(spelled):
        wrong = len(words) > 2
    elif code == "en":
        english = [
            word
            for word in text.lower().split()
            if word in FUNCTION_WORDS or word in EVERYDAY_WORDS
        ]
        wrong = sure and len(english) > max(1, 0.2 * len(words))
    else:
        likely = code == original.language.code or code in _BIG_LANGUAGES
        wrong = (
            sure
            and likely
            and is_known(target)
            and len(text) * (1 if target.has_spaces else 3.5)
            > (30 if target.code in _BIG_LANGUAGES else 100)
        )
    if not wrong:
        return None
    reason = f"the output is in {found.name or code}, not {target.name or target.code}"
    return reason, (0, len(translation.output))
