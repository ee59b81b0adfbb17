"""The key that ties a spreadsheet's row to one sentence of one item.

It has three parts: a digest of the item's identity, which no spreadsheet takes for a number; a
digest of the source and the output, which proves that a cell still holds the exported sentence;
and the output's quotation marks, as letters, so that autocorrect can be taken back. After a
dot comes the check, for a row on a finding, and after a colon the stamps of the labels that the
sentence had, which tell them from newer work.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pytest_mtsuite.files.tables import unguarded
from pytest_mtsuite.labels import Label
from pytest_mtsuite.review.queue import sentence_key
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.text import digest, normalise

_LETTERS = dict(zip("\"'“”„‟‘‚‛«»‹›", "abcdefghijklm", strict=True))
_MARKS = {letter: mark for mark, letter in _LETTERS.items()}
_QUOTE = re.compile(f"[{''.join(_LETTERS)}]")
_KEY = re.compile(r"(k[0-9a-f]{12})-([0-9a-f]{12})(?:-([a-m]+))?(?:\.([^:]+))?(?::([0-9a-f]+))?")


class RowKey(NamedTuple):
    item: str
    sentence: str
    quotes: str
    finding: str = ""
    stamps: str = ""

    def __str__(self) -> str:
        return "".join(sign + part for sign, part in zip(("", *"--.:"), self, strict=True) if part)

    @property
    def mark(self) -> str:
        """For the ``sheet_row`` of a label."""
        return digest(self.stamps)[:6]

    def may_replace(self, label: Label) -> bool:
        return label.stamp in self.stamps or label.sheet_row == self.mark

    def sentence_in(self, cell: str, item: Item) -> str | None:
        """The exported output, if the cell differs from it in the style of its quotes at most."""
        for text in map(item.as_judged, (cell, unguarded(cell))):
            between = _QUOTE.split(text)
            if len(between) == len(self.quotes) + 1:
                marks = [_MARKS[letter] for letter in self.quotes] + [""]
                sentence = "".join(map(str.__add__, between, marks))
                if sentence_key(item, sentence) == self.sentence:
                    return sentence
        return None


def item_key(key: ItemKey) -> str:
    return f"k{digest(*key)[:12]}"


def row_key(item: Item, output: str, finding: str = "", labels: Iterable[Label] = ()) -> RowKey:
    quotes = "".join(_LETTERS[mark] for mark in _QUOTE.findall(item.as_judged(output)))
    stamps = "".join(label.stamp for label in labels)
    return RowKey(item_key(item.key), sentence_key(item, output), quotes, finding, stamps)


def parse_key(cell: str) -> RowKey | None:
    found = _KEY.fullmatch(cell.strip().lower())
    return RowKey(*found.groups("")) if found else None


def without_quotes(text: str) -> str:
    return _QUOTE.sub("", normalise(text))


def tests_quotes(item: Item) -> bool:
    """Whether the style of an output's quotation marks may decide its verdict."""
    known = {normalise(sentence) for sentence in item.accept + item.reject}
    in_patterns = set(_QUOTE.findall("".join(item.patterns))) - {"'"}
    return item.exact or bool(in_patterns) or len(set(map(without_quotes, known))) < len(known)
