"""An encoder-decoder or a chat model, run by transformers."""

from dataclasses import dataclass
from typing import Any, Literal

from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.systems.backend import Batch, FinalError
from pytest_mtsuite.systems.backends.local.local_model import (
    LocalModel,
    ModelRunner,
    position_limit,
)
from pytest_mtsuite.systems.backends.local.model_families import Steering, steer
from pytest_mtsuite.systems.backends.local.model_source import ModelSource
from pytest_mtsuite.systems.backends.local.pretrained import (
    load_pretrained,
    load_tokenizer,
    load_weights,
)
from pytest_mtsuite.systems.backends.prompts import default_prompt, fill_in_prompt, without_thinking


@dataclass(kw_only=True)
class HuggingFace(LocalModel):
    extra = "huggingface"
    modules = ("transformers", "torch", "sentencepiece")
    uses_context = True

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
        return _Chat(self._model(transformers.AutoModelForCausalLM, source), tokenizer, self.prompt)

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
        return [self._decode(row) for row in self.model.generate(**inputs)[:, start:].tolist()]

    def _decode(self, ids: list[int]) -> tuple[str, bool]:
        ends = self.model.generation_config.eos_token_id
        length = next((n for n, id_ in enumerate(ids) if id_ in ends), len(ids))
        return self.text(ids[:length]), length < len(ids)

    def text(self, ids: list[int]) -> str:
        # The clean-up would mend spaces before punctuation, which items test.
        options = {"skip_special_tokens": True, "clean_up_tokenization_spaces": False}
        return str(self.tokenizer.decode(ids, **options))


class _EncoderDecoder(_Generator):
    def __init__(self, model: Any, tokenizer: Any, steering: Steering) -> None:
        super().__init__(model, tokenizer)
        self._steering = steering
        if steering.source_token and steering.target_token:
            # M2M100's tokenizer knows __de__ as de.
            tokenizer.src_lang = steering.source_token.strip("_")
            first = tokenizer.convert_tokens_to_ids(steering.target_token)
            model.generation_config.forced_bos_token_id = first

    def encode(self, text: str, context: str, batch: Batch) -> Any:
        prompt = fill_in_prompt(self._steering.prompt, text, context, batch)
        return self.tokenizer(prompt, verbose=False)["input_ids"]

    def text(self, ids: list[int]) -> str:
        return super().text(ids[1:] if self._steering.target_token else ids)


class _Chat(_Generator):
    def __init__(self, model: Any, tokenizer: Any, prompt: str) -> None:
        super().__init__(model, tokenizer)
        self._prompt = prompt

    def encode(self, text: str, context: str, batch: Batch) -> Any:
        prompt = self._prompt or default_prompt(context)
        message = {"role": "user", "content": fill_in_prompt(prompt, text, context, batch)}
        return self.tokenizer.apply_chat_template(
            [message], add_generation_prompt=True, enable_thinking=False, return_dict=False
        )

    def text(self, ids: list[int]) -> str:
        return without_thinking(super().text(ids))
