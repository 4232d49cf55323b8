import gzip
import io
import zipfile

import openpyxl
import pytest

from pairing.sending import by_system, notices, read, refusal, rows, send, summary, words, zipped


def document(body, prologue=""):
    xml = f'{prologue}<w:document xmlns:w="urn:w" xmlns:mc="urn:mc"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": xml, "word/header1.xml": "<w:t>Confidential</w:t>"})


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, content in sheets.items():
        sheet = book.create_sheet(name)
        for row in content:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def test_word_gives_the_body_with_tracked_changes_accepted():
    body = (
        f"<w:p>{run('sh')}{run('ut')}<w:r><w:tab/></w:r><w:ins>{run('the')}</w:ins>"
        f"<w:del><w:r><w:delText>a</w:delText></w:r></w:del><w:moveFrom>{run('now')}</w:moveFrom></w:p>"
        f"<w:p>{run('side')}<w:r><w:noBreakHyphen/></w:r>{run('gate')}<w:r><w:br/></w:r>"
        f"<mc:Choice>{run('now')}</mc:Choice><mc:Fallback>{run('now')}</mc:Fallback></w:p>"
    )
    assert words(document(body), "a.docx") == "shut the side-gate now"


def test_speakers_in_a_word_table_are_labels():
    turns = [("Dana:", "tea"), ("Omar:", "milk"), ("Dana:", "no")]
    body = "".join("<w:tr>" + "".join(f"<w:tc><w:p>{run(c)}</w:p></w:tc>" for c in turn) + "</w:tr>" for turn in turns)
    assert words(document(f"<w:tbl>{body}</w:tbl>"), "a.docx") == "tea milk no"


def test_a_word_document_with_entities_is_refused():
    assert refusal(read, document(run("&a;"), '<!DOCTYPE d [<!ENTITY a "aaaa">]>'), "a.docx").code == "bad_document"


def test_a_workbooks_numbers_are_read_as_typed_and_its_notes_left_out():
    data = [["Batch 3"], [], [None, "id", "reference", "hypothesis"], [None, 7, 42, 4.5], [None, 8, "yes", None]]
    corpus = send([], {"a.xlsx": workbook(Notes=[["made on Monday"]], Data=data)})
    assert rows(corpus) == [("7", "42", "4.5"), ("8", "yes", "")]
    assert list(by_system(corpus)) == ["a"]
    assert "Notes" in notices(corpus)["not_transcripts"]


def test_a_sheet_for_each_system():
    book = workbook(old=[["ref", "hyp"], ["go on", "go"]], new=[["ref", "hyp"], ["go on", "go on"]])
    assert by_system(send([], {"a.xlsx": book})) == {"old": ["go"], "new": ["go on"]}


def test_a_workbook_with_a_far_corner_is_refused_before_it_is_laid_out():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["CA1000000"] = "reference", "x"
    saved = io.BytesIO()
    book.save(saved)
    assert refusal(send, [], {"a.xlsx": saved.getvalue()}).code == "max_unpacked_bytes"


def test_a_string_that_many_cells_share_counts_each_time(limit):
    limit("max_unpacked_bytes", 500_000)
    cells = "".join(f'<row r="{n}"><c r="A{n}" t="s"><v>0</v></c></row>' for n in range(1, 101))
    parts = {
        "xl/workbook.xml": "",
        "xl/sharedStrings.xml": f"<sst><si><t>{'word ' * 2000}</t></si></sst>",
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{cells}</sheetData></worksheet>",
    }
    assert refusal(send, [], {"a.xlsx": zipped(parts)}).code == "max_unpacked_bytes"


def test_gzip_is_opened():
    assert rows(send([], {"a.csv.gz": gzip.compress(b"ref,hyp\ngo,no\n")})) == [("1", "go", "no")]


@pytest.mark.parametrize(
    "content",
    [
        zipped({"a.txt": "a " * 600}),
        zipped({"a.txt": "a " * 300, "b.txt": "b " * 300}),
        zipped({"inner.zip": zipped({"a.txt": "a " * 600})}),
        document(run("a " * 600)),
        gzip.compress(b"a " * 600, mtime=0),
    ],
    ids=["one", "summed", "nested", "word", "gzip"],
)
def test_unpacked_bytes_are_limited(limit, content):
    limit("max_unpacked_bytes", 1000)
    assert refusal(read, content, "a.zip").code == "max_unpacked_bytes"


def test_recordings_in_a_zip_are_not_unpacked(limit):
    limit("max_unpacked_bytes", 1000)
    assert words(zipped({"a.txt": "hello", "a.wav": bytes(5000)}), "a.zip") == "hello"


def test_files_and_systems_are_limited(limit):
    files = {f"{n}.txt": "a" for n in range(5)}
    limit("max_systems", 4)
    assert refusal(send, "a", files).code == "max_systems"
    limit("max_files", 4)
    assert refusal(read, zipped(files), "a.zip").code == "max_files"


