"""What a finding does to an outcome, and where it shows."""

import json
from xml.etree import ElementTree

import pytest
from support import save_labels

import pytest_mtsuite as mt
from pytest_mtsuite.labels import Label

BROKEN = "good <unk>"
PLUGIN = """
def mtsuite_checks():
    return {"shouting": shouting}

def shouting(translation):
    if (at := translation.output.find("!")) >= 0:
        yield "the output shouts", (at, at + 1)
"""


def checks_of(report):
    return [[each["check"] for each in result["findings"]] for result in report["results"]]


def test_without_a_baseline_a_pass_with_a_finding_is_red_in_every_report(workspace):
    workspace.suite(2)
    result, report = workspace.report(
        workspace.outputs([BROKEN, "good"]), "--mt-markdown=r.md", "--mt-junit=r.xml"
    )
    assert result.parseoutcomes() == {"failed": 1, "passed": 1}
    first = report["results"][0]
    assert (first["verdict"], first["outcome"], checks_of(report)) == (
        "pass",
        "failed",
        [["garbage"], []],
    )
    assert first["findings"][0]["spans"] == [[5, 10]]
    rows = [line.split() for line in result.outlines]
    assert ["output", "good", "[[<unk>]]"] in rows
    assert ["garbage", "1"] in rows
    assert "| garbage | 1 |" in (workspace.path / "r.md").read_text()
    assert "garbage" in ElementTree.parse("r.xml").find(".//failure").text
    assert mt.read_report("report.json").results[0].findings[0].spans == ((5, 10),)


@pytest.mark.parametrize(("least", "status"), [(50, 0), (75, 1)])
def test_a_threshold_counts_it_as_not_passed(workspace, least, status):
    workspace.suite(2)
    result, report = workspace.report(
        workspace.outputs([BROKEN, "good"]), f"--mt-fail-under={least}"
    )
    assert result.ret == status
    assert "2 of 2 pass (100.0%), and 1 with no finding (50.0%)" in report["gates"][0]["message"]


def test_a_ceiling_on_undecided_outputs_excuses_no_finding(workspace):
    workspace.suite(2)
    workspace.write("mtsuite.toml", "max_undecided = 100")
    assert (
        workspace.pytest(workspace.outputs(["other <unk>", "other"])).parseoutcomes()["undecided"]
        == 1
    )


@pytest.mark.parametrize(
    ("before", "now", "why"),
    [
        ("good", BROKEN, "new finding"),
        ("bad", "bad <unk>", "new finding"),
        ("bad", BROKEN, "new finding"),
        ("good <b>", "good <b> <unk>", "new finding"),
        ("<unk> good", BROKEN, "known from the baseline"),
    ],
)
def test_against_a_baseline_only_a_new_finding_is_red(workspace, before, now, why):
    workspace.suite(1)
    assert workspace.pytest(workspace.outputs([before]), "--mt-update-baseline").ret == 0
    result, report = workspace.report(workspace.outputs([now]))
    assert (result.ret, report["results"][0]["why"]) == (why == "new finding", why)


def test_a_critical_item_may_have_no_finding(workspace):
    workspace.suite(1, tags="critical")
    workspace.pytest(workspace.outputs([BROKEN]), "--mt-update-baseline")
    assert workspace.pytest(workspace.outputs([BROKEN])).ret == 1


@pytest.mark.parametrize(("before", "now", "status"), [(0, 8, 1), (8, 8, 0), (0, 2, 0)])
def test_the_statistical_gate_tests_each_check(workspace, before, now, status):
    workspace.suite(20)
    old = ["bad <unk>"] * before + ["bad"] * (20 - before)
    workspace.pytest(workspace.outputs(old), "--mt-update-baseline")
    new = ["bad"] * (20 - now) + ["bad <unk>"] * now
    result, report = workspace.report(workspace.outputs(new), "--mt-gate=significant")
    assert result.ret == status
    assert ("gained 8 findings of garbage" in report["gates"][0]["message"]) == status


@pytest.mark.parametrize(
    ("keys", "settings", "found"),
    [
        ({}, "", ["garbage"]),
        ({"tags": "allow-garbage"}, "", []),
        ({"tags": "allow-numbers"}, "", ["garbage"]),
        ({}, "checks.ignore = ['garbage']", []),
        ({}, "checks.ignore = 'all'", []),
        ({}, "checks.keep = ['Satz']", ["literals", "garbage"]),
    ],
)
def test_switching_checks(workspace, keys, settings, found):
    workspace.suite(1, **keys)
    workspace.write("mtsuite.toml", settings)
    assert checks_of(workspace.report(workspace.outputs([BROKEN]))[1]) == [found]


