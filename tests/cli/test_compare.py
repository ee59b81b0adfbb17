import csv
import json
import re
import shlex

import pytest
from runs import nightly_reports
from support import REPOSITORY, save_labels

from pytest_mtsuite.labels import Label
from pytest_mtsuite.suite.grouping import grouped


@pytest.fixture
def project(workspace, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    workspace.suite(4)
    workspace.write("a.txt", "good\ngood\ngood\nbad\n")
    workspace.write("b.txt", "good\nbad\nodd\nbad\n")
    return workspace


def row(text, label):
    """The cells after a label, in the first table that has it."""
    line = next(line for line in text.split("\n") if line.startswith(f"{label}  "))
    return [cell.rstrip("*~!") for cell in line.removeprefix(label).split()]


def names(text):
    return [name for name in row(text, "de-en")[1:] if name not in ("lost", "gained")]


def read_tsv(path):
    lines = [line for line in path.read_text(encoding="utf-8").split("\n") if "\t" in line]
    return list(csv.DictReader(lines, delimiter="\t"))


@pytest.mark.parametrize(
    "arguments",
    [
        "a.txt b.txt",
        "*.txt",
        "file:*.txt",
        "*.txt a.txt",
        "a=a.txt b=file:b.txt",
        "--system file:a.txt --system b.txt",
    ],
)
def test_ways_to_name_outputs_files(project, mtsuite, arguments):
    result = mtsuite("compare", *arguments.split())
    assert (result.status, names(result.out)) == (0, ["a", "b"])
    assert row(result.out, "Words") == ["4", "75.0%", "25.0%", "2", "0"]


def test_configured_systems_and_functions(project, mtsuite):
    project.write("rival.py", "def run(texts, source, target): return ['good'] * len(texts)")
    project.write("mtsuite.toml", '[systems."v1.0"]\nbackend = "file"\npath = "b.txt"')
    result = mtsuite("compare", "v1.*", "new=python:rival:run")
    assert (names(result.out), row(result.out, "Sum")) == (
        ["v1.0", "new"],
        ["4", "1", "4", "0", "3"],
    )


def test_the_file_of_sources_is_no_system(project, mtsuite):
    project.write("src.txt", "".join(f"Satz words-{n}.\n" for n in (3, 2, 1, 0)))
    result = mtsuite("compare", "--sources", "src.txt", "a.txt", "b.txt", "src.txt")
    assert names(result.out) == ["a", "b"]


@pytest.mark.parametrize(
    ("template", "name"),
    [("runs/step{}/hyp.txt", "step{}/hyp"), ("runs/hyp.{}", "hyp.{}"), ("runs/{}.txt", "{}")],
)
def test_checkpoints_get_telling_names_and_their_order(project, mtsuite, template, name):
    for step in (10, 100, 9):
        project.write(template.format(step), "good\n" * 4)
    result = mtsuite("compare", *(template.format(step) for step in (10, 100, 9)))
    assert names(result.out) == [name.format(step) for step in (9, 10, 100)]


def test_missing_outputs_are_errors_unless_allowed(project, mtsuite):
    project.outputs(["good", None, "good", "good"], file="c.jsonl")
    strict = mtsuite("compare", "a.txt", "c.jsonl")
    assert (strict.status, "c: 1 error, first at de-en words-1" in strict.err) == (1, True)
    lenient = mtsuite("compare", "a.txt", "c.jsonl", "--missing=skip")
    assert (lenient.status, lenient.err) == (0, "")
    assert row(lenient.out, "Average") == ["66.7%", "100.0%"]
    assert "Compared on 3 of the 4 de-en items" in lenient.out


def test_missing_outputs_of_many_systems_get_one_line(project, mtsuite):
    for name in "cde":
        project.outputs(["good", None, "good", "good"], file=f"{name}.jsonl")
    result = mtsuite("compare", "*.jsonl")
    assert (result.status, result.err.count("\n")) == (1, 1)
    assert re.match(r"3 systems: 3 errors, .*; --missing=skip ", result.err)


def test_sources_found_among_the_outputs_are_refused_unless_named(project, mtsuite):
    project.write("src.txt", "".join(f"Satz words-{n}.\n" for n in range(4)))
    result = mtsuite("compare", "*.txt")
    assert (result.status, "src.txt: its outputs are the sources" in result.err) == (2, True)
    assert names(mtsuite("compare", "a.txt", "copy=src.txt").out) == ["a", "copy"]


def test_one_of_several_pairs(project, mtsuite):
    project.suite(4, "more", pair="en-de")
    assert "compare --pair" in mtsuite("compare", "a.txt").err
    project.write("all.py", "def run(texts, source, target): return ['good'] * len(texts)")
    mtsuite("compare", "python:all:run", "--json=all.json")
    for system in ("a.txt", "all.json"):
        result = mtsuite("compare", system, "--pair=de-en")
        assert (result.status, re.findall(r"Pass rates, (.*)", result.out)) == (0, ["de-en"])


def test_nothing_to_compare_is_no_success(project, mtsuite):
    project.write("c.txt", "odd\n" * 4)
    result = mtsuite("compare", "a.txt", "c.txt", "--drop-undecided")
    assert (result.status, "Left out: 4 on which some system is undecided" in result.out) == (
        1,
        True,
    )


def test_a_baseline_counts_only_when_it_is_named(project, mtsuite):
    project.pytest("--mt-system=sys=file:a.txt", "--mt-update-baseline")
    assert "Regressions" not in mtsuite("compare", "sys=b.txt").out
    assert row(mtsuite("compare", "b.txt", "--baseline=sys").out, "Regressions") == ["2"]


class TestReports:
    @pytest.fixture(autouse=True)
    def reports(self, project):
        project.pytest("--mt-system=sys=file:a.txt", "--mt-json=old.json")
        project.pytest("--mt-system=sys=file:b.txt", "--mt-json=new.json")

    def test_they_need_no_suite(self, project, mtsuite):
        direct = mtsuite("compare", "old=a.txt", "new=b.txt").out
        (project.path / "suites/words.yaml").unlink()
        assert mtsuite("compare", "old.json", "new.json").out == direct

    def test_beside_a_system_they_are_judged_by_todays_rules(self, project, mtsuite):
        project.suite(4, positive="good|odd")
        assert row(mtsuite("compare", "old.json", "new.json").out, "Sum")[1:3] == ["3", "1"]
        for arguments in (["a.txt"], ["old.json", "--suite=suites"]):
            assert row(mtsuite("compare", *arguments, "new.json").out, "Sum")[1:3] == ["3", "2"]

    def test_different_rules_are_pointed_out(self, project, mtsuite):
        project.suite(4, positive="good|odd")
        mtsuite("compare", "b.txt", "--json=newer.json")
        assert (
            "different items, rules or labels" in mtsuite("compare", "old.json", "newer.json").out
        )

    def test_an_item_with_another_source_is_not_the_same_item(self, project, mtsuite):
        project.write("new.json", (project.path / "new.json").read_text().replace("words-0.", "!"))
        assert row(mtsuite("compare", "old.json", "new.json").out, "Sum")[0] == "3"
        assert row(mtsuite("compare", "a.txt", "new.json").out, "Errors") == ["0", "1"]

    @pytest.mark.parametrize("ignore_case", [False, True])
    def test_later_labels_apply_to_them(self, project, mtsuite, ignore_case):
        project.suite(4, ignore_case=ignore_case)
        before = mtsuite("compare", "b.txt", "--json=b.json").out
        label = Label(
            "de-en", "words-2", "Satz words-2.", "ODD" if ignore_case else "odd", "pass", "me"
        )
        save_labels(project.path / "mt-data/labels", [label])
        for after in (mtsuite("compare", name).out for name in ("b.json", "b.txt")):
            assert (row(before, "Sum")[1], row(after, "Sum")[1]) == ("1", "2")
            assert before.splitlines()[-1] != after.splitlines()[-1]

    def test_what_they_skipped_stays_skipped(self, project, mtsuite):
        project.outputs(["good", None, "good", "bad"])
        first = mtsuite("compare", "out.jsonl", "--missing=skip", "--json=r.json")
        again = mtsuite("compare", "r.json", "--suite=suites")
        assert (again.status, again.out) == (0, first.out)

    def test_one_that_the_option_swallowed_survives(self, project, mtsuite):
        mtsuite("compare", "a.txt", "--json=a.json")
        assert "it has a," in mtsuite("compare", "--json", "a.json", "old.json").err
        assert [mtsuite("compare", "a.json", "--json=b.json").status for _ in range(2)] == [0, 0]

    def test_some_systems_of_a_report(self, project, mtsuite):
        mtsuite("compare", "a.txt", "b.txt", "c=b.txt", "--json=all.json")
        assert names(mtsuite("compare", "x=all.json#b", "all.json#[ac]").out) == ["x", "a", "c"]
        assert "all.json: unknown system 'z'" in mtsuite("compare", "all.json#z").err

    def test_a_report_of_several_systems(self, project, mtsuite):
        mtsuite("compare", "a.txt", "b.txt", "--json=both.json")
        assert names(mtsuite("compare", "both.json", "x=old.json").out) == ["a", "b", "x"]
        assert names(mtsuite("compare", "x=both.json", "a.txt").out) == ["x/a", "x/b", "a"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "name the systems"),
        ("a.txt c.txt", "c.txt: no such file"),
        ("out/*.txt", "no such file"),
        ("x=*.txt", "matches 2 systems"),
        ("x=a.txt x=b.txt", "two systems are named 'x'"),
        ("nobody", "unknown system"),
        ("suites", "suites: cannot be read"),
        ("a.txt --sources=a.txt --sources=b.txt", "--sources is given twice"),
        ("a.txt --sources=b.txt", "no source in b.txt matches an item of the suites used (suites)"),
        ("a.txt --sources=b.txt --missing=skip", "no source in b.txt matches"),
        ("a.txt --suite=de-en", "with --sources"),
        ("a.txt --pair=de-fr", "unknown pair"),
        ("a.txt --digits=-1", "digits must lie"),
        ("a.txt --significance=5", "significance must lie"),
        ("a.txt --significance=nan", "significance must lie"),
        ("a.txt --min-items=0", "at least 1"),
        ("--csv a.txt b.txt", "a.txt: this is no earlier file"),
        ("a.txt b.txt --latex=b.txt", "already reads or writes"),
        ("a.txt --csv=- --json=-", "already reads or writes"),
    ],
)
def test_mistakes_get_one_line_and_harm_no_file(project, mtsuite, arguments, message):
    before = {path: path.read_bytes() for path in project.path.glob("*.txt")}
    result = mtsuite("compare", *arguments.split())
    assert (result.status, result.err.count("\n"), result.out) == (2, 1, "")
    assert message in result.err
    assert {path: path.read_bytes() for path in before} == before


