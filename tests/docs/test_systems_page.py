"""The examples in the pages on systems, services and extending, run as they are written."""

import os
import re
import sys
from pathlib import Path

import pytest
from fake_services import KEY, FakeService, Refusal, require
from support import REPOSITORY, need_modules

from pytest_mtsuite.project import Project
from pytest_mtsuite.systems.cleanup import cleaner


def page(name):
    return (REPOSITORY / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def example(name, language, word):
    [block] = [block for block in blocks(name, language) if word in block]
    return block


@pytest.mark.parametrize("name", ["systems", "services"])
def test_every_example_of_settings_is_valid(workspace, name):
    for block in blocks(name, "toml"):
        workspace.write("mtsuite.toml", block)
        project = Project()
        assert len(project.systems(project.settings.systems)) == block.count("backend =")


def test_the_table_of_clean_up_steps():
    need_modules("sacremoses")
    rows = re.findall(r"^\| `(\w+)` \| `(.+)` \| `(.+)` \|$", page("systems"), re.MULTILINE)
    assert len(rows) == 4
    for step, before, after in rows:
        assert cleaner([step], "en")(before) == after


OPTION = "import sys\noption = lambda name: sys.argv[sys.argv.index(name) + 1]\n"
STAND_INS = {
    "tokenizer.perl": "for line in sys.stdin: print(line.strip().replace('.', ' .'))",
    "subword-nmt": "print(sys.stdin.read(), end='')",
    "spm_encode": "print(sys.stdin.read(), end='')",
    "marian-decoder": 'for line in sys.stdin: print("It\'s good.")',
    "moses": "for line in sys.stdin: print('It &apos;s good . ')",
    "nematus/translate.py": "print('loading'); open(option('-o'), 'w').writelines("
    "'It &apos;s go@@ od .\\n' for line in open(option('-i')))",
    "fairseq-interactive": "for n, line in enumerate(sys.stdin): "
    "print(f'S-{n}\\t{line}H-{n}\\t-1\\t▁bad\\nD-{n}\\t-1\\tIt\\'s good.\\nP-{n}\\t-1')",
    "sockeye-translate": "open(option('--output'), 'w').writelines("
    '"▁It \' s ▁go od .\\n" for line in sys.stdin)',
}


@pytest.mark.parametrize("decoder", ["marian", "moses", "nematus", "fairseq", "sockeye"])
def test_a_recipe_gives_ordinary_text(workspace, monkeypatch, decoder):
    title = f"[systems.{decoder}]"
    [recipe] = [each for each in example("systems", "toml", title).split("\n\n") if title in each]
    if "detokenize" in recipe:
        need_modules("sacremoses")
    for name, code in STAND_INS.items():
        workspace.write(name, f"#!{sys.executable} -Xutf8\n{OPTION}{code}").chmod(0o755)
    monkeypatch.setenv("PATH", str(workspace.path), prepend=os.pathsep)
    workspace.write("mtsuite.toml", recipe)
    workspace.suite(3)
    _, report = workspace.report(f"--mt-system={decoder}")
    assert [row["output"] or row["reason"] for row in report["results"]] == ["It's good."] * 3


def test_the_complete_backend(workspace, mtsuite):
    code = example("extending", "python", "WordList")
    assert len([line for line in code.splitlines() if line]) <= 20
    workspace.write("word_list.py", code)
    workspace.write("mtsuite.toml", example("extending", "toml", "word_list"))
    workspace.suite(2)
    for word in ("good", "bad"):
        workspace.write("de-en.tsv", f"Satz\t{word}\n")
        assert "0 of 2" in mtsuite("systems", "glossary").out
        _, report = workspace.report("--mt-system=words:de-en.tsv", "--mt-system=glossary")
        assert {row["output"] for row in report["results"]} == {f"{word} ?", f"{word} UNK"}
        assert "2 of 2" in mtsuite("systems", "glossary").out


def test_the_backend_for_a_web_service(workspace, monkeypatch):
    def in_house(request):
        require(request.headers["Authorization"] == f"Bearer {KEY}", 401)
        return {"translations": ["good"] * len(request.body["texts"])}

    need_modules("requests")
    workspace.write("conftest.py", example("extending", "python", "InHouse"))
    workspace.suite(2)
    monkeypatch.setenv("IN_HOUSE_KEY", KEY)
    with FakeService(in_house) as server:
        server.refuse(Refusal(503), lambda number: number == 1)
        workspace.write("mtsuite.toml", f"[systems.own]\nbackend='in-house'\nurl='{server.url}'")
        workspace.pytester.runpytest_subprocess("--mt-system=own").assert_outcomes(passed=2)


def test_the_plugin_with_the_other_hooks(workspace):
    workspace.write("conftest.py", example("extending", "python", "read_lines"))
    workspace.write("suites/nouns.lines", "Hund = dog\nArm = Arm\n")
    result = workspace.pytest("--mt-system=command:sed s/Hund/dog/")
    result.assert_outcomes(passed=1, failed=1)
    assert Path("failed.txt").read_text() == "nouns-2"
