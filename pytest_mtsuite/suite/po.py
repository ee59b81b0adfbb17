"""gettext's PO files and templates.

polib and Babel read a string whose quote is never closed as if its last letter were the quote.
"""

import gettext
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import syntax_error
from pytest_mtsuite.suite.twins import FIXED_COUNT
from pytest_mtsuite.suite.units import Unit, notes_of, pair_at

_LINE = re.compile(
    r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\d?\])?)?\s*"((?>(?:[^"\\]++|\\.)*))"'
)
_ESCAPE = re.compile(r"((?:\\[0-3][0-7]{2}|\\[0-7]{1,2}|\\x[0-9A-Fa-f]{1,2})+)|\\(.)")
_LETTERS = dict(zip('abfnrtv"\\', '\a\b\f\n\r\t\v"\\', strict=True))
_ONE, _MANY = 1, 100


@dataclass
class _Entry:
    line: int = 0
    comments: list[str] = field(default_factory=list)
    strings: dict[str, list[str]] = field(default_factory=dict)

    def __getitem__(self, keyword: str) -> str:
        return "".join(self.strings.get(keyword, ()))


def read_units(path: Path, text: str) -> Iterator[Unit]:
    (pair, forms), has_header = _header(path, _Entry()), False
    for entry in _entries(path, text):
        if not entry["msgid"] and not entry["msgctxt"]:
            if has_header:
                raise InputError(path, entry.line, "a second header; join catalogues with msgcat")
            (pair, forms), has_header = _header(path, entry), True
        elif entry["msgid"].strip():
            notes = [each[2:] for each in entry.comments if each.startswith(("# ", "#."))]
            unit = Unit(
                entry.line,
                pair,
                entry["msgid"],
                entry["msgstr"],
                context=entry["msgctxt"],
                is_draft=any(re.match(r"#,.*\bfuzzy\b", each) for each in entry.comments),
                fields=notes_of(notes),
            )
            yield from _plurals(unit, entry, forms) if entry["msgid_plural"].strip() else [unit]


def _plurals(unit: Unit, entry: _Entry, forms: list[int]) -> Iterator[Unit]:
    """The singular, the usual plural, and any further form, so that each of them is checked."""
    one, many = forms[_ONE], forms[_MANY]
    yield unit._replace(target=entry[f"msgstr[{one}]"])
    plural = unit._replace(source=entry["msgid_plural"])
    yield _for_form(plural, many, entry, forms)
    for keyword in entry.strings:
        if keyword.startswith("msgstr[") and (form := int(keyword[7:-1])) not in (one, many):
            tags = {"tags": [FIXED_COUNT]} if forms.count(form) == 1 else {}
            fields = {**unit.fields, **tags}
            further = plural._replace(name=f"plural form {form}", fields=fields)
            yield _for_form(further, form, entry, forms)


def _for_form(plural: Unit, form: int, entry: _Entry, forms: list[int]) -> Unit:
    """Where several forms share the plural's source, a note says which one is meant."""
    counts = [str(count) for count, each in enumerate(forms) if each == form][:3]
    if counts and len(set(forms)) > 2:
        notes = plural.fields.get("note", ""), f"The plural form for {', '.join(counts)}."
        plural = plural._replace(fields={**plural.fields, **notes_of(notes)})
    return plural._replace(target=entry[f"msgstr[{form}]"])


def _header(path: Path, entry: _Entry) -> tuple[str, list[int]]:
    """The pair, and the plural form for each number from 0."""
    pairs = re.findall(r"(?m)^([\w-]+):(.*)", entry["msgstr"])
    header = {name.lower(): value.strip() for name, value in pairs}
    # gettext takes sources for English, and finds a language's catalogue by this folder.
    folder = path.parent.parent.name if path.parent.name == "LC_MESSAGES" else ""
    target = "" if path.suffix.lower() == ".pot" else header.get("language") or folder
    pair = pair_at(path, entry.line, header.get("x-source-language") or "en", target)
    rule = re.search(r"\bplural\s*=([^;]+)", header.get("plural-forms", ""))
    try:
        form_of = gettext.c2py(rule[1] if rule and "EXPRESSION" not in rule[1] else "n != 1")
        return pair, list(map(form_of, range(2 * _MANY)))
    except (ValueError, ArithmeticError, SyntaxError) as error:
        raise InputError(path, entry.line, f"Plural-Forms: {error}") from None


def _entries(path: Path, text: str) -> Iterator[_Entry]:
    entry, keyword = _Entry(), ""
    for number, match in enumerate(re.finditer(r"(?m)^.*", text), 1):
        if not (line := match[0].strip()):
            continue
        if keyword.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            yield entry
            entry, keyword = _Entry(), ""
        if line.startswith("#"):
            # The comments above an obsolete entry are its own.
            entry.comments.clear() if line.startswith("#~") else entry.comments.append(line)
            continue
        if not (found := _LINE.fullmatch(line)):
            hint = r"each string stands between two quotation marks, and has \" for any other"
            raise syntax_error(path, text, number, "not valid PO", hint)
        if found[1] or not keyword:
            if found[1] in entry.strings or not _may_follow(found[1] or "", keyword):
                cause = f"not valid PO: {found[1] or 'a string'} is out of place"
                raise InputError(path, number, cause)
            keyword, entry.line = found[1], entry.line or number
        entry.strings.setdefault(keyword, []).append(_ESCAPE.sub(_unescaped, found[2]))
    if keyword.startswith("msgstr"):
        yield entry
    elif keyword:
        raise InputError(path, entry.line, "not valid PO: this entry has no msgstr")


def _may_follow(keyword: str, last: str) -> bool:
    if keyword.startswith("msgstr["):
        return last.startswith(("msgid_plural", "msgstr["))
    after = {"msgctxt": [""], "msgid": ["", "msgctxt"], "msgid_plural": ["msgid"]}
    return bool(keyword) and last in after.get(keyword, ["msgid"])


def _unescaped(found: re.Match[str]) -> str:
    if not found[1]:
        return _LETTERS.get(found[2], found[0])
    codes = [int(c[1:], 16) if c[0] == "x" else int(c, 8) for c in found[1].split("\\")[1:]]
    return bytes(codes).decode(errors="replace")
