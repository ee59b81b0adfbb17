"""--mt-pair, and items that stand for several pairs."""

import json

import pytest

import pytest_mtsuite as mt
from pytest_mtsuite.errors import MtsuiteError

GOOD, BAD = "--mt-system=sys=command:sed s/.*/good/", "--mt-system=sys=command:sed s/.*/bad/"
NO_CHECKS = "checks.ignore = ['all']\n"
SYSTEM = "[systems.own]\nbackend = 'command'\ncommand = 'sed s/.*/good/'\npairs = {}\n"


@pytest.fixture
def project(workspace):
    workspace.write("mtsuite.toml", NO_CHECKS)
    workspace.suite(2, "any", pair="en-*")
    workspace.suite(1, "german")
    return workspace


def keys(report):
    return [f"{result['pair']} {result['id']}" for result in report["results"]]


def baseline(project):
    lines = (project.path / "mt-data/baselines/sys.jsonl").read_text().splitlines()[1:]
    return [json.loads(line)["pair"] for line in lines]


def test_the_option_gives_the_targets_and_narrows(project):
    result, report = project.report(GOOD, "--mt-pair=en-ja", "--mt-pair=en_GB-pt_BR")
    assert result.ret == 0
    assert report["partial"]
    assert keys(report) == ["en-ja any-0", "en-ja any-1", "en_GB-pt_BR any-0", "en_GB-pt_BR any-1"]
    assert keys(project.report(GOOD, "--mt-pair=de-en")[1]) == ["de-en german-0"]
    project.pytest(GOOD, "--mt-pair=de-fr").stderr.fnmatch_lines(["*unknown pair 'de-fr'*"])
    project.pytest(GOOD, "--mt-pair=en-*").stderr.fnmatch_lines(["*not a language pair*"])


def test_the_systems_pairs_are_the_targets_otherwise(project):
    project.write("mtsuite.toml", NO_CHECKS + SYSTEM.format(["en-is", "de-en"]))
    report = project.report("--mt-system=own", "-n2")[1]
    assert sorted(keys(report)) == ["de-en german-0", "en-is any-0", "en-is any-1"]
    assert not report["partial"]
    project.write("mtsuite.toml", NO_CHECKS + SYSTEM.format(["de-en"]))
    project.pytest("--mt-system=own", "-q").stdout.fnmatch_lines(["2 items of en-* deselected*"])


def test_without_a_target_nothing_runs(project, mtsuite):
    result = project.pytest(GOOD)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["*any.yaml:*: no target is known for en-*--mt-pair=en-ja*sys"])
    for command in (["compare", "command:cat"], ["export"], ["spans", "export", "command:cat"]):
        assert "no target is known" in mtsuite(*command).err
    with pytest.raises(MtsuiteError, match="no target is known"):
        mt.load_suite().judge(lambda sources: sources)


def test_a_baseline_keeps_the_other_pairs_and_gates_its_own(project):
    for pair in ("en-ja", "en-ko", "de-en"):
        assert project.pytest(GOOD, f"--mt-pair={pair}", "--mt-update-baseline").ret == 0
    assert baseline(project) == ["de-en", "en-ja", "en-ja", "en-ko", "en-ko"]
    assert project.pytest(GOOD, "--mt-pair=en-ja").ret == 0
    project.pytest(BAD, "--mt-pair=en-ja").assert_outcomes(failed=2)
    project.suite(1, "any", pair="en-*")
    project.pytest(GOOD, "--mt-pair=en-ja").stdout.fnmatch_lines(["*1 item that this run lacks*"])


def test_an_id_works_as_an_argument(project):
    test = "suites/any.yaml::en-ja:any-1[sys]"
    assert test in project.pytest(GOOD, "--mt-pair=en-ja", "--collect-only", "-q").outlines
    assert keys(project.report(GOOD, test)[1]) == ["en-ja any-1"]


def test_a_list_of_pairs_and_a_clash_of_ids(project):
    project.suite(1, "any", pair=["en-fr", "en-es"])
    assert keys(project.report(GOOD)[1]) == ["en-fr any-0", "en-es any-0", "de-en german-0"]
    project.write("a.csv", 'direction,source,checks\n"en-fr, en-es",Hello there.,all\n')
    assert [item.pair for item in mt.load_suite("a.csv")] == ["en-fr", "en-es"]
    text = (project.path / "suites/german.yaml").read_text().replace("de-en", "en-*")
    project.write("suites/other.yaml", text.replace("german", "any"))
    project.pytest(GOOD, "--mt-pair=en-fr").stderr.fnmatch_lines(["*'any-0' is already used at*"])


def test_commands_and_the_api(project, mtsuite):
    assert mtsuite("export", "--pair=en-ja").out == "Satz any-0.\nSatz any-1.\n"
    project.write("hyp.txt", "good\nbad\n")
    assert "50.0" in mtsuite("compare", "hyp.txt", "--pair=en-ja").out
    assert mtsuite("lint", "--ignore=similar-source").status == 0
    assert mtsuite("convert", "suites/any.yaml", "copy.csv").status == 0
    assert [item.pair for item in mt.load_suite("copy.csv")] == ["en-*", "en-*"]
    for suite in (mt.load_suite(pair="en-ja"), mt.load_suite().select(pair="en-ja")):
        results = suite.judge(["good", "bad"]).run.results
        assert [(r.item.pair, r.verdict) for r in results] == [("en-ja", "pass"), ("en-ja", "fail")]
    project.write("mtsuite.toml", NO_CHECKS + SYSTEM.format(["en-is"]))
    assert [r.item.pair for r in mt.load_suite().judge("own").run.results] == ["en-is"] * 2


def test_en_any_joins_only_with_the_option(workspace, mtsuite):
    def suites(*options):
        lines = workspace.pytest(GOOD, "--collect-only", "-q", *options).outlines
        return {line.split("/")[0] for line in lines if line.startswith("mtsuite:")}

    assert suites("--mt-pair=en-ja") == {"mtsuite:en-any"}
    assert suites("--mt-pair=en-es") == {"mtsuite:en-any", "mtsuite:en-es"}
    assert suites("--mt-pair=en-es", "--mt-suite=en-es") == {"mtsuite:en-es"}
    assert len(mtsuite("export", "--pair=en-es").out.splitlines()) == 160


def test_a_run_without_en_any_does_not_take_it_from_the_baseline(workspace):
    workspace.write("mtsuite.toml", SYSTEM.format(["en-es"]).replace("own", "sys"))
    workspace.pytest("--mt-system=sys", "--mt-pair=en-es", "--mt-update-baseline")
    accepted = baseline(workspace)
    assert len(accepted) > 160
    assert workspace.pytest("--mt-system=sys").ret == 0
    workspace.pytest("--mt-system=sys", "--mt-update-baseline")
    assert baseline(workspace) == accepted
