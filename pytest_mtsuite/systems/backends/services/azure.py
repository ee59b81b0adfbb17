"""Azure AI Translator."""

import os
import re
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from pytest_mtsuite.config.schema import SettingError
from pytest_mtsuite.systems.backend import NEUTRAL, BackendError, Batch
from pytest_mtsuite.systems.backends.services.codes import TaggedService

_NEURAL_MODEL = re.compile(r"general(nn)?|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}.*", re.I)
"""The general model, or the id of a custom one. Any other deployment is a language model."""


@dataclass(kw_only=True)
class Azure(TaggedService):
    extra = "azure"
    modules = ("azure.ai.translation.text",)
    keeps_lines = True
    reads_usage = True
    most_texts = 1000
    most_size = 50_000
    codes: ClassVar = {
        **{"zh": "zh-Hans", "zh-CN": "zh-Hans", "zh-TW": "zh-Hant", "pt-BR": "pt"},
        **{code: code for code in ("kmr", "lug", "nya", "run")},
    }

    key_variable: str = field(default="AZURE_TRANSLATOR_KEY", metadata=NEUTRAL)
    region: str = field(default="", metadata=NEUTRAL)
    deployment: str | None = None
    tone: Literal["formal", "informal", "neutral"] | None = None
    gender: Literal["female", "male", "neutral"] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("tone", "gender"):
            if getattr(self, name) and not self._is_language_model:
                cause = f"only a language model knows {name}; name its deployment in deployment"
                raise SettingError(cause, name)

    @property
    def _is_language_model(self) -> bool:
        return not _NEURAL_MODEL.fullmatch(self.deployment or "general")

    def limits(self) -> tuple[int | None, int | None]:
        return (50, 5000) if self._is_language_model else super().limits()

    def connect(self) -> Any:
        from azure.ai.translation.text import TextTranslationClient
        from azure.core.credentials import AzureKeyCredential

        return TextTranslationClient(
            self.url.rstrip("/") or "https://api.cognitive.microsofttranslator.com",
            AzureKeyCredential(self.key),
            region=self.region or os.environ.get("AZURE_TRANSLATOR_REGION"),
            retry_total=0,
            raw_request_hook=_mend_path,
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
        replies = [result.translations[0] for result in client.translate(inputs)]
        for reply, text in zip(replies, batch.texts, strict=False):
            if read := (reply.instruction_tokens or 0) + (reply.source_tokens or 0):
                written = reply.response_tokens or reply.target_tokens
                self.count({"input tokens": read, "output tokens": written})
            else:
                self.count({"characters": reply.source_characters or len(text)})
        return [reply.text for reply in replies]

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


def _mend_path(request: Any) -> None:
    """For a resource's own endpoint, SDK 2.0.0 puts a version in the path, and the API has none."""
    sent = request.http_request
    sent.url = re.sub(r"(/translator/text)+/v\d{4}-\d\d-\d\d/", "/translator/text/", sent.url)
