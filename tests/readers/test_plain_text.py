import pytest

from pairing.sending import SAMPLES, read, refusal, send, summary, times, words

PROSE = [
    "",
    " \r\n",
    "\ufeffa byte-order mark\r\nand CRLF\r\n",
    "Remember: bring a coat",
    "Remember: bring a coat\nRemember: lock up\nRemember: feed the cat",
    "Note: it rains\nWarning: it floods\nNote: it dries",
    "Step 1: boil it\nStep 2: drain it",
    "Flour: two cups\nSugar: one cup\nEggs: three",
    "He said: go\nShe said: stay\nHe said: fine",
    "Channel 4: the news at seven",
    "Speaker 2 is broken\nSpeaker 1 works",
    "the cat sat\nthe dog ran\nthe end",
    "1 potato\n2 potatoes\n3 potatoes",
    "1. wash\n2. dry\n3. fold",
    "2019 was dry\n2020 was wet",
    "2024-01-05 was a Friday\n2024-01-06 was not",
    "Q1 was strong\nQ2 was weak",
    "q1 was strong\nq2 was weak",
    "COVID-19 spread\nCOVID-19 waned",
    "mp3 files are small",
    "1st place\n2nd place",
    "555-123-4567 is mine\n555-765-4321 is yours",
    "9:30 we met\n10:15 we left\n11:00 we slept",
    "9:30\nbreakfast\n10:30\na walk",
    "9:30 - 10:30 breakfast\n10:30 - 11:00 a walk",
    "9:30 -> 10:30\nbreakfast",
    "John 3:16\nis often quoted\nJohn 3:17\nless so",
    "Dana 0:58\nOmar 1:02\nDana 1:04",
    "spk_0 hello\nspk_1 hi\nspk_0 bye",
    "0:0 was the score",
    "[laughter] hello",
    "[1]",
    "[1] see above\n[2] see below",
    "[]",
    '["no" she said]',
    "{cough} sorry",
    "thank you all (applause)",
    "thank you (applause)\ngood night (laughter)",
    "it was shown (2019)\nand again (2020)",
    "take a vitamin (B12)",
    "red, green, blue\none, two, three",
    "text, reference, and so on\nthis, that, the other",
    "yes\tno\nup\tdown",
    "Flour\ttwo cups\nSugar\tone cup\nEggs\tthree",
    "[Music] hello\nand welcome\n[Applause] thanks\n[Music] bye",
    "Stop\nGo\nStop\nGo",
    "Stop\n\nGo\n\nStop\n\nGo",
    "1.5 - 2.5 million\n2.5 - 3.5 million\n3.5 - 4.5 million",
    "as in Mark [12:30] and elsewhere",
    "Plan B 1.5 2.5 million",
    "room A 12 14 people\nroom B 15 16 people",
    "WEBVTT is a format for captions",
    "42\n",
    "The interval is\n0:30\n30 seconds\nand so on\nChapter 2: we go on",
    "+1 555 010 0001: the office\n+1 555 010 0002: the shop",
    "9:30\n15 minutes of stretching\n9:45\n30 seconds of rest",
    "Deposition - Transcript\nI was at home\nChapter 2: the end",
    "a --> b",
    "<unk> hello",
    "one\u2028two\x0cthree",
]


@pytest.mark.parametrize("text", PROSE)
def test_pasted_prose_comes_through_untouched(text):
    corpus = send(text, text)
    assert corpus.reference.texts[0] is text
    assert corpus.systems[0].texts[0] is text
    assert not corpus.readings


