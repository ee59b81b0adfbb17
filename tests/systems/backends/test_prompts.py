import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_mtsuite import MtsuiteError
from pytest_mtsuite.project import Project
from pytest_mtsuite.systems import Batch
from pytest_mtsuite.systems.backends.prompts import fill_in_prompt
from pytest_mtsuite.systems.fingerprint import identify


@pytest.fixture(params=["openai", "huggingface"])
def identity(request, workspace):
    def of(settings):
        pinned = "version = 1" if request.param == "openai" else f"revision = '{'0' * 40}'"
        table = f"[systems.chat]\nbackend = '{request.param}'\nmodel = 'some/model'\n{pinned}\n"
        workspace.write("mtsuite.toml", table + settings)
        return identify(Project().systems(["chat"])[0], "en-de").fingerprint

    return of


@given(st.lists(st.sampled_from(["{text}", "{{target}}", "{other}", "\\1", "{", "a"])).map("".join))
def test_a_source_reaches_the_prompt_unchanged(text):
    batch = Batch([text], [text], "en-de", "en", "de")
    filled = fill_in_prompt('{target} {{other}} {{{n}}} {0} {"a": {text}}|{context}', batch, 0)
    assert filled == f'German {{other}} {{{{n}}}} {{0}} {{"a": {text}}}|{text}'


@pytest.mark.parametrize(
    ("saved", "same"),
    [
        ("Für dich:\n{text}", True),
        ("\ufeffFür dich:\r\n{text}\r\n\r\n", True),
        ("Fu\u0308r dich:\r{text}\r", True),
        ("Für Sie:\n{text}", False),
    ],
)
def test_a_file_counts_by_its_words(identity, workspace, saved, same):
    (workspace.path / "prompt.txt").write_bytes(saved.encode())
    inline = identity('prompt = "Für dich:\\n{text}"')
    assert (identity("prompt_file = 'prompt.txt'") == inline) is same


@pytest.mark.parametrize(
    ("settings", "saved", "message"),
    [
        ("prompt = '{text} {tagret}'", "", r"toml:5: .*'tagret'; did you mean 'target'\?"),
        ("prompt = '{{text}}'", "", "toml:5: .*must hold {text}"),
        ("prompt_file = 'p.txt'", "{text}\nKeep {name}.", "p.txt:2: .*{{name}} sends {name}"),
        ("prompt_file = 'p.txt'", "Translate.", "p.txt: prompt must hold {text}"),
        ("prompt_file = 'p.txt'", "\n", "p.txt: the file is empty"),
        ("prompt_file = 'q.txt'", "", "q.txt: cannot be read"),
        ("prompt_file = 'p.txt'\nprompt = '{text}'", "{text}", "toml:5: .*not both"),
    ],
)
def test_mistakes(identity, workspace, settings, saved, message):
    workspace.write("p.txt", saved)
    with pytest.raises(MtsuiteError, match=message):
        identity(settings)
