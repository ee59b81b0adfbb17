"""Google Cloud Translation: Basic (v2) with an API key, else Advanced (v3)."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import Any, ClassVar

from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.systems.backend import NEUTRAL, BackendError, Batch, FinalError
from pytest_mtsuite.systems.backends.services.codes import TaggedService

# Both editions take a text for HTML unless told otherwise, and then reply with entities.
_Edition = Callable[[Batch], list[str]]


@dataclass(kw_only=True)
class Google(TaggedService):
    extra = "google"
    modules = ("google.cloud.translate_v3",)
    keeps_lines = True
    finds_credentials = True
    most_texts = 128
    most_size = 25_000
    codes: ClassVar = {"zh-Hans": "zh-CN", "zh-Hant": "zh-TW", "zh-HK": "zh-HK"}

    key_variable: str = field(default="GOOGLE_TRANSLATE_API_KEY", metadata=NEUTRAL)
    project: str = ""
    location: str = "global"
    model: str = ""
    glossary: str = ""

    @contextmanager
    def connect(self) -> Iterator[_Edition]:
        options = {"api_endpoint": self.url.rstrip("/")} if self.url else None
        basic = self.key and not (self.project or self.model or self.glossary)
        yield from self._basic(options) if basic else self._advanced(options)

    def request(self, client: _Edition, batch: Batch) -> list[str]:
        return client(batch)

    def explain(self, error: Exception) -> BackendError | None:
        from google.api_core.exceptions import GoogleAPICallError
        from google.auth.exceptions import GoogleAuthError, TransportError

        if isinstance(error, TransportError):
            return self.unreachable(error)
        if isinstance(error, GoogleAuthError):
            return FinalError(f"set {self.key_variable}, or mend Google's credentials: {error}")
        if not isinstance(error, GoogleAPICallError) or not error.code:
            return None
        # Rate limits come as 403 or 429, and a wrong key as 400: only the message tells.
        final = None
        if re.search("daily limit|per day|API key (not valid|expired)", error.message, re.I):
            final = True
        elif re.search("rate limit|per minute", error.message, re.I):
            final = False
        message = re.sub(r"^POST \S+ ", "", error.message)
        return self.refusal(error.code, message, getattr(error.response, "headers", None), final)

    def describe(self) -> str:
        return self.model.rpartition("/")[2]

    def _basic(self, options: dict[str, str] | None) -> Iterator[_Edition]:
        credentials = import_extra("google.auth.api_key", self.extra).Credentials(self.key)
        sdk = import_extra("google.cloud.translate_v2", self.extra)

        def translate(batch: Batch) -> list[str]:
            results = client.translate(
                batch.texts, batch.target, format_="text", source_language=batch.source
            )
            return [result["translatedText"] for result in results]

        with closing(sdk.Client(credentials=credentials, client_options=options)) as client:
            yield translate

    def _advanced(self, options: dict[str, str] | None) -> Iterator[_Edition]:
        credentials, default_project = import_extra("google.auth", self.extra).default()
        project = self.project or default_project
        if not project:
            raise FinalError("no Google Cloud project; set project, or GOOGLE_CLOUD_PROJECT")
        parent = f"projects/{project}/locations/{self.location}"
        fixed: dict[str, Any] = {"parent": parent, "mime_type": "text/plain"}
        if self.model:
            fixed["model"] = _resource(parent, "models", self.model)
        if self.glossary:
            fixed["glossary_config"] = {"glossary": _resource(parent, "glossaries", self.glossary)}

        def translate(batch: Batch) -> list[str]:
            languages = {"source_language_code": batch.source, "target_language_code": batch.target}
            request = {**fixed, **languages, "contents": batch.texts}
            reply = client.translate_text(request, retry=None, timeout=self.timeout)
            # With a glossary, `translations` is what it would have said without.
            results = reply.glossary_translations if self.glossary else reply.translations
            return [result.translated_text for result in results]

        connect = import_extra("google.cloud.translate_v3", self.extra).TranslationServiceClient
        with connect(credentials=credentials, client_options=options, transport="rest") as client:
            yield translate


def _resource(parent: str, collection: str, name: str) -> str:
    return name if name.startswith("projects/") else f"{parent}/{collection}/{name}"