@pytest.mark.parametrize("path", sorted((SAMPLES / "transcript").iterdir()), ids=lambda path: path.name)
def test_one_transcript_saved_many_ways_has_the_same_words(path):
    assert words(path.read_bytes(), path.name).split() == (SAMPLES / "transcript/clean.txt").read_text("utf-8").split()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Съешь ещё этих мягких французских булок, да выпей же чаю.", "cp1251"),
        ("今日は天気がいいので、公園まで散歩に行きましょう。", "shift_jis"),
        ("Grüße aus Köln, wo die Straßen schön sind.", "utf-16-le"),
        ("Grüße aus Köln.", "utf-32"),
    ],
)
def test_usual_encodings_are_read(text, encoding):
    assert words(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "text",
    [
        "Speaker 1: tea please\nSpeaker 2: with milk\nSpeaker 1: no thanks",
        "[SPEAKER_00]: tea please\n[SPEAKER_01]: with milk no thanks",
        "SPEAKER_00 tea please\nSPEAKER_01 with milk\nSPEAKER_00 no thanks",
        "Speaker\xa01:\xa0tea please with milk no thanks",
        "Speaker A: tea please with milk no thanks",
        "Speaker 1\ntea please\n\nSpeaker 2\nwith milk no thanks",
        "Dana: tea please\nOmar: with milk\nDana: no thanks",
        "Dana:\ntea please\n\nOmar:\nwith milk\n\nDana:\nno thanks",
        "**Dana:** tea please\n**Omar:** with milk\n**Dana:** no thanks",
        "Dr. van Dijk: tea\nReyes, Dana: please\nDr. van Dijk: with milk\nOmar (Sales): no thanks",
        "Dana: tea please\n+1 ***-***-**42: with milk\nDana: no thanks",
        "[00:01] +44 20 7946 0000: tea please\n[00:04] Omar: with milk no thanks",
        "Agent: tea please\nCaller: with milk no thanks",
        "Q: tea please\nA: with milk no thanks",
        "Speaker 0    00:00:01    tea please\nSpeaker 1    00:00:04    with milk no thanks",
        "Dana Reyes (00:01):\ntea please\n\nOmar (00:04):\nwith milk no thanks",
        "Dana Reyes: (00:01)\ntea please\n\nOmar: (00:04)\nwith milk no thanks",
        "Unknown Speaker  0:00  \ntea please with milk no thanks\n\nTranscribed by https://otter.ai\n",
        "[Dana Reyes] 14:02:11\ntea please\n\n[Omar] 14:02:15\nwith milk no thanks",
        "00:00:01 Dana\ntea please\n00:00:04 Omar\nwith milk\n00:00:06 Dana\nno thanks",
        "00:00:01 Speaker 1\ntea please with milk no thanks",
        "[00:01] Dana: tea please\n[00:04] Omar: with milk no thanks",
        "00:00:01:12 - 00:00:04:03\nSpeaker 1\ntea please\n\n00:00:04:03 - 00:00:06:00\nSpeaker 2\nwith milk no thanks",
        "0:00\ntea please\n0:04\nwith milk no thanks",
        "[0.00s -> 2.50s] tea please\n[2.50s -> 4.00s] with milk no thanks",
        "[00:00.000 --> 00:04.000]  tea please with milk no thanks",
        "tea please [00:00:30] with milk no thanks",
        "tea please (00:00:30) with milk no thanks",
        "[00:01] tea please [00:30] with milk [01:00] no thanks",
        "<|0.00|>tea please<|2.00|><|2.00|>with milk no thanks<|4.00|>",
        "I: tea please #00:00:02-1#\nB: with milk #00:00:04-0#\nI: no thanks #00:00:06-3#",
        "00;00;01;00 - 00;00;02;00\nSpeaker 1\ntea please\n\n00;00;03;00 - 00;00;05;00\nSpeaker 2\nwith milk no thanks",
        "1.000000\t2.000000\ttea please\n3.000000\t3.500000\twith milk\n5.000000\t5.500000\tno thanks",
        "1.0\t2.0\t[[SPEAKER_00]]tea please\n3.0\t3.5\t[[SPEAKER_01]]with milk\n5.0\t5.5\t[[SPEAKER_00]]no thanks",
        "1.0s - 2.0s : tea please\n3.0s - 3.5s : with milk\n5.0s - 5.5s : no thanks",
        "00:01 - 00:02 [Dana]\ntea please\n00:03 - 00:04 [Omar]\nwith milk\n00:05 - 00:06 [Dana]\nno thanks",
        "[Speaker:0] tea please\n[Speaker:1] with milk no thanks",
        "(speaker 0) tea please\n(speaker ?) with milk no thanks",
        "SPEAKER: S1\ntea please\nSPEAKER: S2\nwith milk no thanks",
        "**Speaker 1:** tea please\n**Speaker 2:** with milk no thanks",
        "*CHI:\ttea please\n*MOT:\twith milk\n*CHI:\tno thanks",
        "Dana\ttea please\nÉmile\twith milk\nDana\tno thanks",
        "[Dana] tea please\n[Omar] with milk\n[Dana] no thanks",
        "Dana:tea please\nOmar:with milk\nDana:no thanks",
        "Dana Reyes\ntea please\n\nOmar\nwith\nmilk\n\nDana Reyes\nno thanks",
        "Detected language: English\n[00:00.000 --> 00:04.000]  tea please with milk no thanks",
        "Audio file\ncall.mp3\nTranscript\n00:00:01 Speaker 1\ntea please with milk no thanks",
    ],
)
def test_labels_and_timestamps_are_removed(text):
    assert words(text) == "tea please with milk no thanks"


