"""Asking a model for a translation, and finding it in the reply."""

import re

from pytest_mtsuite.config.schema import SettingError
from pytest_mtsuite.languages import Language
from pytest_mtsuite.systems.backend import Batch

PROMPT = (
    "Translate the following {source} text into {target}. "
    "Reply with the translation only.\n\n{text}"
)
CONTEXT_PROMPT = "This text comes before, and is not to be translated:\n\n{context}\n\n"

_THINKING_STARTS = re.compile(r"<think(?:ing)?>|\[THINK\]")
_THINKING_ENDS = re.compile(r"</think(?:ing)?>|\[/THINK\]")


def default_prompt(context: str) -> str:
    return (CONTEXT_PROMPT if context else "") + PROMPT


def check_prompt(prompt: str) -> None:
    if prompt and "{text}" not in prompt:
        raise SettingError("prompt must hold {text}, where the source goes", "prompt")


def fill_in_prompt(prompt: str, text: str, context: str, batch: Batch) -> str:
    """In one pass, so that braces in the text stay as they are."""
    values = {
        "text": text,
        "context": context,
        # What CLDR does not know stays as it is, so a system's languages may give names.
        "source": Language.of(batch.source).name or batch.source,
        "target": Language.of(batch.target).name or batch.target,
    }
    return re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), prompt)


def without_thinking(reply: str) -> str:
    """Thinking quotes both right and wrong words. A template may open it in the prompt."""
    return _THINKING_STARTS.split(_THINKING_ENDS.split(reply)[-1])[0].strip()
