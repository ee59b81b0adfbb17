"""What localisation files and translation memories have in common: a source and its target."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.xml_elements import Element
from pytest_mtsuite.languages import Language, parse_pair
from pytest_mtsuite.suite.item import made_up_id

_MODIFIERS = {"latin": "Latn", "cyrillic": "Cyrl"}
_GENERATED_NAME = re.compile(r"(?i)(?>([a-z_-]{0,8}\d++[\W_]?)+)|[\da-f-]{16,}+")
_ANNOTATIONS = ("mrk", "sm", "em", "hi", "sub")
_SPANS = ("g", "pc")


class Unit(NamedTuple):
    line: int
    pair: str
    """Its target is ``*`` if the file states none."""
    source: str
    target: str
    """Blank if it is not translated."""
    name: str = ""
    """What the file calls it."""
    context: str = ""
    is_draft: bool = False
    """Its target awaits review, and so is an output but no reference."""
    fields: Mapping[str, Any] = {}
    """More keys of its item."""
    sheet: str = ""

    @property
    def reference(self) -> str:
        return "" if self.is_draft or not self.target.strip() else self.target

    @property
    def id(self) -> str:
        """The same in any file and place. Tools renumber their units, so numbers stay out of it."""
        made_up = made_up_id(self.source, self.context)
        if not self.name.strip() or _GENERATED_NAME.fullmatch(self.name):
            return made_up
        return f"{'_'.join(self.name.split())}-{made_up[:9]}"


def pair_at(path: Path, line: int, source: str, target: str) -> str:
    try:
        return _pair(source, target)
    except ValueError:
        cause = f"from {source!r} to {target!r}: languages need codes, such as de or pt-BR"
        raise InputError(path, line, cause) from None


@lru_cache(maxsize=2**12)
def _pair(source: str, target: str) -> str:
    pair = parse_pair(f"{_code(source)}-{_code(target or source)}")
    return pair if target else f"{_code(source)}-*"


def _code(tag: str) -> str:
    """From ``PT-br``, ``de_DE.UTF-8``, ``sr@latin`` or ``en-US-x-legal``."""
    first, *parts = re.split("[-_@]", re.sub(r"(?i)\.[\w-]+|[-_]x[-_].*", "", tag.strip()))
    cased = [{2: part.upper(), 4: part.title()}.get(len(part), part.lower()) for part in parts]
    code = "_".join([first.lower(), *(_MODIFIERS.get(part, part) for part in cased)])
    # Tools write de-DE where systems and their users say de.
    if len(parts) == 1 and (language := Language.of(code)).region and not language.variety:
        return first.lower() if cased[0] == language.usual_region else code
    return code


def notes_of(notes: Iterable[str]) -> dict[str, str]:
    note = "\n".join(filter(None, map(str.strip, notes)))
    return {"note": note} if note else {}


def has_text(element: Element) -> bool:
    """Whether a segment holds anything but codes."""
    return any(
        each.strip() if isinstance(each, str) else has_text(each)
        for each in element.content
        if isinstance(each, str) or each.tag in _ANNOTATIONS + _SPANS
    )


def inline_text(element: Element, numbers: dict[str, str] | None = None) -> str:
    """A segment of XLIFF or TMX, in which each code is something that the checks protect."""
    numbers = {} if numbers is None else numbers
    return "".join([p if isinstance(p, str) else _inline(p, numbers) for p in element.content])


def _inline(code: Element, numbers: dict[str, str]) -> str:
    get = code.attributes.get
    if code.tag in _ANNOTATIONS:
        return "" if get("mtype") == "x-sdl-deleted" else inline_text(code, numbers)
    if code.tag == "cp" and re.fullmatch(r"(?i)0*[\da-f]{1,2}", get("hex", "")):
        return chr(int(get("hex", ""), 16))
    # In TMX, i joins the ends of a span, and x matches it with that of another language.
    number = get("id") or get("startRef") or get("x") or numbers.get(get("i", "")) or get("i", "")
    numbers[get("i", "")] = number if get("i") else ""
    tag = f'{code.tag} id="{number}"' if number else code.tag
    if code.tag in _SPANS:
        return f"<{tag}>{inline_text(code, numbers)}</{code.tag}>"
    native = code.text
    return native if re.match(r"\s*[<%&]|\$\w|\{[^\\]*\}$", native) else f"<{tag}/>"
