"""A chat endpoint that speaks OpenAI's protocol: OpenAI, vLLM, Ollama, llama.cpp and others."""

import json
import os
from dataclasses import dataclass, field
from typing import Any

from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.systems.backend import NEUTRAL, BackendError, Batch, FinalError
from pytest_mtsuite.systems.backends.prompts import (
    check_prompt,
    default_prompt,
    fill_in_prompt,
    without_thinking,
)
from pytest_mtsuite.systems.service import Service

_UNFINISHED = {"length", "content_filter", "error", "abort", "tool_calls"}
_ABOUT_ONE_ITEM = {"content_filter", "context_length_exceeded", "invalid_prompt"}


@dataclass(kw_only=True)
class OpenAI(Service):
    argument = "model"
    extra = "openai"
    modules = ("openai",)
    uses_context = True
    most_texts = 1  # asked for ten, models return nine

    model: str
    prompt: str = ""
    system_prompt: str = ""
    temperature: float | None = None
    max_tokens: int | None = None
    parameters: dict[str, Any] = field(default_factory=dict)
    batch_size: int = field(default=1, metadata=NEUTRAL)
    concurrency: int = field(default=32, metadata=NEUTRAL)
    # Long, because a local server queues what it cannot run at once.
    timeout: float = field(default=600, metadata=NEUTRAL)

    def __post_init__(self) -> None:
        check_prompt(self.prompt)
        # OpenAI's key goes to no other server that a settings file names, unless that asks for it.
        if self._is_openai:
            self.key_variable = self.key_variable or "OPENAI_API_KEY"
        self.url = self.url or os.environ.get("OPENAI_BASE_URL", "").strip()
        super().__post_init__()
        self._takes_temperature = True

    @property
    def _is_openai(self) -> bool:
        return not self.url or self.url.split("/")[2:3] == ["api.openai.com"]

    def needs_key(self) -> bool:
        return self._is_openai or self.key_variable not in ("", "OPENAI_API_KEY")

    def connect(self) -> Any:
        import openai

        return openai.OpenAI(
            api_key=self.key or "none",
            base_url=self.url or "https://api.openai.com/v1",
            timeout=self.timeout,
            max_retries=0,
        )

    def request(self, client: Any, batch: Batch) -> list[str | Fault]:
        import openai

        options = self._options()
        try:
            reply = client.chat.completions.create(
                model=self.model,
                messages=self._messages(batch.texts[0], batch.contexts[0], batch),
                extra_body=options,
            )
        except openai.BadRequestError as error:
            if error.code in _ABOUT_ONE_ITEM:
                return [Fault(str(self.explain(error)))]
            if error.param == "temperature" and "temperature" in options and self._may_adapt:
                self._takes_temperature = False  # reasoning models take only their own
                return self.request(client, batch)
            raise
        if not hasattr(reply, "choices"):
            raise FinalError("the reply is no chat completion; check url, which often ends in /v1")
        if not reply.choices:
            raise self.refusal(502, getattr(reply, "error", "the reply is empty"))
        return [_translation(reply.choices[0])]

    def explain(self, error: Exception) -> BackendError | None:
        import openai

        if isinstance(error, openai.APIConnectionError):
            return self.unreachable(error.__cause__ or error)
        if not isinstance(error, openai.APIStatusError):
            return None
        message = error.body.get("message", error) if isinstance(error.body, dict) else error
        if error.status_code == 401 and not self.key:
            message = f"no key was sent; name its variable in key_variable. {message}"
        final = "insufficient_quota" in (error.code, error.type) or None
        return self.refusal(error.status_code, message, error.response.headers, final)

    def characters(self, batch: Batch) -> int:
        return sum(
            len(message["content"])
            for text, context in zip(batch.texts, batch.contexts, strict=True)
            for message in self._messages(text, context, batch)
        )

    def output_settings(self) -> dict[str, Any]:
        """A release that changes the default prompt must not reuse the old one's outputs."""
        return super().output_settings() | {"prompt": self.prompt or default_prompt("any")}

    def describe(self) -> str:
        return self.model

    @property
    def _may_adapt(self) -> bool:
        return self.temperature is None and "temperature" not in self.parameters

    def _messages(self, text: str, context: str, batch: Batch) -> list[dict[str, str]]:
        prompts = {
            "system": self.system_prompt,
            "user": self.prompt or default_prompt(context),
        }
        return [
            {"role": role, "content": fill_in_prompt(prompt, text, context, batch)}
            for role, prompt in prompts.items()
            if prompt
        ]

    def _options(self) -> dict[str, Any]:
        options: dict[str, Any] = {}
        if self._takes_temperature:
            options["temperature"] = self.temperature or 0
        if self.max_tokens:
            # OpenAI's reasoning models refuse the old name, and Ollama reads no other.
            options["max_completion_tokens" if self._is_openai else "max_tokens"] = self.max_tokens
        # The settings hold decimal fractions exactly, in a type that JSON lacks.
        return options | dict(json.loads(json.dumps(self.parameters, default=float)))


def _translation(choice: Any) -> str | Fault:
    content = choice.message.content
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part.get("type") == "text")
    if choice.finish_reason in _UNFINISHED:
        return Fault(f"the reply was cut off (finish_reason is {choice.finish_reason})")
    if content is None:
        return Fault(f"the model gave no text: {choice.message.refusal or 'no reason given'}")
    answer = without_thinking(content)
    return answer if answer or not content.strip() else Fault("the model only thought")
