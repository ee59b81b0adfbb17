import datetime
import io
import zipfile

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from support import need_modules

from pytest_mtsuite import InputError, MtsuiteError
from pytest_mtsuite.files.workbooks import read_sheets, xlsx_bytes


@pytest.fixture(scope="module", autouse=True)
def openpyxl():
    need_modules("openpyxl", "defusedxml")
    import openpyxl

    return openpyxl


@given(st.lists(st.text("a =+\r\n\0\x1b_x05FD'ü", min_size=1), min_size=1, max_size=8))
@example(["=1+1", "#N/A", "007", "_x000D_", "_x005F_", "_x0041\r", " ", "="])
def test_what_is_written_reads_back(tmp_path_factory, texts):
    path = tmp_path_factory.mktemp("book") / "a.xlsx"
    path.write_bytes(xlsx_bytes([["text"], *([text] for text in texts)]))
    assert [cells[0] for _, cells in read_sheets(path)["Sheet1"][1:]] == texts


def test_cells_are_text_and_a_column_can_have_a_drop_down(openpyxl):
    data = xlsx_bytes([["a", "b"], ["=1+1", ""]], widths=[30, 9], choices={1: ["pass", "fail"]})
    sheet = openpyxl.load_workbook(io.BytesIO(data)).active
    assert (sheet["A2"].data_type, sheet.column_dimensions["A"].width) == ("s", 30)
    [drop_down] = sheet.data_validations.dataValidation
    assert (str(drop_down.sqref), drop_down.formula1) == ("B2", '"pass,fail"')


def test_a_text_is_never_cut_to_fit_a_cell():
    with pytest.raises(MtsuiteError, match="at most 32,767 characters"):
        xlsx_bytes([["a" * 40_000]])


def test_values_are_read_as_they_are_shown(openpyxl, tmp_path):
    book = openpyxl.Workbook()
    book.active.append([])
    book.active.append([10, 1.1, 0.5, 3.0, True, datetime.date(2024, 2, 1), None])
    for cell, shape in zip(book.active[2], ["00000000", "0.00", "0%"], strict=False):
        cell.number_format = shape
    book.create_sheet("Hidden").append(["x"])
    book["Hidden"].sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    shown = ["00000010", "1.10", "50%", "3", "TRUE", "2024-02-01"]
    assert read_sheets(tmp_path / "a.xlsx") == {"Sheet": [(2, shown)]}


def test_a_formula_without_a_result_is_not_taken_for_an_empty_cell(openpyxl, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["a", "=A1"])
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match=":1: B1 is a formula with no result"):
        read_sheets(tmp_path / "a.xlsx")


def test_what_is_no_workbook_or_unpacks_without_end_is_refused(tmp_path):
    path = tmp_path / "a.xlsx"
    path.write_text("id,source")
    with pytest.raises(InputError, match="not a readable workbook"):
        read_sheets(path)
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("xl/sharedStrings.xml", "w") as part,
    ):
        for _ in range(11):
            part.write(bytes(2**20))
    with pytest.raises(InputError, match="unpacks to more than 10 MB"):
        read_sheets(path)


@pytest.mark.parametrize(("columns", "rows"), [(20_000, 1), (10_000, 501)])
def test_too_many_cells_are_refused_before_any_is_parsed(tmp_path, columns, rows):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", f"<row>{'<c/>' * columns}</row>" * rows)
    with pytest.raises(InputError, match="5,000,000 cells, or more than 16,384 in a row"):
        read_sheets(tmp_path / "a.xlsx")
