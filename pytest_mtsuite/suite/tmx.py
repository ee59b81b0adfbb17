"""TMX translation memories."""

from collections.abc import Iterator
from pathlib import Path

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.xml_elements import Element, read_elements
from pytest_mtsuite.suite.units import Unit, has_text, inline_text, notes_of, pair_at

MAX_VARIANTS = 1000

_EVERY_LANGUAGE = "*all*"


def read_units(path: Path, text: str) -> Iterator[Unit]:
    """A unit for each of the targets."""
    usual = ""
    for element in read_elements(path, text, ("header", "tu")):
        stated = element.attributes.get("srclang", usual)
        if element.tag == "header":
            usual = stated
        elif not stated:
            raise InputError(path, element.line, 'no source language; give <header> a srclang="en"')
        else:
            yield from _units(path, element, stated)


def _units(path: Path, unit: Element, stated: str) -> Iterator[Unit]:
    variants = [
        (variant.inherited("xml:lang", "lang"), variant, segment)
        for variant in unit.children("tuv")
        for segment in variant.children("seg")
    ]
    if len(variants) > MAX_VARIANTS:
        raise InputError(path, unit.line, f"has more than the limit of {MAX_VARIANTS:,} <tuv>")
    sources = _source_languages(stated, [language for language, _, _ in variants])
    notes = unit.children("note")
    for language, original, source in variants:
        if language not in sources or not has_text(source):
            continue
        text = inline_text(source)
        for other, variant, target in variants:
            if not other:
                raise InputError(path, variant.line, "this <tuv> has no xml:lang")
            if other != language:
                own = notes + original.children("note") + variant.children("note")
                yield Unit(
                    unit.line,
                    pair_at(path, unit.line, language, other),
                    text,
                    inline_text(target),
                    name=unit.attributes.get("tuid", ""),
                    fields=notes_of(note.text for note in own),
                )


def _source_languages(stated: str, languages: list[str]) -> list[str]:
    """A header may say ``EN`` where the units say ``en-US``."""
    if stated.lower() == _EVERY_LANGUAGE:
        return languages
    same = [language for language in languages if language.lower() == stated.lower()]
    return same or [language for language in languages if _first(language) == _first(stated)][:1]


def _first(tag: str) -> str:
    return tag.lower().replace("_", "-").partition("-")[0]
