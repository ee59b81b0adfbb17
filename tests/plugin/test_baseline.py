import json
import subprocess

import pytest

BASELINE = "mt-data/baselines/sys.jsonl"
UPDATE = "--mt-update-baseline"


@pytest.fixture
def accepted(workspace):
    workspace.suite(4)
    result = workspace.pytest(workspace.outputs("good good bad other"), UPDATE)
    assert result.ret == 0
    result.stdout.fnmatch_lines([f"Baseline {BASELINE}: 4 added"])
    return workspace


def stored(workspace):
    rows = map(json.loads, (workspace.path / BASELINE).read_text().splitlines()[1:])
    return {row["id"]: row["output"] for row in rows}


def outcomes(workspace, *arguments):
    result, report = workspace.report(*arguments)
    assert report["green"] == (result.ret == 0)
    return result.ret, [row["outcome"] for row in report["results"]]


def test_known_failures_are_excused_and_fixes_are_listed(accepted):
    assert outcomes(accepted, accepted.outputs("good good other bad")) == (
        0,
        ["passed", "passed", "excused", "excused"],
    )
    result = accepted.pytest(accepted.outputs("good good good other"))
    assert result.ret == 0
    result.stdout.fnmatch_lines(["sys: 0 regressions, 1 fixed", "  de-en words-2  good", "*+25.0"])


@pytest.mark.parametrize("output", ["bad", "other"])
def test_a_regression_is_red_and_shows_the_difference(accepted, output):
    result = accepted.pytest(accepted.outputs(f"good {output} good good"))
    assert result.ret == 1
    result.stdout.fnmatch_lines(["*(regression)*", "*before [[]-good-]", f"*now {{+{output}+}}"])


def test_a_new_item_or_a_changed_source_must_pass(accepted):
    text = accepted.suite(6).read_text()
    accepted.write("suites/words.yaml", text.replace("Satz words-2.", "Neu."))
    assert outcomes(accepted, accepted.outputs("good good bad other good other")) == (
        1,
        ["passed", "passed", "failed", "excused", "passed", "failed"],
    )


@pytest.mark.parametrize("gate", ["items", "significant"])
@pytest.mark.parametrize("outputs", ["good good bad other", "bad bad bad other"])
def test_a_pass_lost_to_a_broken_rule_is_red(accepted, gate, outputs):
    accepted.suite(4, positive="broken")
    result = accepted.pytest(accepted.outputs(outputs), f"--mt-gate={gate}")
    assert result.ret == 1
    result.stdout.fnmatch_lines(["Moved by a changed rule or label (2):", "*pass -> undecided*"])


def test_an_output_that_passes_by_todays_rules_can_regress(accepted):
    accepted.suite(4, positive="good|other")
    assert outcomes(accepted, accepted.outputs("good good bad bad"))[1][3] == "failed"


def test_a_lost_item_is_red_on_a_whole_run_until_accepted(accepted):
    accepted.suite(3)
    system = accepted.outputs("good good bad")
    for arguments in ([], ["--lf"], ["suites"], ["-m", "not slow"]):
        result = accepted.pytest(system, *arguments)
        assert result.ret == 1
        result.stdout.fnmatch_lines(["gone[[]sys] FAILS"])
    assert accepted.pytest(system, "-k", "words-0").ret == 0
    accepted.pytest(system, UPDATE).stdout.fnmatch_lines(["*1 removed, 3 unchanged"])
    assert accepted.pytest(system).ret == 0


@pytest.mark.parametrize("selection", ["-mde_en", "suites/words.yaml"])
def test_a_run_of_one_whole_pair_notices_its_lost_items(workspace, selection):
    for size in (3, 2):
        workspace.suite(size)
        workspace.suite(size, "back", pair="en-de")
        system = workspace.outputs("good good good", back="good good good")
        workspace.pytest(system, *[UPDATE] * (size == 3))
    workspace.pytest(system, selection).stdout.fnmatch_lines(["*1 item*(de-en words-2)*"])
    assert workspace.pytest(system, selection, "--mt-suite=suites/words.yaml").ret == 0
    workspace.pytest(system, selection, UPDATE)
    assert sorted(stored(workspace)) == ["back-0", "back-1", "back-2", "words-0", "words-1"]


@pytest.mark.parametrize("options", [[], ["-n1"]])
def test_no_report_is_green_when_a_check_of_ones_own_fails(accepted, options):
    accepted.write("suites/test_own.py", "def test_own(mt_output): assert mt_output != 'bad'")
    result, report = accepted.report(accepted.outputs("good good bad other"), *options)
    assert (result.ret, report["green"]) == (1, False)
    assert "test_own[de-en:words-2-sys]" in report["gates"][0]["message"]


@pytest.mark.parametrize("path", [BASELINE, "out.jsonl", "suites/words.yaml"])
def test_a_report_overwrites_no_input(accepted, path):
    before = (accepted.path / path).read_bytes()
    result = accepted.pytest("--mt-system=new=file:out.jsonl", f"--mt-json={path}")
    assert (result.ret, (accepted.path / path).read_bytes()) == (4, before)


def test_the_phenomenon_that_lost_most_is_shown_first(workspace):
    workspace.suite(60, "flips")
    workspace.suite(8, phenomenon="Passive")
    workspace.pytest(workspace.outputs("good " * 8, flips="good bad " * 30), UPDATE)
    system = workspace.outputs("bad " * 8, flips="bad good " * 30)
    result = workspace.pytest(system, "--mt-gate=significant", "--mt-markdown=r.md", "-ra")
    assert (result.ret, "XFAIL" in result.stdout.str()) == (1, False)
    for text in (result.stdout.str(), (workspace.path / "r.md").read_text()):
        assert text.index("words-7") < text.index("flips-0")
    assert "XFAIL" in workspace.pytest(system, "--mt-gate=significant", "-rx").stdout.str()


