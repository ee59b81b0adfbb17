"""What a glossary holds, whatever its format and however many languages it has."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.languages import Language
from pytest_mtsuite.suite.term import Term, make_term

Column = Language | str
"""A language, or else ``source`` or ``target``."""
FORBIDDEN = "forbidden"
"""The column of forbidden words that names no language."""


@dataclass(frozen=True)
class Entry:
    """A row of a table, or a concept of a termbase."""

    path: Path
    line: int
    words: dict[Column, list[str]] = field(default_factory=lambda: defaultdict(list))
    forbidden: dict[Column, list[str]] = field(default_factory=lambda: defaultdict(list))
    classes: set[str] = field(default_factory=set)
    """Its parts of speech, if they are stated."""
    is_reversible: bool = True

    def terms(self, sources: Collection[Column], targets: Collection[Column]) -> list[Term]:
        """A concept that is not translated yet has none."""
        if not self.is_reversible and next(iter(self.words)) not in sources:
            return []
        wanted = [word for column in targets for word in self.words.get(column, ())]
        forbidden = [w for column in (*targets, FORBIDDEN) for w in self.forbidden.get(column, ())]
        try:
            return [
                make_term(word, wanted, forbidden)
                for column in (sources if wanted or forbidden else ())
                for word in self.words.get(column, ())
            ]
        except ValueError as error:
            raise InputError(self.path, self.line, f"this entry {error}") from None


def columns_for(language: Language, columns: Collection[Column], is_target: bool) -> list[Column]:
    """Those of its own region, else of none. A translation for another region is not asked for."""
    same = [
        each
        for each in columns
        if isinstance(each, Language)
        and (each.code, each.script) == (language.code, language.script)
    ]
    for region in (language.region, ""):
        if fitting := [each for each in same if each.region == region]:
            return list(fitting)
    return [] if is_target and language.region else list(same)
