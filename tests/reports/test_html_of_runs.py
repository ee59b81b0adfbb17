"""The HTML report of a pytest run says why it is red, in the terminal's figures."""

import random
import re

import pytest
from report_page import choose, counts, rows, shown, texts
from support import item

from pytest_mtsuite.checks import Finding
from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.reports import render, render_run
from pytest_mtsuite.reports.terminal import TerminalReport
from pytest_mtsuite.results import BaselineEntry, Result, Run, Sample, SystemInfo
from pytest_mtsuite.results.compare import Method, compare
from pytest_mtsuite.results.outcomes import Policy


@pytest.fixture
def report(show, workspace):
    def run(*arguments):
        workspace.pytest(*arguments, "--mt-html=run.html")
        return show(workspace.path / "run.html")

    return run


def test_it_opens_on_the_phenomenon_that_fails_the_statistical_gate(report, workspace):
    workspace.suite(12)
    workspace.suite(12, "idioms", "MWE", "Idiom", "en-de")
    workspace.suite(12, "verbal", "MWE", "Verbal", "en-de")
    workspace.suite(12, "hard", "Hard", "Hard", "en-de")
    good, bad = ["good"] * 12, ["bad"] * 12
    workspace.pytest(
        workspace.outputs(good, idioms=good, verbal=good, hard=bad), "--mt-update-baseline"
    )
    system = workspace.outputs(good, idioms=bad, verbal=good, hard=["good", *bad[1:]])
    page = report(system, "--mt-gate=significant")
    assert (page.input_value("#pair"), page.inner_text("#chosen-title")) == (
        "en-de",
        "MWE \u203a Idiom",
    )
    assert texts(page, "#filters [aria-current=true]") == ["Regressed (12)"]
    assert texts(page, "#causes strong")[0] == "✗ worse[sys] FAILS"
    assert "--mt-update-baseline" in page.inner_text("#causes")
    assert "The baseline of sys is " in page.inner_text("#causes")
    assert ["Hard", "12", "8.3%", "+8.3"] in rows(page)
    assert ["MWE", "24", "50.0%", "-50.0"] in rows(page)
    colours = page.locator("#rate-table tbody td[style]").evaluate_all(
        "cells => cells.map(cell => [cell.textContent, cell.style.getPropertyValue('--hue')])"
    )
    assert dict(colours) == {"+8.3": "var(--high)", "-50.0": "var(--low)", "-100.0": "var(--low)"}


def test_each_red_item_says_why(report, workspace):
    workspace.suite(2)
    workspace.suite(1, "ruled", "Ruled")
    workspace.suite(1, "vital", "Vital")
    system = workspace.outputs(["a good dog", "good"], ruled="good", vital="good")
    workspace.pytest(system, "--mt-update-baseline")
    workspace.suite(3)
    workspace.suite(1, "ruled", "Ruled", positive="fine")
    workspace.suite(1, "vital", "Vital", tags=["critical"])
    page = report(workspace.outputs(["a bad dog", "good", "bad"], ruled="good", vital="bad"))
    reasons = {
        "critical item": "vital-0",
        "regression": "words-0",
        "pass lost to a changed rule": "ruled-0",
        "new item": "words-2",
    }
    assert texts(page, "#causes strong") == [f"✗ sys: 1 red item ({why})" for why in reasons]
    assert "If these changes are meant, run with --mt-update-baseline." in page.inner_text(
        "#causes"
    )
    for index, (why, id_) in enumerate(reasons.items()):
        page.locator("#causes a").nth(index).click()
        assert (shown(page), texts(page, ".who")) == ([id_], [f"sys (red: {why})"])
    page.locator("#causes a").nth(1).click()
    assert (texts(page, ".text"), texts(page, ".text .differs")) == (
        ["a good dog", "a bad dog"],
        ["good", "bad"],
    )


