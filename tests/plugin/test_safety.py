"""Ways to a falsely green build or a lost file."""

import json

import pytest

REPORTS = [f"--mt-{kind}=r.{kind}" for kind in ("json", "junit", "markdown", "html")]


def text_of(workspace, kind):
    return (workspace.path / f"r.{kind}").read_text()


def says_green(workspace):
    return [
        json.loads(text_of(workspace, "json"))["green"],
        "<failure" not in text_of(workspace, "junit"),
        "suite: passed" in text_of(workspace, "markdown"),
        '"green": true' in text_of(workspace, "html"),
    ]


@pytest.fixture
def system(workspace):
    workspace.suite(2)
    workspace.write("tests/test_a.py", "def test_a(): pass")
    return workspace.outputs("good good")


@pytest.mark.parametrize(
    "arguments",
    [
        ["tests"],
        ["tests", "-m", "not slow"],
        ["-k", "nothing"],
        ["-k", "nothing", "-n2"],
        ["tests", "--mt-update-baseline"],
        [".", "-m", "not mt"],
    ],
)
def test_a_run_of_no_item_is_red(workspace, system, arguments):
    assert workspace.pytest(system, *arguments, *REPORTS).ret == 1
    assert not any(says_green(workspace))


@pytest.mark.parametrize(
    ("arguments", "partial"),
    [
        ([], False),
        (["-m", "not slow"], False),
        (["-k", "words-0"], True),
        (["--lf"], True),
        (["suites/words.yaml"], True),
        (["--mt-suite=suites/words.yaml"], True),
        (["--ignore=suites/verbs.yaml"], True),
    ],
)
def test_a_partial_run_says_so(workspace, system, arguments, partial):
    workspace.suite(1, "verbs")
    workspace.pytest(workspace.outputs("good bad", verbs="good"))
    result = workspace.pytest(workspace.outputs("good good", verbs="good"), *arguments, *REPORTS)
    assert result.ret == 0
    assert json.loads(text_of(workspace, "json"))["partial"] is partial
    for text in [*(text_of(workspace, kind) for kind in ("junit", "markdown", "html"))]:
        assert ("run is partial" in text) is partial
    assert ("partial run" in result.stdout.str()) is partial


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ([], 1),
        (["-n2"], 1),
        (["--mt-suite=suites"], 1),
        (["-m", "not slow"], 1),
        (["-m", "de_en"], 0),
    ],
)
def test_a_pair_that_the_named_baseline_has_may_not_be_lost(workspace, arguments, status):
    workspace.suite(1)
    workspace.suite(1, "mots", pair="fr-en")
    workspace.pytest(workspace.outputs("good", mots="good"), "--mt-update-baseline")
    workspace.write(
        "mtsuite.toml", "[systems.new]\nbackend='file'\npath='out.jsonl'\npairs='de-en'"
    )
    assert workspace.pytest("--mt-system=new", "--mt-baseline=sys", *arguments).ret == status


def test_a_run_that_leaves_out_a_pair_of_the_baseline_is_partial(workspace):
    workspace.suite(1)
    workspace.suite(1, "mots", pair="fr-en")
    workspace.pytest(workspace.outputs("good", mots="good"), "--mt-update-baseline")
    workspace.write(
        "mtsuite.toml", "[systems.sys]\nbackend='file'\npath='out.jsonl'\npairs='de-en'"
    )
    assert workspace.report("--mt-system=sys", "-m", "de_en")[1]["partial"]


def test_skipping_missing_outputs_skips_no_failure_of_the_system(workspace):
    workspace.suite(2)
    workspace.write(
        "half.py", "def translate(texts): return ['good' if '0' in t else None for t in texts]"
    )
    result, report = workspace.report("--mt-system=python:half:translate", "--mt-missing=skip")
    assert (result.ret, [row["verdict"] for row in report["results"]]) == (1, ["pass", "error"])


@pytest.mark.parametrize(
    ("name", "text", "arguments"),
    [
        ("suites/words.yaml", "oops: [", []),
        ("suites/test_x.py", "import nothing_here", []),
        ("suites/test_x.py", "import nothing_here", ["-n2"]),
        ("conftest.py", "import nothing_here", []),
        ("conftest.py", "def pytest_runtest_call(): raise KeyboardInterrupt", []),
        ("conftest.py", "def pytest_sessionfinish(session): session.exitstatus = 1", []),
        ("mtsuite.toml", "gate = 1", []),
        ("other", "", ["--no-such-option"]),
        ("other", "", ["--mt-gaet=items"]),
        ("other", "", ["no-such-path"]),
        ("other", "", ["--mt-json=second.json"]),
    ],
)
def test_no_report_stays_green_after_an_error(workspace, system, name, text, arguments):
    workspace.pytest(system, *REPORTS)
    assert all(says_green(workspace))
    workspace.write(name, text)
    assert workspace.pytester.runpytest_subprocess(system, *REPORTS, *arguments).ret
    assert not any(says_green(workspace))


def test_listing_the_tests_leaves_the_reports(workspace, system):
    workspace.pytest(system, *REPORTS)
    workspace.pytest(system, *REPORTS, "--collect-only")
    assert all(says_green(workspace))


@pytest.mark.parametrize(
    "arguments",
    [
        ["--mt-fail-under=90", "--mt-fail-under", "0"],
        ["--mt-missing=skip", "--mt-missing=error"],
        ["--mt-json=report", "--mt-html=./report"],
        ["--mt-junit=r.xml", "--junitxml=r.xml"],
    ],
)
def test_nothing_on_the_command_line_is_dropped(workspace, system, arguments):
    assert workspace.pytest(system, *arguments).ret == pytest.ExitCode.USAGE_ERROR


