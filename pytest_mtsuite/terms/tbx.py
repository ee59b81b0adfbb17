"""Termbases in TBX, of 2008 and of 2019."""

import re
from pathlib import Path

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.xml_elements import Element, read_elements
from pytest_mtsuite.languages import Language
from pytest_mtsuite.terms.entries import Entry

_STATUSES = ("administrativeStatus", "normativeAuthorization", "usageStatus")
_FORBIDDEN = re.compile(r"(?i)deprecated|superseded|obsolete|not ?recommended|forbidden")


def read_tbx(path: Path, text: str) -> list[Entry]:
    entries = []
    for concept in read_elements(path, text, ("termEntry", "conceptEntry")):
        entries.append(entry := Entry(path, concept.line))
        for note in concept.descendants("termNote", "partOfSpeech"):
            if note.attributes.get("type", note.tag) == "partOfSpeech":
                entry.classes.add(note.text.strip().lower())
        for section in concept.descendants("langSet", "langSec"):
            if not (code := section.attributes.get("xml:lang") or section.attributes.get("lang")):
                raise InputError(path, section.line, f"<{section.tag}> has no xml:lang")
            for group in section.children("tig", "ntig", "termSec"):
                words = entry.forbidden if _is_forbidden(group) else entry.words
                texts = [term.text for term in group.descendants("term")]
                words[Language.of(code)] += filter(str.strip, texts)
    return entries


def _is_forbidden(group: Element) -> bool:
    return any(
        note.attributes.get("type", note.tag) in _STATUSES and _FORBIDDEN.search(note.text)
        for note in group.descendants("termNote", *_STATUSES)
    )
