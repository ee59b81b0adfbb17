"""What is part of the identity of a command or a function, and what is not."""

import glob
import importlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import need_program, run_systems

from pytest_mtsuite.project import Project
from pytest_mtsuite.systems.changes import changed, outline
from pytest_mtsuite.systems.command_words import named_by
from pytest_mtsuite.systems.fingerprint import identify
from pytest_mtsuite.systems.watching import _glob


def configure(workspace, command, folder=".", **settings):
    table = {"backend": "command", "command": command, "version": "1"} | settings
    lines = [f"{key} = {json.dumps(value)}\n" for key, value in table.items() if value]
    workspace.write(f"{folder}/mtsuite.toml", "".join(["[systems.sys]\n", *lines]))


def fingerprint(folder="."):
    project = Project(Path(folder).resolve())
    system = project.registry.configured("sys")
    return identify(system, "de-en", project.settings.data_folder).fingerprint


def run(**options):
    project, notes = Project(), []
    done = run_systems(project, project.systems(["sys"]), notify=notes.append, **options)
    return done.results, "\n".join(notes)


def git(*arguments):
    who = ["-c", "user.name=A", "-c", "user.email=a@example.org"]
    return subprocess.run([need_program("git"), *who, *arguments], capture_output=True).returncode


def counts(workspace, name, folder="."):
    path = workspace.write(name, "#!/bin/sh\none\n")
    before = fingerprint(folder)
    path.write_text("#!/bin/sh\ntwo\n")
    return fingerprint(folder) != before


def test_with_version_alone_an_edited_script_is_red_and_the_miss_names_it(workspace):
    workspace.suite(1)
    configure(workspace, "sh run.sh")
    workspace.write("run.sh", 'DIR=tools; sh "$DIR/post.sh"')
    workspace.write("tools/post.sh", "sed s/.*/good/")
    result = workspace.pytest("--mt-system=sys")
    assert result.ret == 0
    result.stdout.fnmatch_lines(["mt system sys: *; 2 files watched*"])
    assert "1 output from the cache" in run()[1]
    workspace.write("tools/post.sh", "sed s/.*/bad/")
    assert "tools/post.sh changed" in run(offline=True)[0][0].reason
    (result,), notes = run()
    assert result.verdict == "fail"
    assert "tools/post.sh changed" in notes
    assert 'watch = ["!tools/**"]' in notes
    configure(workspace, "sh run.sh", watch=["!tools/**"])
    assert not counts(workspace, "tools/post.sh")


@pytest.mark.parametrize("in_git", [False, True])
def test_all_code_counts_but_no_test_or_environment(workspace, in_git):
    configure(workspace, "make -s translate")
    workspace.write(".gitignore", "build/\n")
    workspace.write("env/pyvenv.cfg", "")
    assert not in_git or git("init") == 0
    code = ["Makefile", "lib/helper.py", "bin/run", "a/b/post.sed", "src/own/terms.json"]
    others = ["tests/a.py", "test_a.py", "conftest.py", ".tox/a.py", "env/a.py", "README.md"]
    others += ["report.json", "mt-data/a.py", "node_modules/a/a.js"]
    counted = [name for name in [*code, *others, "build/a.py"] if counts(workspace, name)]
    assert counted == code + ["build/a.py"] * (not in_git)


def test_code_counts_in_a_nested_repository_and_where_git_tracks_it_though_ignored(workspace):
    configure(workspace, "make")
    workspace.write(".gitignore", "lib/\n")
    workspace.write("lib/helper.py", "")
    assert git("init") == git("init", "decoder") == git("add", "-f", "lib") == 0
    assert counts(workspace, "lib/helper.py")
    assert counts(workspace, "decoder/decode.py")


@pytest.mark.parametrize(
    ("command", "name", "expected"),
    [
        ("decode --config=conf/{pair}.yml", "in/conf/de-en.yml", True),
        ("decode -m 'my models/a'", "in/my models/a/weights", True),
        ("decode models/*.npz", "in/models/1.npz", True),
        ("decode < prompt.txt", "in/prompt.txt", True),
        ("sh -c 'decode rules.txt'", "in/rules.txt", True),
        ("cd conf && decode rules.txt", "in/conf/rules.txt", True),
        ("decode $MODEL", "in/checkpoint", True),
        ("decode ${UNSET:-${ALSO_UNSET:-$MODEL}}", "in/checkpoint", True),
        ("decode --output_dir trained", "in/trained/weights", True),
        ("PYTHONPATH=../lib python -m decode", "lib/helper.py", True),
        ("cd ../other && make", "other/Makefile", True),
        ("sh ../run.sh", "helper.sh", True),
        ("sh tests/run.sh", "in/tests/helper.sh", True),
        ("decode 2>> errors.txt", "in/errors.txt", False),
        ("tee sent.txt | decode", "in/sent.txt", False),
        ("decode models", "in/models/train.log", False),
    ],
)
def test_what_a_command_names_counts(workspace, monkeypatch, command, name, expected):
    monkeypatch.setenv("HOME", str(workspace.path.parent / "home"))
    monkeypatch.setenv("MODEL", "checkpoint")
    configure(workspace, command, "in")
    workspace.write("run.sh", "")
    workspace.write("in/tests/run.sh", "")
    assert counts(workspace, name, "in") is expected