MEET_ENDING = (
    "Meeting ended after 00:06:10 👋\n\nThis editable transcript was computer generated and might contain errors."
)
FROM_GOOGLE = {
    "Meet": "abc-defg-hij (2026-03-05 10:00 GMT+1) - Transcript\nAttendees\nDana Reyes, omar said\nTranscript\n"
    f"Dana Reyes: tea please\n00:05:00\nomar said: with milk\nDana Reyes: no thanks\n{MEET_ENDING}",
    "Meet, with two turns": "Sync - Transcript\n\nAttendees\n\nDana, Omar\n\nTranscript\n\n"
    "Dana: tea please\nOmar: with milk no thanks",
    "Meet, with notes": "Mar 5, 2026\nWeekly sync - Transcript\n00:00:00\n \nDana: tea please\n \n00:01:04\n \n"
    "Omar: with milk no thanks\n \nTranscription ended after 00:01:30\n",
    "Meet, as Markdown": "Mar 5, 2026\n\n## Sync \\- Transcript\n\n### 00:00:00 {#00:00:00}\n\n**Dana:** tea please  \n"
    "**Omar:** with milk no thanks\n\n### Transcription ended after 00:01:30\n\n"
    "*This editable transcript was computer generated and might contain errors.*",
    "YouTube": "Chapter 1: Drinks\n0:000 secondstea\n0:5454 secondsplease\n1:011 minute, 1 secondwith milk\n"
    "Chapter 2: Manners\n2:002 minutesno\n1:00:051 hour, 5 secondsthanks",
    "YouTube, on separate lines": "7:10\n7 minutes, 10 seconds\ntea please\n7:21\n7 minutes, 21 seconds\n"
    "with milk no thanks\n",
}


@pytest.mark.parametrize("change", [("\n", "\n"), ("\n", "\r\n"), ("\n", " \t\n"), (" ", "\xa0")], ids=ascii)
@pytest.mark.parametrize("text", FROM_GOOGLE.values(), ids=FROM_GOOGLE)
def test_what_meet_and_youtube_write_around_the_speech_is_left_out(text, change):
    assert words(text.replace(*change).encode("utf-8-sig")) == "tea please with milk no thanks"


def test_sentences_above_a_heading_like_meets_are_speech():
    assert words("Welcome, everyone.\nHearing - Transcript\n00:00:00\nDana: tea\nOmar: milk").startswith("Welcome")


def test_youtubes_speech_may_start_with_a_duration_or_a_chapter():
    text = "0:03\n3 seconds\n3 seconds later\n0:09\n9 seconds\nChapter 2: the end\n1:011 minute, 1 secondso long"
    assert words(text) == "3 seconds later Chapter 2: the end so long"
    assert [start for _, start, _ in times(text)] == [3, 9, 61]
    assert words("0:00\nhold it for\n0:30\n30 seconds\n0:35\nthen rest") == "hold it for 30 seconds then rest"
    assert words("0:30\n30 seconds of rest\n1:00\n1 minute of skipping") == "30 seconds of rest 1 minute of skipping"


def test_speech_before_a_colon_stays_in_a_dialogue():
    text = "Dana: hello\nOmar: hi\nRemember: bring a coat\nDana: Note: it rains\nOmar: at 9:30"
    assert words(text) == "hello hi Remember: bring a coat Note: it rains at 9:30"


def test_a_heading_times_the_turn_below_it():
    text = "Dana  0:02\ntea please\n\nOmar  1:04\nwith milk"
    assert times(text) == [("tea", 2, 64), ("with", 64, 65)]
    assert summary(text) == "Text, 2 timestamps removed, 2 speaker names removed"


