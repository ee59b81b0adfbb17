import pytest


def test_own_checks_run_on_each_selected_item(workspace):
    workspace.suite(3)
    workspace.suite(2, "verbs", "Verbs")
    workspace.write(
        "suites/test_own.py",
        "def test_short(mt_item, mt_output, mt_system):\n"
        "    assert (mt_item.category, mt_system) == ('Words', 'sys')\n"
        "    assert len(mt_output) < 5",
    )
    system = workspace.outputs(["good", "very good", None])
    result = workspace.pytest(system, "-m", "words", "-k", "test_short")
    result.assert_outcomes(passed=1, failed=1, errors=1, deselected=7)
    result.stdout.fnmatch_lines(["FAILED suites/test_own.py::test_short[[]de-en:words-1-sys]*"])


HOOKS = """
from dataclasses import dataclass
from pathlib import Path
from pytest_mtsuite import Backend, Judgement, make_item

@dataclass(kw_only=True)
class Repeat(Backend):
    argument = "word"
    word: str
    def translate(self, batch):
        return [self.word for _ in batch.texts]

def read_lines(path):
    shared = {"pair": "de-en", "category": "C", "phenomenon": "P"}
    lines = path.read_text().split()
    return [make_item({"id": line, "source": line, **shared}, path, 1) for line in lines]

def mtsuite_backends(): return {"repeat": Repeat}
def mtsuite_suite_readers(): return {".lines": read_lines}
def mtsuite_judge(item, output):
    return Judgement("pass", "equal") if item.source == output else None
def mtsuite_finished(run): Path("seen").write_text(" ".join(r.verdict for r in run.results))
"""


@pytest.mark.parametrize("module", ["conftest.py", "suites/conftest.py", "mine.py"])
def test_every_hook_works_from_a_conftest_or_a_plugin_module(workspace, module):
    workspace.write(module, HOOKS)
    workspace.write("mtsuite.toml", "plugins = ['mine']" if module == "mine.py" else "")
    workspace.write("suites/a.lines", "eins zwei")
    workspace.pytest("--mt-system=repeat:zwei")
    assert (workspace.path / "seen").read_text() == "undecided pass"


def test_a_plugin_gets_the_signature_that_a_report_has(workspace):
    workspace.suite(2)
    _, report = workspace.report("--mt-system=command:cat")
    workspace.write("conftest.py", "def mtsuite_finished(run): print('signed', run.suite_hash)")
    workspace.pytest("--mt-system=command:cat").stdout.fnmatch_lines(
        [f"*signed {report['suite_hash']}"]
    )
    assert report["suite_hash"] != "unknown"


@pytest.mark.parametrize("body", ["1 / 0", "'pass'", "judgement._replace(verdict='failed')"])
@pytest.mark.parametrize("arguments", [[], ["."], ["suites/words.yaml"]])
def test_a_faulty_judge_gives_errors_whatever_the_arguments(workspace, body, arguments):
    workspace.suite(1)
    workspace.write("suites/deep/conftest.py", f"def mtsuite_judge(judgement): return {body}")
    workspace.pytest(workspace.outputs("good"), *arguments).assert_outcomes(errors=1)


def test_a_judge_that_returns_false_is_not_taken_to_agree(workspace):
    workspace.suite(1)
    workspace.write("conftest.py", "def mtsuite_judge(): return False")
    result = workspace.pytest(workspace.outputs("good"))
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*must return a Judgement or None, not False*"])


def test_a_mistyped_hook_is_refused(workspace):
    workspace.write("conftest.py", "def mtsuite_backend(): return {}")
    workspace.pytest("--mt-system=ed-nmt").stderr.fnmatch_lines(["*mean 'mtsuite_backends'?"])


def mark_first(workspace, mark):
    workspace.write(
        "conftest.py",
        "import pytest\n"
        "def pytest_collection_modifyitems(items):\n"
        f"    items[0].add_marker(pytest.mark.{mark})",
    )


@pytest.mark.parametrize("mark", ["skip", "xfail"])
def test_a_mark_excuses_an_ordinary_item_but_not_a_critical_one(workspace, mark):
    mark_first(workspace, mark)
    workspace.suite(2)
    result, report = workspace.report(workspace.outputs("bad good"))
    assert (result.ret, report["green"]) == (0, True)
    workspace.suite(2, tags="critical")
    result, report = workspace.report(workspace.outputs("bad good"))
    assert (result.ret, report["green"]) == (1, False)


@pytest.mark.parametrize("mark", ["skip", "xfail"])
def test_no_mark_excuses_an_error(workspace, mark):
    mark_first(workspace, mark)
    workspace.suite(2)
    assert workspace.pytest(workspace.outputs([None, "good"])).ret == 1


def test_other_plugins_see_each_phase_and_their_failures_keep_a_traceback(workspace):
    workspace.suite(1)
    workspace.write("conftest.py", "def pytest_runtest_call(item): raise KeyError('theirs')")
    result = workspace.pytest(workspace.outputs("good"))
    assert result.ret == 1
    result.stdout.fnmatch_lines(["*KeyError: 'theirs'"])


def test_an_item_that_is_never_run_makes_the_run_red(workspace):
    workspace.suite(2)
    workspace.write(
        "conftest.py", "def pytest_runtest_protocol(item): return 'words-1' in item.name or None"
    )
    result = workspace.pytest(workspace.outputs("good good"))
    assert result.ret == 1
    result.stdout.fnmatch_lines(["*1 item selected but not run (words-1)"])
