"""A first plugin, with a newcomer's mistakes."""

import json

import pytest

SERVICE = """
from dataclasses import dataclass, field
from pytest_mtsuite import Service

@dataclass(kw_only=True)
class Mine(Service):
    retries: int = field(default=0)
    def connect(self): return {"word": "good"}
    def request(self, client, batch): return [client["word"] for _ in batch.texts]

def mtsuite_backends(): return {"mine": Mine}
"""
SYSTEM = "[systems.sys]\nbackend = 'mine'\nversion = '1'\n"
PLUGIN = "plugins = ['mine']\n"


@pytest.fixture(autouse=True)
def no_stale_bytecode(monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)


@pytest.mark.parametrize("module", ["mine.py", "conftest.py"])
def test_editing_a_backend_renews_its_cache(workspace, module):
    workspace.suite(1)
    workspace.write("suites/conftest.py", "")
    workspace.write("mtsuite.toml", PLUGIN * (module == "mine.py") + SYSTEM)
    workspace.write(module, SERVICE)
    workspace.pytest("--mt-system=sys").assert_outcomes(passed=1)
    workspace.pytest("--mt-system=sys", "--mt-offline").assert_outcomes(passed=1)
    workspace.write(module, SERVICE.replace("good", "bad"))
    workspace.pytest("--mt-system=sys").assert_outcomes(failed=1)


def test_a_service_that_returns_a_dict_is_an_error(workspace):
    workspace.suite(1)
    workspace.write("mtsuite.toml", PLUGIN + SYSTEM)
    as_dict = SERVICE.replace('[client["word"] for _ in batch.texts]', '{"good": "bad"}')
    workspace.write("mine.py", as_dict)
    result = workspace.pytest("--mt-system=sys")
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*a list of texts, not dict*"])


def test_a_backends_module_can_be_left_unwatched(workspace):
    workspace.suite(1)
    workspace.write("mtsuite.toml", PLUGIN + SYSTEM + "watch = ['!mine.py']")
    for word in ("good", "bad"):
        workspace.write("mine.py", SERVICE.replace("good", word))
        workspace.pytest("--mt-system=sys").assert_outcomes(passed=1)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("@dataclass(kw_only=True)", "", "Mine.retries needs a type annotation, and @dataclass"),
        (": int = field(default=0)", " = 0", "Mine.retries needs a type annotation"),
        (": Mine}", ": len}", "must be a subclass of Backend"),
    ],
)
def test_a_backend_whose_settings_would_be_lost_is_refused(workspace, right, wrong, message):
    workspace.suite(1)
    workspace.write("mtsuite.toml", PLUGIN + SYSTEM)
    workspace.write("mine.py", SERVICE.replace(right, wrong))
    assert message in workspace.pytest("--mt-system=sys").stderr.str()


@pytest.fixture
def check(workspace, mtsuite):
    def run(code, settings=PLUGIN, module="mine.py"):
        workspace.write(module, code)
        workspace.write("mtsuite.toml", settings)
        workspace.write("src.txt", "Where is the station?")
        workspace.write("hyp.txt", "Où est la gare?")
        return mtsuite("check", "hyp.txt", "--sources=src.txt", "--pair=en-fr", "--json=-")

    return run


def offering(result, name="spacing"):
    return f"def mtsuite_checks(): return {{{name!r}: lambda translation: {result}}}"


@pytest.mark.parametrize("result", ["'no space', (14, 15)", "[('no space', (14, 15))]"])
def test_a_check_may_return_its_one_remark(check, result):
    [line] = json.loads(check(offering(f"({result})")).out)["results"]
    assert line["findings"] == [{"check": "spacing", "reason": "no space", "spans": [[14, 15]]}]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["import absent\n" + offering("'x'"), "", "conftest.py"], 'set plugins = ["my_plugin"]'),
        ([offering("'x'"), SYSTEM + PLUGIN], "mtsuite.toml:4: plugins is a setting of the project"),
        ([offering("'x'"), "plugins = ['mine.py']"], "write 'mine' for 'mine.py'"),
        ([offering("'x'", "French-spacing")], "try 'french_spacing'"),
        ([offering("[('x', 1, 2)]")], 'yield "reason" or "reason", (start, end)'),
        (["def spacing(translation): yield 'x'"], "the plugin 'mine' has no hook"),
        (["def mtsuite_checks(): {'spacing': len}"], "mtsuite_checks() must return a dict"),
        (["def mtsuite_checks(): return [len]"], "mtsuite_checks() must return a dict"),
    ],
)
def test_a_check_that_would_not_run_is_refused(check, arguments, message):
    result = check(*arguments)
    assert result.status == 2
    assert message in result.err
