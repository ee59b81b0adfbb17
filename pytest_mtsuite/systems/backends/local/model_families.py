"""How each family of translation models is told its languages.

The family is read from the vocabulary, which survives renaming, fine-tuning and conversion.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from pytest_mtsuite.languages import Language, languages_of
from pytest_mtsuite.systems.backend import FinalError

_T5_PROMPT = "translate {source} to {target}: {text}"
_OPUS_NAME = re.compile(r"opus-mt(?:-tc-[a-z]+)?-(\w+)-(\w+)/?$")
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

    if codes := tokens.get("nllb") or tokens.get("m2m100"):
        return Steering(prompt or "{text}", *(_token(each, codes) for each in (source, target)))
    if prompt:
        return Steering(prompt)
    if codes := tokens.get("marian") or tokens.get("madlad"):
        return Steering(f"{_token(target, codes)} {{text}}")
    if "<extra_id_0>" in vocabulary or "▁<extra_id_0>" in vocabulary:
        return Steering(_T5_PROMPT)
    if "en_XX" in vocabulary:
        raise FinalError("mBART's language codes are not supported; use the python backend")
    return Steering()


@cache
def name_allows(model: str, pair: str) -> bool:
    """OPUS-MT takes any text for its own source language, and only its name says which that is."""
    named = _OPUS_NAME.search(model)
    # Longer codes such as ROMANCE may stand for a group of languages, as "no" and "sh" do.
    return not named or all(
        len(code) > 2
        or code in ("no", "sh")
        or len(language.code) > 2
        or Language.of(code).code == language.code
        for code, language in zip(named.groups(), languages_of(pair), strict=True)
    )


def _token(language: str, tokens: dict[str, str]) -> str:
    """Tokenizers take a wrong code silently, as an unknown word, so it is refused here."""
    if code := language if language in tokens else Language.of(language).code_among(tokens):
        return tokens[code]
    raise FinalError(
        f"the model has no code for the language {language!r}; "
        f'name one of its codes, as in languages = {{ {language} = "{min(tokens)}" }}'
    )