def test_archives_that_cannot_be_opened_are_refused():
    nested = b"hello"
    for _ in range(8):
        nested = zipped({"a.zip": nested})
    for content in (zipped({"a.txt": "hello"})[:-9], zipped({"a.txt": "hello"}, zipfile.ZIP_BZIP2), nested):
        assert refusal(read, content, "a.zip").code == "bad_archive"


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.15, "0%", "15%"),
        (0.073, "0.0%", "7.3%"),
        (15, '0"%"', "15%"),
        (5, '"$"#,##0', "$5"),
        (-12.5, "[$€-407]#,##0.00", "-€12.50"),
        (9.5 / 24, "h:mm", "9:30"),
        (12.25 / 24, "[$-409]h:mm\\ AM/PM;@", "12:15 PM"),
        (42, "0", "42"),
        (7, "000", "007"),
    ],
)
def test_a_number_is_read_as_it_was_typed(value, number_format, shown):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["reference", "hypothesis"], ["go on", "go on"], [value, "so much"]):
        book.active.append(row)
    book.active["A3"].number_format = number_format
    book.save(saved)
    assert send([], {"set.xlsx": saved.getvalue()}).reference.texts == ["go on", shown]


def test_a_value_whose_formatting_is_lost_is_pointed_out():
    book = workbook(Set=[["reference", "hypothesis"], ["go on", "go on"], [0.15, "fifteen percent"]])
    assert "line 3," in notices(send([], {"set.xlsx": book}))["bare_values"]


@pytest.mark.parametrize("top", [["Audio file", "call.mp3", "Transcript"], ["Interview 4", "Speaker\tDialogue"]])
def test_the_heading_above_the_turns_of_a_word_document_is_not_speech(top):
    turns = ["Speaker 1\thello", "Speaker 2\tgood day"]
    assert words(document("".join(f"<w:p>{run(line)}</w:p>" for line in top + turns)), "call.docx") == "hello good day"


@pytest.mark.parametrize(
    ("cell", "cause"), [("#NAME?", "#NAME? in “hyp”"), ("#N/A", "#N/A in “hyp”"), ("=A3", "formula with no result")]
)
def test_speech_that_excel_lost_is_refused(cell, cause):
    book = workbook(set=[("ref", "hyp"), ("shut the gate", "shut a gate"), ("yes please", cell)])
    detail = refusal(send, [], {"set.xlsx": book}).detail
    assert "line 3," in detail
    assert cause in detail


@pytest.mark.parametrize("count", [1, 30_000])
def test_so_is_speech_that_it_lost_before_saving_as_csv(count):
    table = "ref,hyp\n" + "gate #1,gate one\n" * count + "#NAME?,yes\n"
    assert f"line {count + 2}," in refusal(send, [], {"set.csv": table.encode()}).detail


@pytest.mark.parametrize("cell", ["#WERT!", "#NOM?", "#¿NOMBRE?", "#ИМЯ?", "#Н/Д", "#N/D", "#NV", "#DIV/0!"])
def test_in_whatever_language_the_spreadsheet_was(cell):
    assert f"{cell} in “hyp”" in refusal(send, [], {"set.csv": f"ref;hyp\nja;ja\nnein;{cell}\n"}).detail


@pytest.mark.parametrize("cell", ["#1", "#metoo!", "#NASA", "#9 please!"])
def test_a_hashtag_or_a_number_is_speech(cell):
    assert by_system(send([], {"set.csv": f"ref,hyp\nyes,yes\nno,{cell}\n"})) == {"set": ["yes", cell]}


@pytest.mark.parametrize("name", ["call.docx", "set.xlsx"])
def test_a_locked_office_file_says_so(name):
    data = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(1000) + "EncryptedPackage".encode("utf-16-le") + bytes(1000)
    assert "locked with a password" in refusal(read, data, name).detail


def test_a_failed_formula_beside_the_speech_changes_nothing():
    plain = [("ref", "hyp"), ("shut the gate", "shut a gate"), ("yes please", "")]
    scored = [(*row, cell) for row, cell in zip([*plain, ("", "")], ["wer", "=1/3", "#DIV/0!", "#DIV/0!"], strict=True)]
    assert rows(send([], {"set.xlsx": workbook(set=scored)})) == rows(send([], {"set.xlsx": workbook(set=plain)}))


def test_a_row_that_lost_both_sides_is_refused_too():
    book = workbook(set=[("ref", "hyp"), ("shut the gate", "shut a gate"), ("=-yes please", "=-yes peas")])
    assert "line 3," in refusal(send, [], {"set.xlsx": book}).detail


def test_failed_formulas_for_ids_speakers_and_totals_are_empty_cells():
    table = [("id", "speaker", "ref", "hyp"), *[("=ROW()", "#N/A", "shut the gate", "shut a gate")] * 3]
    corpus = send([], {"set.xlsx": workbook(set=[*table, ("Total", "", "=COUNTA(C2:C4)", "=COUNTA(D2:D4)")])})
    assert (list(corpus.reference.texts), corpus.columns, corpus.notices) == (["shut the gate"] * 3, {}, [])


