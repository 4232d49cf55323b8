import csv
import io
import json
import re
from html import escape

import jiwer
import pytest
from markdown_it import MarkdownIt

import misheard

EVERYTHING = ["cer", "critical", "alignment", "differences", "utterances"]
REFERENCE = {"u1": "Do not pay Zoë today", "u2": "shut the side gate"}
SYSTEMS = {
    "north": {"u1": "Do pay Zoë today", "u2": "shut the side gate"},
    "south": {"u1": "Do not pay Chloé today", "u2": "shut the wide old gate"},
}


@pytest.fixture(scope="module")
def report():
    return misheard.evaluate(REFERENCE, SYSTEMS, include=EVERYTHING)


def sheet(report, name):
    content = misheard.export(report, name)
    assert content.startswith(b"\xef\xbb\xbf"), "Excel needs the mark to read UTF-8"
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


@pytest.mark.parametrize("name", ["html", "json", "scores", "utterances", "errors", "alignment"])
def test_each_export_carries_the_signature_even_with_no_errors(name):
    perfect = misheard.evaluate(REFERENCE, {"north": REFERENCE}, include=EVERYTHING)
    assert perfect.signature in misheard.export(perfect, name).decode().replace("<wbr>", "")


def test_json_is_the_report(report):
    assert [system["wer"] for system in json.loads(misheard.export(report, "json"))["systems"]] == [1 / 9, 3 / 9]


def test_the_scores_have_a_row_for_each_system(report):
    assert columns(sheet(report, "scores"), "system", "errors", "reference_words", "critical_negation") == [
        ("north", "1", "9", "1"),
        ("south", "3", "9", "0"),
    ]


def test_the_utterances_have_a_row_for_each_system_and_id(report):
    assert columns(sheet(report, "utterances"), "system", "id", "wer") == [
        ("north", "u1", "0.2"),
        ("north", "u2", "0.0"),
        ("south", "u1", "0.2"),
        ("south", "u2", "0.5"),
    ]


def test_the_errors_are_as_written(report):
    assert columns(sheet(report, "errors"), "utterance", "reference", "hypothesis", "kinds") == [
        ("u1", "not", "", "negation"),
        ("u1", "Zoë", "Chloé", "name"),
        ("u2", "side", "wide old", ""),
    ]


@pytest.mark.parametrize("text", ["=SUM(A1)", "+1+1", "-2+3", "@A1", " \t=A1", "＝A1", "fine;=A1", 'a\r\n"=A1'])
@pytest.mark.parametrize("name", ["scores", "utterances", "errors"])
def test_no_cell_can_run_as_a_formula(text, name):
    report = misheard.evaluate({text: text}, {text: {text: f"{text}x"}}, normalizer="none", include=EVERYTHING)
    content = misheard.export(report, name).decode("utf-8-sig")
    for delimiter in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(content, newline=""), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))]


@pytest.mark.parametrize(
    "name",
    [
        "0042",
        "3/4",
        "12-01",
        "1e5",
        "1234567890123456789",
        "1.10",
        "12:30",
        "1-Mar",
        "May 5",
        "5 pm",
        "$5",
        "5%",
        "TRUE",
    ],
)
def test_ids_that_excel_would_turn_into_numbers_or_dates_stay_text(name):
    report = misheard.evaluate({name: "go"}, {"north": {name: "go"}}, include=["utterances"])
    assert sheet(report, "utterances")[0]["id"] == f"'{name}"


@pytest.mark.parametrize("include", [EVERYTHING, ["word_pairs"]])
def test_the_text_alignment_is_in_jiwers_layout(include):
    said, heard = ["shut the side gate", "go", "feed the cat"], ["shut a side gate now", "go", "feed cat"]
    report = misheard.evaluate(said, {"north": heard}, include=include)
    expected = jiwer.visualize_alignment(jiwer.process_words(said, heard))
    assert expected.strip() in misheard.export(report, "alignment").decode()


def test_the_text_alignment_holds_no_control_codes():
    report = misheard.evaluate(["a \x1b[2Jb"], {"no\x07rth": ["a c"]}, normalizer="none", include=EVERYTHING)
    assert not {"\x1b", "\x07"} & set(misheard.export(report, "alignment").decode())


def test_an_export_names_the_sections_that_it_lacks():
    with pytest.raises(misheard.MisheardError, match="add differences to include"):
        misheard.export(misheard.evaluate(REFERENCE, SYSTEMS), "errors")


def test_an_unknown_export_is_refused_with_the_choices(report):
    with pytest.raises(misheard.MisheardError, match="choose html, markdown"):
        misheard.export(report, "pdf")


def test_the_report_grows_in_step_with_a_transcript_that_was_cut_short():
    def size(sentences):
        said = " ".join(f"We paid Okafor {number} dollars for the gate." for number in range(sentences))
        systems = {"whole": [said.replace("gate", "date")], "cut short": ["We paid"]}
        report = misheard.evaluate([said], systems, include=["alignment", "differences", "critical", "utterances"])
        return len(misheard.export(report, "html"))

    assert size(800) < 5 * size(200)


def test_the_utterances_have_their_labels():
    report = misheard.evaluate(["go", "stay"], {"north": ["go", "stay"]}, ["ana", "=ben"], include=["utterances"])
    assert [row["group"] for row in sheet(report, "utterances")] == ["ana", "'=ben"]


def test_a_text_too_long_for_a_cell_goes_on_in_further_columns():
    said = "the red kite " * 6_000
    report = misheard.evaluate(["go", said], {"north": ["go", "kite"]}, include=["utterances"])
    short, long = sheet(report, "utterances")
    assert max(map(len, long.values())) < 32_767
    assert long["reference"] + long["reference, part 2"] + long["reference, part 3"] == said
    assert short["reference"] == "go"


def test_the_report_shows_the_worst_groups_of_a_long_breakdown():
    heard = ["go home" + " now" * at for at in range(30)]
    groups = [f"voice-{at}-" for at in range(30)]
    page = misheard.export(misheard.evaluate(["go home"] * 30, {"north": heard}, groups, include=EVERYTHING), "html")
    assert b"These are 25 of 30 groups" in page
    assert b"voice-29-" in page
    assert b"voice-4-" not in page


@pytest.mark.parametrize("text", ["a|b", "<img src=x>", "[x](http://a.b)", "*bold* `code`", "@ana #12", "a\n# b"])
def test_in_markdown_users_text_stays_text(text):
    report = misheard.evaluate(
        {text: f"go {text}"}, {"old": {text: f"go {text}"}, text: {text: "go"}}, baseline="old", normalizer="none"
    )
    html = MarkdownIt("commonmark").enable("table").render(misheard.export(report, "markdown").decode())
    tags = set(re.findall(r"<(\w+)", html))
    assert tags <= {"p", "strong", "table", "thead", "tbody", "tr", "th", "td", "h3", "blockquote", "sub"}
    assert f"<td>{escape(' '.join(text.split()))}</td>" in html.replace("\u2060", "")
    assert "@ana" not in html


def test_the_report_has_the_changes_from_a_baseline():
    report = misheard.evaluate(["do not go"], {"old": ["do not go"], "new": ["do go"]}, baseline="old")
    assert b"The worst new errors" in misheard.export(report, "html")


def test_the_export_of_one_score_with_times_alone_leads_with_its_der():
    said, heard = (f"SPEAKER call 1 0 {seconds} <NA> <NA> ana <NA> <NA>\n" for seconds in (4, 3))
    assert b"is 25.00%" in misheard.export(misheard.compare(said, heard, include=["speakers"]), "markdown")