def test_accepted_sentences_and_verbatim_copies_have_no_finding(workspace):
    source = "Das ist ein ganz gewöhnlicher Satz."
    rows = [f"a,de-en,{source},,", f"b,de-en,{source},verbatim,", f"c,de-en,{source},,{source}"]
    workspace.write("suites/s.csv", "\n".join(["id,pair,source,tags,correct", *rows]))
    report = workspace.report("--mt-system=command:cat")[1]
    assert checks_of(report) == [["language"], [], []]


@pytest.mark.parametrize(
    ("labels", "status"),
    [
        ([("pass", "", "a")], 1),
        ([("pass", "garbage", "a")], 0),
        ([("pass", "numbers", "a")], 1),
        ([("pass", "garbage", "a"), ("fail", "garbage", "b")], 1),
    ],
)
def test_only_a_label_that_names_it_dismisses_a_finding(workspace, mtsuite, labels, status):
    workspace.suite(1)
    system = workspace.outputs([BROKEN])
    old = workspace.report(system)[1]
    own = "de-en", "words-0", "Satz words-0.", BROKEN
    save_labels(
        workspace.path / "mt-data/labels",
        [Label(*own, verdict, author, finding=finding) for verdict, finding, author in labels],
    )
    assert ("With findings" in mtsuite("compare", "report.json").out) == status
    result, new = workspace.report(system)
    assert result.ret == status
    assert status or old["suite_hash"] != new["suite_hash"]


@pytest.mark.parametrize(
    ("checks", "settings", "verdicts"),
    [
        ("all", "", ["fail", "fail", "pass"]),
        (["garbage"], "", ["fail", "pass", "pass"]),
        (["garbage"], "checks.ignore = ['garbage']", ["undecided"] * 3),
    ],
)
def test_checks_as_a_rule(workspace, checks, settings, verdicts):
    workspace.suite(3, checks=checks, positive="", negative="")
    workspace.write("mtsuite.toml", settings)
    report = workspace.report(workspace.outputs([BROKEN, "<b>fine", "fine"]))[1]
    assert [result["verdict"] for result in report["results"]] == verdicts


def test_unknown_checks_are_refused(workspace):
    workspace.suite(1, checks="number")
    system = workspace.outputs("good")
    workspace.pytest(system).stderr.fnmatch_lines(["*words.yaml:*did you mean 'numbers'*"])
    workspace.write("mtsuite.toml", "\n[checks]\nignore = ['lenght']")
    workspace.pytest(system).stderr.fnmatch_lines(["*mtsuite.toml:3*did you mean 'length'*"])


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_a_plugin_s_check_enters_the_baseline(workspace, workers):
    workspace.suite(2)
    workspace.write("conftest.py", PLUGIN)
    system = workspace.outputs(["good!", "good"])
    assert workspace.pytest(system, *workers).ret == 1
    workspace.pytest(system, "--mt-update-baseline")
    assert workspace.pytest(system, *workers).ret == 0
    result = workspace.pytest(workspace.outputs(["good!", "good!"]), *workers)
    assert result.parseoutcomes() == {"xfailed": 1, "failed": 1}
    assert "finding shouting: the output shouts" in result.stdout.str()


def test_a_check_that_breaks_stops_the_run(workspace):
    workspace.suite(1)
    workspace.write("conftest.py", "def mtsuite_checks(): return {'mine': lambda each: 1 / 0}")
    result = workspace.pytest(workspace.outputs("good"), "--mt-update-baseline")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert "the check mine broke" in result.stderr.str()


def test_comparisons_and_the_api_show_findings(workspace):
    workspace.suite(2)
    suite = mt.load_suite()
    report = mt.compare_runs(suite.judge(["good"] * 2, "a"), suite.judge([BROKEN, "good"], "b"))
    assert ["garbage", "0", "1"] in [line.split() for line in report.render().splitlines()]
    assert [row["with_findings"] for row in report.rate_rows("all")] == [0, 1]
    assert [new.item.id for _, new in report.regressions()] == ["words-0"]
    assert checks_of(json.loads(report.render("json"))) == [[], [], ["garbage"], []]


@pytest.mark.parametrize(
    ("output", "found"),
    [("Gut\u00a0!", []), ("gut\u00a0! ", []), ("Gut !", ["plain_space"])],
)
def test_an_accepted_sentence_excuses_only_its_own_findings(workspace, output, found):
    spacing = PLUGIN.replace("shouting", "plain_space").replace('"!"', '" !"')
    workspace.write("conftest.py", PLUGIN)
    workspace.write("suites/conftest.py", spacing)
    workspace.write(
        "suites/a.csv", "id,pair,source,accept,ignore_case\na,en-de,Good!,Gut\xa0!,true"
    )
    workspace.write("out.txt", output)
    _, report = workspace.report("--mt-system=file:out.txt")
    assert (report["results"][0]["verdict"], checks_of(report)) == ("pass", [found])
