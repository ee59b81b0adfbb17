"""Tiny models of each family, with random weights and real tokenizers, and real small ones."""

import functools
import io
import json
import re
import warnings
from pathlib import Path

import pytest
from support import need, need_modules

from pytest_mtsuite.systems import Batch

CORPUS = [
    "The dog barks at the quick brown fox.",
    "Der Hund bellt, und zwölf Vögel fliegen über das Haus!",
    "Why did she give him every book in May?",
]
SIZES = {
    "d_model": 32,
    "encoder_layers": 1,
    "decoder_layers": 1,
    "encoder_attention_heads": 2,
    "decoder_attention_heads": 2,
    "encoder_ffn_dim": 32,
    "decoder_ffn_dim": 32,
    "max_position_embeddings": 64,
    "tie_word_embeddings": False,
}


def train_pieces(path):
    import sentencepiece

    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(CORPUS),
        model_writer=model,
        vocab_size=70,
        model_type="bpe",
        minloglevel=2,
        num_threads=1,
    )
    path.write_bytes(model.getvalue())
    pieces = sentencepiece.SentencePieceProcessor(model_file=str(path))
    return [pieces.id_to_piece(id_) for id_ in range(3, len(pieces))]


def write_vocabulary(path, tokens):
    path.write_text(json.dumps({token: id_ for id_, token in enumerate(tokens)}))
    return str(path)


def marian(transformers, scratch, codes=()):
    tokens = ["</s>", "<unk>", *train_pieces(scratch / "spm"), *codes, "<pad>"]
    vocabulary = write_vocabulary(scratch / "vocab.json", tokens)
    tokenizer = transformers.MarianTokenizer(str(scratch / "spm"), str(scratch / "spm"), vocabulary)
    pad = len(tokens) - 1
    config = transformers.MarianConfig(
        vocab_size=len(tokens), pad_token_id=pad, decoder_start_token_id=pad, **SIZES
    )
    model = transformers.MarianMTModel(config)
    model.get_decoder().embed_tokens.weight.data[pad] = 0
    # As OPUS-MT's models have it.
    model.generation_config.update(bad_words_ids=[[pad]], forced_eos_token_id=0)
    return model, tokenizer


def m2m100(transformers, scratch, codes_listed=True):
    from transformers.models.m2m_100.tokenization_m2m_100 import FAIRSEQ_LANGUAGE_CODES

    codes = [f"__{code}__" for code in FAIRSEQ_LANGUAGE_CODES["m2m100"] if codes_listed]
    tokens = ["<s>", "<pad>", "</s>", "<unk>", *train_pieces(scratch / "spm")]
    vocabulary = write_vocabulary(scratch / "vocab.json", tokens)
    tokenizer = transformers.M2M100Tokenizer(
        vocabulary, str(scratch / "spm"), additional_special_tokens=codes
    )
    # 100 language codes and 8 fillers follow the vocabulary.
    config = transformers.M2M100Config(vocab_size=len(tokens) + 108, **SIZES)
    return transformers.M2M100ForConditionalGeneration(config), tokenizer


def nllb(transformers, scratch, **options):
    tokens = ["<s>", "<pad>", "</s>", "<unk>", "▁", *sorted(set("".join(CORPUS)) - {" "})]
    tokenizer = transformers.NllbTokenizer({t: n for n, t in enumerate(tokens)}, **options)
    config = transformers.M2M100Config(vocab_size=len(tokenizer), **SIZES)
    return transformers.M2M100ForConditionalGeneration(config), tokenizer


FAMILIES = {
    "marian": marian,
    "marian-multi": functools.partial(marian, codes=[">>deu<<", ">>fra<<"]),
    "m2m100": m2m100,
    "m2m100-bare": functools.partial(m2m100, codes_listed=False),
    "nllb": nllb,
    "nllb-legacy": functools.partial(nllb, legacy_behaviour=True),
}


@pytest.fixture(scope="session")
def transformers():
    need_modules("ctranslate2", "sentencepiece", "torch", "transformers")
    import torch
    import transformers

    torch.set_num_threads(1)
    return transformers


@pytest.fixture
def tiny(transformers, tmp_path, monkeypatch):
    """Save a model of a family, and give its folder. Conversions go to ``tmp_path / "assets"``."""
    import torch

    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path / "assets"))

    def save(family, seed=0, **generation):
        torch.manual_seed(seed)
        with warnings.catch_warnings(action="ignore"):
            model, tokenizer = FAMILIES[family](transformers, tmp_path)
        # With weights this large, the outputs depend on every token of the source.
        for name, weights in model.named_parameters():
            if re.search(r"(fc.|v_proj|out_proj)\.weight", name):
                weights.data *= 30
            elif "embed_tokens" in name or "shared" in name:
                weights.data *= 50
        model.lm_head.weight.data *= 10
        # Special tokens are left out of an output, and so would show nothing.
        model.lm_head.weight.data[tokenizer.all_special_ids] = 0
        model.lm_head.weight.data[len(tokenizer.get_vocab()) :] = 0
        model.generation_config.update(**generation)
        model.save_pretrained(tmp_path / family)
        tokenizer.save_pretrained(tmp_path / family)
        return tmp_path / family

    return save


@pytest.fixture(scope="session")
def hub(transformers):
    """Give back a model's name, if the Hugging Face Hub or its cache has the model."""
    from huggingface_hub import hf_hub_download

    def reach(name):
        try:
            hf_hub_download(name, "config.json")
        except Exception as error:
            need(False, f"the model {name}: {error}")
        return name

    return reach


@pytest.fixture
def translate():
    def run(cls, model, texts, pair="en-de", contexts=None, **settings):
        backend = cls(folder=Path.cwd(), root=Path.cwd(), model=str(model), **settings)
        return backend.translate(
            Batch(texts, contexts or [""] * len(texts), pair, *pair.split("-"))
        )

    return run
