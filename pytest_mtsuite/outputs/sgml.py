"""NIST's SGML, which WMT used until 2020, and its XML successor with the same elements."""

import html
import re
from collections.abc import Sequence
from html.parser import HTMLParser
from pathlib import Path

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
    source_language,
)
from pytest_mtsuite.suite import Item

_ROLES: dict[str, Role] = {"srcset": "src", "refset": "ref", "tstset": "hyp"}
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[0-9A-Fa-f]{1,6});")


def read_segments(content: Content) -> list[Segment] | None:
    if not has_root(content.text, "srcset|refset|tstset|mteval"):
        if content.suffix in (".sgm", ".sgml", ".xml"):
            raise InputError(content.path, 1, "expected <tstset>, <refset> or <srcset> at the top")
        return None
    parser = _Parser(content.path)
    try:
        parser.feed(content.text)
    except AssertionError:  # HTMLParser's way of refusing a faulty <![ ... ]>
        raise InputError(content.path, parser.getpos()[0], "not valid SGML") from None
    if parser.open:
        raise InputError(content.path, parser.open.line, "this <seg> has no </seg>")
    return checked(content.path, parser.segments)


class _Parser(HTMLParser):
    # Real files leave & and < in their sentences as they are.
    CDATA_CONTENT_ELEMENTS = ("seg",)  # type: ignore[misc]

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.segments: list[Segment] = []
        self.role: Role | None = None
        self.of_set: dict[str, str] = {}
        self.of_document: dict[str, str] = {}
        self.open: Segment | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag in _ROLES:
            self.role, self.of_set = _ROLES[tag], attributes
        elif tag == "doc":
            self.of_document = self.of_set | attributes
        elif tag == "seg" and self.role:
            about = self.of_document
            self.open = Segment(
                self.getpos()[0],
                self.role,
                about.get("refid") or about.get("sysid", ""),
                (about.get("docid", ""), attributes.get("id") or str(len(self.segments))),
                "",
                pair_of(about.get("srclang"), about.get("trglang")),
                OUR_SET if about.get("setid") == OUR_SET else "",
            )

    def handle_data(self, data: str) -> None:
        if self.open:
            self.open = self.open._replace(text=self.open.text + data)

    def handle_endtag(self, tag: str) -> None:
        if tag == "seg" and self.open:
            if re.search(r"(?i)<seg\b", self.open.text):
                raise InputError(self.path, self.open.line, "this <seg> has no </seg>")
            text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), self.open.text.strip())
            self.segments.append(self.open._replace(text=text))
            self.open = None


def write_sources(items: Sequence[Item]) -> str:
    language = source_language(items)
    documents = [
        f'<doc docid="{html.escape(item.id)}" origlang="{language}">\n'
        f'<p>\n<seg id="1">{escaped_source(item)}</seg>\n</p>\n</doc>\n'
        for item in items
    ]
    return f'<srcset setid="{OUR_SET}" srclang="{language}">\n{"".join(documents)}</srcset>\n'
