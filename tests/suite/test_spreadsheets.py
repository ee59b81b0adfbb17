import io
import random

import pytest
from support import need_modules

from pytest_mtsuite import InputError
from pytest_mtsuite.files.workbooks import xlsx_bytes
from pytest_mtsuite.project import Project

HEADER = "direction,category,phenomenon,source,correct,correct,incorrect"
ROWS = ["deen,Words,Nouns,Ein Hund.,A dog.,One dog.,A cat.", "deen,Words,Nouns,Ein Rad.,A wheel.,,"]
CLEAN = "\n".join([HEADER, *ROWS, ""])


def read(workspace, text, name="suite.csv"):
    workspace.write(name, text)
    return Project().items([name])


def facts(items):
    return [(i.key, i.category, i.phenomenon, i.source, i.accept, i.reject) for i in items]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace(",", ";").replace("\n", "\r\n") + ";;;;;;\r\n",
        "My suite\n\n" + CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace(HEADER, "Pair,CATEGORY,Phenomenon,Source,Correct 1,correct_2,Incorrect (1)"),
        CLEAN.replace("deen,Words,Nouns,Ein Rad", ",,,Ein Rad"),
        CLEAN.replace("source,correct", "German sentence,Correct translation(s)").replace(
            "incorrect", "Wrong translations"
        ),
        "\n".join([HEADER, ROWS[0], HEADER, ROWS[1], "Last changed in May"]),
    ],
)
def test_ways_of_saving_one_suite(workspace, text):
    clean = read(workspace, CLEAN)
    assert (clean[0].accept, clean[0].reject) == (("A dog.", "One dog."), ("A cat.",))
    assert facts(read(workspace, text)) == facts(clean)


def test_made_up_ids_survive_sorting_new_rows_and_new_names(workspace):
    rows = [f"deen,Words,Kind {n % 2},Satz {n}.,,," for n in range(20)]

    def ids(lines):
        items = read(workspace, "\n".join([HEADER, *lines]))
        return {item.source: item.id for item in items}

    assert ids(rows[::2]).items() < ids(random.Random(0).sample(rows, 20)).items()
    assert ids(rows) == ids([row.replace("Words,Kind", "Lexis,Sort") for row in rows])


def test_other_columns_are_kept_and_patterns_keep_their_spaces(workspace):
    [item] = read(workspace, "id,pair,source,positive,Author\n007,de-en,Ja.,yes ,Kim\n")
    assert (item.id, item.positive, item.meta) == ("007", ("yes ",), {"author": "Kim"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("incorrect", "incorect"), ":1: .*did you mean 'incorrect'"),
        (CLEAN.replace("direction", "way"), ":1: the header needs a column 'direction'"),
        (CLEAN.replace("Ein Rad.", ""), ":3: this item has no source"),
        (CLEAN.replace("Ein Rad.", "Ein Hund."), ":3: suite.csv:2 has this source"),
        (CLEAN.replace("A wheel.", "#NAME?"), ":3: .*taken for a formula"),
        ("category,a sentence,b sentence,correct,incorect\n", "'source'.*'direction'.*'incorect'"),
        (CLEAN.replace("deen,Words,Nouns,Ein H", ",Words,Nouns,Ein H"), ":2: .*no direction"),
        (CLEAN.replace("Words,Nouns,Ein H", ",,Ein H"), ":2: .*though later ones do.*sorted"),
        ("a,b\n1,2\n", ":1: no header of a suite"),
    ],
)
def test_a_faulty_spreadsheet_is_refused_with_its_line(workspace, text, message):
    with pytest.raises(InputError, match=message):
        read(workspace, text)


def test_a_csv_file_in_another_encoding_is_refused_in_excels_words(workspace):
    (workspace.path / "suite.csv").write_bytes(CLEAN.replace("Rad", "Bär").encode("cp1252"))
    with pytest.raises(InputError, match=r':3: .*"CSV UTF-8"'):
        Project().items(["suite.csv"])


def test_each_sheet_with_a_header_is_read(workspace):
    need_modules("openpyxl", "defusedxml")
    import openpyxl

    book = openpyxl.Workbook()
    book.active.append(["How to use this file"])
    for row in ROWS:
        sheet = book.create_sheet()
        for line in ("A title", HEADER, row):
            sheet.append(line.split(","))
    book.save(buffer := io.BytesIO())
    (workspace.path / "suite.xlsx").write_bytes(buffer.getvalue())
    assert facts(Project().items(["suite.xlsx"])) == facts(read(workspace, CLEAN))
    assert Project().items(["suite.xlsx"])[1].place == "suite.xlsx:3 (sheet 'Sheet2')"
    sheet.append(ROWS[0].split(","))
    book.save(workspace.path / "suite.xlsx")
    with pytest.raises(InputError, match=r":4: sheet 'Sheet2': suite.xlsx:3 \(sheet 'Sheet1'\)"):
        Project().items(["suite.xlsx"])


