"""Importing MT-GenEval (gender) and DiscEvalMT (discourse), whose items come in contrast groups."""

import re
import string
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.files.json_text import parse_json
from pytest_mtsuite.files.records import checked
from pytest_mtsuite.suite.item import Item, make_item
from pytest_mtsuite.suite.public_suites import literal, parallel_lines

_GENEVAL_NAME = re.compile(
    r"(?P<set>geneval-(?:sentences|context-wikiprofessions))"
    r"-(?:masculine|feminine|2to1|original|flipped)"
    r"-(?P<rest>\w+\.(?P<source>[a-z]{2})_(?P<target>[a-z]{2}))\.[a-z]{2}"
)
_GENDERS = ("masculine", "feminine")
# The official scorer splits at white space and ASCII punctuation, and nowhere else.
_GENEVAL_LETTER = r"[^\s!-/:-@\[-`{-~]"
_NO_PUNCTUATION = str.maketrans(dict.fromkeys(string.punctuation, " "))
_LEXICAL_KINDS = {"disambig": "Word sense", "repet": "Consistent words"}


def read_geneval(path: Path) -> list[Item]:
    """``path`` is any file of a pair's sentences, or any of its contexts."""
    name = _GENEVAL_NAME.fullmatch(path.name)
    if name is None:
        example = "geneval-sentences-feminine-test.en_de.en"
        raise InputError(
            path, None, f"expected a file of MT-GenEval under its own name, as {example}"
        )

    def file(part: str, side: str) -> Path:
        return path.with_name(f"{name['set']}-{part}-{name['rest']}.{name[side]}")

    shared = {"pair": f"{name['source']}-{name['target']}", "category": "Gender"}
    items = []
    if "context" in name["set"]:
        paths = [file("2to1", "source"), file("original", "target"), file("flipped", "target")]
        for line, (text, right, wrong) in enumerate(parallel_lines(paths), 1):
            context, _, source = (part.strip() for part in text.rpartition("<sep>"))
            own = {"id": f"context-{line}", "phenomenon": "From the context", "context": context}
            items.append(make_item(shared | own | _gendered(source, right, wrong), paths[0], line))
        return items
    for gender, other in (_GENDERS, _GENDERS[::-1]):
        paths = [file(gender, "source"), file(gender, "target"), file(other, "target")]
        for line, texts in enumerate(parallel_lines(paths), 1):
            own = {"id": f"{gender}-{line}", "phenomenon": gender.title(), "group": f"pair-{line}"}
            items.append(make_item(shared | own | _gendered(*texts), paths[0], line))
    return items


def _gendered(source: str, right: str, wrong: str) -> dict[str, Any]:
    """An output is right unless it has a word that only the other gender's reference has."""
    ours, theirs = (text.lower().translate(_NO_PUNCTUATION).split() for text in (right, wrong))
    return {
        "source": source,
        "reference": right,
        "negative": _only_in(theirs, ours, _GENEVAL_LETTER),
        "if_none": "pass",
        "ignore_case": True,
        "exact": True,
    }


def _only_in(words: Iterable[str], others: list[str], letter: str) -> str:
    choices = "|".join(literal(word) for word in dict.fromkeys(words) if word not in others)
    return f"(?<!{letter})(?:{choices})(?!{letter})" if choices else ""


_Texts = tuple[str, str]
"""The sentence before, and the sentence itself."""


class _Translations(msgspec.Struct):
    incorrect: _Texts
    correct: _Texts | None = None
    semi_correct: _Texts | None = msgspec.field(name="semi-correct", default=None)


class _Example(msgspec.Struct):
    src: _Texts
    trg: _Translations


class _Block(msgspec.Struct):
    """Anaphora has one source with several translations, and lexical choice has examples."""

    src: _Texts = ("", "")
    trg: list[_Translations] = []
    examples: list[_Example] = []
    type: str = ""


def read_discevalmt(path: Path) -> list[Item]:
    try:
        blocks = checked(parse_json(path, read_text(path)), dict[str, _Block])
    except ValueError as error:
        raise InputError(path, None, f"this is no set of DiscEvalMT: {error}") from None
    items = [make_item(each, path, 1) for key in blocks for each in _contrasts(key, blocks[key])]
    if not items:
        raise InputError(path, None, "this is no set of DiscEvalMT: it has no example")
    return items


def _contrasts(key: str, block: _Block) -> Iterator[dict[str, Any]]:
    group = f"lexical-{key}" if block.examples else f"anaphora-{key}"
    kind = _LEXICAL_KINDS.get(block.type.split(",")[0], "Lexical choice")
    examples = block.examples or [_Example(block.src, each) for each in block.trg]
    for number, example in enumerate(examples, 1):
        before, right = example.trg.correct or example.trg.semi_correct or ("", "")
        wrong = example.trg.incorrect[1]
        ours, theirs = (re.findall(r"\w+", text.lower()) for text in (right, wrong))
        yield {
            "pair": "en-fr",
            "id": f"{group}-{number}",
            "group": group,
            "category": "Discourse",
            "phenomenon": kind if block.examples else "Anaphora",
            "source": example.src[1],
            # Often only the translation of the sentence before tells the halves apart.
            "context": f"{example.src[0]}\n{before}",
            "positive": _only_in(ours, theirs, r"\w"),
            "negative": _only_in(theirs, ours, r"\w"),
            "ignore_case": True,
            "accept": right,
            "reject": wrong,
            "tags": ["contrast", *["semi-correct"] * (example.trg.correct is None)],
        }
