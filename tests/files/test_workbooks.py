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
    need_modules("openpyxl", "python_calamine", "xlrd")
    import openpyxl

    return openpyxl


@given(st.lists(st.text("a =+\r\n\0\x1b_x05FD'ü<&", min_size=1), min_size=1, max_size=8))
@example(["=1+1", "#N/A", "007", "_x000D_", "_x005F_", "_x0041\r", " ", "=", "<r>&amp;]]></r>"])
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
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w") as archive:
        xml = f"<row>{'<c/>' * columns}</row>" * rows
        archive.writestr("xl/worksheets/sheet1.xml", f"<sheetData>{xml}</sheetData>")
    with pytest.raises(InputError, match="5,000,000 cells, or more than 16,384 in a row"):
        read_sheets(tmp_path / "a.xlsx")


def rewritten(path, part, old, new):
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as was, zipfile.ZipFile(path, "w") as now:
        assert old in was.read(part)
        for name in was.namelist():
            now.writestr(name, was.read(name).replace(old, new) if name == part else was.read(name))


@pytest.mark.parametrize("form", ["xlsx", "xls", "ods"])
def test_each_kind_of_workbook_is_read_as_it_is_shown(openpyxl, libreoffice, tmp_path, form):
    book = openpyxl.Workbook()
    book.active.append([])
    values = [7, 1.1, 0.5, "=A2", None, 3.0, "=1=1", datetime.date(2024, 2, 1), "=1/0", '=""']
    for row in (values, ["a  b\nc & <ü>", "x", "x"], ["same"], ["same"]):
        book.active.append(row)
    for cell, shape in zip(book.active[2], ["000", "0.00", "0%", "00"], strict=False):
        cell.number_format = shape
    book.active["A3"].comment = openpyxl.comments.Comment("a remark", "someone")
    book.active["IV60000"].number_format = "000"
    book.create_sheet("Empty")
    book.create_sheet("Hidden").append(["x"])
    book["Hidden"].sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    shown = ["007", "1.10", "50%", "07", "", "3", "TRUE", "2024-02-01", "#DIV/0!"]
    rows = [(2, shown), (3, ["a  b\nc & <ü>", "x", "x"]), (4, ["same"]), (5, ["same"])]
    assert read_sheets(libreoffice(tmp_path / "a.xlsx", form, "saved")) == {"Sheet": rows}


@pytest.mark.parametrize("form", ["xls", "ods"])
def test_other_workbooks_are_suites_and_outputs(workspace, libreoffice, tmp_path, form):
    suite = [["direction", "id", "source", "positive"], ["de-en", "007", "Die Katze.", "cat"]]
    for name, rows in (("suites", suite), ("out", [["id", "output"], ["007", "The cat."]])):
        (tmp_path / f"{name}.xlsx").write_bytes(xlsx_bytes(rows))
        saved = libreoffice(tmp_path / f"{name}.xlsx", form, name)
        saved.parent.rename(workspace.path / name)
    workspace.pytest(f"--mt-system=out/out.{form}").assert_outcomes(passed=1)


@pytest.mark.parametrize("place", [b'r="XFD6000"', b"r = 'xfd6000'", b's="0" r="XFD6000"'])
def test_a_far_cell_is_refused_before_the_empty_ones_fill_the_memory(tmp_path, monkeypatch, place):
    (path := tmp_path / "a.xlsx").write_bytes(xlsx_bytes([["a"], ["b"]]))
    rewritten(path, "xl/worksheets/sheet1.xml", b'r="A2"', place)
    monkeypatch.setattr("python_calamine.load_workbook", None)
    with pytest.raises(InputError, match="more than 5,000,000 cells"):
        read_sheets(path)


def test_no_entity_is_expanded(tmp_path):
    (path := tmp_path / "a.xlsx").write_bytes(xlsx_bytes([["word"]]))
    part = "xl/worksheets/sheet1.xml"
    rewritten(path, part, b"<worksheet", b'<!DOCTYPE a [<!ENTITY e "b">]><worksheet')
    rewritten(path, part, b"word", b"&e;")
    with pytest.raises(InputError, match="not a readable workbook"):
        read_sheets(path)


@pytest.mark.parametrize(
    ("row", "cell", "cause"),
    [
        ("", 'table:formula="of:=1"/>', ":1: A1 is a formula with no result"),
        ("", 'table:number-columns-repeated="9999999999" office:value="1"/>', "16,384 in a row"),
        ('table:number-rows-repeated="9999999999"', 'office:value="1"/>', "5,000,000 cells"),
    ],
)
def test_an_ods_file_has_the_same_refusals(tmp_path, row, cell, cause):
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as archive:
        xml = f"<table:table-row {row}><table:table-cell {cell}</table:table-row>"
        archive.writestr("content.xml", f'<table:table table:name="a">{xml}</table:table>')
    with pytest.raises(InputError, match=cause):
        read_sheets(tmp_path / "a.ods")
