import pytest


@pytest.fixture
def system(workspace):
    workspace.suite(3)
    workspace.suite(2, "verbs", "Verb valency", "Case government", tags=["Hard one"])
    return workspace.outputs("good bad other", verbs="good good")


def ran(workspace, *arguments):
    return [row["id"] for row in workspace.report(*arguments)[1]["results"]]


def test_each_item_is_a_test_with_its_own_outcome(workspace, system):
    result = workspace.pytest(system, "-v")
    assert result.ret == 1
    assert result.parseoutcomes() == {"passed": 3, "failed": 1, "undecided": 1}
    result.stdout.fnmatch_lines(["suites/words.yaml::words-2[[]sys] UNDECIDED*"])


def test_undecided_alone_is_red(workspace, system):
    result = workspace.pytest(system, "-k", "words-2")
    assert result.ret == 1
    result.stdout.fnmatch_lines(["suites/words.yaml U *"])


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [
        (["-m", "verb_valency"], ["verbs-0", "verbs-1"]),
        (["-m", "case_government and de_en and hard_one and mt"], ["verbs-0", "verbs-1"]),
        (["-k", "words-1"], ["words-1"]),
        (["suites/verbs.yaml"], ["verbs-0", "verbs-1"]),
        (["suites/words.yaml::words-1[sys]", "suites/verbs.yaml::verbs-0"], ["verbs-0", "words-1"]),
        (["suites", "--deselect", "suites/words.yaml"], ["verbs-0", "verbs-1"]),
        ([".", "-m", "not words"], ["verbs-0", "verbs-1"]),
        (["--mt-suite", "suites/verbs.yaml"], ["verbs-0", "verbs-1"]),
        (["--ignore=suites/words.yaml"], ["verbs-0", "verbs-1"]),
        (["--ignore-glob=*/w*.yaml"], ["verbs-0", "verbs-1"]),
        (["-k", "suites/verbs"], ["verbs-0", "verbs-1"]),
        (["-x"], ["verbs-0", "verbs-1", "words-0", "words-1"]),
    ],
)
def test_selection(workspace, system, arguments, ids):
    assert ran(workspace, system, "--strict-markers", *arguments) == ids


def test_last_failed_reruns_only_the_failures(workspace, system):
    workspace.pytest(system)
    assert ran(workspace, system, "--lf") == ["words-1", "words-2"]


def test_only_selected_items_are_translated_and_none_without_a_run(workspace, system):
    tee = "--mt-system=command:tee -a calls"
    workspace.write("suites/test_own.py", "def test_own(mt_output): pass")
    for option in ("--collect-only", "--setup-plan", "--setup-only"):
        assert workspace.pytest(tee, option).ret == 0
    assert not (workspace.path / "calls").exists()
    workspace.pytest(tee, "-m", "verb_valency")
    assert (workspace.path / "calls").read_text() == "Satz verbs-0.\nSatz verbs-1.\n"


def test_plain_text_is_aligned_with_the_export_and_not_the_selection(workspace, system, mtsuite):
    workspace.write("hyp.de-en.txt", mtsuite("export").out.replace("Satz", "Of"))
    for selection in (["suites/words.yaml"], ["-m", "words"]):
        _, report = workspace.report("--mt-system=file:hyp.{pair}.txt", *selection)
        assert [row["output"] for row in report["results"]] == [f"Of words-{n}." for n in range(3)]


def test_suites_replace_testpaths_but_can_share_a_run(workspace, system):
    workspace.write("pytest.ini", "[pytest]\ntestpaths = tests")
    workspace.write("tests/test_plain.py", "def test_plain(): pass")
    workspace.write("tests/fixture.yaml", "not: a suite")
    assert workspace.pytest().parseoutcomes() == {"passed": 1}
    assert workspace.pytest(system).parseoutcomes()["passed"] == 3
    assert workspace.pytest(system, "tests", "suites").parseoutcomes()["passed"] == 4


