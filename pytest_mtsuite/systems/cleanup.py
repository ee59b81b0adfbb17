"""Turning a decoder's raw output, or a chat model's wrapped one, into ordinary text."""

import html
import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from itertools import compress
from typing import Literal

from pytest_mtsuite.config.schema import SettingError
from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.languages import Language
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import counted

Step = dict | Literal["bpe", "sentencepiece", "moses", "detokenize"]  # type: ignore[type-arg]
"""A table says where the translation is: ``{ json = "KEY" }`` or ``{ tag = "NAME" }``."""

_MARKS: dict[str, re.Pattern[str]] = {
    "bpe": re.compile(r"@@(?: |$)"),
    "sentencepiece": re.compile("▁"),
    "moses": re.compile(r"&(?:amp|lt|gt|apos|quot|#91|#93|#124);| @-@ "),
}
_BYTE_PIECES = re.compile(r"(?:<0x[0-9A-F]{2}>)+")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def cleaner(steps: Collection[Step], language: str) -> Callable[[str], str]:
    """The steps run in the order that undoes a decoder's preparation, however they are listed."""
    wrappers = wrappers_in(steps)
    detokenizer = None
    if "detokenize" in steps:
        detokenizer = import_extra("sacremoses", "moses").MosesDetokenizer(
            Language.of(language).code
        )

    def clean(text: str) -> str:
        for kind, name in wrappers:
            found = _FINDERS[kind](text, name)
            # With none or several, the whole reply is left for the checks to find.
            text = found.pop().strip() if len(found) == 1 else text
        if "bpe" in steps:
            text = _MARKS["bpe"].sub("", text)
        # Without a mark, the spaces are real ones.
        if "sentencepiece" in steps and "▁" in text:
            text = _BYTE_PIECES.sub(_decode_bytes, text.replace(" ", ""))
            text = text.replace("▁", " ").strip()
        if "moses" in steps:
            text = _MARKS["moses"].sub(_unescape, text)
        if detokenizer:
            text = detokenizer.detokenize(text.split(), unescape=False)
        return text

    return clean


def wrappers_in(steps: Collection[Step]) -> list[tuple[str, str]]:
    """The kind and the name of each wrapper, checked."""
    wrappers = [each for step in steps if isinstance(step, dict) for each in step.items()]
    for kind, name in wrappers:
        if kind not in _FINDERS or not isinstance(name, str) or not name.strip("</> "):
            cause = 'a table in cleanup must be { json = "KEY" } or { tag = "NAME" }'
            raise SettingError(cause, "cleanup")
    return wrappers


def leftover_marks(outputs: Mapping[Item, str]) -> Iterator[str]:
    """A note for each kind of mark that outputs have and their sources do not."""
    everything = " ".join(outputs.values())
    for step, mark in _MARKS.items():
        if not mark.search(everything):
            continue
        marked = compress(outputs, map(mark.search, outputs.values()))
        if count := sum(not mark.search(item.source) for item in marked):
            yield (
                f"{step} marks in {counted(count, 'output')}; "
                f'the setting cleanup = "{step}" removes them'
            )


def _in_json(reply: str, key: str) -> set[str]:
    """In the reply's one object, or else in those of its code fences."""
    found = set()
    for part in [reply, *reply.split("```")[1::2]]:
        with suppress(ValueError, RecursionError):
            value = json.loads(part[part.index("{") : part.rindex("}") + 1], strict=False).get(key)
            if isinstance(value, str) and not _SURROGATE.search(value):
                found.add(value)
    return found


def _between_tags(reply: str, tag: str) -> set[str]:
    name = re.escape(tag.strip("</> "))
    start = rf"<{name}(?:\s[^<>]*)?>"
    return set(re.findall(rf"{start}((?:(?!{start}).)*?)</{name}\s*>", reply, re.DOTALL))


_FINDERS = {"json": _in_json, "tag": _between_tags}


def _decode_bytes(pieces: re.Match[str]) -> str:
    return bytes.fromhex(re.sub("<0x|>", "", pieces[0])).decode(errors="replace")


def _unescape(mark: re.Match[str]) -> str:
    return "-" if mark[0] == " @-@ " else html.unescape(mark[0])
