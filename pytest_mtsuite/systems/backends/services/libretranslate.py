"""A LibreTranslate server."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from pytest_mtsuite.systems.backend import NEUTRAL, Batch, FinalError
from pytest_mtsuite.systems.backends.services.codes import TaggedService


@dataclass(kw_only=True)
class LibreTranslate(TaggedService):
    argument = "url"
    extra = "libretranslate"
    modules = ("requests",)
    keeps_lines = True
    codes: ClassVar = {"zh-CN": "zh-Hans", "zh-TW": "zh-Hant"}

    url: str = field(default="http://localhost:5000", repr=False)
    key_variable: str = field(default="LIBRETRANSLATE_API_KEY", metadata=NEUTRAL)
    # Small, because operators set their own limits, and ban a client that keeps passing them.
    batch_size: int = field(default=16, metadata=NEUTRAL)
    concurrency: int = field(default=2, metadata=NEUTRAL)

    def needs_key(self) -> bool:
        return False

    def connect(self) -> Any:
        import requests

        return requests.Session()

    def request(self, client: Any, batch: Batch) -> Any:
        body = {"q": batch.texts, "source": batch.source, "target": batch.target, "format": "text"}
        reply = client.post(
            self.url.rstrip("/").removesuffix("/translate") + "/translate",
            json=body | ({"api_key": self.key} if self.key else {}),
            timeout=self.timeout,
        )
        fields = reply.json() if "json" in reply.headers.get("content-type", "") else {}
        if not reply.ok:
            raise self.refusal(reply.status_code, fields.get("error", reply.reason), reply.headers)
        # A server that takes a client for a bot answers with one emoji, and the status 200.
        if not isinstance(fields.get("translatedText"), list):
            raise FinalError("the reply holds no translations; check url and the key")
        return fields["translatedText"]
