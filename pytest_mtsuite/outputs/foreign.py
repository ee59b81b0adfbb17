"""Formats that are not read, and must not be taken for a sentence on each line."""

import re

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.xml_elements import has_root
from pytest_mtsuite.outputs.content import Content

_ROOTS = {
    "TBX": "martif|tbx",
    "Qt Linguist": "TS",
    "Android resources": "resources",
    "HTML": "html",
}
_SIGNS = {
    "SRT subtitles": r"\A\s*\d+\s*\n\d\d:\d\d:\d\d[,.]\d+ --> ",
    "WebVTT subtitles": r"\AWEBVTT\b",
    "RTF": r"\A\{\\rtf",
    "JSON": r'\A\s*(\[\s*\{\s*|\{\r?\n\s*)"[^"\n]*"\s*:',
}
_SUFFIXES = {
    ".properties": "Java properties",
    ".strings": "Apple strings",
    ".ftl": "Fluent",
    ".arb": "ARB",
    ".yaml": "YAML",
    ".yml": "YAML",
}
_OURS = "dataset|mteval|srcset|refset|tstset"
_PLAIN = "give plain text with one segment on each line, WMT XML, SGML, PO, XLIFF or TMX"


def refuse_foreign(content: Content) -> None:
    start = content.text[:100_000]
    names = [name for name, root in _ROOTS.items() if has_root(content.text, root)]
    names += [name for name, sign in _SIGNS.items() if re.search(sign, start)]
    names += [name for suffix, name in _SUFFIXES.items() if suffix == content.suffix]
    if re.match(r"\s*<\?xml\b", start) and not has_root(content.text, _OURS):
        names.append("XML of another kind")
    if names:
        raise InputError(content.path, None, f"this is {names[0]}, which is not read; {_PLAIN}")


def refuse_records(content: Content) -> None:
    """Outputs may come in these formats, but sources and references may not."""
    has_columns = content.suffix == ".tsv" and "\t" in content.text
    if content.workbook or has_columns or content.suffix in (".csv", ".json", ".jsonl", ".ndjson"):
        raise InputError(content.path, None, f"a table or JSON is not read here; {_PLAIN}")