def test_a_link_that_is_turned_to_another_model_counts(workspace):
    configure(workspace, "decode current")
    seen = set()
    for name in "ab":
        Path("current").unlink(missing_ok=True)
        Path("current").symlink_to(workspace.write(f"store/{name}/weights", name).parent)
        seen.add(fingerprint())
    assert len(seen) == 2


@pytest.mark.parametrize(
    ("words", "variable", "expected"),
    [
        ("--beam $BEAM", "BEAM", True),
        ("--beam ${BEAM:-4}", "BEAM", True),
        ("--beam ${UNSET:-$BEAM}", "BEAM", True),
        ("--beam $((2 * BEAM))", "BEAM", True),
        ("--beam %BEAM%", "BEAM", True),
        ("--max-tokens $MAX_TOKENS", "MAX_TOKENS", True),
        ("--style $AUTHOR", "AUTHOR", True),
        ("$HOME/decode", "HOME", False),
        ("$MT_API_KEY", "MT_API_KEY", False),
        ("--token $MINE", "MINE", False),
        ('-H "Authorization: Bearer $MINE"', "MINE", False),
        ("--beam 4", "BEAM", False),
    ],
)
def test_variables_count_but_no_secret(workspace, monkeypatch, words, variable, expected):
    configure(workspace, f"decode {words}")
    seen = set()
    for value in ("/one", "/two"):
        monkeypatch.setenv(variable, value)
        seen.add(fingerprint())
    assert (len(seen) == 2) is expected


def test_the_whole_package_of_a_function_counts_wherever_it_lies(workspace, monkeypatch):
    configure(workspace, "", "in", backend="python", function="far_off.mt:translate")
    workspace.write("elsewhere/far_off/__init__.py", "raise ImportError")
    monkeypatch.syspath_prepend(workspace.path / "elsewhere")
    assert counts(workspace, "elsewhere/far_off/data/prompt.j2", "in")
    assert counts(workspace, "in/helper.py", "in")


def test_another_checkout_with_other_line_ends_has_the_same_fingerprint(workspace):
    configure(workspace, "sh run.sh conf", "one", watch=["words.txt"])
    names = ["run.sh", "words.txt", "conf/a.yml", "a/b.py", "a-b.py", "a0.py"]
    for name in names:
        workspace.write(f"one/{name}", "x" * (2**16 - 1) + "\nb\n")
    shutil.copytree("one", "deep/two")
    for path in (Path("deep/two", name) for name in names):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert fingerprint("one") == fingerprint("deep/two")


def test_outputs_of_a_checkpoint_that_is_replaced_during_the_run_are_not_stored(workspace):
    workspace.suite(1)
    workspace.write("run.sh", "test -e next && mv next model; sed -f model")
    configure(workspace, "sh run.sh", watch="model")
    workspace.write("model", "s/.*/bad/")
    workspace.write("next", "s/.*/good/")
    assert "during the run model changed" in run()[1]
    workspace.write("model", "s/.*/bad/")
    assert run()[0][0].verdict == "fail"


@pytest.mark.parametrize("pattern", ["models", "models/**", "**/*.bin"])
def test_a_loop_of_links_ends(workspace, pattern):
    configure(workspace, "decode", watch=pattern)
    workspace.write("models/w.bin", "")
    for name, target in {"latest": ".", "best": ".", "up": "..", "self": "self"}.items():
        Path("models", name).symlink_to(target)
    assert counts(workspace, "models/w.bin")


@pytest.mark.parametrize("pattern", ["**", "a/**", "**/*.bin", "a/**/c/*", "*/**/", "a/*"])
def test_globs_match_what_the_standard_library_matches(workspace, pattern):
    for name in ("x.bin", "a/y.bin", "a/.z.bin", "a/b/c/z.txt", "a/c/w.bin", ".d/v.bin"):
        workspace.write(name, "")
    expected = glob.glob(pattern, recursive=True)  # noqa: PTH207
    assert sorted(_glob(pattern, workspace.path)) == sorted(expected)


def test_a_large_folder_is_named_as_a_whole():
    digests = {f"lib/{n}.py": "1" for n in range(1000)} | {"run.sh": "1"}
    assert len(outline(digests)) == 2
    assert changed(outline(digests), digests | {"lib/7.py": "2"}) == ["lib/**"]


