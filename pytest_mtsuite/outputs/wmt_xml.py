"""The XML of the WMT campaigns since 2021."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.xml_elements import has_root, read_elements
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

_ROLES: dict[str, Role] = {role: role for role in get_args(Role)}


def read_segments(content: Content) -> list[Segment] | None:
    if not has_root(content.text, "dataset") and (
        content.suffix != ".xml" or re.search(r"(?i)<(src|ref|tst)set\b", content.text)
    ):
        return None
    return checked(content.path, list(_segments(content)))


def _segments(content: Content) -> Iterator[Segment]:
    uses: Counter[str] = Counter()
    document, name, test_suite, source = None, "", "", ""
    for side in read_elements(content.path, content.text, _ROLES):
        if side.parent and side.parent is not document:
            document = side.parent
            name, test_suite = (document.attributes.get(key, "") for key in ("id", "testsuite"))
            uses[name] += 1
            if uses[name] > 1:  # Collections may reuse a document's id.
                name = f"{name} ({uses[name]})"
                test_suite = "" if test_suite == OUR_SET else test_suite
        role, get = _ROLES[side.tag], side.attributes.get
        author = get("system" if role == "hyp" else "translator", "")
        language = get("lang") or get("language", "")
        source = language if role == "src" else source
        pair = "" if role == "src" else pair_of(source, language)
        for segment in side.descendants("seg"):
            for tag in (each for each in segment.content if not isinstance(each, str)):
                cause = f"<{tag.tag}> stands inside a segment; write < as &lt; where it is text"
                raise InputError(content.path, tag.line, cause)
            key = name, segment.attributes.get("id", "")
            yield Segment(segment.line, role, author, key, segment.text, pair, test_suite)


def write_sources(items: Sequence[Item]) -> str:
    """Each item is a document of its own, so that no system takes its neighbours for context."""
    language = source_language(items)
    documents = [
        f'  <doc id="{html.escape(item.id)}" origlang="{language}" testsuite="{OUR_SET}">\n'
        f'    <src lang="{language}">\n'
        f'      <p>\n        <seg id="1">{escaped_source(item)}</seg>\n      </p>\n'
        "    </src>\n  </doc>\n"
        for item in items
    ]
    declaration = '<?xml version="1.0" encoding="utf-8"?>'
    return f'{declaration}\n<dataset id="{OUR_SET}">\n{"".join(documents)}</dataset>\n'
