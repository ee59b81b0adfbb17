"""Loading with transformers, which would make up missing weights and vocabularies."""

import warnings
from typing import Any

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.systems.backend import FinalError
from pytest_mtsuite.systems.backends.local.model_source import ModelSource
from pytest_mtsuite.text import counted


def load_pretrained(cls: Any, source: ModelSource, **options: Any) -> Any:
    """A model's own Python code is never run."""
    options |= {"revision": source.commit, "trust_remote_code": False}
    return cls.from_pretrained(source.name, **options)


def load_weights(cls: Any, source: ModelSource, **options: Any) -> Any:
    model, report = load_pretrained(cls, source, output_loading_info=True, **options)
    if missing := report["missing_keys"]:
        lacking = f"{counted(len(missing), 'weight')}, such as {min(missing)}"
        raise FinalError(f"{source.name} lacks {lacking}")
    return model


def load_tokenizer(source: ModelSource) -> Any:
    transformers = import_extra("transformers", "huggingface")
    with warnings.catch_warnings():
        # Marian's tokenizer asks for sacremoses, and does not use it to encode.
        warnings.filterwarnings("ignore", "Recommended: pip install sacremoses")
        tokenizer = load_pretrained(transformers.AutoTokenizer, source)
    files = {*tokenizer.vocab_files_names.values(), "tokenizer.json"} - {"tokenizer_config.json"}
    if source.folder and not any((source.folder / name).exists() for name in files):
        raise InputError(source.folder, None, "has no tokenizer; save it beside the model")
    # M2M100's tokenizer lists its language codes in its vocabulary only if its files name them.
    if codes := list(getattr(tokenizer, "lang_token_to_id", ())):
        tokenizer.add_tokens(codes, special_tokens=True)
    return tokenizer