def test_a_meetings_title_is_left_out_and_said_to_be():
    text = "Weekly sync\nJanuary 2, 2024, 10:00AM\n\nDana started transcription\n\nDana  0:02\ntea\n\nOmar  0:04\nmilk"
    assert words(text) == "tea milk"
    assert summary(text) == "Text, title left out, 2 timestamps removed, 2 speaker names removed"


@pytest.mark.parametrize(
    ("opening", "time"), [("Good morning.", "0:02"), ("and so", "0:02"), ("I think so", "0:12:02")]
)
def test_speech_above_the_first_label_is_no_title(opening, time):
    assert words(f"{opening}\n\nDana  {time}\ntea\n\nOmar  0:14:00\nmilk") == f"{opening} tea milk"


def test_the_format_can_be_named():
    text = "Dana: tea\nOmar: milk"
    assert words(text) == "Dana: tea Omar: milk"
    assert words(text, format="labelled") == "tea milk"
    assert words("Dana: hi\nthe rule is: never\nDana: bye", format="labelled") == "hi the rule is: never bye"
    assert words("Speaker 1: tea", format="text") == "Speaker 1: tea"
    assert words('{"text": "tea"}', "call.json", format="text") == '{"text": "tea"}'


@pytest.mark.parametrize("name", ["a.txt", "a.srt", "a.json", "a.csv", "a.trn"])
def test_an_empty_file_is_an_empty_transcript(name):
    assert words(b"", name) == ""


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.wav", b"RIFF\x24\x08\0\0WAVEfmt ", "recording"),
        ("a.txt", b"RIFF\x24\x08\0\0WAVEfmt ", "recording"),
        ("a.txt", b"%PDF-1.7\n", "PDF"),
        ("a.txt", b"<!DOCTYPE html><p>hello", "web page"),
        ("a.txt", b"{'text': ' hello', 'language': 'en'}", "not valid JSON"),
        ("a.txt", b'```json\n{"text": "hello"}\n```', "not valid JSON"),
        ("a.bin", bytes(range(256)), "not text"),
        ("a.doc", b"\xd0\xcf\x11\xe0", ".docx"),
    ],
)
def test_other_files_are_refused_by_name(name, content, cause):
    error = refusal(read, content, name)
    assert name in error.detail
    assert cause in error.detail
    assert error.field == "hypothesis"


def test_a_pasted_consoles_colours_are_not_words():
    printed = "[00:00:00.000 --> 00:00:02.000]  \x1b[38;5;71m Shut\x1b[0m\x1b[38;5;166m the\x1b[0m gate.\n"
    assert send("anything", printed).systems[0].texts == ["Shut the gate."]


@pytest.mark.parametrize(
    ("name", "text"), [("a.txt", "{}"), ("a.srt", "1\n00:00:01,000 --> 00:00:02,000\n{}"), ("a.csv", "id,text\nu1,{}")]
)
def test_colours_are_no_words_in_any_format(name, text):
    assert words(text.format("\x1b[32mShut\x1b[0m it."), name) == "Shut it."


@pytest.mark.parametrize("names", [("Zoe\u0308", "Rene\u0301"), ("राहुल", "प्रिया")])
def test_a_name_may_have_combining_marks(names):
    assert words("{0}: tea\n{1}: milk\n{0}: now".format(*names)) == "tea milk now"


def test_sides_that_take_turns_are_not_speakers():
    notes = "Left: normal.\nRight: swollen.\nLeft: clear.\nRight: red."
    assert words(notes) == " ".join(notes.split())


@pytest.mark.parametrize(
    "text",
    [
        "Aspirin: 81 mg daily\nMetformin: 500 mg\nAspirin: stop before surgery",
        "Mhm\nOkay\n\nYeah\nRight\n\nMhm\nSure",
        "Gate A 10.30 11.45 boarding\nGate B 12.30 13.45 delayed",
    ],
)
def test_lists_and_timetables_keep_every_word(text):
    assert words(text) == " ".join(text.split())


def test_a_legacy_encoding_is_named():
    said = "Le café était fermé, et la crème brûlée était déjà partie à la cuisine."
    assert summary(said.encode("cp1252")) == "Plain text, taken to be Windows-1252"
    assert summary(said.encode()) == summary(b"plain") == "Plain text"
