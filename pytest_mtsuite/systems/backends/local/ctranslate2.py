"""An encoder-decoder model, run by CTranslate2."""

import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.systems.backend import NEUTRAL, Batch, FinalError
from pytest_mtsuite.systems.backends.local.ct2_conversion import ORIGINAL_CONFIG, converted
from pytest_mtsuite.systems.backends.local.ct2_folder import (
    read_json,
    read_tokenizer,
    read_vocabulary,
)
from pytest_mtsuite.systems.backends.local.local_model import (
    LocalModel,
    ModelRunner,
    position_limit,
)
from pytest_mtsuite.systems.backends.local.model_families import steer
from pytest_mtsuite.systems.backends.local.model_source import ModelSource
from pytest_mtsuite.systems.backends.prompts import fill_in_prompt

_HYPOTHESES_AT_ONCE = 128
_UNSUPPORTED = {
    "begin_suppress_tokens": [],
    "encoder_no_repeat_ngram_size": 0,
    "encoder_repetition_penalty": 1,
    "exponential_decay_length_penalty": [],
    "num_beam_groups": 1,
    "sequence_bias": [],
}
"""Generation settings that CTranslate2 cannot follow, with the values at which they do nothing."""


@dataclass(kw_only=True)
class CTranslate2(LocalModel):
    extra = "ctranslate2"
    modules = ("ctranslate2", "huggingface_hub", "sentencepiece", "tokenizers")

    precision: Literal[
        "float32", "float16", "bfloat16", "int16", "int8", "int8_float16", "int8_bfloat16"
    ] = "float32"
    # Large, because CTranslate2 sorts each batch and shares it out among its workers.
    batch_size: int = field(default=1024, metadata=NEUTRAL)

    def load(self, source: ModelSource, batch: Batch) -> ModelRunner:
        return _Translator(self, converted(source), batch)


class _Translator(ModelRunner):
    def __init__(self, backend: CTranslate2, folder: Path, batch: Batch) -> None:
        self._backend = backend
        vocabulary = read_vocabulary(folder, "source")
        steering = steer(vocabulary, batch.source, batch.target, backend.prompt)
        self._prompt = steering.prompt
        self._tokenizer = read_tokenizer(folder, steering)
        self._end = read_json(folder / "config.json").get("eos_token", "</s>")
        self.limit = position_limit(read_json(folder / ORIGINAL_CONFIG))

        generation = read_json(folder / "generation_config.json")
        targets = read_vocabulary(folder, "target")
        self._options = _decoding_options(generation, targets)
        if backend.beam_size:
            self._options["beam_size"] = backend.beam_size
        self._language = steering.target_token
        self._prefix = [self._language] if self._language else []
        if not self._prefix and (first := generation.get("forced_bos_token_id")) is not None:
            self._prefix = [targets[first]]
        self._model = _start(backend, folder)

    def encode(self, batch: Batch, index: int) -> list[str]:
        return self._tokenizer.encode(fill_in_prompt(self._prompt, batch, index))

    def run(self, sources: list[list[str]]) -> list[tuple[str, bool]]:
        # Every worker gets the same number of shares, so that a short run uses all cores too.
        workers = self._model.num_translators
        rounds = math.ceil(
            len(sources) * self._options["beam_size"] / _HYPOTHESES_AT_ONCE / workers
        )
        results = self._model.translate_batch(
            sources,
            target_prefix=[self._prefix] * len(sources) if self._prefix else None,
            max_batch_size=math.ceil(len(sources) / (workers * rounds)),
            max_input_length=0,
            max_decoding_length=self._backend.max_new_tokens,
            return_end_token=True,
            **self._options,
        )
        return [self._decode(result.hypotheses[0]) for result in results]

    def _decode(self, tokens: list[str]) -> tuple[str, bool]:
        ended = tokens[-1:] == [self._end]
        start = 1 if self._language else 0
        return self._tokenizer.decode(tokens[start : -1 if ended else None]), ended


def _start(backend: CTranslate2, folder: Path) -> Any:
    ctranslate2 = import_extra("ctranslate2", "ctranslate2")
    device = backend.device
    if device == "auto":
        device = "cuda" if ctranslate2.get_cuda_device_count() else "cpu"
    kind, _, index = device.partition(":")
    # On a CPU, a worker for each core beats all cores on one batch. Workers share the weights.
    workers = (backend.threads or _cores()) if kind == "cpu" else 1
    return ctranslate2.Translator(
        str(folder),
        kind,
        device_index=int(index or 0),
        compute_type=backend.precision,
        inter_threads=workers,
        intra_threads=1,
    )


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _decoding_options(generation: Mapping[str, Any], vocabulary: Sequence[str]) -> dict[str, Any]:
    """A model's generation settings, with transformers' defaults and not CTranslate2's."""
    given = {name: value for name, value in generation.items() if value is not None}
    for name, idle in _UNSUPPORTED.items():
        if given.get(name, idle) != idle:
            raise FinalError(f"CTranslate2 cannot follow the model's {name}; use huggingface")
    banned = given.get("bad_words_ids", []) + [[id_] for id_ in given.get("suppress_tokens", [])]
    return {
        "beam_size": given.get("num_beams", 1),
        "length_penalty": given.get("length_penalty", 1),
        "repetition_penalty": given.get("repetition_penalty", 1),
        "no_repeat_ngram_size": given.get("no_repeat_ngram_size", 0),
        # min_length counts the decoder's start token.
        "min_decoding_length": given.get("min_new_tokens", max(given.get("min_length", 0) - 1, 0)),
        # Marian bans its padding token, which conversion has removed.
        "suppress_sequences": [
            [vocabulary[id_] for id_ in ids] for ids in banned if max(ids) < len(vocabulary)
        ],
    }
