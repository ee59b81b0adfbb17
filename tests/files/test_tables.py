import contextlib
import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_mtsuite import InputError
from pytest_mtsuite.files.tables import csv_text, parse_table, unguarded


def cells(text, name="t.tsv"):
    table = parse_table(Path(name), text, lambda names: "id" in names and len(names) > 1)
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


@pytest.mark.parametrize("other", ["No", "No, sir", '"""No"""', '"a\nb"'])
@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ('"Yes, sir"', ["Yes, sir", "Yes, sir", None]),
        ('"Yes"', ["Yes", None, '"Yes"']),
        ('"Yes," he said', [None, None, '"Yes," he said']),
        ('"Open', [None, None, '"Open']),
        ('"""Hi"""', ['"Hi"'] * 3),
        ('"a\nb"', ["a\nb"] * 3),
        ('say "hi"', ['say "hi"'] * 3),
    ],
)
def test_the_suffix_gives_the_dialect_whatever_other_rows_hold(typed, readings, other):
    text = f"id\tout\n1\t{typed}\n2\t{other}\n"
    for name, reading in zip(["t.csv", "t.txt", "t.tsv"], readings, strict=True):
        if reading is None:
            with pytest.raises(InputError, match=f"{name}:2: .*quot"):
                cells(text, name)
        else:
            assert cells(text, name)[0] == ["1", reading]


def test_a_quote_that_another_cell_closes_joins_no_cells():
    assert cells('id\tin\tout\n1\t"Open\tshut"\n') == [["1", '"Open', 'shut"']]


def test_an_open_quote_in_csv_is_refused_before_it_takes_in_rows():
    with pytest.raises(InputError, match=":2: a quoted cell is not closed"):
        cells('id,out\n1,"Open\n2,plain\n3,shut"\n', "t.csv")
    assert cells('id,out\n1,"Well,\nyes, sir"\n', "t.csv") == [["1", "Well,\nyes, sir"]]


@pytest.mark.parametrize(
    "text",
    ["id,out\n" + "," * 5_000_001, "id,out" + "," * 20_000, "id,out" + "\n" * 1_000_001],
    ids=["cells", "columns", "lines"],
)
def test_a_table_past_a_limit_is_refused(text):
    with pytest.raises(InputError, match="has more than"):
        cells(text)


@given(
    st.lists(st.text('a ,"\t\n', max_size=4), min_size=1),
    st.sampled_from(["t.tsv", "t.txt", "t.csv"]),
)
def test_cells_with_line_breaks_read_back(texts, name):
    rows = [["x", "de-en", "Words", "Nouns", f"a{text}", "y"] for text in texts]
    assert cells(csv_text([["id", *"abcde"], *rows], "," if "csv" in name else "\t"), name) == rows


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