def test_two_systems_get_a_p_value(project, mtsuite):
    assert "gives p 0.500." in mtsuite("compare", "a.txt", "b.txt").out


@pytest.mark.parametrize(
    "command",
    [
        *(f"compare a.txt --{name}" for name in ("latex", "markdown", "csv", "json", "html")),
        "lint --json",
        "systems file:a.txt --json",
    ],
)
def test_a_report_replaces_its_like_and_nothing_else(project, mtsuite, command):
    assert [mtsuite(*command.split(), "out").status < 2 for _ in range(2)] == [True, True]
    suite = project.path / "suites/words.yaml"
    before = suite.read_bytes()
    assert (mtsuite(*command.split(), suite).status, suite.read_bytes()) == (2, before)


def test_a_format_on_stdout_stands_alone(project, mtsuite):
    assert json.loads(mtsuite("compare", "*.txt", "--json", "-").out)["signature"]


def test_the_commands_in_the_docs_run(project, mtsuite):
    for name in (
        "old.txt",
        "new.txt",
        "outputs/a.txt",
        "outputs/b.txt",
        "wmt22/a.txt",
        "wmt23/a.txt",
    ):
        project.write(name, "good\nbad\nodd\ngood\n")
    for folder in (".", "wmt22", "wmt23"):
        project.write(f"{folder}/source.txt", "".join(f"Satz words-{n}.\n" for n in range(4)))
    page = (REPOSITORY / "docs/comparing.md").read_text(encoding="utf-8")
    commands = re.findall(r"^mtsuite (compare .*\.(?:txt|json)\b.*)", page, re.MULTILINE)
    assert len(commands) == 7
    nightly_reports(project, {"a": "p", "b": "f", "c": "f"})
    for command in commands:
        assert mtsuite(*shlex.split(command)).status == 0, command


