"""The formats that say who spoke when."""

import json

import pytest

from pairing.sending import json_lines, read, refusal, rows, send

RTTM = """;; two meetings
SPKR-INFO shed 1 <NA> <NA> <NA> unknown ann <NA> <NA>
SPEAKER shed 1 4.00 2.50 <NA> <NA> bo <NA> <NA>
SPEAKER lawn 1 1 1 <NA> <NA> ann <NA>

SPEAKER shed 1   0.50   3.00 <NA> <NA> ann <NA> <NA>
"""


def turns(transcript):
    return [(own.speaker, own.start, own.end, own.text) for own in transcript.segments]


def seglst(*segments):
    keys = ("session_id", "speaker", "start_time", "end_time", "words")
    return json.dumps([{k: v for k, v in zip(keys, own, strict=True) if v is not None} for own in segments])


@pytest.mark.parametrize("sent", [RTTM, {"a.rttm": RTTM}, {"a.txt": RTTM.replace("\n", "\r\n")}])
def test_rttm_gives_each_recordings_turns_in_time_order_and_no_words(sent):
    corpus = send(sent, {"b.rttm": "SPEAKER lawn 1 0 2 <NA> <NA> 0 <NA> <NA>"})
    assert rows(corpus) == [("shed", "", ""), ("lawn", "", "")]
    assert turns(corpus.reference[0]) == [("ann", 0.5, 3.5, ""), ("bo", 4, 6.5, "")]
    assert [turns(row) for row in corpus.systems[0]] == [[], [("0", 0, 2, "")]]


def test_rttm_may_hold_words():
    lexemes = "LEXEME m 1 1.0 0.5 please lex bo <NA>\nLEXEME m 1 0.0 0.5 tea lex ann <NA>"
    assert turns(send(lexemes, "tea").reference[0]) == [("ann", 0, 0.5, "tea"), ("bo", 1, 1.5, "please")]


@pytest.mark.parametrize(
    "line", ["SPEAKER m 1 0 1", "SPEAKER m 1 0 -1 <NA> <NA> a", "SPEAKER m 1 nan 1 <NA> <NA> a", "a b c 1 2 f g h"]
)
def test_a_broken_line_of_rttm_is_refused(line):
    assert "line 7" in refusal(send, RTTM + line, RTTM).detail


def test_seglst_pairs_by_session_in_time_order():
    reference = seglst(("shed", "Q", "4", "7", "yes"), ("lawn", "P", 0, 1, "mow"), ("Shed", "P", 0, 3, "paint"))
    corpus = send(reference, seglst(("lawn", 0, 0, 1, "moe"), ("shed", 1, 0, 7, "paint yes")))
    assert rows(corpus) == [("shed", "paint\nyes", "paint yes"), ("lawn", "mow", "moe")]
    assert turns(corpus.reference[0]) == [("P", 0, 3, "paint"), ("Q", 4, 7, "yes")]
    assert corpus.systems[0][1].speakers == ["0"]


def test_seglst_needs_no_sessions_and_no_times():
    corpus = send(seglst((None, "Q", None, None, "yes"), (None, "P", None, None, "no")), "yes no")
    assert turns(corpus.reference[0]) == [("Q", None, None, "yes"), ("P", None, None, "no")]


SUPERVISIONS = json_lines(
    *(
        {"id": f"u{at}", "recording_id": name, "start": start, "duration": 1, "text": text, "speaker": who}
        for at, (name, start, text, who) in enumerate(
            [("m_1", 5, "c", "P"), ("m_1", 0, "a", "Q"), ("m_2", 0, "z", "P")]
        )
    )
)


def test_supervisions_pair_by_recording():
    corpus = send(SUPERVISIONS, seglst(("m_2", "0", 0, 1, "z"), ("m_1", "0", 0, 9, "a c")))
    assert rows(corpus) == [("m_1", "a\nc", "a c"), ("m_2", "z", "z")]
    assert corpus.reference[0].speakers == ["Q", "P"]


def test_supervisions_pair_by_id_with_a_list_of_their_ids():
    assert rows(send(SUPERVISIONS, "u2 z\nu0 c\nu1 b")) == [("u0", "c", "c"), ("u1", "a", "b"), ("u2", "z", "z")]


def test_a_recordings_name_may_be_typed_in_several_ways():
    table = "recording,start,end,text\nCall 1,0,1,tea\ncall 1,1,2,please\nCall 1,2,3,now\n"
    assert rows(send({"a.csv": table}, {"b.csv": table})) == [("Call 1", *["tea\nplease\nnow"] * 2)]


@pytest.mark.parametrize(
    "header",
    [
        "Locuteur;Début;Fin;Texte",
        "Sprecher;Anfang;Ende;Inhalt",
        "Спикер;Начало;Конец;Текст",
        "说话人;开始时间;结束时间;内容",
    ],
)
def test_a_table_of_turns_may_be_headed_in_another_language(header):
    table = f"{header}\nJan;00:00:04;00:00:08;and this is the second\nAna;00:00:01;00:00:04;this is the first turn\n"
    turns = read(table, "call.csv").systems[0][0].segments
    assert [(turn.speaker, turn.start, turn.end, turn.text) for turn in turns] == [
        ("Ana", 1, 4, "this is the first turn"),
        ("Jan", 4, 8, "and this is the second"),
    ]
