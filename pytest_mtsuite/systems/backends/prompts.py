"""Asking a model for a translation: templates, and the languages' names in them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from pytest_mtsuite.config.schema import SettingError
from pytest_mtsuite.errors import InputError, MtsuiteError, unknown
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.files.paths import path_from
from pytest_mtsuite.languages import Language
from pytest_mtsuite.systems.backend import Batch

PROMPT = (
    "Translate the following {source} text into {target}. "
    "Reply with the translation only.\n\n{text}"
)
CONTEXT_PROMPT = "This text comes before, and is not to be translated:\n\n{context}\n\n"

_VARIABLES = ("text", "context", "source", "target", "terms", "note")
# Only a name between braces is a field, so a JSON example needs no escapes.
_FIELD = re.compile(r"\{(?P<literal>\{[^\W\d][\w.-]*\})\}|\{(?P<name>[^\W\d][\w.-]*)\}")
_LARGEST_FILE = 2**20


def default_prompt(context: str) -> str:
    return (CONTEXT_PROMPT if context else "") + PROMPT


def read_template(setting: str, template: str, file: str, folder: Path) -> str:
    """The checked template of ``prompt`` or ``system_prompt``, or of the file in its place."""
    path = path_from(folder, file)
    if file and template:
        raise SettingError(f"give {setting} or {setting}_file, not both", f"{setting}_file")
    if file:
        template = unicodedata.normalize(
            "NFC", re.sub("\r\n?", "\n", read_text(path, _LARGEST_FILE))
        )

    def mistake(cause: str, line: int | None = None) -> MtsuiteError:
        return InputError(path, line, cause) if file else SettingError(cause, setting)

    for field in _FIELD.finditer(template):
        if field["name"] not in (None, *_VARIABLES) and not re.match(r"meta\..", field["name"]):
            cause = unknown("variable", field["name"], [*_VARIABLES, "meta.NAME"])
            line = template.count("\n", 0, field.start()) + 1
            raise mistake(f"{setting} has the {cause} ({{{field[0]}}} sends {field[0]})", line)
    if file and not template.strip():
        raise mistake("the file is empty")
    if setting == "prompt" and template and "text" not in variables_in(template):
        raise mistake("prompt must hold {text}, where the source goes")
    return template.strip() if file else template


@cache
def variables_in(template: str) -> frozenset[str]:
    return frozenset(field["name"] for field in _FIELD.finditer(template) if field["name"])


def fill_in_prompt(template: str, batch: Batch, index: int) -> str:
    """For one text of the batch. In one pass, so that braces in the text stay as they are."""
    terms, meta = (each[index] if each else {} for each in (batch.terms, batch.meta))
    values = {
        "text": batch.texts[index],
        "context": batch.contexts[index],
        "note": batch.notes[index] if batch.notes else "",
        "source": language_name(batch.source),
        "target": language_name(batch.target),
        "terms": "\n".join(f"{source} = {target}" for source, target in terms.items()),
        **{f"meta.{name}": value for name, value in meta.items()},
    }
    return _FIELD.sub(lambda field: field["literal"] or values[field["name"]], template)


def language_name(code: str, *, plain: bool = False) -> str:
    """What is no code stays as it is, so a system's ``languages`` may give names, even Ga."""
    language = Language.of(code)
    name = language.plain_name if plain else language.name
    return name if name and code[:1].islower() else code


def prompt_settings(templates: Iterable[str], source: str, target: str) -> dict[str, Any]:
    """For the fingerprint: what filling in adds to the templates and the plain names."""
    fields = [field for template in templates for field in _FIELD.finditer(template)]
    settings: dict[str, Any] = {
        variable: name
        for variable, code in {"source": source, "target": target}.items()
        if any(field["name"] == variable for field in fields)
        and not Language.is_bare(code)
        and (name := language_name(code)) != language_name(code, plain=True)
    }
    return settings | ({"escapes": True} if any(field["literal"] for field in fields) else {})
