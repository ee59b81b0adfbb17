from pathlib import Path
from xml.etree import ElementTree

import pytest
import xmlschema

from pytest_mtsuite.reports.columns import width_of
from pytest_mtsuite.reports.explain import mark_difference

HOSTILE = "bad \x1b[2J \0 \ud800 ]]> <b>&amp; a|b @team"


def test_a_failure_shows_source_marked_output_and_expectation(workspace):
    workspace.suite(2)
    result = workspace.pytest(workspace.outputs(["a bad one", "good"]))
    lines = [line.strip() for line in result.outlines]
    start = lines.index("suites/words.yaml::words-0[sys]")
    assert lines[start + 1 : start + 5] == [
        "Nouns: fail: a negative pattern matches",
        "source Satz words-0.",
        "output a [[bad]] one",
        r"expected \bgood\b",
    ]
    assert "--mt-update-baseline" in result.stdout.str()
    assert ".py" not in result.stdout.str().partition("collected")[2]


def test_the_table_has_counts_shares_and_means(workspace):
    workspace.suite(4)
    workspace.suite(1, "verbs", "Verbs", "Tense")
    workspace.suite(1, "moods", "Verbs", "Mood")
    system = workspace.outputs("good bad other other", verbs="good", moods="good")
    rows = [line.split() for line in workspace.pytest(system, "-v").outlines]
    for row in [
        "Words 4 1 1 2 25.0%",
        "Tense 1 1 0 0 100.0%",
        "All items 6 3 1 2 50.0%",
        "Share of items 50% 17% 33%",
        "Mean of categories 62.5%",
        "Mean of phenomena 75.0%",
    ]:
        assert row.split() in rows


def test_many_systems_and_long_names_fit_80_columns(workspace):
    workspace.suite(2, category="長い名前" * 20)
    workspace.outputs(["good", "bad " * 50])
    systems = [f"--mt-system=checkpoint-{n}=file:out.jsonl" for n in range(5)]
    text = workspace.pytest(*systems).stdout.str()
    summary = text[text.index("\n", text.index("MT failures")) : text.index("short test summary")]
    assert max(map(width_of, summary.splitlines())) <= 80
    assert all(f"checkpoint-{n}" in summary.partition("MT pass rates")[2] for n in range(5))


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [([], 3), (["--mt-show=5"], 5), (["--mt-show=all"], 600), (["--tb=no"], 0)],
)
def test_a_large_run_shows_a_few_failures_unless_asked(workspace, arguments, shown):
    workspace.suite(600)
    result = workspace.pytest(workspace.outputs(["bad"] * 600), *arguments)
    assert result.stdout.str().count("output [[bad]]") == shown
    assert result.parseoutcomes() == {"failed": 600}
    assert len(result.outlines) < 50 + 8 * shown


def test_colour_is_ours_alone_and_only_on_request(workspace):
    workspace.suite(1)
    system = workspace.outputs([HOSTILE])
    assert "\x1b" not in workspace.pytest(system, "--color=no").stdout.str()
    coloured = workspace.pytest(system, "--color=yes").stdout.str()
    assert "[[bad]]\x1b[0m" in coloured
    assert "\x1b[2J" not in coloured


def test_the_json_report_keeps_raw_text(workspace):
    workspace.suite(1)
    _, report = workspace.report(workspace.outputs([HOSTILE]))
    (row,) = report["results"]
    assert (report["format"], row["output"], row["verdict"]) == (1, HOSTILE, "fail")
    assert row["spans"] == [[0, 3, "negative"]]


@pytest.mark.parametrize("option", ["--mt-junit", "--junitxml"])
def test_junit_files_are_valid_and_hold_items_and_gates(workspace, option):
    workspace.suite(5)
    workspace.pytest(workspace.outputs("good good good bad good"), "--mt-update-baseline")
    system = workspace.outputs(["good", HOSTILE, "other", HOSTILE, None])
    workspace.pytest(system, "--mt-fail-under=50", f"{option}=report.xml")
    xmlschema.validate("report.xml", Path(__file__).with_name("junit.xsd"))
    root = ElementTree.parse("report.xml").getroot()
    counts = [len(root.findall(f".//{tag}")) for tag in ("testcase", "failure", "skipped", "error")]
    assert counts == [6, 4, 0, 1]
    assert sum(int(suite.get("failures")) for suite in root) == 4
    assert r"\x1b[2J \x00 \ud800 ]]> <b>&amp;" in root.find(".//failure").text


def test_the_markdown_summary_puts_regressions_first_and_stays_small(workspace):
    for n in range(40):
        workspace.suite(1, f"c{n}", f"Category {n} " + "ü" * 1000)
    workspace.suite(100)
    others = {f"c{n}": "good" for n in range(40)}
    workspace.pytest(workspace.outputs(["good"] * 100, **others), "--mt-update-baseline")
    workspace.pytest(workspace.outputs([HOSTILE] * 100, **others), "--mt-markdown=summary.md")
    text = Path("summary.md").read_text(encoding="utf-8")
    assert len(text.encode()) < 65_536
    assert text.index("Regressions (100)") < text.index("Category 0")
    assert not any(raw in text for raw in ("<b>", "a|b", "@team", "\x1b"))


def test_a_difference_is_marked_by_the_letter_in_a_script_without_spaces():
    assert mark_difference("鉛筆を二本ください", "鉛筆を2つください")[1] == "鉛筆を{+2つ+}ください"
    assert mark_difference("लड़का है", "लड़की है")[1] == "{+लड़की+} है"


def test_a_category_that_is_skipped_is_not_called_new(workspace):
    workspace.suite(1)
    workspace.suite(1, "other", "Verbs")
    workspace.pytest(workspace.outputs("good", other="bad"), "--mt-update-baseline")
    result = workspace.pytest(workspace.outputs("good"), "--mt-missing=skip")
    assert ["Verbs", "1", "0", "0", "0", "1", "-", "-"] in [row.split() for row in result.outlines]


def test_a_long_fragment_is_shown_by_its_name(workspace):
    workspace.suite(1, positive="{{nice}}", define={"nice": [f"good{n}" for n in range(100)]})
    assert "expected {{nice}}" in workspace.pytest(workspace.outputs("bad")).stdout.str()


def test_the_markdown_summary_gives_an_items_context(workspace):
    workspace.suite(1, context="menu")
    workspace.pytest(workspace.outputs("bad"), "--mt-markdown=summary.md")
    text = Path("summary.md").read_text(encoding="utf-8")
    assert "| Context | Source |" in text
    assert "| menu | Satz words-0. |" in text


@pytest.mark.parametrize("gate", ["items", "significant"])
def test_a_run_that_is_red_for_several_causes_says_once_how_to_accept_it(workspace, gate):
    workspace.suite(13)
    workspace.pytest(workspace.outputs(["good"] * 13), "--mt-update-baseline")
    workspace.suite(12)
    system = workspace.outputs(["bad"] * 12)
    printed = workspace.pytest(system, f"--mt-gate={gate}", "--mt-markdown=summary.md").stdout.str()
    assert "gone[sys] FAILS" in printed
    for text in (printed, Path("summary.md").read_text(encoding="utf-8")):
        assert text.count("--mt-update-baseline") == 1


def test_accepting_tells_how_the_outputs_changed(workspace):
    workspace.suite(2)
    for outputs in (["good", "bad"], ["so good", "so bad"]):
        result = workspace.pytest(workspace.outputs(outputs), "--mt-update-baseline")
    words = "1 changed but still not passing, 1 changed but still passing"
    assert words in " ".join(result.stdout.str().split())
