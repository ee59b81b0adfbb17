import csv
import io
import json
import random
import re
import shlex

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import REPOSITORY, item, need_modules

from pytest_mtsuite.project import Project
from pytest_mtsuite.review.answers import discarding, labelling
from pytest_mtsuite.review.row_keys import parse_key, row_key
from pytest_mtsuite.text import normalise

AWKWARD = {
    "00000010": "=1+1",
    "010": '- Yes; no, "maybe".',
    "10": "She said: „It’s\nhere“.",
    "1.10": "@home 猫 مرحبا",
    "1e5": "'Tis +3 _x0041_",
    "MAR-1": "'=quoted",
}
ANSWERED = sorted(
    (id, normalise(output), ["pass", "fail"][n % 2], "Ana")
    for n, (id, output) in enumerate(AWKWARD.items())
)


@pytest.fixture
def export(workspace, mtsuite):
    def run(outputs=AWKWARD, name="queue.csv", source="Satz {}.", others=None, **keys):
        items = [{"id": id, "source": source.format(n), **keys} for n, id in enumerate(outputs)]
        suite = {"pair": "de-en", "category": "C", "phenomena": [{"name": "P", "items": items}]}
        workspace.write("suites/suite.yaml", yaml.safe_dump(suite))
        for system, texts in {"a": outputs, "b": others or outputs}.items():
            rows = [json.dumps({"id": id, "output": text}) for id, text in texts.items()]
            workspace.write(f"{system}.jsonl", "\n".join(rows))
        assert mtsuite("review", "a.jsonl", "b.jsonl", "--export", name).status == 0
        if name.endswith(".csv"):
            rows = list(csv.DictReader(io.StringIO((workspace.path / name).read_text("utf-8-sig"))))
            return [row | {"verdict": ["pass", "fail"][n % 2]} for n, row in enumerate(rows)]
        return workspace.path / name

    return run


@pytest.fixture
def send_back(workspace, mtsuite):
    def run(rows, options=("--author=Ana",), separator=","):
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows([rows[0], *(row.values() for row in rows)])
        return mtsuite("review", "--import", workspace.write("back.csv", text.getvalue()), *options)

    return run


@pytest.mark.parametrize("form", ["xlsx", "csv:Text - txt - csv (StarCalc):59,34,76"])
def test_a_queue_saved_by_libreoffice_imports_whole(export, reviewing, mtsuite, libreoffice, form):
    need_modules("openpyxl")
    import openpyxl

    book = openpyxl.load_workbook(path := export(name="queue.xlsx"))
    header, *rows = book.active.iter_rows()
    assert [row[0].value for row in rows] == list(AWKWARD)
    assert not any(cell.data_type == "f" for row in rows for cell in row)
    names = [cell.value for cell in header]
    for n, row in enumerate(rows):
        row[names.index("verdict")].value = ["Pass", "FAIL "][n % 2]
    rows[0][names.index("author")].value = "Ana"
    book.save(path)
    result = mtsuite("review", "--import", libreoffice(path, form, "saved"))
    assert (result.status, result.out) == (0, "6 labels stored for Ana (3 pass, 3 fail)\n")
    assert reviewing.stored() == ANSWERED


@pytest.mark.parametrize("separator", ",;\t")
def test_lost_zeros_sorted_rows_and_changed_quotes_do_no_harm(
    export, send_back, reviewing, separator
):
    rows = export()
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())
    for row in rows:
        row["id"] = row["id"].lstrip("0")
        row["output"] = row["output"].translate(str.maketrans('"„“', '”""'))
    random.Random(1).shuffle(rows)
    assert send_back([dict(reversed(row.items())) for row in rows], separator=separator).status == 0
    assert reviewing.stored() == ANSWERED
    assert send_back(rows).out == "0 labels stored; 6 already stored\n"


@pytest.mark.parametrize("column", ["key", "output", "source"])
def test_a_column_left_out_of_a_sort_is_noticed(export, send_back, reviewing, column):
    rows = export()
    result = send_back([row | {column: rows[n - 1][column]} for n, row in enumerate(rows)])
    assert (result.status, result.err.count("only some columns were sorted")) == (1, 6)
    assert reviewing.stored() == []


def test_a_file_that_was_opened_in_the_wrong_encoding_is_told_so(export, send_back):
    [row] = export({"a": "Die Tür."})
    result = send_back([row | {"output": row["output"].encode().decode("cp1252")}])
    assert "open the CSV file as UTF-8" in result.err