def test_outputs_may_come_in_a_workbook(workspace, mtsuite):
    need_modules("openpyxl", "defusedxml")
    workspace.write("suites/a.csv", CLEAN)
    rows = [["Source", "Output"], ["Ein Rad.", "A bike."], ["Ein Hund.", "A dog."]]
    (workspace.path / "mt.xlsx").write_bytes(xlsx_bytes(rows))
    _, report = workspace.report("--mt-system=file:mt.xlsx")
    assert [row["output"] for row in report["results"]] == ["A dog.", "A bike."]
    assert "1 output to review" in mtsuite("review", "mt.xlsx", "--export=q.xlsx").out
    assert "a sheet is no system" in mtsuite("review", "q.xlsx").err
    (workspace.path / "mt.xlsx").write_bytes(xlsx_bytes([*rows[:2], ["Ein Hund.", ""]]))
    assert workspace.report("--mt-system=file:mt.xlsx")[1]["results"][0]["verdict"] == "fail"
    (workspace.path / "mt.xlsx").write_bytes(xlsx_bytes(rows[1:]))
    assert "the header needs 'output'" in mtsuite("compare", "mt.xlsx").err


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_suite_may_hold_the_outputs_of_its_systems(workspace, mtsuite, suffix):
    need_modules("openpyxl", "defusedxml")
    text = (
        "direction,category,German sentence,correct,Output: One,output: two\n"
        "deen,Words,,,,\n,,Ja.,Yes.,Yes.,Aye.\ndefr,,Ja.,Oui.,Oui.,"
    )
    path = workspace.write(f"suites/mine{suffix}", text)
    if suffix == ".xlsx":
        path.write_bytes(xlsx_bytes(line.split(",") for line in text.split("\n")))
    _, report = workspace.report(f"--mt-system=file:{path}")
    assert [(row["system"], row["verdict"]) for row in report["results"]] == [
        *[("one", "pass")] * 2,
        *[("two", "undecided"), ("two", "error")],
    ]
    assert "1 output to review" in mtsuite("review", path, "--export=q.csv").out
    assert mtsuite("lint", "--min-items=1").err == ""


def test_a_folder_may_hold_stray_text_but_no_suite_is_passed_over(workspace):
    workspace.write("suites/README.txt", f"The columns are\n{HEADER}\n{ROWS[0]}\n")
    workspace.write("suites/notes.txt", "Check the id, category, source, and so on.\nSoon, too.\n")
    workspace.write("suites/run.tsv", "id\tsource\toutput\n1\tJa.\tYes.\n")
    suite = workspace.write("suites/words.txt", CLEAN.replace(",", "\t"))
    assert len(Project().items()) == 2
    workspace.write("suites/both.csv", "pair,source,correct,output\nde-en,Nein.,No.,Nay.\n")
    assert len(Project().items()) == 3
    suite.write_bytes(suite.read_text().encode("utf-16"))
    assert len(Project().items()) == 3


def test_a_named_text_file_runs_as_a_suite_or_as_a_doctest(workspace):
    workspace.write("test_words.txt", CLEAN)
    workspace.write("test_sums.txt", ">>> 1 + 1\n2\n")
    workspace.write("out.txt", "A dog.\nA wheel.\n")
    result = workspace.pytest("test_words.txt", "test_sums.txt", "--mt-system=file:out.txt")
    result.assert_outcomes(passed=3)
    workspace.pytest(".", "--mt-system=file:out.txt").assert_outcomes(passed=3)


@pytest.mark.parametrize(("name", "size"), [("*De-En*.txt", 237), ("*En-De*.csv", 279)])
def test_linguists_own_files_run_unchanged(workspace, data, name, size):
    [path] = (data / "spreadsheet-suites").glob(name)
    items = Project().items([str(path)])
    workspace.write("out.txt", "".join(f"{(item.accept or ['?'])[0]}\n" for item in items))
    _, report = workspace.report(f"--mt-suite={path}", "--mt-system=file:out.txt")
    assert len(report["results"]) == size
    assert sum(result["verdict"] == "pass" for result in report["results"]) > 0.95 * size


@pytest.mark.parametrize(
    "title",
    [
        *["Forbidden", "forbidden words", "Must contain", "must_not_contain", "Mustn't contain"],
        *["Critical?", "is critical", "Expected", "expected output", "Case-sensitive", "regex"],
        *["correct (formal)", "also correct", "wrong output", "context 2", "ＦＯＲＢＩＤＤＥＮ"],
    ],
)
def test_a_column_that_means_a_rule_is_not_passed_over(workspace, title):
    with pytest.raises(InputError, match=r":1: the column .* would not count"):
        read(workspace, f"pair,source,correct,{title}\nde-en,Ja.,Yes.,x\n")


@pytest.mark.parametrize(
    "title", ["case", "reference", "why wrong", "note on expected", "false friend", "corrected by"]
)
def test_a_column_of_ones_own_is_kept(workspace, title):
    [item] = read(workspace, f"pair,source,correct,{title}\nde-en,Ja.,Yes.,x\n")
    assert item.meta == {title: "x"}


def test_the_second_column_under_a_merged_title_is_not_passed_over(workspace):
    with pytest.raises(InputError, match=":2: the column of 'nay' has no title"):
        read(workspace, "pair,source,negative,,note\nde-en,Ja.,no,nay,\n")


def named(workspace, column, *names):
    rows = "".join(f"de-en,Satz {number}.,{name}\n" for number, name in enumerate(names))
    return [item.phenomenon for item in read(workspace, f"pair,source,{column}\n{rows}")]


@pytest.mark.parametrize("column", ["category", "phenomenon"])
@pytest.mark.parametrize("slip", ["word order", "Word order.", "Ｗｏｒｄ order", "Wordorder"])
def test_a_name_that_is_typed_in_another_way_is_refused(workspace, column, slip):
    with pytest.raises(InputError, match=f":4: .*'{slip}' is spelt 'Word order' at suite.csv:2"):
        named(workspace, column, "Word order", "Word order", slip, "")


def test_names_may_differ_in_case_or_signs_on_purpose(workspace):
    names = ["Sie", "sie", "Sie", "sie", "?", "？", "काल", "कुल"]
    assert named(workspace, "phenomenon", *names) == names
