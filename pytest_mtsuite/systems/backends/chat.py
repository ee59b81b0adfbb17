"""Asking a chat model for a translation, and finding it in the reply."""

import re

PROMPT = (
    "Translate the following {source} text into {target}. "
    "Reply with the translation only.\n\n{text}"
)
CONTEXT_PROMPT = "This text comes before, and is not to be translated:\n\n{context}\n\n"

_THINKING_STARTS = re.compile(r"<think(?:ing)?>|\[THINK\]")
_THINKING_ENDS = re.compile(r"</think(?:ing)?>|\[/THINK\]")


def default_prompt(context: str) -> str:
    return (CONTEXT_PROMPT if context else "") + PROMPT


def without_thinking(reply: str) -> str:
    """Thinking quotes both right and wrong words. A template may open it in the prompt."""
    return _THINKING_STARTS.split(_THINKING_ENDS.split(reply)[-1])[0].strip()
