"""Amazon Translate."""

from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from pytest_mtsuite.systems.backend import NEUTRAL, BackendError, Batch, FinalError
from pytest_mtsuite.systems.backends.services.codes import TaggedService

_LONGEST_CODE = 5
_PASSING = {"TooManyRequestsException", "ThrottlingException"}
_FINAL = {
    "AccessDeniedException",
    "ExpiredTokenException",
    "InvalidSignatureException",
    "ResourceNotFoundException",
    "UnrecognizedClientException",
    "UnsupportedLanguagePairException",
}


@dataclass(kw_only=True)
class Amazon(TaggedService):
    extra = "amazon"
    modules = ("boto3",)
    keeps_lines = True
    finds_credentials = True
    most_texts = 1
    most_size = 10_000
    size_unit = "bytes"
    codes: ClassVar = {"zh-CN": "zh", "zh-Hans": "zh", "zh-Hant": "zh-TW", "pt-BR": "pt"}

    key_variable: str = field(default="", init=False)
    batch_size: int = field(default=1, metadata=NEUTRAL)
    concurrency: int = field(default=8, metadata=NEUTRAL)
    profile: str | None = field(default=None, metadata=NEUTRAL)
    region: str | None = None
    formality: Literal["formal", "informal"] | None = None
    terminology: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._credentials: list[str] = []

    def connect(self) -> Any:
        import boto3
        from botocore.config import Config

        session = boto3.Session(profile_name=self.profile, region_name=self.region)
        if found := session.get_credentials():
            self._credentials = [found.access_key, found.secret_key, found.token or ""]
        config = Config(
            retries={"total_max_attempts": 1},
            max_pool_connections=self.concurrency,
            connect_timeout=self.timeout,
            read_timeout=self.timeout,
        )
        return closing(session.client("translate", endpoint_url=self.url or None, config=config))

    def request(self, client: Any, batch: Batch) -> list[str]:
        for code in (batch.source, batch.target):
            if len(code) > _LONGEST_CODE:
                raise FinalError(f"Amazon has no language {code!r}; give its own code in languages")
        options: dict[str, Any] = {}
        if self.formality:
            options["Settings"] = {"Formality": self.formality.upper()}
        if self.terminology:
            options["TerminologyNames"] = [self.terminology]
        reply = client.translate_text(
            Text=batch.texts[0],
            SourceLanguageCode=batch.source,
            TargetLanguageCode=batch.target,
            **options,
        )
        if self.formality and not reply.get("AppliedSettings", {}).get("Formality"):
            raise FinalError(f"Amazon ignored formality for the language {batch.target!r}")
        return [reply["TranslatedText"]]

    def explain(self, error: Exception) -> BackendError | None:
        from botocore import exceptions

        if isinstance(error, exceptions.ConnectionError | exceptions.HTTPClientError):
            return self.unreachable(error)
        if isinstance(error, exceptions.NoRegionError):
            return FinalError("no AWS region; set region, or AWS_DEFAULT_REGION")
        if isinstance(error, exceptions.BotoCoreError):
            return FinalError(f"AWS: {error}")
        if not isinstance(error, exceptions.ClientError):
            return None
        # Most of these have the status 400.
        code, reply = error.response["Error"].get("Code"), error.response["ResponseMetadata"]
        final = True if code in _FINAL else False if code in _PASSING else None
        return self.refusal(reply["HTTPStatusCode"], error, reply["HTTPHeaders"], final)

    def size(self, text: str, context: str) -> int:
        return len(text.encode(errors="replace"))

    def secrets(self) -> list[str]:
        return [*super().secrets(), *self._credentials]
