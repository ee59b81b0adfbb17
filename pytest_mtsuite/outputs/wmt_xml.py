"""The XML of the WMT campaigns since 2021."""

import html
import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn, get_args

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.xml_elements import has_root
from pytest_mtsuite.outputs.content import Content
from pytest_mtsuite.outputs.segments import (
    OUR_SET,
    Role,
    Segment,
    checked,
    escaped_source,
    pair_of,
)
from pytest_mtsuite.suite import Item

_ROLES: dict[str, Role] = {role: role for role in get_args(Role)}


def read_segments(content: Content) -> list[Segment] | None:
    from xml.parsers import expat

    if not has_root(content.text, "dataset") and (
        content.suffix != ".xml" or re.search(r"(?i)<(src|ref|tst)set\b", content.text)
    ):
        return None
    parser = expat.ParserCreate()
    reader = _Reader(content.path, lambda: parser.CurrentLineNumber)
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler = reader.characters
    parser.EntityDeclHandler = parser.SkippedEntityHandler = reader.refuse_entity
    try:
        parser.Parse(content.text, True)
    except expat.ExpatError as error:
        cause = f"not valid XML: {expat.ErrorString(error.code)}"
        if "token" in cause or "entity" in cause:
            cause += "; write & as &amp; and < as &lt;, and other characters as they are"
        raise InputError(content.path, error.lineno, cause) from None
    return checked(content.path, reader.segments)


class _Reader:
    def __init__(self, path: Path, line: Callable[[], int]) -> None:
        self.path, self.line = path, line
        self.segments: list[Segment] = []
        self.document_ids: Counter[str] = Counter()
        self.document = self.test_suite = self.language = self.author = self.pair = ""
        self.role: Role | None = None
        self.open: Segment | None = None
        self.pieces: list[str] = []

    def refuse_entity(self, name: str, *_: object) -> NoReturn:
        cause = f"the entity {name!r} is not expanded; write its text in its place"
        raise InputError(self.path, self.line(), cause)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self.open:
            cause = f"<{tag}> stands inside a segment; write < as &lt; where it is text"
            raise InputError(self.path, self.line(), cause)
        if tag == "seg" and self.role:
            key = self.document, attributes.get("id", "")
            about = self.pair, self.test_suite
            self.open = Segment(self.line(), self.role, self.author, key, "", *about)
        elif tag == "doc":
            name = attributes.get("id", "")
            self.document_ids[name] += 1
            self.test_suite = attributes.get("testsuite", "")
            # Collections may reuse a document's id.
            uses = self.document_ids[name]
            self.document = name if uses == 1 else f"{name} ({uses})"
            self.test_suite = "" if uses > 1 and self.test_suite == OUR_SET else self.test_suite
        elif tag in _ROLES:
            self.role = _ROLES[tag]
            self.author = attributes.get("system" if tag == "hyp" else "translator", "")
            language = attributes.get("lang") or attributes.get("language", "")
            self.language = language if tag == "src" else self.language
            self.pair = "" if tag == "src" else pair_of(self.language, language)

    def characters(self, text: str) -> None:
        if self.open:
            self.pieces.append(text)

    def end(self, tag: str) -> None:
        if self.open:
            self.segments.append(self.open._replace(text="".join(self.pieces)))
            self.open, self.pieces = None, []
        elif tag in _ROLES:
            self.role = None


def write_sources(items: Sequence[Item]) -> str:
    """Each item is a document of its own, so that no system takes its neighbours for context."""
    language = items[0].pair.split("-")[0].replace("_", "-")
    documents = [
        f'  <doc id="{html.escape(item.id)}" origlang="{language}" testsuite="{OUR_SET}">\n'
        f'    <src lang="{language}">\n'
        f'      <p>\n        <seg id="1">{escaped_source(item)}</seg>\n      </p>\n'
        "    </src>\n  </doc>\n"
        for item in items
    ]
    declaration = '<?xml version="1.0" encoding="utf-8"?>'
    return f'{declaration}\n<dataset id="{OUR_SET}">\n{"".join(documents)}</dataset>\n'
