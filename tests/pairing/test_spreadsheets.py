"""Tables as people make them by hand, and tables of turns."""

import io

import openpyxl
import pytest

from pairing.sending import by_system, notices, refusal, rows, send

SPEECH = "send the green parcel today,send the parcel today\n"


def table(text, **options):
    return send([], {"a.csv": text}, **options)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Clip,What the caller actually said,What our phone bot heard", "c{},"),
        ("Which one is it?,Typed up by Maria at home,From the new robot in March", "{},"),
        ("Who was on the line?,Typed up at home by us,From the new robot in March", "Ann,"),
        ("What was said?,What was heard?", ""),
    ],
)
def test_a_long_header_is_a_header(header, row):
    error = refusal(table, f"{header}\n" + "".join(row.format(at) + SPEECH for at in range(4)))
    assert error.columns == tuple(header.split(","))


def test_a_first_row_of_speech_is_no_header():
    error = refusal(table, "she said that she heard it,she said that she hurt it\n" + SPEECH * 3)
    assert error.columns == ("column 1", "column 2")


@pytest.mark.parametrize("other", ["Corrected", "Verified", "Maria"])
def test_sides_that_are_a_guess_are_asked_for(other):
    text = f"{other},Transcript\n{SPEECH}"
    assert refusal(table, text).field == "reference_column"
    assert rows(table(text, reference_column=other)) == [("1", *SPEECH.strip().split(","))]


def test_a_correction_is_asked_about_beside_a_system_too():
    text = f"Corrected,Transcript,Whisper\n{SPEECH.strip()},send a parcel\n"
    assert refusal(table, text).field == "reference_column"
    assert by_system(table(text, reference_column="Corrected")) == {"a": ["send a parcel"]}


def test_a_cover_sheet_does_not_hide_the_data():
    book = openpyxl.Workbook()
    for row in [("Project", "Phone pilot"), ("Reference", "PP-12")]:
        book.active.append(row)
    data = book.create_sheet("Data")
    for row in [("Who", "Typed by Maria", "Robot v2"), *[("Ann", *SPEECH.split(","))] * 3]:
        data.append(row)
    book.save(saved := io.BytesIO())
    assert refusal(send, [], {"a.xlsx": saved.getvalue()}).columns == ("Who", "Typed by Maria", "Robot v2")


def turns(corpus):
    return [[(own.speaker, own.text, own.start, own.end) for own in row.segments] for row in corpus.reference]


@pytest.mark.parametrize(
    "text",
    [
        "start,end,speaker,text\n2,3,Omar,milk\n0,1.5,Dana,tea\n",
        "Speaker Name;Start Time;End Time;Transcript\nDana;00:00:00,0;00:00:01,5;tea\nOmar;0:02;0:03;milk\n",
        "id,who,start_ms,duration_ms,text\n1,Dana,0,1500,tea\n2,Omar,2000,1000,milk\n",
        "| Time | Speaker | Text |\n|---|---|---|\n| 0:00 - 0:01.5 | Dana | tea |\n| 0:02 - 0:03 | Omar | milk |\n",
    ],
)
def test_timed_rows_are_turns_in_time_order(text):
    assert turns(send({"a.txt": text}, "tea milk")) == [[("Dana", "tea", 0, 1.5), ("Omar", "milk", 2, 3)]]


@pytest.mark.parametrize("numbered", [False, True])
def test_a_table_of_several_recordings_pairs_by_recording(numbered):
    said = ["file,speaker,start,end,text", "b.wav,A,5,6,late", "a.wav,A,0,1,go", "b.wav,B,1,2,early"]
    if numbered:
        said = [f"{name},{line}" for name, line in zip(["utt_id", "u1", "u2", "u3"], said, strict=True)]
    heard = "file,speaker,start,end,text\na.wav,0,0,0.5,no\na.wav,0,0.5,1,w\nb.wav,0,1,6,early late\n"
    corpus = send({"said.csv": "\n".join(said)}, {"heard.csv": heard})
    assert rows(corpus) == [("b.wav", "early\nlate", "early late"), ("a.wav", "go", "no\nw")]


def test_a_table_of_recordings_pairs_with_a_folder():
    said = "call_id,speaker,start,end,text\n71,A,5,6,late\n72,A,0,1,go\n71,B,1,2,early\n"
    corpus = send({"said.csv": said}, {"acme/72.txt": "no", "acme/71.txt": "early"})
    assert rows(corpus) == [("71", "early\nlate", "early"), ("72", "go", "no")]


def test_a_time_that_cannot_be_read_is_refused_by_line():
    error = refusal(send, {"a.csv": 'start,end,text\n0,1,go\n"1,202.5","1,204.5",on\n'}, "go on")
    assert "line 3" in error.detail
    assert "1,202.5" in error.detail


def test_a_table_may_say_only_who_spoke_when():
    text = "speaker,start,end\nA,0,1.5\nB,2,3\n"
    assert turns(send({"a.csv": text}, {"b.csv": text})) == [[("A", "", 0, 1.5), ("B", "", 2, 3)]]


def test_rows_that_are_joined_keep_their_speakers():
    corpus = send({"a.csv": "Speaker,Text\nDana,tea\nOmar,milk\ndana,now\n"}, "Speaker 1: tea milk now")
    assert [speaker for speaker, *_ in turns(corpus)[0]] == ["Dana", "Omar", "Dana"]
    assert "joined" in notices(corpus)
