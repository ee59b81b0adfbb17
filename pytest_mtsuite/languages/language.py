"""One type for a language, on Babel's copy of CLDR."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, cached_property

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ー"
"""For a character class of ``regex``: the scripts that put no spaces between their words."""
_UNSPACED_SCRIPTS = frozenset(
    ("Hans", "Hant", "Hani", "Jpan", "Thai", "Laoo", "Khmr", "Mymr", "Tibt")
)


@dataclass(frozen=True)
class Language:
    code: str
    """CLDR's code for the language alone: ``zh`` for ``zho_Hans`` and ``cmn``."""
    stated_script: str = ""
    region: str = ""

    @staticmethod
    @cache
    def of(code: str) -> "Language":
        """From ISO 639, BCP 47, a locale's name or a code of NLLB."""
        from babel.core import get_global

        first, *parts = code.replace("-", "_").split("_")
        # An alias may bring a script or region of its own: prs is fa_AF.
        language, *implied = get_global("language_aliases").get(first.lower(), first).split("_")
        script = next((part.title() for part in parts + implied if len(part) == 4), "")
        region = next((part.upper() for part in parts + implied if len(part) < 4), "")
        # CLDR writes Korean as Kore, and NLLB as Hang.
        return Language(language.lower(), script.replace("Hang", "Kore"), region)

    @cached_property
    def script(self) -> str:
        """The ISO 15924 code, stated or usual. Empty for a language that CLDR does not know."""
        from babel.core import get_global

        likely = get_global("likely_subtags")
        usual = likely.get(f"{self.code}_{self.region}") or likely.get(self.code, "")
        return self.stated_script or Language.of(usual).stated_script

    @property
    def has_spaces(self) -> bool:
        """Whether spaces stand between its words."""
        return self.script not in _UNSPACED_SCRIPTS

    @cached_property
    def name(self) -> str | None:
        """In English, with the region and an unusual script: ``Serbian (Latin)``."""
        from babel import Locale

        english = Locale("en")
        if dialect := self.region and english.languages.get(f"{self.code}_{self.region}"):
            return str(dialect)
        script = self.script if self.stated_script or self.region else ""
        name = english.languages.get(f"{self.code}_{script}")
        unusual = not name and self.script != Language(self.code).script
        if not (name := name or english.languages.get(self.code)):
            return None
        details = [english.scripts.get(script * unusual), english.territories.get(self.region)]
        return f"{name} ({', '.join(filter(None, details))})" if any(details) else str(name)

    def code_among(self, codes: Collection[str]) -> str | None:
        """The code for the same language in the same script, as ``zho_Hant`` for ``zh_TW``."""
        fitting = {
            code: other
            for code in codes
            if (other := Language.of(code)).code == self.code
            and other.script == self.script
            and other.region in ("", self.region)
        }
        return min(fitting, key=lambda c: (not fitting[c].region, len(c), c), default=None)