def test_a_floor_leads_to_its_items_and_to_its_own_figure(report, workspace):
    workspace.suite(4)
    workspace.suite(1, "another", "Other", "Other")
    workspace.write("mtsuite.toml", "floors.Words = 70")
    workspace.outputs(["good", "good", "good", None], "other.jsonl", another="good")
    system = workspace.outputs("good good bad bad", another="good")
    page = report(
        system, "--mt-system=other=file:other.jsonl", "--mt-missing=skip", "-k", "not another"
    )
    assert "2 of 4 pass (50.0%)" in page.inner_text("#causes")
    assert (rows(page)[0], shown(page)) == (
        ["Words", "4", "50.0%", "100.0%"],
        ["words-2", "words-3"],
    )
    assert "This run is partial" in page.inner_text("#causes")


def test_a_fall_of_chrf_leads_to_its_examples(report, workspace):
    suite = workspace.suite(12)
    source = "\n    source: "
    suite.write_text(
        suite.read_text().replace(source, f"\n    reference: A good dog barks.{source}")
    )
    workspace.pytest(workspace.outputs(["A good dog barks."] * 12), "--mt-update-baseline")
    page = report(workspace.outputs([*["A good dog sits."] * 11, "My good cat."]))
    assert texts(page, "#filters [aria-current=true]") == ["Worst for references (12)"]
    page.click("#causes p a")
    assert (shown(page), texts(page, ".reference p")) == (["words-11"], ["A good dog barks."])


def test_findings_samples_and_usage(show):
    loop = Judgement("pass", "", findings=(Finding("loop", "it says so twice", ((3, 5),)),))
    good, bad = Sample("so", Judgement("pass", "")), Sample("no", Judgement("fail", ""))
    results = [
        Result("a", item(id="looping"), "so so", loop),
        Result.of("a", item(id="varying"), [good, bad, good], None),
    ]
    run = Run({"a": SystemInfo(usage={"tokens": 1234})}, list(map(Policy().applied_to, results)))
    page = show(render_run(run, "html"))
    assert "a used 1,234 tokens." in page.inner_text("#causes")
    assert rows(page, "findings-table") == [["loop", "", "1"]]
    choose(page, "Findings")
    choose(page, "Findings: loop")
    assert (texts(page, ".finding"), texts(page, ".text .negative")) == (
        ["⚑ loop it says so twice"],
        ["so"],
    )
    choose(page, "Flaky")
    assert (texts(page, ".who"), texts(page, ".text")) == (
        ["a (flaky, 2 of 3 samples pass) (red)"],
        ["so", "no"],
    )


def test_whole_groups_and_undecided_outputs_are_in_sight(show):
    verdicts = {"a": "pass", "b": "pass", "c": "pass", "d": "undecided"}
    results = [
        Result("a", item(id=id_, group=str(id_ < "c")), "so", Judgement(verdict, ""))
        for id_, verdict in verdicts.items()
    ]
    page = show(render_run(Run({"a": SystemInfo()}, results), "html"))
    assert texts(page, "#rate-table thead a") == ["undec", "rate", "groups"]
    assert rows(page)[0] == ["Words", "4", "1", "75.0%", "50.0%"]


def random_run(chance):
    def sample():
        verdict = chance.choice(["pass", "pass", "fail", "undecided"])
        guess = chance.choice([None, "pass"]) if verdict == "undecided" else None
        findings = (Finding(chance.choice(["loop", "markup"]), ""),) * (chance.random() < 0.1)
        return Sample(verdict, Judgement(verdict, "", suggested=guess, findings=findings))

    def result(system, each):
        old, before = sample(), None
        if system in with_baseline and chance.random() < 0.9:
            before = BaselineEntry(
                old.output, chance.choice([old.output] * 5 + ["pass"]), old.judgement
            )
        if chance.random() < 0.1:
            return Result(
                system, each, None, Judgement(chance.choice(["skipped", "error"]), ""), before
            )
        return Result.of(system, each, [sample() for _ in range(samples)], before)

    systems = ["one", "two", "three"][: chance.randint(1, 3)]
    with_baseline, samples = systems * chance.randint(0, 1), chance.choice([1, 1, 3])
    items = [
        item(
            id=f"i{n}",
            category=f"C{n % 3}",
            phenomenon=f"P{chance.randrange(2)}",
            group=f"g{n % 9}" * (n < 18),
        )
        for n in range(chance.randint(30, 60))
    ]
    policy = Policy(chance.choice(["items", "significant"]), with_baseline=with_baseline)
    infos = {name: SystemInfo(baseline="old" * (name in with_baseline)) for name in systems}
    return Run(infos, [policy.applied_to(result(name, each)) for name in systems for each in items])


