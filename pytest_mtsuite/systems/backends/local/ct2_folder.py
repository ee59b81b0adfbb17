"""Reading a converted model's folder without transformers, whose import outlasts a short run."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.files.json_text import parse_json
from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.systems.backends.local.model_families import Steering
from pytest_mtsuite.text import split_lines

_SENTENCEPIECE_FILES = [
    ("source.spm", "target.spm"),
    ("sentencepiece.bpe.model",) * 2,
    ("spiece.model",) * 2,
]
_SPECIAL_PIECE = re.compile(r"</?s>|<unk>|<pad>|__[a-z]{2,3}__")


@dataclass(frozen=True)
class Tokenizer:
    encode: Callable[[str], list[str]]
    decode: Callable[[list[str]], str]


def read_json(path: Path) -> Any:
    """An absent file holds no settings."""
    return parse_json(path, read_text(path)) if path.exists() else {}


def read_vocabulary(folder: Path, side: str) -> list[str]:
    """The tokens of the side ``source`` or ``target``, in the order of their ids."""
    for name in ("shared_vocabulary", f"{side}_vocabulary"):
        if (folder / f"{name}.json").exists():
            return list(read_json(folder / f"{name}.json"))
        if (folder / f"{name}.txt").exists():
            return split_lines(read_text(folder / f"{name}.txt"))
    raise InputError(folder, None, "has no vocabulary; convert the model again")


def read_tokenizer(folder: Path, steering: Steering) -> Tokenizer:
    config = read_json(folder / "config.json")
    # Converters from Marian and fairseq have CTranslate2 add the end token itself.
    end = [] if config.get("add_source_eos") else [config.get("eos_token", "</s>")]
    start = [steering.source_token] if steering.source_token else []
    if read_json(folder / "tokenizer_config.json").get("legacy_behaviour"):
        start, end = [], end + start  # NLLB as it was first published
    if (folder / "tokenizer.json").exists():
        return _from_tokenizer_json(folder, (start, end) if steering.source_token else None)
    for source, target in _SENTENCEPIECE_FILES:
        if (folder / source).exists():
            return _from_sentencepiece(folder / source, folder / target, start, end)
    wanted = "tokenizer.json, or source.spm and target.spm, or sentencepiece.bpe.model"
    raise InputError(folder, None, f"has no tokenizer; copy the model's {wanted} into it")


def _from_tokenizer_json(folder: Path, frame: tuple[list[str], list[str]] | None) -> Tokenizer:
    tokenizers = import_extra("tokenizers", "ctranslate2")
    tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
    # Training often leaves these two switched on in the file.
    tokenizer.no_truncation()
    tokenizer.no_padding()
    start, end = frame or ([], [])

    def encode(text: str) -> list[str]:
        ids = tokenizer.encode(text, add_special_tokens=frame is None).ids
        return [*start, *map(tokenizer.id_to_token, ids), *end]

    def decode(tokens: list[str]) -> str:
        ids = [id_ for id_ in map(tokenizer.token_to_id, tokens) if id_ is not None]
        return str(tokenizer.decode(ids))

    return Tokenizer(encode, decode)


def _from_sentencepiece(source: Path, target: Path, start: list[str], end: list[str]) -> Tokenizer:
    processor = import_extra("sentencepiece", "ctranslate2").SentencePieceProcessor
    encoder, decoder = processor(model_file=str(source)), processor(model_file=str(target))

    def encode(text: str) -> list[str]:
        # Marian's language code, as in ">>deu<< Hello", is one token.
        cut = text.find("<<") + 2 if text.startswith(">>") and "<<" in text else 0
        code = [text[:cut]] if cut else []
        return [*start, *code, *encoder.encode(text[cut:], out_type=str), *end]

    def decode(tokens: list[str]) -> str:
        pieces = [token for token in tokens if not _SPECIAL_PIECE.fullmatch(token)]
        return str(decoder.decode_pieces(pieces)).replace("▁", " ").strip()

    return Tokenizer(encode, decode)