def test_items_with_one_source_and_one_output_are_told_apart(export, send_back, reviewing):
    one, two = export({"a": "Same.", "b": "Same."}, source="Gleich.")
    assert send_back([one | {"key": two["key"]}]).status == 1
    assert send_back([two]).status == 0
    assert reviewing.stored() == [("b", "Same.", "fail", "Ana")]


@pytest.mark.parametrize(
    "why", [{"others": {"a": '"Ja"'}}, {"negative": "«"}, {"accept": "„So“", "reject": '"So"'}]
)
def test_changed_quotes_are_refused_where_they_matter(export, send_back, reviewing, why):
    rows = export({"a": "„Ja“"}, **why)
    result = send_back([row | {"output": '"Ja"'} for row in rows])
    assert "quotation marks were changed" in result.err
    assert "„Ja“" not in [output for _, output, _, _ in reviewing.stored()]


def test_each_bad_row_is_named_and_the_others_are_stored(export, send_back, reviewing, workspace):
    rows = export({f"i{n}": f"Output {n}." for n in range(8)})
    suite = workspace.path / "suites/suite.yaml"
    suite.write_text(suite.read_text().replace("Satz 3", "Neu").replace("id: i4", "id: other"))
    rows[4]["phenomenon"] = "Another"
    rows[0]["verdict"], rows[1]["output"], rows[2]["key"], rows[6]["verdict"] = "x", "Mine.", "", ""
    result = send_back([*rows, rows[5] | {"verdict": "yes"}])
    causes = ["verdict 'x'", "not the output", "the key ''", "item has changed", "(i4)", "opposite"]
    for line, (cause, message) in enumerate(zip(causes, result.err.splitlines(), strict=False), 2):
        assert message.startswith(f"back.csv:{line}: ")
        assert cause in message
    assert result.out == "1 label stored for Ana (0 pass, 1 fail); 7 refused; 1 without an answer\n"
    assert reviewing.stored() == [("i7", "Output 7.", "fail", "Ana")]


def test_no_answer_silently_replaces_another_persons(export, send_back, reviewing):
    [row] = export({"a": "One."})
    assert "give --author NAME" in send_back([row], options=()).err
    assert reviewing.stored() == []
    send_back([row])
    assert "1 in disagreement" in send_back([row | {"verdict": "fail", "author": "Ben"}]).out
    assert reviewing.stored() == [("a", "One.", "fail", "Ben"), ("a", "One.", "pass", "Ana")]
    assert "1 changed from an earlier answer" in send_back([row | {"author": "Ben"}]).out


def test_a_sheet_that_is_given_as_a_system_gets_a_hint(export, send_back, mtsuite, workspace):
    send_back(export({"a": "One."}))
    workspace.write("suite.csv", "pair,source,correct\nde-en,Ja.,Yes.\n")
    for name in ("suite.csv", "back.csv"):
        assert "--import FILE" in mtsuite("review", name, "--export=next.csv").err


def test_an_export_overwrites_only_a_blank_queue(export, send_back, mtsuite, workspace):
    export()
    send_back(export())
    workspace.write("suite.csv", "id,source\n1,Satz\n")
    for name in ("back.csv", "suite.csv"):
        assert "give --force" in mtsuite("review", "a.jsonl", "--export", name).err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "name the systems"),
        ("file:missing.jsonl", "missing.jsonl"),
        ("a.jsonl --export queue.ods", ".xlsx or .csv"),
        ("--import a.jsonl", "not an exported queue"),
        ("--import nothing.xlsx", "cannot be read"),
        ("--import queue.csv --export other.csv", "cannot be used together"),
    ],
)
def test_usage_errors(export, mtsuite, arguments, message):
    need_modules("flask")
    export()
    result = mtsuite("review", "--no-browser", "--port=0", *arguments.split())
    assert (result.status, message in result.err) == (2, True)


@given(*[st.text("ab =-\"'’„“«\u0301\n", min_size=1, max_size=6)] * 2)
def test_a_key_gives_back_its_own_sentence_or_none(output, cell):
    key = parse_key(str(row_key(item(), output)))
    assert key.sentence_in(output.replace("„", '"'), item()) == normalise(output)
    assert key.sentence_in(cell, item()) in (None, normalise(output))
    assert key.sentence_in(output, item(source="Anders.")) is None


