"""Converting a transformers model for CTranslate2 once, into the user's cache folder."""

import shutil
from pathlib import Path
from typing import Any

from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.systems.backend import FinalError
from pytest_mtsuite.systems.backends.local.model_source import ModelSource
from pytest_mtsuite.systems.backends.local.pretrained import (
    load_pretrained,
    load_tokenizer,
    load_weights,
)
from pytest_mtsuite.text import digest

ORIGINAL_CONFIG = "transformers_config.json"
"""The model's config.json, whose own name CTranslate2 takes."""


def converted(source: ModelSource) -> Path:
    """The model's folder in CTranslate2's format, with its tokenizer and generation settings."""
    if source.folder and (source.folder / "model.bin").is_file():
        return source.folder
    from filelock import FileLock

    assets = Path(import_extra("huggingface_hub.constants", "ctranslate2").HF_ASSETS_CACHE)
    name = f"{Path(source.name).name}-{digest(source.name)[:16]}"
    versions = assets / "pytest-mtsuite" / "ctranslate2" / name
    folder = versions / digest(source.identity)[:16]
    if folder.is_dir():
        return folder
    versions.mkdir(parents=True, exist_ok=True)
    with FileLock(versions / "lock"):
        if not folder.is_dir():
            draft = versions / "draft"
            try:
                _convert(source, draft)
                # A folder that is retrained every night would otherwise fill the disk.
                for older in versions.glob("?" * len(folder.name)) if source.folder else ():
                    shutil.rmtree(older.rename(versions / f"{older.name}.old"))
                draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    return folder


def _convert(source: ModelSource, folder: Path) -> None:
    import_extra("torch", "ctranslate2")
    transformers = import_extra("transformers", "ctranslate2")
    config = load_pretrained(transformers.AutoConfig, source)
    if not config.is_encoder_decoder:
        raise FinalError(f"{source.name} is no encoder-decoder model; use the huggingface backend")
    tokenizer = load_tokenizer(source)
    model = load_weights(transformers.AutoModelForSeq2SeqLM, source, dtype="float32")

    converters: Any = import_extra("ctranslate2.converters", "ctranslate2")
    converter = converters.TransformersConverter(source.name, revision=source.commit)
    converter.load_model = lambda *arguments, **options: model
    converter.load_tokenizer = lambda *arguments, **options: tokenizer
    converter.convert(str(folder), force=True)
    tokenizer.save_pretrained(folder)
    model.generation_config.to_json_file(folder / "generation_config.json")
    config.to_json_file(folder / ORIGINAL_CONFIG, use_diff=False)
