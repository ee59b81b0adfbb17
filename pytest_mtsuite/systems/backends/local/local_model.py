"""What the backends that run a model on this machine have in common."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sized
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Literal

from pytest_mtsuite.config.schema import SettingError
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.modules import missing_module
from pytest_mtsuite.languages import Language, fill_in_pair
from pytest_mtsuite.outputs.fault import Fault, Unfinished
from pytest_mtsuite.systems.backend import NEUTRAL, Backend, Batch, FinalError
from pytest_mtsuite.systems.backends.local.model_families import name_allows
from pytest_mtsuite.systems.backends.local.model_source import ModelSource, locate, missing_folder
from pytest_mtsuite.systems.backends.prompts import prompt_settings, read_template, variables_in
from pytest_mtsuite.text import one_line

_DEFAULT_POSITIONS = 512


class ModelRunner(ABC):
    """A loaded model, set up for one pair."""

    limit: int
    """The longest source, in tokens."""

    @abstractmethod
    def encode(self, batch: Batch, index: int) -> Sized: ...

    @abstractmethod
    def run(self, sources: list[Any]) -> list[tuple[str, bool]]:
        """For each encoded source, the output and whether the model ended it itself."""

    def answer(self, output: str, text: str) -> str | Fault:
        """The translation of ``text`` within an output."""
        return output


@dataclass(kw_only=True)
class LocalModel(Backend):
    argument = "model"
    sort_by_length = True
    extra: ClassVar[str]
    modules: ClassVar[tuple[str, ...]]
    chat_prompt: ClassVar[str] = ""
    """The default for chat models, if it runs them."""

    # These two reach the fingerprint through model_id, so a moved folder keeps its cache.
    model: str = field(metadata=NEUTRAL)
    revision: str = field(default="", metadata=NEUTRAL)
    prompt: str = ""
    prompt_file: str = field(default="", metadata=NEUTRAL)
    beam_size: int | None = None
    max_new_tokens: int = 256
    cut_off: Literal["error", "keep"] = "error"
    device: str = field(default="auto", metadata=NEUTRAL)
    threads: int | None = field(default=None, metadata=NEUTRAL)

    def __post_init__(self) -> None:
        for name in ("beam_size", "max_new_tokens", "threads"):
            if (value := getattr(self, name)) is not None and value < 1:
                raise SettingError(f"{name} must be at least 1", name)
        if not self.model.strip():
            raise SettingError("model must be a folder or a Hugging Face name", "model")
        self.prompt = read_template("prompt", self.prompt, self.prompt_file, self.folder)
        if "context" in variables_in(self.prompt) and not self.uses_context:
            raise SettingError("prompt holds {context}, which this backend is not given", "prompt")
        self.prompt = unicodedata.normalize("NFC", self.prompt)
        self._sources: dict[str, ModelSource] = {}
        self._runners: dict[str, ModelRunner] = {}

    def load(self, source: ModelSource, batch: Batch) -> ModelRunner:
        raise NotImplementedError

    def translate(self, batch: Batch) -> list[str | Fault]:
        if batch.pair not in self._runners:
            self._runners[batch.pair] = self._start(batch)
        runner = self._runners[batch.pair]
        sources = [runner.encode(batch, index) for index in range(len(batch.texts))]
        fitting = [source for source in sources if len(source) <= runner.limit]
        replies = iter(runner.run(fitting) if fitting else [])
        return [
            self._output(runner, text, *next(replies))
            if len(source) <= runner.limit
            else Fault(f"the source has {len(source):,} tokens; the model takes {runner.limit:,}")
            for source, text in zip(sources, batch.texts, strict=True)
        ]

    def asks_for(self) -> frozenset[str]:
        return variables_in(self.prompt)

    def pair_settings(self, source: str, target: str) -> dict[str, Any]:
        """Only loading tells the family, so this has whatever any family would be told."""
        varieties = {
            code: variety
            for code in (source, target)
            if not Language.is_bare(code) and (variety := Language.of(code).variety)
        }
        settings = prompt_settings([self.prompt or self.chat_prompt], source, target)
        return settings | ({"varieties": varieties} if varieties else {})

    def model_id(self, pair: str) -> str:
        # A commit that is loaded cannot change, so the Hub is not asked again for each batch.
        if not (pair in self._runners and self._sources[pair].commit):
            name = fill_in_pair(self.model, pair)
            self._sources[pair] = locate(name, self.revision, self.folder, self.extra)
        return self._sources[pair].identity

    def problem(self) -> str | None:
        if missing := missing_module(self.modules, self.extra):
            return missing
        return None if "{" in self.model else missing_folder(self.model, self.folder)

    def covers(self, pair: str) -> bool:
        return name_allows(fill_in_pair(self.model, pair), pair)

    def describe(self) -> str:
        return self.model + (f"@{self.revision[:12]}" if self.revision else "")

    def default_name(self) -> str:
        return Path(re.sub(r"[._/-]?\{\w+\}", "", self.model)).name

    def close(self) -> None:
        self._runners.clear()
        self._sources.clear()

    def _output(self, runner: ModelRunner, text: str, output: str, ended: bool) -> str | Fault:
        if ended or self.cut_off == "keep":
            return runner.answer(output, text)
        limit = f"max_new_tokens = {self.max_new_tokens}"
        return Unfinished(f"the output was cut off ({limit}); it began: {output[:80]}")

    def _start(self, batch: Batch) -> ModelRunner:
        if problem := self.problem():
            raise FinalError(problem)
        # The revision that was fingerprinted is loaded, even if its branch has moved since.
        if batch.pair not in self._sources:
            self.model_id(batch.pair)
        try:
            return self.load(self._sources[batch.pair], batch)
        except MtsuiteError:
            raise
        except Exception as error:
            cause = f"{type(error).__name__}: {one_line(str(error))[:300]}"
            raise FinalError(f"cannot load {self.describe()}: {cause}") from error


def position_limit(config: Mapping[str, Any]) -> int:
    return int(config.get("max_position_embeddings") or _DEFAULT_POSITIONS)