@pytest.mark.parametrize("attributes", [True, False])
def test_the_caches_of_two_branches_merge(workspace, attributes):
    def commit(name):
        workspace.suite(1, name)
        run()
        if not attributes:
            Path("mt-data/outputs/.gitattributes").unlink()
        assert git("add", "-A") == git("commit", "-m", name) == 0

    configure(workspace, "cat")
    git("init", "-b", "main")
    commit("first")
    for name in ("one", "two"):
        git("checkout", "-b", name, "main")
        commit(name)
    assert (git("merge", "one") == 0) is attributes
    outputs = {result.output for result in run(offline=True)[0]}
    assert outputs == {"Satz first-0.", "Satz one-0.", "Satz two-0."}


def test_an_output_on_which_two_branches_differ_is_translated_again(workspace):
    workspace.suite(2)
    configure(workspace, "cat")
    run()
    (path,) = Path("mt-data/outputs").glob("*.jsonl")
    header, first, second = path.read_text().splitlines()
    other = json.dumps(json.loads(first) | {"output": "good"})
    path.write_text("\n".join([header, first, second, header, other, ""]))
    results, notes = run()
    assert "1 output from the cache, 1 to translate" in notes
    assert results[0].output == "Satz words-0."


def test_outputs_of_a_module_that_was_edited_after_its_import_are_not_stored(workspace):
    workspace.suite(1)
    configure(workspace, "", backend="python", function="edited_later:translate")
    for word in ("good", "bad"):
        workspace.write("edited_later.py", f"def translate(texts): return ['{word}']")
        notes = run()[1]
    assert "still held edited_later.py" in notes
    assert workspace.pytester.runpytest_subprocess("--mt-system=sys").ret == 1
    importlib.reload(sys.modules["edited_later"])
    results, notes = run(refresh=True)
    assert (results[0].output, "still held" in notes) == ("bad", False)


def test_nor_are_those_of_a_plugin_s_backend(workspace):
    workspace.suite(1)
    workspace.write("mtsuite.toml", "plugins = ['held']\n[systems.sys]\nbackend='own'\nversion=1")
    code = (
        "from pytest_mtsuite import Backend\ndef mtsuite_backends(): return {'own': Own}\n"
        "class Own(Backend):\n    def translate(self, batch): return ['%s']"
    )
    workspace.write("held.py", code % "good")
    run(offline=True)
    workspace.write("held.py", code % "bad")
    assert "still held held.py" in run()[1]
    assert not list(Path("mt-data").rglob("*.jsonl"))


@pytest.mark.parametrize("folder", ["", "site-packages/vendor/"])
def test_the_code_that_a_plugin_s_backend_may_import_counts(workspace, folder):
    workspace.suite(1)
    module = "vendor.own" if folder else "own_backend"
    table = "[systems.sys]\nbackend='own'\nversion=1\nwatch=['!checks.py']"
    workspace.write("mtsuite.toml", f"plugins = ['{module}']\n{table}")
    workspace.write(
        f"{folder}{module.split('.')[-1]}.py",
        "from pytest_mtsuite import Backend\ndef mtsuite_backends(): return {'own': Own}\n"
        "class Own(Backend):\n    def translate(self, batch): return ['good']",
    )
    workspace.write("site-packages/vendor/__init__.py", "")
    workspace.pytester.syspathinsert("site-packages")
    run()
    workspace.write("checks.py", "")
    assert "1 output from the cache" in run()[1]
    workspace.write(f"{folder}prompts.py", "PROMPT = 'new'")
    assert "1 to translate" in run()[1]


def test_a_default_that_a_plugin_s_backend_reads_from_outside_counts(workspace, monkeypatch):
    workspace.write("mtsuite.toml", "plugins = ['styled']\n[systems.sys]\nbackend='own'\nversion=1")
    workspace.write(
        "styled.py",
        "import os\nfrom dataclasses import dataclass, field\nfrom pytest_mtsuite import Backend\n"
        "def mtsuite_backends(): return {'own': Own}\n@dataclass(kw_only=True)\n"
        "class Own(Backend):\n    style: str = field(default_factory=lambda: os.getenv('STYLE'))",
    )
    before = fingerprint()
    assert fingerprint() == before
    monkeypatch.setenv("STYLE", "plain")
    assert fingerprint() != before


def test_a_model_in_shared_memory_counts_but_no_device():
    named = named_by("decode /dev/shm/model /dev/stdin", Path("/project"))
    assert named.paths == [Path("/project/decode"), Path("/dev/shm/model")]


@pytest.mark.parametrize(
    ("pattern", "counted"),
    [("[ab].sh", "c"), ("[!a].sh", "a"), ("[z-a].sh", "abc"), ("[!]", "abc")],
)
def test_an_exclusion_may_hold_a_set_of_characters(workspace, pattern, counted):
    configure(workspace, "decode", watch=[f"!{pattern}"])
    assert "".join(name for name in "abc" if counts(workspace, f"{name}.sh")) == counted
