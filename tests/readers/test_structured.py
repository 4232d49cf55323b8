import pytest

import misheard
from pairing.sending import by_system, notices, read, refusal, send, words

UNREAD = {
    "CHAT": "@UTF8\n@Begin\n*MOT:\tgo on .\n%com:\tpoints\n@End\n",
    "SALT": "$ Child, Examiner\n+ Language: English\nE Go on.\nC No.\n",
    "HTK": '#!MLF!#\n"*/a.lab"\nGO\n.\n',
    "icefall": "a-1:\tref=['GO']\na-1:\thyp=['NO']\n",
    "alignment": "id: (a_1)\nScores: (#C #S #D #I) 1 1 0 0\nREF:  go ON\nHYP:  go IN\n",
    "subtitles": "{1}{25}Go on\n{26}{50}No\n",
    "log": "2025-03-04 10:00:01 INFO loading\n2025-03-04 10:00:02 INFO go on\n2025-03-04 10:00:03 INFO done\n",
    "Python": "Segment(id=1, start=0.0, end=1.0, text=' Go on')\n",
    "markup": "<p>Go on.</p>\n<p>No.</p>\n",
    "YAML": "segments:\n- start: 0.0\n  end: 1.0\n  text: go on\n- start: 1.0\n  end: 2.0\n  text: no\n",
    "columns of times": "0 4800 go\n4800 9600 on\n9600 16000 then\n",
    "headers start": "go 0.10 0.30\non 0.35 0.50\nthen 0.55 0.90\n",
}


@pytest.mark.parametrize(("cause", "text"), UNREAD.items(), ids=UNREAD)
def test_a_structure_that_is_not_read_is_refused_by_name(cause, text):
    for saved in (text, text.replace("\n", "\r\n").encode("utf-8-sig")):
        error = refusal(read, saved)
        assert error.code == "unsupported_file"
        assert cause in error.detail
    assert words(text, format="text") == " ".join(text.split())


@pytest.mark.parametrize(
    "text",
    [
        "<unk> hello <noise> there",
        "$ 15, please\n+ tip",
        "@dana said hello",
        "1 2 3 go\n4 5 6 go\n7 8 9 go",
        "from 1990 2000 it rose\nfrom 2001 2010 it fell\nfrom 2011 2020 it held",
        "start: at nine\nend: at five",
    ],
)
def test_speech_that_is_a_little_like_one_is_read(text):
    assert words(text) == " ".join(text.split())


@pytest.mark.parametrize("name", ["html", "json", "scores", "utterances", "errors", "alignment"])
def test_an_export_saved_among_the_transcripts_is_left_out(name):
    sections = ["alignment", "differences", "utterances", "critical"]
    report = misheard.evaluate(["go on", "stop"], {"acme": ["go in", "stop"]}, include=sections)
    files = {"acme/a.txt": "go in", "acme/b.txt": "stop", "acme/saved.txt": misheard.export(report, name)}
    corpus = send({"said/a.txt": "go on", "said/b.txt": "stop"}, files)
    assert by_system(corpus) == {"acme": ["go in", "stop"]}
    assert "saved.txt" in notices(corpus)["not_transcripts"]
