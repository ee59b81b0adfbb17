"""One type for a language, on Babel's copy of CLDR."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, cached_property

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ー"
"""For a character class of ``regex``: the scripts that put no spaces between their words."""
_UNSPACED_SCRIPTS = frozenset(
    ("Hans", "Hant", "Hani", "Jpan", "Thai", "Laoo", "Khmr", "Mymr", "Tibt")
)
_VARIETIES = {
    "ar_EG": "arz",
    "ar_IQ": "acm",
    "ar_JO": "ajp",
    "ar_LB": "apc",
    "ar_MA": "ary",
    "ar_PS": "ajp",
    "ar_SY": "apc",
    "ar_TN": "aeb",
    "pt_BR": "pob",
    "tw": "twi",
    "twi": "twi",
}
_STAND_INS = {
    "az_Arab": "azb",
    "ff_Latn": "fuv",
    "nb_Latn": "no",
    "no_Latn": "nob",
    "nso_Latn": "ns",
    "ps_Arab": "pbt",
    "qu_Latn": "quy",
}
"""What a model that lacks a language's own code calls it, or its main variety."""


@dataclass(frozen=True)
class Language:
    code: str
    """CLDR's code for the language alone: ``zh`` for ``zho_Hans`` and ``cmn``."""
    stated_script: str = ""
    region: str = ""
    variety: str = ""
    """A narrower code that models may have, and CLDR folds away: ``arz`` for ``ar_EG``."""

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
        language = language.lower()
        variety = _VARIETIES.get(first.lower()) or _VARIETIES.get(f"{language}_{region}", "")
        # CLDR writes Korean as Kore, and NLLB as Hang.
        return Language(language, script.replace("Hang", "Kore"), region, variety)

    @staticmethod
    def is_bare(code: str) -> bool:
        """Whether it surely names no script, region or variety. CLDR is not loaded for this."""
        return len(code) == 2 and code.lower() not in ("sh", "tw")

    @cached_property
    def script(self) -> str:
        """The ISO 15924 code, stated or usual. Empty for a language that CLDR does not know."""
        from babel.core import get_global

        likely = get_global("likely_subtags")
        usual = likely.get(f"{self.code}_{self.region}") or likely.get(self.code, "")
        return self.stated_script or Language.of(usual).stated_script

    @property
    def unusual_script(self) -> str:
        """Its script, unless that goes without saying."""
        return "" if self.script == Language(self.code).script else self.script

    @property
    def usual_region(self) -> str:
        from babel.core import get_global

        return Language.of(get_global("likely_subtags").get(self.code, "")).region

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
        unusual = not name and bool(self.unusual_script)
        if not (name := name or english.languages.get(self.code)):
            return None
        details = [english.scripts.get(script * unusual), english.territories.get(self.region)]
        return f"{name} ({', '.join(filter(None, details))})" if any(details) else str(name)

    @cached_property
    def plain_name(self) -> str | None:
        """The name that CLDR lists, with nothing added: ``German`` for ``de_DE``."""
        from babel import Locale

        names = Locale("en").languages
        keys = [f"{self.code}_{self.region}", f"{self.code}_{self.stated_script}", self.code]
        return next((str(names[key]) for key in keys if key in names), None)

    def code_among(self, codes: Collection[str]) -> str | None:
        """The code for the same language in the same script, as ``zho_Hant`` for ``zh_TW``."""
        fitting = {
            code: other
            for code in codes
            if (other := Language.of(code)).code == self.code
            and other.script == self.script
            and other.region in ("", self.region)
        }
        same = min(fitting, key=lambda c: (not fitting[c].region, len(c), c), default=None)

        def spelled(code: str) -> str | None:
            return next((each for each in (code, f"{code}_{self.script}") if each in codes), None)

        stand_in = _STAND_INS.get(f"{self.code}_{self.script}", "")
        return spelled(self.variety) or same or spelled(stand_in)
