"""Real tokenizers and chat templates around a tiny Gemma 3, whose reply is scripted."""

import pytest

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.systems.backends.local.huggingface import HuggingFace
from pytest_mtsuite.systems.backends.thinking import ONLY_THOUGHT

SPECIAL = ["<eos>", "<turn>", "<think>", "</think>", "<|channel>", "<channel|>", "<hm>", "</hm>"]
PLAIN_TEMPLATE = "{{ messages[0].content }}<turn>"
STRUCTURED_TEMPLATE = """
{%- set languages = {"en": "English", "de": "German", "de-AT": "Austrian", "zh-Hant": "Chinese"} -%}
{%- if messages[0].content is string %}{{ raise_exception("content must be a list") }}{% endif -%}
{%- set part = messages[0].content[0] -%}
{{ part.type }} {{ part.source_lang_code }}>{{ part.target_lang_code }} {{ part.text }}<turn>"""


@pytest.fixture
def chat(transformers, translate, tmp_path, monkeypatch):
    """Give the prompt that the model read, and the output that is made of its reply."""
    import tokenizers
    import torch

    def run(reply, template=PLAIN_TEMPLATE, pair="en-de", response_template=None):
        alphabet = sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
        core = tokenizers.Tokenizer(
            tokenizers.models.BPE({byte: n for n, byte in enumerate(alphabet)}, [])
        )
        core.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
        core.decoder = tokenizers.decoders.ByteLevel()
        core.add_special_tokens(SPECIAL)
        tokenizer = transformers.TokenizersBackend(tokenizer_object=core, eos_token="<eos>")
        tokenizer.chat_template, tokenizer.response_template = template, response_template
        sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "head_dim": 2}
        config = transformers.Gemma3TextConfig(
            vocab_size=len(tokenizer), eos_token_id=tokenizer.eos_token_id, **sizes
        )
        transformers.Gemma3ForCausalLM(config).save_pretrained(tmp_path)
        tokenizer.save_pretrained(tmp_path)
        prompts = []

        def generate(model, input_ids, **options):
            prompts.append(tokenizer.decode(input_ids[0]))
            return torch.cat([input_ids, torch.tensor([tokenizer.encode(reply + "<eos>")])], 1)

        monkeypatch.setattr(transformers.Gemma3ForCausalLM, "generate", generate)
        [output] = translate(HuggingFace, tmp_path, ["Dog."], pair)
        return prompts[0], output

    return run


@pytest.mark.parametrize(
    ("reply", "output"),
    [
        ("<think>Katze or\nHund?</think>\n\nHund .<turn>", "Hund ."),
        ("Katze or Hund?</think> Hund", "Hund"),
        ("<|channel>thought\nKatze?<channel|>Hund", "Hund"),
        ("<think>Katze or", ONLY_THOUGHT),
    ],
)
def test_reasoning_is_removed_although_its_marks_are_special_tokens(chat, reply, output):
    assert chat(reply)[1] == output


def test_a_tokenizer_that_knows_its_own_marks_is_asked(chat):
    fields = {
        "thinking": {"open": "<hm>", "close": "</hm>", "content": "text"},
        "content": {"close": "<eos>", "content": "text"},
    }
    marks = {"start_anchor": "<turn>", "fields": fields}
    assert (
        chat("Katze?</hm>Hund .", PLAIN_TEMPLATE + "<hm>", response_template=marks)[1] == "Hund ."
    )


@pytest.mark.parametrize(
    ("pair", "codes"),
    [("en-de_AT", "en>de-AT"), ("eng_Latn-de_DE", "en>de"), ("en-zh_TW", "en>zh-Hant")],
)
def test_translategemma_gets_the_text_and_two_of_its_codes(chat, pair, codes):
    assert chat("Hund.", STRUCTURED_TEMPLATE, pair) == (f"text {codes} Dog.<turn>", "Hund.")


def test_translategemma_refuses_a_language_that_it_lacks(chat):
    with pytest.raises(MtsuiteError, match="no code for the language 'tlh'"):
        chat("", STRUCTURED_TEMPLATE, "en-tlh")
