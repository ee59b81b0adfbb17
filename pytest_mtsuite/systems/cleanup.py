"""Turning a decoder's raw output into ordinary text."""

import html
import re
from collections.abc import Callable, Collection
from typing import Literal

from pytest_mtsuite.imports import import_extra

Step = Literal["bpe", "sentencepiece", "moses", "detokenize"]

MARKS: dict[Step, re.Pattern[str]] = {
    "bpe": re.compile(r"@@(?: |$)"),
    "sentencepiece": re.compile("▁"),
    "moses": re.compile(r"&(?:amp|lt|gt|apos|quot|#91|#93|#124);| @-@ "),
}
_BYTE_PIECES = re.compile(r"(?:<0x[0-9A-F]{2}>)+")


def cleaner(steps: Collection[Step], language: str) -> Callable[[str], str]:
    """The steps run in the order that undoes a decoder's preparation, however they are listed."""
    detokenizer = None
    if "detokenize" in steps:
        detokenizer = import_extra("sacremoses", "moses").MosesDetokenizer(language.split("_")[0])

    def clean(text: str) -> str:
        if "bpe" in steps:
            text = MARKS["bpe"].sub("", text)
        # Without a mark, the spaces are real ones.
        if "sentencepiece" in steps and "▁" in text:
            text = _BYTE_PIECES.sub(_decode_bytes, text.replace(" ", ""))
            text = text.replace("▁", " ").strip()
        if "moses" in steps:
            text = MARKS["moses"].sub(_unescape, text)
        if detokenizer:
            text = detokenizer.detokenize(text.split(), unescape=False)
        return text

    return clean


def _decode_bytes(pieces: re.Match[str]) -> str:
    return bytes.fromhex(re.sub("<0x|>", "", pieces[0])).decode(errors="replace")


def _unescape(mark: re.Match[str]) -> str:
    return "-" if mark[0] == " @-@ " else html.unescape(mark[0])