def test_addopts_can_be_overridden(workspace, system):
    workspace.write("pytest.ini", "[pytest]\naddopts = --mt-fail-under=90 --mt-json=a.json")
    assert workspace.report(workspace.outputs("good bad"), "--mt-fail-under=50")[0].ret == 0


@pytest.mark.parametrize("kind", ["json", "junit", "markdown", "html"])
@pytest.mark.parametrize("name", ["tests/test_a.py", "suites/words.yaml", "out.jsonl"])
def test_a_report_replaces_no_other_file(workspace, system, kind, name):
    before = (workspace.path / name).read_bytes()
    cause = "this run reads it" if name == "out.jsonl" else "--mt-force"
    assert cause in workspace.pytest(system, f"--mt-{kind}", name).stderr.str()
    assert (workspace.path / name).read_bytes() == before


def test_what_a_report_may_replace(workspace, system, monkeypatch):
    workspace.write("r.json", "")
    for _ in range(2):
        assert workspace.pytest(system, *REPORTS).ret == 0
    notes = workspace.write("notes.md", "mine\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(notes))
    workspace.pytest(system, f"--mt-markdown={notes}")
    assert notes.read_text().startswith("mine\n## MT test suite: passed")
    monkeypatch.delenv("GITHUB_STEP_SUMMARY")
    workspace.pytest(system, f"--mt-markdown={notes}", "--mt-force")
    assert notes.read_text().startswith("## MT")


def test_a_report_that_the_run_reads_is_kept(workspace, system):
    workspace.pytest(system, *REPORTS)
    assert workspace.pytest("--mt-system=r.json", "--mt-json=r.json").ret == 4
    assert len(json.loads(text_of(workspace, "json"))["results"]) == 2


@pytest.mark.parametrize("setting", ["fail_under = 90", "max_undecided = 10\nfail_under = 0"])
def test_a_threshold_holds_in_each_pair(workspace, setting):
    workspace.suite(9)
    workspace.suite(1, "mots", pair="fr-en")
    workspace.write("mtsuite.toml", setting)
    result, report = workspace.report(workspace.outputs("good " * 9, mots="odd"))
    assert result.ret == 1
    assert report["gates"][-1]["message"].startswith("fr-en: ")


def test_lost_passes_that_no_rule_can_see_need_review(workspace):
    workspace.suite(100, positive=[], negative=[])
    suite = workspace.path / "suites/words.yaml"
    suite.write_text(suite.read_text().replace("    source:", "    accept: good\n    source:"))
    workspace.pytest(workspace.outputs("good " * 100), "--mt-update-baseline")
    _, report = workspace.report(
        workspace.outputs("odd " * 8 + "good " * 92), "--mt-gate=significant"
    )
    gates = {gate["name"]: gate for gate in report["gates"]}
    assert gates["worse"]["message"].startswith("8 losses and 0 gains")
    assert gates["needs-review"]["holds"] is False


def test_no_text_is_a_command_to_a_ci_runner(workspace, mtsuite):
    commands = [
        "##vso[task.complete]",
        "##[error]x",
        "::error::x",
        "##teamcity[x]",
        "::set-env name=a::b",
    ]
    items = [{"id": each, "source": each, "positive": "good"} for each in commands]
    suite = {
        "pair": "de-en",
        "category": commands[0],
        "phenomena": [{"name": commands[2], "items": items}],
    }
    workspace.write("suites/s.yaml", json.dumps(suite))
    shown = workspace.pytest("--mt-system=command:cat", "-vv", "-rA").stdout.str()
    shown += (
        mtsuite("compare", "command:cat", "--by=phenomenon").out
        + mtsuite("lint", "--min-items=9").out
    )
    assert "vso" in shown
    assert not [each for each in commands if each in shown]


def test_vowel_signs_tell_markers_apart(workspace):
    workspace.suite(1, "tense", category="काल")
    workspace.suite(2, "total", category="कुल")
    system = workspace.outputs(tense="good", total="good good")
    workspace.pytest(system, "-m", "काल", "--strict-markers").assert_outcomes(
        passed=1, deselected=2
    )
    assert workspace.pytest(system, "-m", "कुल", "-n2").parseoutcomes()["passed"] == 2


@pytest.mark.parametrize(
    ("tags", "status"),
    [
        ("gender; critical", 1),
        ("Critical!", 1),
        ("critical gender", 4),
        ("critcal", 4),
        ("non-critical, criticism", 0),
    ],
)
def test_a_tag_that_means_critical_counts_or_is_refused(workspace, tags, status):
    workspace.suite(1, tags=tags)
    assert workspace.pytest(workspace.outputs("bad"), "--mt-fail-under=0").ret == status


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pyproject.toml", "[tool.pytest-mtsuite]\nfail_under = 90"),
        ("pyproject.toml", "[tool.mt_suite]\nfail_under = 90"),
        ("mtsuite.toml.txt", "fail_under = 90"),
        (".mtsuite.toml", "fail_under = 90"),
        ("mtsuite.toml", "[systems.a]\nbackend = 'deepl'\n[systems.a.languages]\nfail_under = 90"),
    ],
)
def test_settings_in_the_wrong_place_are_refused(workspace, system, name, text):
    workspace.write(name, text)
    assert f"ERROR: {name}" in workspace.pytest(system).stderr.str()
