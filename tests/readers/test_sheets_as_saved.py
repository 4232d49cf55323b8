"""Excel and OpenDocument sheets as people lay them out: merged cells, titles between rows and notes at the side."""

import io
import zipfile

import openpyxl
import pytest
from openpyxl.worksheet.cell_range import CellRange

from pairing.sending import by_system, refusal, rows, send, zipped
from readers.test_office_and_archives import open_document, workbook

HEADER = ["id", "speaker", "reference", "hypothesis"]
DATA = [["u1", "Dana", "go on", "go"], ["u2", "Dana", "shut the gate", "shut a gate"], ["u3", "Omar", "yes", "yes"]]
CLEAN = [("u1", "go on", "go"), ("u2", "shut the gate", "shut a gate"), ("u3", "yes", "yes")]


def excel(table, *merged):
    book = openpyxl.Workbook()
    for row in table:
        book.active.append(row)
    for area in merged:
        book.active.merge_cells(area)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def calc(table, *merged):
    """The sheet as LibreOffice saves it, which keeps what a covered cell held."""
    spans = {
        (area.min_row, area.min_col): 'number-rows-spanned="{rows}" number-columns-spanned="{columns}"'.format_map(
            area.size
        )
        for area in map(CellRange, merged)
    }
    cells = (
        "".join(f"<table-cell {spans.get((line, at), '')}><p>{text}</p></table-cell>" for at, text in enumerate(row, 1))
        for line, row in enumerate(table, 1)
    )
    return open_document("spreadsheet", f"<table>{''.join(f'<table-row>{row}</table-row>' for row in cells)}</table>")


@pytest.fixture(params=[excel, calc])
def sheet(request):
    return lambda table, *merged: send([], {"a": request.param(table, *merged)})


def test_a_merged_label_is_that_of_each_row(sheet):
    corpus = sheet([HEADER, DATA[0], ["u2", "covered", *DATA[1][2:]], DATA[2]], "B2:B3")
    assert (rows(corpus), corpus.columns) == (CLEAN, {"speaker": ["Dana", "Dana", "Omar"]})


def test_a_reference_may_be_merged_over_its_models(sheet):
    table = [["id", "ref", "model", "hyp"], ["u1", "go on", "old", "go"], ["", "", "new", "go on"]]
    corpus = sheet([*table, ["u2", "yes", "old", "yet"], ["", "", "new", "yes"]], "A2:A3", "B2:B3", "A4:A5", "B4:B5")
    assert rows(corpus) == [("u1", "go on", "go", "go on"), ("u2", "yes", "yet", "yes")]


@pytest.mark.parametrize("area", ["C3:C4", "C3:D3"])
def test_speech_that_is_merged_over_utterances_or_sides_is_refused(sheet, area):
    assert "line 3, has a merged cell in “reference”" in refusal(sheet, [HEADER, *DATA], area).detail


def test_cells_that_are_merged_only_for_room_change_nothing(sheet):
    wide = [[*row[:3], "", row[3]] for row in [HEADER, *DATA]]
    assert rows(sheet([*wide, [], []], "C1:D1", "C2:D2", "C3:D3", "C4:D6")) == CLEAN


def test_a_title_merged_across_the_table_is_no_utterance(sheet):
    table = [["ref", "hyp", "id"], ["Morning calls"], ["go on", "go", "u1"], [], ["Checked on Monday"]]
    assert rows(sheet(table, "A2:C2", "A5:C5")) == CLEAN[:1]


@pytest.mark.parametrize("names", [["whisper", "google"], ["Old", "New"]])
def test_a_header_of_two_rows_names_the_systems_in_its_lower(sheet, names):
    table = [["id", "reference", "hypothesis"], ["", "", *names], ["u1", "shut the gate", "shut a gate", "shut the"]]
    corpus = sheet(table, "A1:A2", "B1:B2", "C1:D1")
    assert by_system(corpus) == {names[0]: ["shut a gate"], names[1]: ["shut the"]}


def test_a_note_at_the_side_adds_and_drops_no_row(sheet):
    assert rows(sheet([HEADER, DATA[0], [*DATA[1], "", "check this"], DATA[2]])) == CLEAN
    assert rows(sheet([[*HEADER, "", "Fill in each row"], *DATA], "F1:F9")) == CLEAN


def test_the_copies_of_a_merged_cell_count_towards_the_limit(sheet, limit):
    limit("max_unpacked_bytes", 500_000)
    table = [["ref", "hyp", "note"], ["go", "go", "word " * 2000], *[["go", "go"]] * 100]
    assert len(sheet(table).ids) == 101
    assert refusal(sheet, table, "C2:C102").code == "max_unpacked_bytes"


def test_remarks_are_no_labels(sheet):
    assert sheet([["ref", "hyp", "Remarks"], ["go on", "go", "checked"]]).columns == {}


def calc_with(cell):
    header, heard = "<table-cell><p>ref</p></table-cell>", "<table-cell><p>hyp</p></table-cell>"
    body = (
        f"<table><table-row>{header}{heard}</table-row><table-row>{cell}<table-cell><p>go</p></table-cell></table-row>"
    )
    return {"a.ods": open_document("spreadsheet", f"{body}</table>")}


def test_a_shape_on_a_cell_is_not_its_text():
    cell = "<table-cell><p>go on</p><draw:custom-shape><p>check this</p></draw:custom-shape></table-cell>"
    assert rows(send([], calc_with(cell))) == [("1", "go on", "go")]


@pytest.mark.parametrize(("shown", "named"), [("Err:509", "#ERROR!"), ("#WERT!", "#WERT!"), ("#N/A", "#N/A")])
def test_any_error_of_libreoffice_in_the_speech_is_refused(shown, named):
    cell = f'<table-cell office:value-type="string" calcext:value-type="error"><p>{shown}</p></table-cell>'
    assert f"line 2, has a spreadsheet's {named} in “ref”" in refusal(send, [], calc_with(cell)).detail


def test_a_far_cell_with_nothing_but_a_format_takes_no_room():
    with zipfile.ZipFile(io.BytesIO(workbook(Set=[HEADER, *DATA]))) as book:
        far = b'<row r="1000"><c r="XFD1000" s="0" t="n"></c></row></sheetData>'
        parts = {name: book.read(name).replace(b"</sheetData>", far) for name in book.namelist()}
    assert rows(send([], {"a.xlsx": zipped(parts)})) == CLEAN
