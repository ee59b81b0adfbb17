"""Azure AI Translator."""

import os
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from pytest_mtsuite.systems.backend import NEUTRAL, BackendError, Batch
from pytest_mtsuite.systems.service import Service


@dataclass(kw_only=True)
class Azure(Service):
    extra = "azure"
    modules = ("azure.ai.translation.text",)
    most_texts = 1000
    most_size = 50_000
    codes: ClassVar = {"zh": "zh-Hans", "zh-CN": "zh-Hans", "zh-TW": "zh-Hant", "pt-BR": "pt"}

    key_variable: str = field(default="AZURE_TRANSLATOR_KEY", metadata=NEUTRAL)
    region: str = field(default="", metadata=NEUTRAL)
    deployment: str | None = None
    tone: Literal["formal", "informal", "neutral"] | None = None
    gender: Literal["female", "male", "neutral"] | None = None

    def connect(self) -> Any:
        from azure.ai.translation.text import TextTranslationClient
        from azure.core.credentials import AzureKeyCredential

        return TextTranslationClient(
            self.url.rstrip("/") or "https://api.cognitive.microsofttranslator.com",
            AzureKeyCredential(self.key),
            region=self.region or os.environ.get("AZURE_TRANSLATOR_REGION"),
            retry_total=0,
            connection_timeout=self.timeout,
            read_timeout=self.timeout,
        )

    def request(self, client: Any, batch: Batch) -> list[str]:
        from azure.ai.translation.text.models import TranslateInputItem, TranslationTarget

        target = TranslationTarget(
            language=batch.target,
            deployment_name=self.deployment,
            tone=self.tone,
            gender=self.gender,
            # Otherwise the general model silently stands in for a missing custom one.
            allow_fallback=False,
        )
        inputs = [
            TranslateInputItem(text=text, language=batch.source, targets=[target])
            for text in batch.texts
        ]
        return [result.translations[0].text for result in client.translate(inputs)]

    def explain(self, error: Exception) -> BackendError | None:
        from azure.core import exceptions

        if isinstance(error, exceptions.ServiceRequestError | exceptions.ServiceResponseError):
            return self.unreachable(error)
        if isinstance(error, exceptions.HttpResponseError) and error.status_code:
            headers = getattr(error.response, "headers", None)
            return self.refusal(error.status_code, error.message, headers)
        return None

    def size(self, text: str, context: str) -> int:
        """In UTF-16 units, which are never fewer than code points."""
        return len(text.encode("utf-16-le", errors="replace")) // 2

    def describe(self) -> str:
        return self.deployment or ""
