"""An encoder-decoder or a chat model, run by transformers."""

import re
from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, Literal

from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.systems.backend import Batch, FinalError
from pytest_mtsuite.systems.backends.local.local_model import (
    LocalModel,
    ModelRunner,
    position_limit,
)
from pytest_mtsuite.systems.backends.local.model_families import Steering, own_code, steer
from pytest_mtsuite.systems.backends.local.model_source import ModelSource
from pytest_mtsuite.systems.backends.local.pretrained import (
    load_pretrained,
    load_tokenizer,
    load_weights,
)
from pytest_mtsuite.systems.backends.prompts import PROMPT, default_prompt, fill_in_prompt
from pytest_mtsuite.systems.backends.thinking import MARKS, without_thinking

_LISTED_CODE = re.compile(r"""["']([a-z]{2,3}(?:-\w+)*)["']\s*:\s*["']""")


@dataclass(kw_only=True)
class HuggingFace(LocalModel):
    extra = "huggingface"
    modules = ("transformers", "torch", "sentencepiece")
    uses_context = True
    keeps_lines = True
    chat_prompt = PROMPT

    precision: Literal["float32", "float16", "bfloat16"] = "float32"

    def load(self, source: ModelSource, batch: Batch) -> ModelRunner:
        transformers = import_extra("transformers", self.extra)
        config = load_pretrained(transformers.AutoConfig, source)
        tokenizer = load_tokenizer(source)
        if config.is_encoder_decoder:
            steering = steer(tokenizer.get_vocab(), batch.source, batch.target, self.prompt)
            model = self._model(transformers.AutoModelForSeq2SeqLM, source)
            return _EncoderDecoder(model, tokenizer, steering)
        if not tokenizer.chat_template:
            raise FinalError(f"{source.name} is neither an encoder-decoder nor a chat model")
        model = self._model(transformers.AutoModelForCausalLM, source)
        if "source_lang_code" in tokenizer.chat_template:
            return _TranslateGemma(model, tokenizer, self.prompt, batch)
        return _Chat(model, tokenizer, self.prompt)

    def _model(self, cls: Any, source: ModelSource) -> Any:
        torch = import_extra("torch", self.extra)
        if self.threads:
            torch.set_num_threads(self.threads)
        device = self.device
        if device == "auto":
            device = "cuda" if torch.cuda.is_available() else "cpu"
        model = load_weights(cls, source, dtype=self.precision).to(device)
        settings = {
            "num_beams": self.beam_size or model.generation_config.num_beams,
            "max_new_tokens": self.max_new_tokens,
            "max_length": None,
            # An end token forced at the limit, as Marian has it, would hide a cut.
            "forced_eos_token_id": None,
            "do_sample": False,
            "num_return_sequences": 1,
            "return_dict_in_generate": False,
        } | dict.fromkeys(["temperature", "top_k", "top_p"])
        for name, value in settings.items():
            setattr(model.generation_config, name, value)
        return model


class _Generator(ModelRunner):
    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model, self.tokenizer = model, tokenizer
        self.limit = position_limit(model.config.get_text_config().to_dict())
        generation = model.generation_config
        ends = generation.eos_token_id
        ends = [*(ends if isinstance(ends, list) else [ends]), tokenizer.eos_token_id]
        generation.eos_token_id = [end for end in dict.fromkeys(ends) if end is not None]
        tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
        generation.pad_token_id = tokenizer.pad_token_id

    def run(self, sources: list[Any]) -> list[tuple[str, bool]]:
        chat = not self.model.config.is_encoder_decoder
        inputs = self.tokenizer.pad(
            {"input_ids": sources},
            padding_side="left" if chat else "right",
            return_attention_mask=True,
            return_tensors="pt",
        ).to(self.model.device)
        # Each row begins with the prompt, or with the decoder's start token.
        start = inputs["input_ids"].shape[1] if chat else 1
        rows = self.model.generate(**inputs)[:, start:].tolist()
        return [self._decode(*each) for each in zip(rows, sources, strict=True)]

    def _decode(self, ids: list[int], prompt: list[int]) -> tuple[str, bool]:
        ends = self.model.generation_config.eos_token_id
        length = next((n for n, id_ in enumerate(ids) if id_ in ends), len(ids))
        return self.text(ids[:length], prompt), length < len(ids)

    @abstractmethod
    def text(self, ids: list[int], prompt: list[int]) -> str:
        """Without the tokenizer's clean-up: items test the spaces before punctuation."""


class _EncoderDecoder(_Generator):
    def __init__(self, model: Any, tokenizer: Any, steering: Steering) -> None:
        super().__init__(model, tokenizer)
        self._steering = steering
        if steering.source_token and steering.target_token:
            # M2M100's tokenizer knows __de__ as de.
            tokenizer.src_lang = steering.source_token.strip("_")
            first = tokenizer.convert_tokens_to_ids(steering.target_token)
            model.generation_config.forced_bos_token_id = first

    def encode(self, batch: Batch, index: int) -> Any:
        prompt = fill_in_prompt(self._steering.prompt, batch, index)
        return self.tokenizer(prompt, verbose=False)["input_ids"]

    def text(self, ids: list[int], prompt: list[int]) -> str:
        options = {"skip_special_tokens": True, "clean_up_tokenization_spaces": False}
        return str(
            self.tokenizer.decode(ids[1:] if self._steering.target_token else ids, **options)
        )


class _Chat(_Generator):
    def __init__(self, model: Any, tokenizer: Any, prompt: str) -> None:
        super().__init__(model, tokenizer)
        self._prompt = prompt
        added = tokenizer.added_tokens_decoder
        special = {*tokenizer.all_special_ids, *(id_ for id_ in added if added[id_].special)}
        marks = " ".join([*MARKS, *MARKS.values()])
        # The marks of reasoning may be special tokens too, and are needed to find it.
        self._dropped = {id_ for id_ in special if tokenizer.decode(id_) not in marks}

    def encode(self, batch: Batch, index: int) -> Any:
        message = {"role": "user", "content": self._content(batch, index)}
        return self.tokenizer.apply_chat_template(
            [message], add_generation_prompt=True, enable_thinking=False, return_dict=False
        )

    def text(self, ids: list[int], prompt: list[int]) -> str:
        if getattr(self.tokenizer, "response_template", None):
            return str(self.tokenizer.parse_response(ids, prefix=prompt).get("content") or "")
        kept = [id_ for id_ in ids if id_ not in self._dropped]
        return str(self.tokenizer.decode(kept, clean_up_tokenization_spaces=False))

    def answer(self, output: str, text: str) -> str | Fault:
        return without_thinking(output, text)

    def _content(self, batch: Batch, index: int) -> Any:
        return fill_in_prompt(self._prompt or default_prompt(batch.contexts[index]), batch, index)


class _TranslateGemma(_Chat):
    """Its chat template writes the prompt, from a text and two of the codes that it lists."""

    def __init__(self, model: Any, tokenizer: Any, prompt: str, batch: Batch) -> None:
        super().__init__(model, tokenizer, prompt or "{text}")
        listed = {code: code for code in _LISTED_CODE.findall(tokenizer.chat_template)}
        tags = [code.replace("_", "-") for code in (batch.source, batch.target)]
        source, target = (own_code(tag, listed) if listed else tag for tag in tags)
        self._fields = {"type": "text", "source_lang_code": source, "target_lang_code": target}

    def _content(self, batch: Batch, index: int) -> Any:
        return [self._fields | {"text": super()._content(batch, index)}]
