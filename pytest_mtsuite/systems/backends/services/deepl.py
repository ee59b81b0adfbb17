"""DeepL's API."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

from pytest_mtsuite.languages import Language
from pytest_mtsuite.systems.backend import NEUTRAL, BackendError, Batch
from pytest_mtsuite.systems.backends.services.codes import TaggedService

_LANGUAGES = {"fil": "tl", "kok": "gom", "ku": "kmr", "no": "nb"}
_TARGETS = {"EN": "EN-US", "PT": "PT-BR", "ZH-CN": "ZH-HANS", "ZH-TW": "ZH-HANT"}


@dataclass(kw_only=True)
class DeepL(TaggedService):
    extra = "deepl"
    modules = ("deepl",)
    keeps_lines = True
    uses_context = True
    reads_usage = True
    most_texts = 50
    most_size = 127 * 1024  # of 128 KiB; the rest is for the other fields
    size_unit = "bytes as JSON"

    key_variable: str = field(default="DEEPL_AUTH_KEY", metadata=NEUTRAL)
    formality: Literal["more", "less", "prefer_more", "prefer_less"] | None = None
    glossary: str | None = None
    model_type: str | None = None

    @contextmanager
    def connect(self) -> Iterator[Any]:
        from deepl import Translator, http_client

        # The SDK takes these two only as globals, which other code in the process may rely on.
        before = http_client.max_network_retries, http_client.min_connection_timeout
        http_client.max_network_retries, http_client.min_connection_timeout = 0, self.timeout
        try:
            with closing(Translator(self.key, server_url=self.url or None)) as client:
                yield client
        finally:
            http_client.max_network_retries, http_client.min_connection_timeout = before

    def request(self, client: Any, batch: Batch) -> list[str]:
        results = client.translate_text(
            batch.texts,
            source_lang=batch.source,
            target_lang=batch.target,
            context=batch.contexts[0] or None,
            formality=self.formality,
            glossary=self.glossary,
            model_type=self.model_type,
        )
        self.count({"characters": sum(result.billed_characters for result in results)})
        return [result.text for result in results]

    def usual_code(self, code: str) -> str:
        """A variant that DeepL may lack is left for it to refuse, so that none stands in."""
        language = Language.of(code)
        if language.code == "zh":
            return super().usual_code(code.lower())
        if (language.code, language.region) == ("fa", "AF"):
            return "prs"
        region = language.region * (language.region != language.usual_region)
        if language.code == "es" and region:
            region = "419"
        own = _LANGUAGES.get(language.code, language.code)
        return "-".join(filter(None, [own, language.unusual_script, region]))

    def own_codes(self, source: str, target: str) -> tuple[str, str]:
        source, target = (code.upper() for code in super().own_codes(source, target))
        return source.split("-")[0], _TARGETS.get(target, target)

    def characters(self, batch: Batch) -> int:
        """Contexts are not billed."""
        return sum(map(len, batch.texts))

    def explain(self, error: Exception) -> BackendError | None:
        import deepl

        if isinstance(error, deepl.ConnectionException):
            return self.unreachable(error)
        if isinstance(error, deepl.DeepLException) and error.http_status_code:
            return self.refusal(error.http_status_code, error)
        return None

    def size(self, text: str, context: str) -> int:
        return len(json.dumps([text, context]))