def words(lines):
    """Of a table as the terminal prints it, without its head and its rules."""
    return [line.split() for line in lines if line.strip("-")]


def page_words(page, table):
    return [
        text.split() for text in page.locator(f"#{table} :is(tbody, tfoot) tr").all_inner_texts()
    ]


@pytest.mark.parametrize("seed", range(12))
def test_every_figure_of_a_run_is_the_terminals(show, seed):
    run = random_run(random.Random(seed))
    sections = dict(TerminalReport(run, str, lambda text, **_: text, 999, True).sections())
    page = show(render_run(run, "html"))
    page.goto(f"{page.url}#counts=true&phenomena=true")
    assert page_words(page, "rate-table") == words(sections["MT pass rates"][2:])
    assert page_words(page, "findings-table") == words(sections["MT findings"][2:])
    changes = "\n".join(sections.get("MT changes since the baseline", []))
    total = dict(
        zip(
            texts(page, "#rate-table thead th"),
            next(r for r in rows(page) if r[0] == "All items"),
            strict=True,
        )
    )
    for name in run.systems:
        prefix = name * (len(run.systems) > 1)
        page.goto(f"{page.url.partition('#')[0]}#of={name}")
        moves = re.search(rf"{name}: (\d+) regression.* (\d+) fixed", changes)
        wanted = dict(zip(["Regressed", "Fixed"], moves.groups() if moves else "00", strict=True))
        for tag, column in {"Failed": "fail", "Undecided": "undec", "Flaky": "flaky"}.items():
            wanted[tag] = total.get(prefix + column, "0")
        found = counts(page)
        assert {tag: str(found.get(tag, 0)) for tag in wanted} == wanted


@pytest.mark.parametrize("seed", range(12))
def test_every_figure_of_a_comparison_is_the_terminals(show, seed, monkeypatch):
    monkeypatch.setenv("COLUMNS", "1000")  # so that no table is split
    chance = random.Random(seed)
    run, either = random_run(chance), [False, True]
    method = Method("phenomenon", chance.choice(either), 1, 0.1, chance.choice(either), seed % 3)
    comparison = compare(run, method)
    printed = {
        title.split()[0]: words(lines.splitlines()[1:])
        for title, lines in re.findall(
            r"(?m)^(.+ de-en.*)\n\n((?:.+\n)+)", render(comparison, "text")
        )
    }
    page = show(render(comparison, "html"))
    page.locator("#correlations").evaluate("details => details.open = true")

    heads = texts(page, "#rate-table thead th")
    lines = page.locator("#rate-table :is(tbody, tfoot) tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.innerText))"
    )

    def figures(cells):
        text = " ".join(cells).replace("★", "*").replace("☆", "~")
        return re.findall(r"[-+]?\d[\d.]*%?|[*~=]|new", text)

    def columns(wanted):
        return [
            figures(c for head, c in zip(heads, row, strict=True) if wanted(head)) for row in lines
        ]

    assert columns(lambda head: "change" not in head) == [*map(figures, printed["Pass"])]
    changes = [figures(row[-len(run.systems) :]) for row in printed.get("Change", [])]
    assert [*filter(None, columns(lambda head: "change" in head))] == changes
    assert page_words(page, "correlations-table") == printed.get("Pearson", [])
    totals = {row[0]: row[1:] for row in printed["Pass"]}
    for at, name in enumerate(run.systems):
        page.goto(f"{page.url.partition('#')[0]}#of={name}")
        found = counts(page)
        for tag in ("Regressed", "Fixed", "Failed", "Undecided", "Flaky", "Errors"):
            row = totals.get(tag.replace("Regressed", "Regressions"), "000")
            assert found.get(tag, 0) == int(row[at])
    assert found["All"] == int(totals["Sum"][0])
    if len(run.systems) == 2:
        assert [str(found[f"Better in {name}"]) for name in run.systems] == totals["Sum"][-2:]