def test_accepting_says_that_a_critical_item_stays_red(workspace):
    workspace.suite(1, tags="critical")
    assert (
        "1 critical item still red"
        in workspace.pytest(workspace.outputs("bad"), UPDATE).stdout.str()
    )


def test_a_bundled_test_asks_for_a_system(workspace):
    assert "needs --mt-system" in workspace.pytest("mtsuite:de-en/negation.yaml").stderr.str()


def test_a_pair_that_the_system_no_longer_covers_is_red(accepted):
    accepted.suite(1, "back", pair="en-de")
    accepted.write("mtsuite.toml", "[systems.sys]\nbackend='file'\npath='out.jsonl'\npairs='en-de'")
    accepted.outputs(back="good")
    accepted.pytest("--mt-system=sys").stdout.fnmatch_lines(["gone[[]sys] FAILS"])


def test_a_run_of_other_tests_alone_does_not_pass_for_the_baseline(accepted):
    accepted.write("tests/test_plain.py", "def test_plain(): pass")
    assert accepted.pytest(accepted.outputs("bad bad bad bad"), "tests").ret == 1


def test_no_working_folder_loses_the_baseline(accepted, monkeypatch):
    accepted.outputs("good bad good good")
    options = f"--mt-system=sys=file:{accepted.path}/out.jsonl", "--mt-fail-under=10"
    monkeypatch.chdir("suites")
    assert accepted.pytest(*options).ret == 1
    monkeypatch.chdir(accepted.path.parent)
    assert accepted.pytest(*options, accepted.path / "suites").ret == pytest.ExitCode.USAGE_ERROR


def test_a_missing_configured_suite_is_an_error_with_a_path_too(accepted):
    accepted.write("mtsuite.toml", "suites = ['suites', 'more']")
    assert accepted.pytest(accepted.outputs("good good good good"), ".").ret == 4


def test_a_partial_update_keeps_the_other_entries(accepted):
    before = stored(accepted)
    assert accepted.pytest(accepted.outputs("1 2 3 4"), UPDATE, "-k", "words-3").ret == 0
    assert stored(accepted) == before | {"words-3": "4"}
    assert accepted.pytest(accepted.outputs(["a", None, "c", "d"]), UPDATE, "-x").ret == 1
    assert stored(accepted) == before | {"words-0": "a", "words-3": "4"}
    assert accepted.pytest(accepted.outputs(["a", None, "c", "d"]), UPDATE).ret == 1
    assert stored(accepted) == {"words-0": "a", "words-1": "good", "words-2": "c", "words-3": "d"}


def test_the_advice_makes_a_candidate_the_release(accepted):
    accepted.write("mtsuite.toml", "[systems.nightly]\nbackend = 'file'\npath = 'out.jsonl'")
    accepted.outputs("good bad bad other")
    gate, advice = ["--mt-system=nightly", "--mt-baseline=sys"], ["--mt-system=sys=nightly", UPDATE]
    assert " ".join(advice) in " ".join(accepted.pytest(*gate).stdout.str().split())
    from_file = accepted.pytest("--mt-system=nightly=file:out.jsonl", "--mt-baseline=sys")
    assert "--mt-system=sys=file:..." in from_file.stdout.str()
    accepted.pytest(*advice)
    assert accepted.pytest(*gate).ret == 0


def test_a_candidate_is_held_against_another_baseline_which_is_never_written(accepted):
    before = stored(accepted)
    accepted.outputs("good good other other")
    for name in (BASELINE, "sys"):
        assert accepted.pytest("--mt-system=new=file:out.jsonl", f"--mt-baseline={name}").ret == 0
    assert accepted.pytest("--mt-system=sys=file:out.jsonl", "--mt-no-baseline").ret == 1
    assert stored(accepted) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--mt-system=a=file:out.jsonl", "--mt-baseline=sis"], "did you mean 'sys'"),
        (["--mt-system=a=file:out.jsonl", "--mt-baseline="], "unknown baseline"),
        (["--mt-system=a=file:out.jsonl", "--mt-gate=significant"], "needs a baseline"),
        (["--mt-system=a=file:out.jsonl", "--mt-baseline=sys", UPDATE], "cannot be used together"),
        (["--mt-system=file:out.jsonl", UPDATE], "belongs to a named system"),
    ],
)
def test_usage_errors(accepted, arguments, message):
    result = accepted.pytest(*arguments)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert message in result.stderr.str()


@pytest.mark.parametrize(
    ("outputs", "status"),
    [(["good", "good", None, None], 0), ([None, "good", "bad", "bad"], 1)],
)
def test_only_an_item_that_did_not_pass_may_be_skipped(accepted, outputs, status):
    assert accepted.pytest(accepted.outputs(outputs), "--mt-missing=skip").ret == status


def test_two_branches_merge_and_a_real_conflict_is_refused(accepted):
    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        return subprocess.run(["git", *identity, *arguments], capture_output=True).returncode

    def branch(name, outputs):
        git("checkout", "-b", name, "start")
        accepted.pytest(accepted.outputs(outputs), UPDATE)
        assert git("commit", "-am", name) == 0

    git("init", "-b", "start")
    git("add", "mt-data")
    git("commit", "-m", "start")
    branch("one", "first good bad other")
    branch("three", "third good bad other")
    branch("two", "good good second other")
    assert git("merge", "one") == 0
    assert list(stored(accepted).values()) == ["first", "good", "second", "other"]
    assert git("merge", "three") == 1
    result = accepted.pytest(accepted.outputs("good good good good"))
    result.stderr.fnmatch_lines([f"*{BASELINE}:2: *git conflict mark*"])