def test_other_pairs_are_deselected_and_counted(workspace, system):
    workspace.suite(4, "back", pair="en-de")
    workspace.write(
        "mtsuite.toml", "[systems.a]\nbackend='file'\npath='out.jsonl'\npairs=['de-en']"
    )
    result = workspace.pytest("--mt-system=a*")
    assert result.parseoutcomes()["deselected"] == 4
    result.stdout.fnmatch_lines(["*4 items of en-de deselected"])


def test_bundled_suites_have_ids_that_work_as_arguments(workspace):
    cat = "--mt-system=command:cat"
    lines = workspace.pytest(cat, "--collect-only", "-q", "-m", "verb_valency").outlines
    ids = [line for line in lines if "::" in line]
    assert len(ids) == len(set(ids)) > 100
    assert (one := "mtsuite:de-en/verb_valency.yaml::case-001[command]") in ids
    assert ran(workspace, cat, one) == ["case-001"]


def test_a_suite_outside_the_project_keeps_its_settings_and_baseline(workspace, monkeypatch):
    workspace.suite(1)
    workspace.write("project/mtsuite.toml", "[systems.a]\nbackend='command'\ncommand='cat'")
    monkeypatch.chdir("project")
    suite = "../suites/words.yaml"
    assert workspace.pytest("--mt-system=a", f"--mt-suite={suite}", "--mt-update-baseline").ret == 0
    assert workspace.pytest("--mt-system=a", "--mt-suite", suite).parseoutcomes() == {"xfailed": 1}


@pytest.mark.parametrize(
    ("category", "marker"),
    [
        ("Skip", "mt_skip"),
        ("Timeout", "mt_timeout"),
        ("Not", "mt_not"),
        ("3rd person", "3rd_person"),
        ("Вид глагола", "вид_глагола"),
    ],
)
def test_any_category_gives_a_harmless_marker(workspace, category, marker):
    workspace.suite(1, category=category)
    result = workspace.pytest(workspace.outputs("good"), "--strict-markers", "-m", marker)
    assert result.parseoutcomes() == {"passed": 1}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--mt-system=ed-mnt"], "did you mean 'ed-nmt'"),
        (["--mt-system=fiel:out.jsonl"], "did you mean 'file'"),
        (["--mt-system=out.json"], "out.json: no such file or system"),
        (["--mt-system=file:nowhere.txt"], "nowhere.txt: cannot be read"),
        (["--mt-sytem=ed-nmt"], "did you mean '--mt-system'"),
        (["--mt-offline"], "--mt-offline needs --mt-system"),
        (["--mt-system=command:cat", "-m", "words or verb_valancy"], "mean 'verb_valency'"),
        (["--mt-system=command:cat", "--mt-missing=skp"], "did you mean 'skip'"),
        (["--mt-system=command:cat", "--mt-fail-under=lots"], "must be a percentage"),
        (["--mt-system=command:cat", "suites/words.yaml::word-1"], "did you mean 'words-1'"),
        (["--mt-system=a=command:cat", "--mt-system=a=command:tac"], "two systems are named"),
    ],
)
def test_a_typing_mistake_gets_one_line(workspace, system, arguments, message):
    result = workspace.pytest(*arguments)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    (line,) = filter(None, result.errlines)
    assert message in line


def test_a_mistyped_setting_of_a_system_gets_its_line(workspace, system):
    workspace.write("mtsuite.toml", "[systems.a]\nbackend='command'\ncommand='cat'\nwach=['x']")
    result = workspace.pytest("--mt-system=a")
    result.stderr.fnmatch_lines(["*mtsuite.toml:4: unknown setting 'wach'; did you mean 'watch'?"])


def test_unused_the_plugin_does_and_imports_nothing(workspace):
    workspace.write(
        "test_plain.py",
        "import sys\n"
        "def test_plain():\n"
        "    ours = {name for name in sys.modules if name.startswith('pytest_mtsuite.')}\n"
        "    assert {name[15:] for name in ours} == {'plugin', 'config', 'config.options'}\n"
        "def test_own(mt_output): pass",
    )
    result = workspace.pytester.runpytest_subprocess("-W", "error")
    assert result.parseoutcomes() == {"passed": 1, "skipped": 1}
    assert not (workspace.path / "mt-data").exists()
