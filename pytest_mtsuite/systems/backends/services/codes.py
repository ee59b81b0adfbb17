"""From any common code for a language to the one that a translation service knows."""

import re
from dataclasses import dataclass
from typing import Any

from pytest_mtsuite.languages import Language
from pytest_mtsuite.systems.service import Service


@dataclass(kw_only=True)
class TaggedService(Service):
    """A service that names languages by short BCP 47 tags, but for its ``codes``."""

    def usual_code(self, code: str) -> str:
        """As services write it: ``de`` for ``deu_Latn``, and ``zh-Hant`` for ``zh_HK``."""
        language = Language.of(code)
        if code == "zh" or self._listed(code):
            return code
        if language.code == "zh":
            return f"zh-{language.script}"
        # Services have three-letter codes of their own, such as gom and prs.
        if len(language.code) == 2 and re.fullmatch(r"[a-z]{3}([_-]\w+)*", code) and code != "prs":
            return "-".join(filter(None, [language.code, language.unusual_script, language.region]))
        return code

    def own_codes(self, source: str, target: str) -> tuple[str, str]:
        """What is sent for two usual codes."""
        return super().sent_codes(source, target)

    def sent_codes(self, source: str, target: str) -> tuple[str, str]:
        return self.own_codes(self.usual_code(source), self.usual_code(target))

    def pair_settings(self, source: str, target: str) -> dict[str, Any]:
        sent = self.sent_codes(source, target)
        return {} if sent == self.own_codes(source, target) else {"codes": sent}
