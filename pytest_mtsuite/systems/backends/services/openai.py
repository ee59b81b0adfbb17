"""A chat endpoint that speaks OpenAI's protocol: OpenAI, vLLM, Ollama, llama.cpp and others."""

import json
import os
from dataclasses import dataclass, field
from typing import Any, ClassVar

from pytest_mtsuite.config.schema import SettingError
from pytest_mtsuite.outputs.fault import Fault, Unfinished
from pytest_mtsuite.systems.backend import NEUTRAL, BackendError, Batch, FinalError
from pytest_mtsuite.systems.backends.prompts import (
    default_prompt,
    fill_in_prompt,
    prompt_settings,
    read_template,
    variables_in,
)
from pytest_mtsuite.systems.backends.thinking import ONLY_THOUGHT, without_thinking
from pytest_mtsuite.systems.service import Service

_FINISHED = {"stop", "stop_sequence", "end_turn", "eos", "eos_token"}
_REASONING_FIELDS = ("reasoning", "reasoning_content")
_ABOUT_ONE_ITEM = {"content_filter", "context_length_exceeded", "invalid_prompt"}


@dataclass(kw_only=True)
class OpenAI(Service):
    argument = "model"
    extra = "openai"
    modules = ("openai",)
    is_chat: ClassVar[bool] = True
    uses_context = True
    keeps_lines = True
    reads_usage = True
    most_texts = 1  # asked for ten, models return nine

    model: str
    prompt: str = ""
    prompt_file: str = field(default="", metadata=NEUTRAL)
    system_prompt: str = ""
    system_prompt_file: str = field(default="", metadata=NEUTRAL)
    temperature: str | float | None = None
    max_tokens: int | None = None
    parameters: dict[str, Any] = field(default_factory=dict)
    batch_size: int = field(default=1, metadata=NEUTRAL)
    concurrency: int = field(default=32, metadata=NEUTRAL)
    # Long, because a local server queues what it cannot run at once.
    timeout: float = field(default=600, metadata=NEUTRAL)

    def __post_init__(self) -> None:
        self.prompt = read_template("prompt", self.prompt, self.prompt_file, self.folder)
        self.system_prompt = read_template(
            "system_prompt", self.system_prompt, self.system_prompt_file, self.folder
        )
        if isinstance(self.temperature, str) and self.temperature != "omit":
            raise SettingError('temperature must be a number, or "omit"', "temperature")
        # OpenAI's key goes to no other server that a settings file names, unless that asks for it.
        if self._is_openai:
            self.key_variable = self.key_variable or "OPENAI_API_KEY"
        self.url = self.url or os.environ.get("OPENAI_BASE_URL", "").strip()
        super().__post_init__()
        self._takes_temperature = self.temperature != "omit"
        # OpenAI's reasoning models refuse the old name, and Ollama reads no other.
        self._limit_field = "max_completion_tokens" if self._is_openai else "max_tokens"

    @property
    def _is_openai(self) -> bool:
        return not self.url or self.url.split("/")[2:3] == ["api.openai.com"]

    def asks_for(self) -> frozenset[str]:
        return variables_in(self.prompt) | variables_in(self.system_prompt)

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
                messages=self._messages(batch, 0),
                extra_body=options,
            )
        except openai.BadRequestError as error:
            if error.code in _ABOUT_ONE_ITEM:
                return [Fault(str(self.explain(error)))]
            if self._adapt(options, f"{error.param} {error.message}"):
                return self.request(client, batch)
            raise
        if not hasattr(reply, "choices"):
            raise FinalError("the reply is no chat completion; check url, which often ends in /v1")
        if not reply.choices:
            raise self.refusal(502, getattr(reply, "error", "the reply is empty"))
        tokens = {
            "input tokens": getattr(reply.usage, "prompt_tokens", None),
            "output tokens": getattr(reply.usage, "completion_tokens", None),
        }
        self.count(tokens if any(tokens.values()) else {"characters": self.characters(batch)})
        return [_translation(reply.choices[0], batch.texts[0])]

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
            for index in range(len(batch.texts))
            for message in self._messages(batch, index)
        )

    def output_settings(self) -> dict[str, Any]:
        """A release that changes the default prompt must not reuse the old one's outputs."""
        return super().output_settings() | {"prompt": self.prompt or default_prompt("any")}

    def pair_settings(self, source: str, target: str) -> dict[str, Any]:
        templates = [self.system_prompt, self.prompt or default_prompt("")]
        return prompt_settings(templates, source, target)

    def describe(self) -> str:
        return self.model

    def _adapt(self, sent: dict[str, Any], complaint: str) -> bool:
        """Give way on a choice of ours that the model refuses, but never on one of the user's."""
        ours = sent.keys() - self.parameters.keys()
        if "temperature" in ours and "temperature" in complaint and self.temperature is None:
            self._takes_temperature = False
        elif "max_tokens" in ours and "max_completion_tokens" in complaint:
            self._limit_field = "max_completion_tokens"
        else:
            return False
        return True

    def _messages(self, batch: Batch, index: int) -> list[dict[str, str]]:
        prompts = {
            "system": self.system_prompt,
            "user": self.prompt or default_prompt(batch.contexts[index]),
        }
        return [
            {"role": role, "content": fill_in_prompt(prompt, batch, index)}
            for role, prompt in prompts.items()
            if prompt
        ]

    def _options(self) -> dict[str, Any]:
        options: dict[str, Any] = {}
        if self._takes_temperature:
            options["temperature"] = self.temperature or 0
        if self.max_tokens:
            options[self._limit_field] = self.max_tokens
        # The settings hold decimal fractions exactly, in a type that JSON lacks.
        return options | dict(json.loads(json.dumps(self.parameters, default=float)))


def _translation(choice: Any, source: str) -> str | Fault:
    if (choice.finish_reason or "stop").lower() not in _FINISHED:
        return Unfinished(f"the reply was cut off (finish_reason is {choice.finish_reason})")
    content = getattr(choice.message, "content", None)
    thought = any(getattr(choice.message, name, None) for name in _REASONING_FIELDS)
    if isinstance(content, list):
        thought = thought or any(part.get("type") == "thinking" for part in content)
        content = "".join(part["text"] for part in content if part.get("type") == "text")
    if thought and not (content or "").strip():
        return ONLY_THOUGHT
    if content is None:
        refusal = getattr(choice.message, "refusal", None)
        return Fault(f"the model gave no text: {refusal or 'no reason given'}")
    return without_thinking(content, source)
