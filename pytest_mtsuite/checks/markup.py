"""Tags, entities, Markdown and line breaks that are lost, added or badly nested."""

import html
from collections.abc import Iterator

from pytest_mtsuite.checks.differences import Piece, differences
from pytest_mtsuite.checks.syntax import (
    ADDRESS,
    ENTITY,
    LINK_TARGET,
    TAG,
    blanked,
    has_any,
    has_choices,
    lazy,
)
from pytest_mtsuite.checks.translation import Remark, Span, Translation, quoted
from pytest_mtsuite.text import counted

_SIGNS = "<&*_~#]\n"
_ATTRIBUTE = lazy(r"""(?<![\w:-])([\w:-]++)\s?=\s?(?:"([^"]*)"|'([^']*)'|(\S+))""")
_TRANSLATABLE = ("alt", "title", "placeholder", "aria-label", "label")
_SPECIAL_TOKENS = ("unk", "pad", "eos", "bos")
_EMPHASIS = lazy(
    r"(?<![*_~A-Za-z0-9])(\*{1,3}+|_{1,2}+|~~)(?=[^\s*_~])[^*_~\n]{1,500}+(?<=\S)\1(?![*_~])"
)
_HEADING = lazy(r"(?m)^#{1,6}(?= )")
_BULLET = lazy(r"(?m)^ {0,8}[-*+•・] ?")
_BROKEN_ENTITY = lazy(r"& ?#?\w{2,8} ?;|&(?:amp|nbsp|quot)\b|&(?!#?\w{1,30};)")
_TYPOGRAPHY = "&\"'‘’“”„«»–—…\xa0\xad\u2009\u202f"


def check(translation: Translation) -> Iterator[Remark]:
    source, output = translation.source, translation.output
    if not (has_any(source, _SIGNS) or has_any(output, _SIGNS)):
        return
    wanted, given = _marks(source), _marks(output)
    if not translation.translated.language.has_spaces:  # These scripts have no italics.
        wanted, given = ([p for p in side if p.key not in ("*", "_")] for side in (wanted, given))
    if has_choices(source):
        wanted, given = ([*{p.key: p for p in pieces}.values()] for pieces in (wanted, given))
    if changes := list(differences(source, wanted, output, given)):
        yield from changes
    elif (span := _badly_nested(output)) and not _badly_nested(source):
        yield f"{quoted(output[slice(*span)])} is badly nested", span
    if "&" in source + output:
        yield from _entities(source, output)
    if translation.keeps_lines:
        for name, count in ("line", _lines), ("list item", lambda t: len(_BULLET().findall(t))):
            if _lines(source) > 1 and (old := count(source)) > (new := count(output)):
                yield f"the source has {counted(old, name)} and the output has {new}"
                break


def _lines(text: str) -> int:
    return sum(bool(line.strip()) for line in text.split("\n"))


def _marks(text: str) -> list[Piece]:
    pieces = []
    for tag in TAG().finditer(text):
        attributes = _ATTRIBUTE().findall(tag[3])
        # Words in angle brackets are prose, and a model's special tokens are garbage.
        if (attributes or not tag[3].strip()) and tag[2] not in _SPECIAL_TOKENS:
            fixed = [(n, "".join(value) * (n not in _TRANSLATABLE)) for n, *value in attributes]
            pieces.append(Piece(f"{tag[1]}{tag[2].lower()}{sorted(fixed)}", tag.span()))
    pieces += [Piece(link[0], link.span()) for link in LINK_TARGET().finditer(text)]
    pieces += [Piece(heading[0], heading.span()) for heading in _HEADING().finditer(text[:7])]
    if "*" in text or "_" in text or "~" in text:
        pieces += [Piece(found[1], found.span()) for found in _EMPHASIS().finditer(text)]
    return pieces


def _badly_nested(text: str) -> Span | None:
    tags = [tag for tag in TAG().finditer(text) if not tag[4]]
    paired = {tag[2].lower() for tag in tags if tag[1]}
    opened = []
    for tag in tags:
        if (name := tag[2].lower()) in paired and not tag[1]:
            opened.append(name)
        elif tag[1] and (not opened or opened.pop() != name):
            return tag.span()
    return None


def _entities(source: str, output: str) -> Iterator[Remark]:
    """Quotes, dashes, spaces and "and" differ between languages, so their entities may too."""
    wanted = {html.unescape(entity): entity for entity in ENTITY().findall(source)}
    given = {html.unescape(found[0]): found for found in ENTITY().finditer(output)}
    if wanted and not _BROKEN_ENTITY().search(ENTITY().sub("", source)):
        for found in _BROKEN_ENTITY().finditer(blanked(output, ENTITY, ADDRESS)):
            yield f"{quoted(found[0])} is a broken entity", found.span()
    letters = set(output) - set("<>")
    for character, entity in wanted.items():
        if not (character in given or character in letters or character in _TYPOGRAPHY):
            yield f"{quoted(entity)} is lost"
    is_html = wanted or TAG().search(source)
    for character, found in given.items():
        # Services that take any text for HTML escape its quotes, and leave the rest as it was.
        usual = character in _TYPOGRAPHY if is_html else character == '"' and '"' in source
        if character not in wanted and not usual:
            yield f"{quoted(found[0])} is added", found.span()
