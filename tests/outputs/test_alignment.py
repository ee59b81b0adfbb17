import gzip
import json

import pytest
from support import item, need_modules

from pytest_mtsuite import InputError
from pytest_mtsuite.files.tables import csv_text
from pytest_mtsuite.files.workbooks import xlsx_bytes
from pytest_mtsuite.outputs import OutputRow
from pytest_mtsuite.outputs.alignment import align_rows
from pytest_mtsuite.outputs.content import read_content
from pytest_mtsuite.outputs.reading import Formats

SOURCE = "It is green."
CONTEXTS = {"Sie": "I bought a lamp.", "Er": "I bought a chair.", "Es": ""}
ITEMS = [item(id=id_, source=SOURCE, context=context) for id_, context in CONTEXTS.items()]
ROWS = [[context, SOURCE, output] for output, context in reversed(CONTEXTS.items())]
HEADER = ["context", "source", "output"]


def joined(folder, name, table, items=ITEMS):
    if name.endswith(".xlsx"):
        need_modules("openpyxl", "defusedxml")
        data = xlsx_bytes(table)
    elif name.endswith(".jsonl"):
        lines = [json.dumps(dict(zip(table[0], row, strict=True))) for row in table[1:]]
        data = "\n".join(lines).encode()
    else:
        data = csv_text(table).encode("utf-16")
    (path := folder / name).write_bytes(data)
    return list(align_rows(path, Formats().rows(read_content(path)), items).values())


@pytest.mark.parametrize("name", ["o.jsonl", "o.csv", "o.xlsx"])
def test_rows_are_joined_by_source_and_context(tmp_path, name):
    assert joined(tmp_path, name, [HEADER, *ROWS]) == ["Sie", "Er", "Es"]


def test_outputs_pasted_into_a_suite_are_joined_by_context_too(tmp_path):
    header = ["Context", "English sentence", "output: mt"]
    assert joined(tmp_path, "o.csv", [header, *ROWS]) == ["Sie", "Er", "Es"]


def test_a_context_may_be_a_list_of_sentences(tmp_path):
    row = [["I bought", "a lamp."], SOURCE, "Sie"]
    assert joined(tmp_path, "o.jsonl", [HEADER, row], ITEMS[:1]) == ["Sie"]


def test_no_item_takes_the_row_of_another_context(tmp_path):
    lamp, chair, alone = joined(tmp_path, "o.csv", [HEADER, *ROWS[:2]])
    assert (lamp.kind, chair, alone) == ("missing", "Er", "Es")
    [stale] = joined(tmp_path, "o.csv", [["id", *HEADER], ["Sie", *ROWS[1]]], ITEMS[:1])
    assert "o.csv:2 translates another context" in stale.reason


def test_a_suite_without_contexts_takes_no_notice_of_them(tmp_path):
    assert joined(tmp_path, "o.csv", [HEADER, ROWS[1]], ITEMS[2:]) == ["Er"]


def test_rows_without_a_context_serve_several_only_if_they_agree(tmp_path):
    assert joined(tmp_path, "o.csv", [HEADER[1:], [SOURCE, "Es"]]) == ["Es"] * 3
    with pytest.raises(InputError, match=r":2: 3 items have the source .* differ in context"):
        joined(tmp_path, "o.csv", [row[1:] for row in (HEADER, *ROWS)])


def test_lines_in_order_are_told_apart_only_in_the_order_of_the_suite(tmp_path):
    rows = [OutputRow(1, output, source=SOURCE) for output in CONTEXTS]
    assert list(align_rows(tmp_path, rows, ITEMS, first_wins=True).values()) == list(CONTEXTS)
    with pytest.raises(InputError, match="differ in context"):
        align_rows(tmp_path, [OutputRow(1, "Ja.", source="Yes."), *rows], ITEMS, first_wins=True)


@pytest.mark.parametrize("name", ["o.csv", "o.xlsx"])
@pytest.mark.parametrize("error", ["#N/A", "#NAME?", "#WERT!", "Err:502"])
def test_what_is_left_of_a_formula_is_no_output(tmp_path, name, error):
    with pytest.raises(InputError, match=r":2: output: .* is what is left of a formula"):
        joined(tmp_path, name, [HEADER, ["", SOURCE, error]])


def test_a_small_file_of_many_short_lines_is_refused(tmp_path):
    (tmp_path / "o.gz").write_bytes(gzip.compress(b"ab\n" * 1_000_001))
    with pytest.raises(InputError, match="limit of 1,000,000 lines"):
        read_content(tmp_path / "o.gz")
