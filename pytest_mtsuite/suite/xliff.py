"""XLIFF 1.2 and 2."""

from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.xml_elements import Element, read_elements
from pytest_mtsuite.suite.units import Unit, has_text, inline_text, notes_of, pair_at

_DRAFTS = ("new", "needs-", "initial")


def read_units(path: Path, text: str) -> Iterator[Unit]:
    for unit in read_elements(path, text, ("trans-unit", "unit")):
        is_header = unit.attributes.get("restype") == "x-gettext-domain-header"
        parts = unit.children("segment", "ignorable") or [unit]
        sources = [source for part in parts for source in part.children("source")]
        if unit.inherited("translate") == "no" or is_header or not any(map(has_text, sources)):
            continue
        targets = [target for part in parts for target in part.children("target")]
        source_language = unit.inherited("source-language", "srcLang") or _language(sources)
        if not source_language:
            cause = "no source language; give <file> a source-language, or <xliff> a srcLang"
            raise InputError(path, unit.line, cause)
        target_language = unit.inherited("target-language", "trgLang") or _language(targets)
        fields = notes_of(note.text for note in unit.descendants("note"))
        if original := PureWindowsPath(unit.inherited("original")).name.strip():
            fields["phenomenon"] = original
        get = unit.attributes.get
        yield Unit(
            unit.line,
            pair_at(path, unit.line, source_language, target_language),
            "".join(map(inline_text, sources)),
            _target(parts),
            name=get("resname") or get("name") or get("id", ""),
            context=_context(unit),
            is_draft=any(target.inherited("state").startswith(_DRAFTS) for target in targets),
            fields=fields,
        )


def _language(texts: list[Element]) -> str:
    return texts[0].attributes.get("xml:lang", "") if texts else ""


def _context(unit: Element) -> str:
    """What was a ``msgctxt``. Other contexts are file names and line numbers."""
    contexts = unit.descendants("context")
    return "".join(c.text for c in contexts if "msgctxt" in c.attributes.get("context-type", ""))


def _target(parts: list[Element]) -> str:
    """Empty unless every segment is translated."""
    texts = []
    for place, part in enumerate(parts, 1):
        targets = part.children("target")
        if part.tag == "ignorable":
            targets = targets or part.children("source")
        elif not targets or _blank_segments(targets) > _blank_segments(
            part.children("seg-source") or part.children("source")
        ):
            return ""
        for target in targets[:1]:
            order = target.attributes.get("order", str(place))
            texts.append((order.zfill(9), inline_text(target)))
    return "".join(text for _, text in sorted(texts))


def _blank_segments(texts: list[Element]) -> int:
    """XLIFF 1.2 marks the segments inside a text."""
    marks = [mark for text in texts for mark in text.descendants("mrk")]
    segments = [mark for mark in marks if mark.attributes.get("mtype") == "seg"] or texts
    return sum(not inline_text(segment).strip() for segment in segments)