def test_the_spreadsheet_commands_in_the_docs_run(workspace, mtsuite):
    need_modules("openpyxl")
    workspace.suite(1)
    workspace.outputs("one")
    workspace.write("mtsuite.toml", '[systems.nightly]\nbackend = "file"\npath = "out.jsonl"\n')
    page = (REPOSITORY / "docs/review.md").read_text(encoding="utf-8")
    commands = re.findall(r"^mtsuite (.*--(?:ex|im)port .*)", page, re.MULTILINE)
    assert [mtsuite(*shlex.split(command)).status for command in commands] == [0, 0]


@pytest.mark.parametrize("ids", [("", ""), ("2", "1")])
def test_labels_and_exports_outlive_new_ids(workspace, mtsuite, send_back, reviewing, ids):
    def suite(yes, no):
        workspace.write(
            "suites/a.csv", f"id,pair,source,correct\n{yes},deen,Ja.,Yes.\n{no},,Nein.,No."
        )

    suite(*ids)
    workspace.write("out.csv", "source,output\nJa.,Aye.\nNein.,Nay.\n")
    mtsuite("review", "out.csv", "--export=queue.csv")
    queue = (workspace.path / "queue.csv").read_text("utf-8-sig")
    first, second = csv.DictReader(queue.splitlines())
    send_back([first | {"verdict": "○"}, second | {"verdict": "pass"}])
    suite("1", "2")
    assert "2 labels do not count" in workspace.pytest("--mt-system=file:out.csv").stdout.str()
    assert "0 outputs" in mtsuite("review", "out.csv", "--view=stale", "--export=stale.csv").out
    assert send_back([second | {"verdict": "fail"}]).status == 0
    assert "-> 1: Ja." in mtsuite("review", "--relink").out
    assert reviewing.stored() == [("1", "Aye.", "pass", "Ana"), ("2", "Nay.", "fail", "Ana")]
    assert mtsuite("lint", "--min-items=1").status == 0


def test_no_label_moves_to_an_item_that_only_shares_its_source(workspace, mtsuite, reviewing):
    for name in ("a", "b"):
        workspace.write(f"suites/{name}.csv", f"id,pair,source,correct\n{name},de-en,Ja.,Yes.")
    for id_ in ("a", "gone"):
        reviewing.label(id_, "Aye.", "pass", "Ana", source="Ja.")
    for options in ([], ["--suite=suites/b.csv"]):
        assert mtsuite("review", "--relink", *options).out == "0 labels moved\n"
    workspace.write("other.csv", "id,pair,source,correct\na,de-en,Nein.,No.\nc,de-en,Ja.,Yes.")
    workspace.write("o.txt", "No.\nYes.\n")
    assert mtsuite("review", "--relink", "--suite=other.csv").out == "0 labels moved\n"
    assert "relink" not in mtsuite("compare", "o.txt", "--suite=other.csv").err


def test_an_authors_opposite_labels_are_not_merged_by_relinking(workspace, mtsuite, reviewing):
    workspace.suite(1)
    for id_, verdict in (("x", "pass"), ("y", "fail")):
        reviewing.label(id_, "odd", verdict, "Ana", source="Satz words-0.")
    assert "0 labels moved\n2 stay" in mtsuite("review", "--relink").out


def test_a_label_is_for_one_context(export, send_back, mtsuite, workspace):
    send_back(export({"a": "She came."}, context="Anna rief an."))
    mtsuite("compare", "a.jsonl", "--json=r.json")
    assert "100.0%" in mtsuite("compare", "r.json").out
    export({"a": "She came."}, context="Ben rief an.")
    result = mtsuite("compare", "a.jsonl")
    assert ("100.0%" in result.out, "1 label does not count" in result.err) == (False, True)
    assert mtsuite("review", "--relink").out == "0 labels moved\n"


def test_a_queue_among_the_suites_is_no_suite(export, mtsuite):
    need_modules("openpyxl", "defusedxml")
    export(name="suites/queue.xlsx")
    assert "this is a review queue" in mtsuite("lint").err


def test_a_sheet_of_another_suite_is_refused_in_one_line(export, send_back, workspace):
    rows = export()
    workspace.suite(1, name="suite")
    assert send_back(rows).err.endswith("none of its items; name yours with --suite\n")


def test_a_sheet_replaces_only_what_it_knew_of_or_wrote(
    export, send_back, reviewing, mtsuite, workspace
):
    [first] = export({"a": "One."})
    send_back([first])
    mtsuite("review", "--view=labelled", "--export=second.csv")
    [second] = csv.DictReader((workspace.path / "second.csv").read_text("utf-8-sig").splitlines())
    assert send_back([second | {"verdict": "fail", "note": "no"}]).status == 0
    assert "newer answer" in send_back([first]).err
    assert (reviewing.stored(), reviewing.notes()) == ([("a", "One.", "fail", "Ana")], ["no"])


