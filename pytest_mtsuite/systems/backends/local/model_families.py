"""How each family of translation models is told its languages.

The family is read from the vocabulary, which survives renaming, fine-tuning and conversion.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from pytest_mtsuite.languages import Language, languages_of
from pytest_mtsuite.systems.backend import FinalError
from pytest_mtsuite.systems.backends.prompts import language_name

_OPUS_NAME = re.compile(r"opus-mt(?:-tc-[a-z]+)?-(\w+)-(\w+)/?$")
_OPUS_GROUP = re.compile(
    # Names such as ROMANCE, and the families of ISO 639-5 that OPUS-MT has models for.
    "[A-Z_]+|[a-z]{4,}|aav|afa|alv|art|bat|ber|bnt|cau|ccs|cel|cpf|cpp|cus|dra|euq|fiu|gem|gmq|gmw"
    "|grk|iir|inc|ine|ira|itc|map|mkh|mul|nic|phi|poz|pqe|pqw|roa|sal|sem|sit|sla|smi|tai|taw|trk"
    "|tut|urj|zhx|zle|zls|zlw"
)
_OPUS_MEMBERS = {
    "ar": "acm aeb ajp apc arq ary arz",
    "jap": "ja",
    "ms": "id min",
    "nb": "no",
    "no": "nb nn",
    "hbs": "bs hr sr",
    "sh": "bs hr sr",
    "zh": "gan lzh nan wuu yue",
}
"""The further languages that a code in a model's name stands for."""
_LANGUAGE_TOKEN = re.compile(
    r"(?P<nllb>[a-z]{3}_[A-Z][a-z]{3})"
    r"|__(?P<m2m100>[a-z]{2,3})__"
    r"|>>(?P<marian>\w+)<<"
    r"|<2(?P<madlad>[a-z]{2,3}(?:_\w+)?)>"
)


@dataclass(frozen=True)
class Steering:
    prompt: str = "{text}"
    source_token: str | None = None
    """Starts the source, in the place of the tokenizer's default language."""
    target_token: str | None = None
    """Is forced as the first token of the output."""


def steer(vocabulary: Collection[str], source: str, target: str, prompt: str) -> Steering:
    """A prompt of the user's takes the place of a family's prefix."""
    tokens: dict[str, dict[str, str]] = {}
    for found in filter(None, map(_LANGUAGE_TOKEN.fullmatch, vocabulary)):
        family = str(found.lastgroup)
        tokens.setdefault(family, {})[found[family]] = found[0]

    if "en_XX" in vocabulary:
        raise FinalError("mBART's language codes are not supported; use the python backend")
    if codes := tokens.get("nllb") or tokens.get("m2m100"):
        return Steering(prompt or "{text}", *(own_code(each, codes) for each in (source, target)))
    if prompt:
        return Steering(prompt)
    if codes := tokens.get("marian") or tokens.get("madlad"):
        return Steering(f"{own_code(target, codes)} {{text}}")
    if "<extra_id_0>" in vocabulary or "▁<extra_id_0>" in vocabulary:
        # T5 was trained on these very words, and knows no "German (Germany)".
        names = [language_name(code, plain=True) for code in (source, target)]
        return Steering(f"translate {names[0]} to {names[1]}: {{text}}")
    return Steering()


@cache
def name_allows(model: str, pair: str) -> bool:
    """OPUS-MT takes any text for its own source language, and only its name says which that is."""
    named = _OPUS_NAME.search(model)
    return not named or all(
        any(_stands_for(code, language) for code in side.split("_"))
        for side, language in zip(named.groups(), languages_of(pair), strict=True)
    )


def _stands_for(code: str, language: Language) -> bool:
    named = Language.of(code).code
    members = [named, *(_OPUS_MEMBERS.get(code) or _OPUS_MEMBERS.get(named, "")).split()]
    return bool(_OPUS_GROUP.fullmatch(code)) or language.code in members


def own_code(language: str, tokens: dict[str, str]) -> str:
    """Tokenizers take a wrong code silently, as an unknown word, so it is refused here."""
    if code := language if language in tokens else Language.of(language).code_among(tokens):
        return tokens[code]
    raise FinalError(
        f"the model has no code for the language {language!r}; "
        f'name one of its codes, as in languages = {{ {language} = "{min(tokens)}" }}'
    )
