"""A transcript far past the limit on words is refused while it is read, and a long test set is not."""

import json

import pytest

from pairing.sending import read, refusal, send, words
from readers.test_annotations import elan, textgrid, tier, ttml
from readers.test_office_and_archives import document, run

SAID = " ".join(["tea"] * 50)
FILES = {
    "a.docx": document(f"<w:p>{run(SAID)}</w:p>"),
    "a.rtf": rf"{{\rtf1\ansi {SAID}\par}}",
    "a.ttml": ttml(f'<div><p begin="1s" end="9s">{SAID}</p></div>'),
    "a.TextGrid": textgrid({"Ana": [(0, 9, SAID)]}),
    "a.eaf": elan(tier("Ana", {0: SAID})),
    "b.csv": f"recording,start,end,text\nm,0,9,{SAID}\nm,9,9,",
    "b.json": json.dumps([{"session_id": "m", "words": SAID}]),
    "a.stm": f"call_1 A ana 0.0 9.0 {SAID}",
    "a.csv": f"start,end,text\n0,9,{SAID}",
    "a.json": json.dumps({"text": SAID, "segments": [{"start": 0, "end": 9, "text": SAID}]}),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_read_at_the_limit_and_refused_far_past_it(name, limit):
    limit("max_words", 50)
    assert words(FILES[name], name) == SAID
    limit("max_words", 20)
    assert "limit of 20 words" in refusal(read, FILES[name], name).detail


@pytest.mark.parametrize(
    "turn",
    [
        "00:00:01,000 --> 00:00:02,000\n{}\n\n",
        "Speaker 1: {}\n",
        "Speaker 1: {} ",
        '{{"is_final": true, "text": "{}"}}\n',
    ],
)
def test_a_long_text_is_refused_by_its_start(turn):
    assert "limit of 250,000 words" in refusal(read, turn.format(SAID) * 12_000).detail


def test_a_long_manifest_is_no_one_transcript():
    rows = "".join(f'{{"id": "u{at}", "text": "{SAID}"}}\n' for at in range(12_000))
    assert len(send({"a.jsonl": rows}, {"b.jsonl": rows}).ids) == 12_000


def test_many_recordings_may_pass_the_limit_together(limit):
    limit("max_words", 50)
    assert read("".join(f"call_{at} A ana 0.0 9.0 {SAID}\n" for at in range(9)), "a.stm").systems
