import contextlib
import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_mtsuite import InputError
from pytest_mtsuite.files.tables import csv_text, parse_table, unguarded


def cells(text):
    table = parse_table(Path("t.tsv"), text, lambda names: "id" in names and len(names) > 1)
    return [row for _, row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "id\tout\n1\ta b\n",
        "Title\n\nID ; Out\r\n\r\n1;a b\r\n;\r\n",
        '"id"\t"out"\n"1"\t"a b"',
        "id,out\r1,a b\r",
    ],
)
def test_ways_of_saving_one_table(text):
    assert cells(text) == [["1", "a b"]]


def test_an_open_quote_swallows_no_row():
    rows = [["1", '"Open'], ["2", "plain"], ["3", 'shut"']]
    assert cells("id\tout\n" + "".join("\t".join(row) + "\n" for row in rows)) == rows


def test_an_open_quote_swallows_no_row_beside_a_short_one():
    rows = [["1", '"Open'], ["2", "plain"], ["3", 'shut"'], ["4"]]
    assert cells("id\tout\n" + "".join("\t".join(row) + "\n" for row in rows)) == rows


def test_quotation_marks_that_belong_to_a_sentence_stay():
    assert cells('id\tout\n1\t"Hello"\n2\tYes, sir\n') == [["1", '"Hello"'], ["2", "Yes, sir"]]


def test_quotes_that_a_spreadsheet_added_go():
    assert cells('id\tout\n1\t"Yes, sir"\n2\tNo\n') == [["1", "Yes, sir"], ["2", "No"]]
    assert cells('id\tout\n1\t"""Hi"""\n2\t"a\nb"\n') == [["1", '"Hi"'], ["2", "a\nb"]]


def test_a_stray_separator_is_refused_with_its_line():
    with pytest.raises(InputError, match=r"t\.tsv:3: .*more cells"):
        cells("id,out\n1,a\n2,Yes, sir\n")


@given(st.lists(st.text("ab ,;\"'=+-@ü"), min_size=1), st.sampled_from(",;\t"))
def test_what_is_written_is_no_formula_and_reads_back(texts, separator):
    written = csv_text([["id", "out"], *(["x", text] for text in texts)], separator)
    raw = [row[1] for row in csv.reader(io.StringIO(written), delimiter=separator)]
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in raw)
    assert [unguarded(row[1]) for row in cells(written)] == texts


@given(st.text('ab"\t,;\n\r\0'))
def test_any_text_is_read_or_refused_cleanly(body):
    with contextlib.suppress(InputError):
        assert all(len(row) <= 2 for row in cells(f"id\tout\n{body}"))