def paragraph(content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def formatted(text, properties):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


TEA = paragraph(run("tea please"))
WORD_BODIES = {
    "hidden": paragraph(
        run("tea ") + formatted("check ", "<w:vanish/>") + formatted("please", '<w:vanish w:val="0"/>')
    ),
    "hidden by its style": TEA + paragraph(formatted("check", '<w:rStyle w:val="Notiz"/>')),
    "a placeholder": f"{TEA}<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{paragraph(run('Click here'))}</w:sdt>",
    "a filled field": f"<w:sdt><w:sdtPr/><w:sdtContent>{TEA}</w:sdtContent></w:sdt>",
    "a title": paragraph(run("Order 7"), '<w:pStyle w:val="Titel"/>') + TEA,
    "nothing but a title": paragraph(run("tea please"), '<w:pStyle w:val="Titel"/>'),
    "a text box": paragraph(
        f"{run('t')}<w:r><w:txbxContent>{paragraph(run('please'))}</w:txbxContent></w:r>{run('ea')}"
    ),
    "joined paragraphs": paragraph(run("tea ple"), "<w:rPr><w:del/></w:rPr>") + paragraph(run("ase")),
}
STYLES = """<w:styles><w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>
<w:style w:styleId="Notiz"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>"""


@pytest.mark.parametrize("case", WORD_BODIES)
def test_word_gives_the_speech_that_shows_on_the_page(case):
    parts = {"word/document.xml": f"<w:body>{WORD_BODIES[case]}</w:body>", "word/styles.xml": STYLES}
    assert words(zipped(parts), "a.docx") == "tea please"


def test_what_word_leaves_out_is_named():
    assert summary(document(WORD_BODIES["hidden"]), "a.docx") == "Word, hidden text left out"


def test_a_documents_elements_count_at_their_size_in_memory(limit):
    limit("max_unpacked_bytes", 100_000)
    assert refusal(read, document("<w:p/>" * 1000), "a.docx").code == "max_unpacked_bytes"


def open_document(kind, body):
    styles = """<style:style style:name="P1" style:parent-style-name="Title"/>
        <style:style style:name="gone"><style:text-properties text:display="none"/></style:style>"""
    content = (
        f"<office:document-content><office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document-content>"
    )
    return zipped({"mimetype": f"application/vnd.oasis.opendocument.{kind}", "content.xml": content})


def test_open_document_text_is_read_like_word():
    body = """<text:tracked-changes><text:p>coffee</text:p></text:tracked-changes>
        <text:p text:style-name="P1">Order 7</text:p>
        <text:p>t<text:span>ea</text:span><text:s/>with<office:annotation><text:p>sure?</text:p></office:annotation>
        milk<text:span text:style-name="gone"> and</text:span></text:p><text:h>please</text:h>"""
    assert words(open_document("text", body), "a.odt") == "tea with milk please"


def sheet_row(*cells, count=1):
    written = "".join(
        f'<table:table-cell table:number-columns-repeated="{width}"><text:p>{text}</text:p></table:table-cell>'
        for text, width in cells
    )
    return f'<table:table-row table:number-rows-repeated="{count}">{written}</table:table-row>'


HEADER = sheet_row(("", 2), ("ref", 1), ("hyp", 1), ("", 16000))


def test_open_document_sheets_repeat_cells_and_rows():
    body = HEADER + sheet_row(("", 2), ("15%", 2), count=2) + sheet_row(("", 16000), count=1_000_000)
    book = open_document("spreadsheet", f'<table:table table:name="Set">{body}</table:table>')
    assert rows(send([], {"set.ods": book})) == [("1", "15%", "15%"), ("2", "15%", "15%")]


def test_rows_that_repeat_past_the_limit_are_refused():
    body = HEADER + sheet_row(("", 2), ("go", 2), count=900_000_000)
    book = open_document("spreadsheet", f"<table:table>{body}</table:table>")
    assert refusal(send, [], {"set.ods": book}).code == "max_unpacked_bytes"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("\\f0 caf\\'e9\\\nau lait\\par merci", "café au lait merci"),
        (r"\uc0\u1095 \u1072 \u1081  \u-10179 \u-8704 ", "чай 😀"),
        (r"tea {\v check }{\deleted coffee }\v that \v0 please c:\\v", r"tea please c:\v"),
        (r'{\field{\*\fldinst{HYPERLINK "https://example.com"}}{\fldrslt{tea}}} please', "tea please"),
        (r"\trowd\cellx1 Speaker 1\cell tea\cell\row Speaker 2\cell please\cell\row", "tea please"),
        (r"{\header Confidential}{\info{\title Order}}tea", "tea"),
    ],
)
def test_rich_text_gives_its_words(body, expected):
    assert words(r"{\rtf1\ansi\ansicpg1252{\fonttbl\f0\fswiss\fcharset0 Helvetica;}" + body + "}", "a.rtf") == expected


def test_rich_text_that_is_cut_short_is_refused():
    assert refusal(read, r"{\rtf1\ansi tea ple", "a.rtf").code == "bad_document"
