"""Importing CoCoA-MT (formality) and MuCoW (word senses), by their official scorers' rules."""

import re
from collections.abc import Iterable
from pathlib import Path

from pytest_mtsuite.errors import InputError, MtsuiteError, place
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.suite.item import Item, make_item
from pytest_mtsuite.text import counted, normalise, split_lines

REGISTERS = ("formal", "informal")

_COCOA_NAME = re.compile(
    r"(?P<stem>(?:.*\.)?(?P<source>[a-z]{2})-(?P<target>[a-z]{2}))"
    r"\.(?:(?P=source)|(?P<register>formal|informal)\.annotated\.(?P=target))"
)
_MUCOW_NAME = re.compile(r"(?P<stem>.*?(?P<pair>[a-z]{2}-[a-z]{2})?)\.(?:key|text)\.txt")
_MARKED = re.compile(r"\[F\](.*?)\[/F\]")


def read_cocoa(path: Path, register: str | None) -> list[Item]:
    """``path`` is any of a pair's three files: the sources or an annotated reference."""
    name = _COCOA_NAME.fullmatch(path.name)
    if name is None:
        cause = "expected a file of CoCoA-MT under its own name, as formality-control.test.en-de.en"
        raise InputError(path, None, cause)
    if not (register := register or name["register"]):
        raise MtsuiteError("say which register is right: --register formal or --register informal")
    [other] = set(REGISTERS) - {register}
    stem, target = name["stem"], name["target"]
    paths = [path.with_name(f"{stem}.{name['source']}")]
    paths += [path.with_name(f"{stem}.{each}.annotated.{target}") for each in (register, other)]
    items = []
    for line, (source, right, wrong) in enumerate(parallel_lines(paths), 1):
        fields = {
            "pair": f"{name['source']}-{target}",
            "id": f"{register}-{line}",
            "category": "Formality",
            "phenomenon": f"{register.capitalize()} register",
            "source": source,
            "positive": _phrases(right, target),
            "negative": _phrases(wrong, target),
            "meta": {"reference": _MARKED.sub(r"\1", right)},
        }
        items.append(make_item(fields, paths[0], line))
    return items


def _phrases(reference: str, language: str) -> list[str]:
    """The official scorer passes over a mark without its partner, and the published set has one."""
    phrases = _MARKED.findall(reference)
    pattern = literal if language == "ja" else _tokens_in_any_order
    return [pattern(normalise(phrase)) for phrase in dict.fromkeys(phrases) if phrase.strip()]


def _tokens_in_any_order(phrase: str) -> str:
    *others, last = [rf"(?<!\S){literal(token)}(?!\S)" for token in phrase.split()]
    # \K starts the reported match at the last token, and not at the start of the output.
    return "^" + "".join(f"(?=.*{token})" for token in others) + rf".*?\K{last}" if others else last


def read_mucow(path: Path, pair: str | None) -> list[Item]:
    """``path`` is the key or the text of a pair."""
    name = _MUCOW_NAME.fullmatch(path.name)
    if name is None:
        raise InputError(
            path, None, "expected a file of MuCoW under its own name, as de-en.key.txt"
        )
    if not (pair := pair or name["pair"]):
        raise InputError(path, None, "its name has no language pair; give one with --pair")
    key, text = (path.with_name(f"{name['stem']}.{part}.txt") for part in ("key", "text"))
    items = []
    for line, (entry, source) in enumerate(parallel_lines([key, text]), 1):
        if len(cells := entry.split("\t")) != 5:
            cause = "expected five cells between tabs: id, corpus, word, right words, wrong words"
            raise InputError(key, line, cause)
        id_, corpus, word, right, wrong = cells
        fields = {
            "pair": pair,
            "id": f"mucow-{line}",
            "category": "Word senses",
            "phenomenon": word,
            "source": source,
            "positive": _any_word(right.split()),
            "negative": _any_word(wrong.split()),
            "ignore_case": True,
            "if_both": "fail",
            "tags": corpus,
            "meta": {"sentence": id_},
        }
        items.append(make_item(fields, text, line))
    return items


def _any_word(words: Iterable[str]) -> str:
    choices = "|".join(map(literal, words))
    # As for the official scorer's tokeniser, a word with a hyphen is one word.
    return rf"(?<![\w-])(?:{choices})(?![\w-])" if choices else ""


def literal(text: str) -> str:
    """A pattern for just this text. Unlike ``re.escape`` it leaves spaces and hyphens readable."""
    return re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", text)


def parallel_lines(paths: list[Path]) -> Iterable[tuple[str, ...]]:
    files = [split_lines(read_text(path).rstrip("\r\n ")) for path in paths]
    for path, lines in zip(paths, files, strict=True):
        if len(lines) != len(files[0]):
            cause = f"{counted(len(lines), 'line')}, but {place(paths[0])} has {len(files[0]):,}"
            raise InputError(path, None, cause)
    return zip(*files, strict=True)