def in_the_app(answer, *details):
    labels = Project().labels()
    labels.apply(edit := answer(labels, Project().items()[0], "One.", *details))
    return edit


def test_only_a_later_sheet_brings_a_removed_label_back(export, send_back, reviewing):
    for _ in range(2):
        [row] = export({"a": "One."})
        assert send_back([row]).out.startswith("1 label stored")
        removal = in_the_app(discarding, "Ana")
        result = send_back([row])
        assert (result.status, reviewing.stored()) == (1, [])
        assert "Ana has since removed this label" in result.err
    Project().labels().apply(removal.undone())
    assert send_back([row]).out == "0 labels stored; 1 already stored\n"


def test_a_sheet_leaves_an_answer_that_was_changed_back(
    export, send_back, reviewing, mtsuite, workspace
):
    export({"a": "One."})
    in_the_app(labelling, "pass", "Ana")
    mtsuite("review", "--view=labelled", "--export=second.csv")
    [row] = csv.DictReader((workspace.path / "second.csv").read_text("utf-8-sig").splitlines())
    assert send_back([row | {"verdict": "fail"}]).status == 0
    in_the_app(labelling, "pass", "Ana")
    assert "newer answer" in send_back([row | {"verdict": "fail"}]).err
    assert reviewing.stored() == [("a", "One.", "pass", "Ana")]


def test_a_sheet_does_not_answer_for_another_context(export, send_back, reviewing):
    rows = export({"a": "She came."}, context="Anna rief an.")
    export({"a": "She came."}, context="Ben rief an.")
    assert "this is not a's context" in send_back(rows).err
    assert reviewing.stored() == []


def test_an_import_leaves_a_label_that_waits_to_be_relinked(export, send_back, reviewing, mtsuite):
    reviewing.label("a", "Same.", "fail", "Ben", source="Satz 1.")
    first, _ = export({"a": "Same.", "b": "Same."})
    send_back([first])
    mtsuite("review", "--relink")
    assert reviewing.stored() == [("a", "Same.", "pass", "Ana"), ("b", "Same.", "fail", "Ben")]


def test_findings_are_dismissed_and_restored_in_a_sheet(workspace, mtsuite, send_back, reviewing):
    reviewing.add_to_items(workspace.suite(1), source="Es sind 1427 Leute.")
    system = workspace.outputs(["A good 147 \ufffd people."])

    def sheet(view):
        mtsuite("review", "out.jsonl", f"--view={view}", "--export=queue.csv")
        rows = csv.DictReader((workspace.path / "queue.csv").read_text("utf-8-sig").splitlines())
        return {row.pop("finding").partition(":")[0]: row for row in rows}

    def reported():
        return {each["check"] for each in workspace.report(system)[1]["results"][0]["findings"]}

    rows = sheet("findings")
    assert set(rows) == reported() == {"numbers", "garbage"}
    result = send_back(
        [rows["numbers"] | {"verdict": "Dismiss"}, rows["garbage"] | {"verdict": "yes"}]
    )
    assert result.out == "1 label stored for Ana (1 dismissed, 0 kept); 1 refused\n"
    assert (reported(), reviewing.stored()) == ({"garbage"}, [])
    [row] = sheet("dismissed").values()
    assert send_back([row | {"verdict": "restore"}]).status == 0
    assert reported() == {"numbers", "garbage"}


def test_dismissals_are_relinked_and_linted(workspace, mtsuite, reviewing):
    workspace.suite(1)
    for finding, verdict in (("", "fail"), ("numbers", "pass"), ("length", "pass")):
        reviewing.label("old", "odd", verdict, "Ana", "Satz words-0.", finding=finding)
    assert "orphan-label" in mtsuite("lint", "--min-items=1").out
    assert "3 labels moved" in mtsuite("review", "--relink").out
    assert "label" not in mtsuite("lint", "--min-items=1").out
    reviewing.label("words-0", "odd", "fail", "Ben", finding="numbers")
    reviewing.label("words-0", "other", "pass", "Ben", "Anders.", finding="numbers")
    linted = mtsuite("lint", "--min-items=1").out
    assert "the finding numbers of 'odd' is labelled pass by Ana, fail by Ben" in linted
    assert "stale-label" in linted
    assert "1 output" in mtsuite("review", "--view=stale", "--export=stale.csv").out