@pytest.mark.parametrize("pair", ["de-en", "en-de"])
def test_the_tables_of_the_paper(workspace, mtsuite, data, monkeypatch, pair):
    monkeypatch.setenv("COLUMNS", "200")
    cells = [cell for cell in read_tsv(data / "paper/tables.tsv") if cell["pair"] == pair]
    *categories, (_, totals) = grouped(cells, lambda cell: cell["category"]).items()
    for number, (category, of_category) in enumerate(categories):
        workspace.suite(int(of_category[0]["items"]), f"c{number}", category, pair=pair)
    systems = grouped((cell for cell in cells if cell not in totals), lambda cell: cell["system"])
    for system, own in systems.items():
        lines = [n < int(cell["correct"]) for cell in own for n in range(int(cell["items"]))]
        workspace.write(system, "".join("good\n" if passes else "bad\n" for passes in lines))
    text = mtsuite("compare", *systems, "--digits=0").out
    assert row(text, pair) == ["items", *systems]
    assert row(text, "Sum") == [totals[0]["items"], *(cell["correct"] for cell in totals)]
    assert row(text, "Average") == [f"{cell['printed_percent']}%" for cell in totals]
    differences = []
    for category, printed in categories:
        size, *rates = row(text, category)
        assert size == printed[0]["items"]
        differences += [
            (cell["system"], category, rate)
            for cell, rate in zip(printed, rates, strict=True)
            if rate != f"{cell['printed_percent']}%"
        ]
    assert differences == ([("RBMT", "Ambiguity", "41%")] if pair == "de-en" else [])


@pytest.mark.parametrize("pair", ["de-en", "en-de"])
def test_all_wmt_systems_get_their_expected_counts(workspace, mtsuite, data, pair):
    expected = [
        each for each in read_tsv(data / "wmt-outputs/expected.tsv") if each["pair"] == pair
    ]
    found = {}
    for year in ("wmt21", "wmt22", "wmt23"):
        folder = data / "wmt-outputs" / year / pair
        options = [
            "--suite",
            data / "dfki" / pair / "items.json",
            "--sources",
            folder / "source.txt",
        ]
        result = mtsuite("compare", *options, "--missing=skip", "--csv=-", folder / "*.txt")
        for each in csv.DictReader(result.out.splitlines()):
            if each["level"] == "own items":
                counts = [each[name] for name in ("pass", "fail", "undecided", "skipped")]
                found[year, each["system"]] = counts
    assert found == {
        (each["year"], each["system"]): [each[n] for n in ("pass", "fail", "undecided", "missing")]
        for each in expected
    }
