"""What the backends that call a server have in common: keys, limits, and what errors mean."""

import os
import re
import threading
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field, replace
from email.utils import mktime_tz, parsedate_tz
from typing import Any, ClassVar

from pytest_mtsuite.config.schema import SettingError
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.modules import missing_module
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.systems.backend import (
    NEUTRAL,
    Backend,
    BackendError,
    Batch,
    FinalError,
    Pace,
    listed,
)
from pytest_mtsuite.systems.pacing import TransientError, Unreachable
from pytest_mtsuite.systems.query import Query
from pytest_mtsuite.systems.secrets import redact, secrets_in_url
from pytest_mtsuite.text import one_line

_WORTH_A_RETRY = {408, 409, 429}
_FINAL = {401, 402, 403, 404, 405, 456}
_LONGEST_MESSAGE = 400
_SHORTEST_REAL_KEY = 16


@dataclass(kw_only=True)
class Service(Backend):
    """A backend whose batches are requests: sent side by side, retried, and counted to the cap.

    A subclass has ``request``, and usually ``connect`` and ``explain``.
    """

    counts_characters = True
    extra: ClassVar[str] = ""
    modules: ClassVar[tuple[str, ...]] = ()
    finds_credentials: ClassVar[bool] = False
    """Its SDK has ways to log in without a key, which only a real request can check."""
    reads_usage: ClassVar[bool] = False
    """Its ``request`` calls ``count``. For others, the characters of each request are counted."""
    most_texts: ClassVar[int | None] = None
    most_size: ClassVar[int | None] = None
    """The limit on the sum of ``size`` in one request."""
    size_unit: ClassVar[str] = "characters"
    codes: ClassVar[Mapping[str, str]] = {}
    """The service's own names for languages, by their BCP 47 tags."""

    url: str = field(default="", repr=False)
    key_variable: str = field(default="", metadata=NEUTRAL)
    batch_size: int = field(default=50, metadata=NEUTRAL)
    concurrency: int = field(default=4, metadata=NEUTRAL)
    requests_per_minute: float | None = field(default=None, metadata=NEUTRAL)
    retries: int = field(default=8, metadata=NEUTRAL)
    timeout: float = field(default=60, metadata=NEUTRAL)

    def __post_init__(self) -> None:
        # Neither message shows the value, which may be a key in the wrong place.
        if self.url and not re.fullmatch(r"https?://[^\s/]\S*", self.url):
            raise SettingError("url must be an address that starts with http:// or https://", "url")
        if not re.fullmatch(r"([A-Z_][A-Z0-9_]*)?", self.key_variable):
            cause = "key_variable must name an environment variable, as MY_KEY, not hold the key"
            raise SettingError(cause, "key_variable")
        for name in ("timeout", "requests_per_minute"):
            if (value := getattr(self, name)) is not None and not 0.01 <= value <= 86_400:
                raise SettingError(f"{name} must be from 0.01 to 86,400", name)
        if not 1 <= self.concurrency <= 1000:
            raise SettingError("concurrency must be from 1 to 1,000", "concurrency")
        if self.retries < 0:
            raise SettingError("retries must be 0 or more", "retries")
        if (most_texts := self.limits()[0]) and self.batch_size > most_texts:
            raise SettingError(f"batch_size must be at most {most_texts:,}", "batch_size")
        self.usage: Counter[str] = Counter()
        """What the answered requests have used, by unit."""
        self._lock = threading.Lock()
        self._connection = ExitStack()
        self._clients: list[Any] = []

    def connect(self) -> Any:
        """A client for all threads, with its own retries off. A context manager is entered."""
        return None

    def request(self, client: Any, batch: Batch) -> Sequence[str | Fault]:
        raise NotImplementedError

    def explain(self, error: Exception) -> BackendError | None:
        """What an exception of the client means; see ``refusal`` and ``unreachable``."""
        return None

    def count(self, used: Mapping[str, int | None]) -> None:
        with self._lock:
            self.usage.update({unit: amount for unit, amount in used.items() if amount})

    def used(self) -> Mapping[str, int]:
        return self.usage

    def sent_codes(self, source: str, target: str) -> tuple[str, str]:
        source, target = (self._listed(code) or code.replace("_", "-") for code in (source, target))
        return source, target

    def limits(self) -> tuple[int | None, int | None]:
        """``most_texts`` and ``most_size``, unless its settings change them."""
        return self.most_texts, self.most_size

    def size(self, text: str, context: str) -> int:
        return len(text)

    def batches(self, inputs: Sequence[Query]) -> Iterator[list[Query]]:
        """Within the service's limits. The texts of each have the same context."""
        batch: list[Query] = []
        total, most_size = 0, self.limits()[1]
        for each in sorted(inputs, key=lambda each: each.context):
            size = self.size(each.source, each.context)
            full = len(batch) == self.batch_size or (most_size and total + size > most_size)
            if batch and (full or batch[0].context != each.context):
                yield batch
                batch, total = [], 0
            batch.append(each)
            total += size
        if batch:
            yield batch

    def oversize(self, given: Query) -> Fault | None:
        size, most_size = self.size(given.source, given.context), self.limits()[1]
        if most_size and size > most_size:
            cause = f"{size:,} {self.size_unit}; the service takes {most_size:,}"
            return Fault(f"the source has {cause}")
        return None

    def pace(self) -> Pace:
        # A service may finish hundreds of batches a second, and each save waits for the disk.
        return Pace(self.concurrency, self.retries, self.requests_per_minute, 1)

    def readiness(self) -> str:
        unchecked = self.finds_credentials and not self.key
        return "ready, if its SDK finds credentials" if unchecked else "ready"

    @property
    def key(self) -> str:
        return os.environ.get(self.key_variable, "").strip()

    def needs_key(self) -> bool:
        return bool(self.key_variable) and not self.finds_credentials

    def problem(self) -> str | None:
        if missing := missing_module(self.modules, self.extra):
            return missing
        if self.needs_key() and not self.key:
            return f"no key; set the environment variable {self.key_variable}"
        # An HTTP client would refuse such a key, and quote it in a form that is not blotted out.
        if not re.fullmatch(r"[!-~]*", self.key):
            return f"{self.key_variable} holds a space, a line break or a character outside ASCII"
        return None

    def translate(self, batch: Batch) -> list[str | Fault]:
        source, target = self.sent_codes(batch.source, batch.target)
        try:
            outputs = self.request(self._client(), replace(batch, source=source, target=target))
        except MtsuiteError:
            raise
        except Exception as error:
            if explained := self.explain(error):
                raise explained from None
            if isinstance(error, OSError) and not isinstance(error, ValueError):
                raise self.unreachable(error) from None
            raise
        if not self.reads_usage:
            self.count({"characters": self.characters(batch)})
        key = self.key
        return [
            Fault("the reply holds the key")
            if len(key) >= _SHORTEST_REAL_KEY and key in str(output)
            else output
            for output in listed(outputs)
        ]

    def refusal(
        self,
        status: int,
        message: object,
        headers: Mapping[str, str] | None = None,
        final: bool | None = None,
    ) -> BackendError:
        """The error for an HTTP status. ``final`` overrules what the status usually means."""
        cause = f"HTTP {status}: {self._brief(message)}"
        if final or (final is None and status in _FINAL):
            if status == 401 and self.key:
                cause += f" (the key is from {self.key_variable})"
            return FinalError(cause)
        if final is False or status in _WORTH_A_RETRY or status >= 500:
            return TransientError(cause, _seconds((headers or {}).get("retry-after", "")))
        return BackendError(cause)

    def unreachable(self, cause: object) -> BackendError:
        return Unreachable(f"no reply from the service: {self._brief(cause)}")

    def secrets(self) -> list[str]:
        return [self.key, *secrets_in_url(self.url)]

    def close(self) -> None:
        self._clients.clear()
        self._connection.close()

    def _client(self) -> Any:
        with self._lock:
            if not self._clients:
                client = self.connect()
                if isinstance(client, AbstractContextManager):
                    client = self._connection.enter_context(client)
                self._clients.append(client)
            return self._clients[0]

    def _listed(self, code: str) -> str | None:
        tag = code.replace("_", "-").lower()
        return next((own for name, own in self.codes.items() if name.lower() == tag), None)

    def _brief(self, message: object) -> str:
        # Redact before cutting, or half a key could be left.
        return one_line(redact(str(message), self.secrets()))[:_LONGEST_MESSAGE]


def _seconds(retry_after: str) -> float:
    """The header holds either seconds or a date."""
    if re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return float(retry_after)
    date = parsedate_tz(retry_after)
    return mktime_tz(date) - time.time() if date else 0
