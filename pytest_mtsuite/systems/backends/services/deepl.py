"""DeepL's API."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

from pytest_mtsuite.systems.backend import NEUTRAL, BackendError, Batch
from pytest_mtsuite.systems.service import Service

_TARGETS = {
    "EN": "EN-US",
    "PT": "PT-BR",
    "ZH-CN": "ZH-HANS",
    "ZH-TW": "ZH-HANT",
}


@dataclass(kw_only=True)
class DeepL(Service):
    extra = "deepl"
    modules = ("deepl",)
    uses_context = True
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
        target = batch.target.upper()
        results = client.translate_text(
            batch.texts,
            source_lang=batch.source.split("-")[0],
            target_lang=_TARGETS.get(target, target),
            context=batch.contexts[0] or None,
            formality=self.formality,
            glossary=self.glossary,
            model_type=self.model_type,
        )
        return [result.text for result in results]

    def explain(self, error: Exception) -> BackendError | None:
        import deepl

        if isinstance(error, deepl.ConnectionException):
            return self.unreachable(error)
        if isinstance(error, deepl.DeepLException) and error.http_status_code:
            return self.refusal(error.http_status_code, error)
        return None

    def size(self, text: str, context: str) -> int:
        return len(json.dumps([text, context]))
