"""Turning a decoder's raw output into ordinary text."""

import html
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Literal

from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.languages import Language
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import counted

Step = Literal["bpe", "sentencepiece", "moses", "detokenize"]

_MARKS: dict[Step, re.Pattern[str]] = {
    "bpe": re.compile(r"@@(?: |$)"),
    "sentencepiece": re.compile("▁"),
    "moses": re.compile(r"&(?:amp|lt|gt|apos|quot|#91|#93|#124);| @-@ "),
}
_BYTE_PIECES = re.compile(r"(?:<0x[0-9A-F]{2}>)+")


def cleaner(steps: Collection[Step], language: str) -> Callable[[str], str]:
    """The steps run in the order that undoes a decoder's preparation, however they are listed."""
    detokenizer = None
    if "detokenize" in steps:
        detokenizer = import_extra("sacremoses", "moses").MosesDetokenizer(
            Language.of(language).code
        )

    def clean(text: str) -> str:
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


def leftover_marks(outputs: Mapping[Item, str]) -> Iterator[str]:
    """A note for each kind of mark that outputs have and their sources do not."""
    for step, mark in _MARKS.items():
        marked = [item for item, text in outputs.items() if mark.search(text)]
        if count := sum(not mark.search(item.source) for item in marked):
            yield (
                f"{step} marks in {counted(count, 'output')}; "
                f'the setting cleanup = "{step}" removes them'
            )


def _decode_bytes(pieces: re.Match[str]) -> str:
    return bytes.fromhex(re.sub("<0x|>", "", pieces[0])).decode(errors="replace")


def _unescape(mark: re.Match[str]) -> str:
    return "-" if mark[0] == " @-@ " else html.unescape(mark[0])
