"""Word and OpenDocument texts with what people put around the speech: headings, boxes, tables and styles."""

import pytest

from pairing.sending import read, refusal, send, summary, words, zipped
from readers.test_office_and_archives import TEA, document, formatted, open_document, paragraph, run

STYLES = """<w:styles><w:style w:styleId="berschrift2"><w:name w:val="heading 2"/></w:style>
<w:style w:styleId="Verzeichnis1"><w:name w:val="toc 1"/></w:style>
<w:style w:styleId="Note"><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:styleId="Aside"><w:basedOn w:val="Note"/></w:style>
<w:style w:styleId="Shown"><w:basedOn w:val="Note"/><w:rPr><w:vanish w:val="0"/></w:rPr></w:style>
<w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style></w:styles>"""
TURNS = [("Dana", "tea please"), ("Omar", "with milk"), ("Dana", "not today"), ("Omar", "coming up")]
SPEECH = "tea please with milk not today coming up"


def word(*blocks):
    return zipped({"word/document.xml": f"<w:body>{''.join(blocks)}</w:body>", "word/styles.xml": STYLES})


def line(text, style=""):
    return paragraph(run(text), f'<w:pStyle w:val="{style}"/>')


def row(*cells, properties=""):
    return f"<w:tr><w:trPr>{properties}</w:trPr>{''.join(f'<w:tc>{cell}</w:tc>' for cell in cells)}</w:tr>"


def reference(content, heard=SPEECH):
    return " ".join(send({"a": content}, heard).reference.texts[0].split())


LINES = [line(f"{name}: {text}") for name, text in TURNS]
ROWS = [row(*map(line, turn)) for turn in TURNS]
OPEN_LINES = [f"<text:p>{name}: {text}</text:p>" for name, text in TURNS]
OPEN_ROWS = [
    f"<table-row><table-cell><p>{name}</p></table-cell><table-cell><p>{text}</p></table-cell></table-row>"
    for name, text in [("Who", "What was said"), *TURNS]
]
AROUND_THE_SPEECH = {
    "a heading above prose": word(line("Order at the bar", "berschrift2"), line(SPEECH)),
    "a heading among turns": word(*LINES[:2], line("After\xa0lunch ", "berschrift2"), *LINES[2:]),
    "an open heading": open_document("text", "".join([*OPEN_LINES[:2], "<h>After lunch</h>", *OPEN_LINES[2:]])),
    "a header row": word(row(line("Who"), line("What was said"), properties="<w:tblHeader/>"), *ROWS),
    "an open header row": open_document(
        "text", f"<table><table-header-rows>{OPEN_ROWS[0]}</table-header-rows>{''.join(OPEN_ROWS[1:])}</table>"
    ),
    "a table around a table": word(row(line(""), f"<w:tbl>{''.join(ROWS)}</w:tbl>")),
    "a cell around the turns": word(row("".join(line(text) for turn in TURNS for text in turn))),
    "contents as a bare field": word(line("Opening 1", "Verzeichnis1"), line(SPEECH)),
    "inherited hiding": word(line("check this", "Aside"), line(SPEECH, "Shown"), line("", "Loop")),
}


@pytest.mark.parametrize("case", AROUND_THE_SPEECH)
def test_a_document_gives_the_speech_of_a_clean_one(case):
    assert reference(AROUND_THE_SPEECH[case]) == SPEECH


def test_headings_that_were_said_are_speech():
    lines = (line(f"{name}: {text}", "berschrift2" * (name == "Dana")) for name, text in TURNS)
    assert reference(word(*lines)) == SPEECH


def test_a_heading_does_not_turn_ids_into_words():
    listed = [f"utt_0{at} {text}" for at, (_, text) in enumerate(TURNS)]
    error = refusal(send, {"a.docx": word(line("Batch", "berschrift2"), *map(line, listed))}, "\n".join(listed))
    assert "line 1, has no id" in error.detail


def test_text_boxes_are_read_in_order_after_their_paragraph():
    boxes = "".join(f"<w:r><w:txbxContent>{line(text)}</w:txbxContent></w:r>" for text in ("with", "milk"))
    assert words(word(paragraph(run("t") + boxes + run("ea"))), "a.docx") == "tea with milk"


@pytest.mark.parametrize(
    "body",
    [
        "<p>t<draw:custom-shape><p>please</p></draw:custom-shape>ea</p>",
        "<p>t<draw:frame> <draw:text-box> <p>please</p> </draw:text-box> </draw:frame>ea</p>",
        "<draw:frame><draw:text-box><p>tea</p></draw:text-box></draw:frame><p>please</p>",
    ],
    ids=["a shape", "a frame", "a frame on the page"],
)
def test_so_are_open_documents_shapes(body):
    assert words(open_document("text", body), "a.odt") == "tea please"


def styled(properties):
    """A text with `please` in an automatic style, whose parent is a named one with these properties."""
    content = """<document-content><automatic-styles><style name="T1" parent-style-name="Note"/></automatic-styles>
        <body><text><p>tea <span style-name="T1">please</span></p></text></body></document-content>"""
    styles = f'<all><styles><style name="Note"><text-properties {properties}/></style></styles></all>'
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content, "styles.xml": styles})


def test_a_named_style_of_open_document_hides_text():
    assert words(styled('display="none"'), "a.odt") == "tea"


@pytest.mark.parametrize(
    "content",
    [document(paragraph(run("tea ") + formatted("please", "<w:strike/>"))), styled('text-line-through-style="solid"')],
    ids=["Word", "OpenDocument"],
)
def test_struck_text_is_kept_and_pointed_out(content):
    assert words(content, "a") == "tea please"
    assert summary(content, "a").endswith(", struck-through text kept")


def test_a_strike_that_is_switched_off_is_not():
    assert summary(document(TEA + paragraph(formatted("now", '<w:strike w:val="0"/>'))), "a.docx") == "Word"


def test_a_locked_open_document_says_so():
    parts = {"mimetype": "", "content.xml": b"\x8f\x02", "META-INF/manifest.xml": "<manifest:encryption-data/>"}
    assert "locked with a password" in refusal(read, zipped(parts), "a.odt").detail
