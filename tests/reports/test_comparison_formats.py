import csv
import io
import json
import re
import subprocess
from html.parser import HTMLParser

import pytest
from msgspec import structs
from runs import HOSTILE, hostile_run, run_of
from support import need_modules, need_program

from pytest_mtsuite.files.tables import unguarded
from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.reports import COMPARISON_FORMATS, render
from pytest_mtsuite.reports.notebook import render_notebook
from pytest_mtsuite.results import Run
from pytest_mtsuite.results.compare import Method, compare


class Cells(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self.tags = [], set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, text):
        self.texts.append(text.strip())


@pytest.fixture
def hostile():
    return compare(hostile_run(), Method(by="phenomenon", intervals=True, min_items=1))


def test_the_text_table(monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    run = run_of({"old": "pppppppp pfs", "new": "ffffffgu ppp"}, ["Verbs", "Nouns"])
    lines = [" ".join(line.split()) for line in render(compare(run, Method()), "text").split("\n")]
    assert [line for line in lines[2:13] if not line.startswith("--")] == [
        "de-en items old new! lost gained",
        "Verbs 8 100.0%* 0.0% (est. 12.5%) 8 0",
        "Nouns 2 50.0%~ 100.0%* 0 1",
        "Sum 10 9 2 8 1",
        "Average 90.0%* 20.0% (est. 30.0%)",
        "Mean of categories 75.0% 50.0%",
        "Mean of phenomena 75.0% 50.0%",
        "Failed 1 6",
        "Undecided 0 2",
    ]
    text = " ".join(lines)
    assert "Compared on 10 of the 11 de-en items. Left out: 1 which some system skips" in text
    assert "the rates are lower bounds" in text


def test_systems_that_do_not_fit_the_terminal_follow_below(monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    names = [f"system-{letter}" for letter in "abcdefghij"]
    *lines, _, _ = render(compare(run_of(dict.fromkeys(names, "pf")), Method()), "text").split("\n")
    assert max(map(len, lines)) <= 60
    assert re.findall(r"system-\w", "\n".join(lines)) == names


@pytest.mark.parametrize("name", COMPARISON_FORMATS)
@pytest.mark.parametrize(
    "systems", [{"a": "pf", "b": "up"}, {"a": "ps", "b": "sp"}, {"a": "ee", "b": "ss"}, {}]
)
def test_every_format_has_the_signature_whatever_there_is_to_compare(name, systems):
    comparison = compare(run_of(systems), Method())
    text = render(comparison, name).replace("\\|", "|").replace("<!---->", "")
    assert comparison.signature in text or (name == "csv" and not systems)


def test_text_cannot_drive_the_terminal():
    run = run_of({"\x1b[2Ja": "pf", "b": "ee", "\x1b[2Jc": "ss"})
    assert "\x1b" not in render(compare(run, Method()), "text")


def test_hostile_text_stays_text_in_markdown(hostile):
    need_modules("markdown_it")
    from markdown_it import MarkdownIt

    html = MarkdownIt("commonmark").enable("table").render(render(hostile, "markdown"))
    cells = Cells(html.replace("<!---->", ""))
    assert set(HOSTILE) <= set(cells.texts)
    assert cells.tags == {"h3", "p", "table", "thead", "tbody", "tr", "th", "td", "strong", "em"}


def test_hostile_text_stays_text_in_a_notebook(hostile):
    cells = Cells(render_notebook(hostile))
    assert set(HOSTILE) <= set(cells.texts)
    assert not cells.tags & {"img", "script"}


def test_hostile_text_is_no_formula_in_csv(hostile):
    rows = list(csv.DictReader(io.StringIO(render(hostile, "csv"))))
    for column in ("system", "category", "phenomenon"):
        assert {unguarded(row[column]) for row in rows} - {""} == set(HOSTILE)
        assert not any(row[column].startswith("=") for row in rows)
    assert {row["signature"] for row in rows} == {hostile.signature}


def test_json_keeps_every_result_and_the_table():
    run = run_of({"a": "ppu", "b": "sfp"})
    report = json.loads(render(compare(run, Method(drop_undecided=True)), "json"))
    assert (len(report["results"]), len(report["skipped"])) == (5, 1)
    pair = report["comparison"]["de-en"]
    assert (pair["items"], pair["without_output"], pair["with_undecided"]) == (1, 1, 1)
    assert [row["rate"] for row in pair["rates"] if row["level"] == "all"] == [1, 0]


def test_hostile_text_survives_json(hostile):
    assert {row["output"] for row in json.loads(render(hostile, "json"))["results"]} == set(HOSTILE)


def test_the_categories_that_lose_most_are_named():
    run = run_of({"a": "pppppp ppp pp", "b": "sssppp ssp pp"}, ["Verbs", "Nouns", "Commas"])
    text = " ".join(render(compare(run, Method()), "text").split())
    assert "Nouns loses 2 of 3, Verbs loses 3 of 6." in text


def typeset(folder, tables, body=r"\input{tables}", layout="onecolumn"):
    """The text in the PDF, once it is known that everything fits the page."""
    (folder / "tables.tex").write_bytes(tables.encode())
    (folder / "paper.tex").write_text(
        rf"\documentclass[{layout}]{{article}}\usepackage{{booktabs,graphicx}}\pdfcompresslevel=0"
        rf"\begin{{document}}Some text. {body}\end{{document}}"
    )
    options = ["-halt-on-error", "-interaction=batchmode", "-no-shell-escape"]
    command = [need_program("pdflatex"), *options, "paper"]
    status = subprocess.run(command, cwd=folder, capture_output=True).returncode
    log = (folder / "paper.log").read_text(errors="replace")
    assert status == 0, log[-1500:]
    assert not re.findall(r"Overfull.*|Float too large", log)
    return "".join(re.findall(r"\(((?:\\.|[^()])*)\)", (folder / "paper.pdf").read_text("latin-1")))


def many(systems, categories, **method):
    letters = {
        f"system {n}": " ".join(["pfu"[n % 3 :] + "pp"] * categories) for n in range(systems)
    }
    return compare(run_of(letters, [f"C{n}" for n in range(categories)]), Method(**method))


def test_latex_compiles_and_shows_the_text(hostile, tmp_path):
    comparisons = [hostile, compare(run_of({"a": "ps", "b": "sp"}), Method())]
    comparisons.append(compare(Run({}, []), Method()))
    tables = [
        render(each, name) for each in comparisons for name in COMPARISON_FORMATS if "latex" in name
    ]
    text = typeset(tmp_path, "".join(tables))
    for words in ("=1+1", "50%&", "/dev/null", "U+732B", "**bold**", "Pearson"):
        assert words in text


@pytest.mark.parametrize(
    "body",
    [
        r"\input{tables}",
        r"\begin{table*}\centering\input{tables}\caption{Rates}\end{table*}",
        r"\begin{table*}\resizebox{\textwidth}{!}{\input{tables}}\caption{Rates}\end{table*}",
    ],
)
def test_many_systems_are_one_latex_table_that_fits(tmp_path, body):
    tables = render(many(22, 14), "latex")
    assert tables.count(r"\begin{tabular}") == 1
    assert "McNemar" in typeset(tmp_path, tables, body, "twocolumn")


@pytest.mark.parametrize("systems", [2, 22])
def test_a_long_latex_table_goes_on_over_pages(tmp_path, systems):
    text = typeset(tmp_path, render(many(systems, 32, by="phenomenon"), "latex"))
    assert re.findall(r"C(\d+)odd", text) == [str(n) for n in range(32)]
    assert (text.count("continued"), text.count("Average")) == (2, 1)


def test_latex_keeps_estimates_out_of_its_cells():
    latex = render(compare(run_of({"a": "pgfu", "b": "ppff"}), Method()), "latex")
    assert r"Average (est.) &  & 50.0 & - " in latex
    assert "(est. " not in latex


def test_the_signature_shows_trusted_guesses():
    run = run_of({"a": "pg"})
    guess = Judgement("pass", "a trusted guess", suggested="pass")
    trusted = Run(run.systems, [run.results[0], structs.replace(run.results[1], judgement=guess)])
    signature = compare(run, Method()).signature
    assert compare(trusted, Method()).signature == f"{signature}|trusted-guesses:1"


@pytest.mark.parametrize(("new", "p"), [("fffp", "0.625"), ("pffp", "1.000"), ("pfpp", "1.000")])
def test_the_p_value_of_two_systems(new, p):
    assert f"gives p {p}." in render(compare(run_of({"old": "pppf", "new": new}), Method()), "text")
