"""XML as a stream of small trees that know their lines. Nothing is fetched or expanded."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from pytest_mtsuite.errors import InputError

MAX_DEPTH = 100
MAX_ELEMENTS = 1_000_000
"""Of those that are held at once."""

_CHUNK = 2**20


@dataclass(slots=True, eq=False)
class Element:
    tag: str
    """Without the prefix of its namespace."""
    attributes: dict[str, str]
    line: int
    parent: "Element | None"
    content: "list[Element | str]" = field(default_factory=list)

    def children(self, *tags: str) -> "list[Element]":
        return [each for each in self.content if isinstance(each, Element) and each.tag in tags]

    def descendants(self, *tags: str) -> "Iterator[Element]":
        for each in self.content:
            if isinstance(each, Element):
                if each.tag in tags:
                    yield each
                yield from each.descendants(*tags)

    def inherited(self, *names: str) -> str:
        """The value that it, or the nearest element around it, has for one of these attributes."""
        for name in names:
            if name in self.attributes:
                return self.attributes[name]
        return self.parent.inherited(*names) if self.parent else ""

    @property
    def text(self) -> str:
        return "".join([each if isinstance(each, str) else each.text for each in self.content])


def has_root(text: str, root: str) -> bool:
    """Whether the first element is ``root``. A translation may well start with some other tag."""
    prologue = r"(?>(?:\s++|<\?.*?\?>|<!--.*?-->|<![^>]*>|\]>)*)"
    return re.match(rf"(?is){prologue}<(?:{root})\b", text[:10_000]) is not None


def read_elements(path: Path, text: str, tags: Collection[str]) -> Iterator[Element]:
    """Each outermost element with one of the tags. Around it, only attributes are kept."""
    from xml.parsers import expat

    parser = expat.ParserCreate()
    opened: list[Element] = []
    finished: list[Element] = []
    wanted: Element | None = None
    held = 0

    def refuse(cause: str) -> NoReturn:
        raise InputError(path, parser.CurrentLineNumber, cause)

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal wanted, held
        parent = opened[-1] if opened else None
        element = Element(name.rpartition(":")[2], attributes, parser.CurrentLineNumber, parent)
        if wanted:
            opened[-1].content.append(element)
            if (held := held + 1) > MAX_ELEMENTS:
                refuse(f"<{wanted.tag}> holds more than the limit of {MAX_ELEMENTS:,} elements")
        elif element.tag in tags:
            wanted, held = element, 0
        opened.append(element)
        if len(opened) > MAX_DEPTH:
            refuse(f"nested deeper than the limit of {MAX_DEPTH} levels")

    def end(name: str) -> None:
        nonlocal wanted
        if (element := opened.pop()) is wanted:
            finished.append(element)
            wanted = None

    def characters(piece: str) -> None:
        if wanted:
            opened[-1].content.append(piece)

    def entity(name: str, *_: object) -> NoReturn:
        refuse(f"the entity {name!r} is not expanded; write its text in its place")

    parser.buffer_text = parser.specified_attributes = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = characters
    parser.EntityDeclHandler = parser.SkippedEntityHandler = entity
    for at in range(0, len(text) + 1, _CHUNK):
        try:
            parser.Parse(text[at : at + _CHUNK], at + _CHUNK > len(text))
        except expat.ExpatError as error:
            cause = f"not valid XML: {expat.ErrorString(error.code)}"
            if "token" in cause or "entity" in cause:
                cause += "; write & as &amp; and < as &lt;, and other characters as they are"
            raise InputError(path, error.lineno, cause) from None
        yield from finished
        finished.clear()
