import pytest

from pairing.sending import read, refusal, summary, times, words


def srt(*texts):
    return "".join(f"{n}\n00:00:{n:02},000 --> 00:00:{n + 1:02},000\n{text}\n\n" for n, text in enumerate(texts, 1))


def vtt(*texts):
    return "WEBVTT\n\n" + "".join(f"00:{n:02}.000 --> 00:{n + 1:02}.000\n{text}\n\n" for n, text in enumerate(texts, 1))


@pytest.mark.parametrize(
    "text",
    [
        srt("room", "42", "is free"),
        srt("room", "42", "is free").replace("\n\n", "\n"),
        srt("room", "42", "is free").replace("\n", "\r\r\n"),
        srt("room", "42", "is free").replace(",", "."),
        srt("room", "42", "is free").replace("-->", "–>"),
        srt("room", "42", "is free").replace("-->", "→"),
        srt("room 42", "-is\n-free").replace("\n\n2", "\n \n7"),
        vtt("room 42\n \nNOTE check this\n \nsecond", "is free").replace("second\n\n", "second\n"),
        vtt("room 42") + vtt("is free"),
        srt("room 42") + "\ufeff" + srt("is free"),
        "My film\n\n" + srt("room 42\n\nis", "", "free"),
        srt('<font color="red">room</font>', r"{\an8}<b>42</b>", "- is\n- free"),
        vtt("<c.yellow>room</c>&nbsp;42", "&gt;&gt; is<br>free"),
        vtt("room 42\n\nNOTE check this\nand this", "is free\n\nNOTE the end"),
        vtt("room", "42", "is free").replace(".", ","),
        vtt("room 42 is free").replace("02.000", "02.000 align:start  line: 0"),
        vtt("<v Dana>room 42</v><v Omar>is free"),
        vtt("Dana: room", "omar's phone: 42", "Dana: is free"),
        srt("DANA: room 42", "is", "OMAR: free"),
        "0:00:01.000,0:00:02.000\nroom 42\n\n0:00:02.000,0:00:03.000\nis free\n",
        "0:0:0.0 --> 0:0:1.5\nDana\nroom\n0:0:1.5 --> 0:0:2.0\nOmar\n42\n0:0:2.0 --> 0:0:3.0\nDana\nis free\n",
        srt("<u>room</u> 42", "room <u>42</u>", "<u>is</u> free", "is free", "is <u>free</u>"),
        srt("room", "room\n42", "42\nis", "is\nfree"),
    ],
)
def test_only_the_speech_is_read(text):
    assert words(text) == "room 42 is free"


def test_what_was_said_twice_stays():
    assert words(srt("No.", "No.", "No.\nNever.")) == "No. No. No. Never."


def test_youtubes_rolling_lines_are_read_once():
    text = (
        "WEBVTT\nKind: captions\n\n"
        "00:00:00.000 --> 00:00:01.000 align:start position:0%\n \ngo<00:00:00.500><c> on</c>\n\n"
        "00:00:01.000 --> 00:00:01.010\ngo on\n \n\n"
        "00:00:01.010 --> 00:00:02.000\ngo on\ngo<00:00:01.500><c> on</c>\n\n"
        "00:00:02.000 --> 00:00:02.010\ngo on\n \n\n"
        "00:00:02.010 --> 00:00:03.000\ngo on\nthen\n"
    )
    assert words(text) == words(text.replace("go on", "go\xa0on", 1)) == "go on go on then"


def test_signs_that_are_not_markup_stay():
    assert (
        words(srt("3 < 4 and 5 > 2", "R&D -5 <unk>", "NOTE the time")) == "3 < 4 and 5 > 2 R&D -5 <unk> NOTE the time"
    )
    assert words(vtt("NOTE the time", "Remember: a coat")) == "NOTE the time Remember: a coat"


def test_cues_keep_their_times_and_the_summary_says_what_went():
    text = vtt("<v Dana>tea\nplease", "<v Omar>with milk")
    assert times(text) == [("tea", 1, 2), ("with", 2, 3)]
    assert summary(text) == "WebVTT, 2 cues, 2 speaker names removed"


def test_a_file_with_no_cues_is_empty():
    assert words("WEBVTT\n\n", "a.vtt") == ""


def test_broken_times_are_refused_by_line():
    assert "line 6" in refusal(read, srt("one", "two").replace("00:00:03,000", "soon")).detail


@pytest.mark.parametrize("name", ["Jane Doe | Acme", "Jane Doe - Acme", "jane.doe@acme.com"])
def test_a_meetings_speaker_may_have_an_affiliation(name):
    turns = [f"{name}: hello", "Tom Lee: hi", f"{name}: all well", "Tom Lee: yes"]
    cues = "".join(f"00:0{at}.000 --> 00:0{at + 1}.000\n{turn}\n\n" for at, turn in enumerate(turns))
    assert words(f"WEBVTT\n\n{cues}", "meeting.vtt") == "hello hi all well yes"


def test_one_cue_without_a_name_does_not_keep_the_others():
    turns = ["Ann Lee: red", "Ann Lee: green", "blue", "Ann Lee: pink"]
    cues = "".join(f"00:0{at}.000 --> 00:0{at + 1}.000\n{turn}\n\n" for at, turn in enumerate(turns))
    assert words(f"WEBVTT\n\n{cues}", "meeting.vtt") == "red green blue pink"


def test_a_dialogues_dash_is_no_minus():
    cues = "1\n00:00:01,000 --> 00:00:02,000\n-How many?\n-5 people.\n\n2\n00:00:03,000 --> 00:00:04,000\n-4 outside.\n"
    assert words(cues, "film.srt") == "How many? 5 people. -4 outside."


def turns(text):
    return [(own.speaker, own.text, own.start) for own in read(text).systems[0][0].segments]


def test_each_voice_keeps_its_words():
    text = vtt("<v Dana>tea\nplease</v><v.loud Omar &amp; Co>milk", "and sugar", "<v Dana>\nno")
    assert [(speaker, words) for speaker, words, _ in turns(text)] == [
        ("Dana", "tea please"),
        ("Omar & Co", "milk"),
        ("Omar & Co", "and sugar"),
        ("Dana", "no"),
    ]


def test_two_speakers_in_one_cue_share_its_times():
    assert turns(srt("DANA: tea\nOMAR: milk", "now")) == [("DANA", "tea", 1), ("OMAR", "milk", 1), ("OMAR", "now", 2)]


def test_captions_in_capitals_name_nobody():
    cues = ["THANK YOU\nFOR COMING", "SIT DOWN\nPLEASE", "THANK YOU\nVERY MUCH", "SIT DOWN\nNOW"] * 3
    assert words(srt(*cues)) == " ".join(" ".join(cues).split())


def test_a_short_file_can_roll_too():
    assert (
        words(srt("we went out", "we went out", "we went out\nin the rain", "in the rain")) == "we went out in the rain"
    )


def test_a_reading_aid_may_have_a_class():
    assert words(vtt("<ruby>go<rt.small>goh</rt></ruby> on")) == "go on"


@pytest.mark.parametrize("top", ["WEBVTT\n\n", ""])
def test_webex_names_the_speaker_above_each_cue(top):
    cues = [
        f'{at} "{name}" (812)\n00:00:0{at}.000 --> 00:00:0{at}.900\ntea' for at, name in enumerate(["Ana", "Bo"], 1)
    ]
    transcript = read(top + "\n\n".join(cues)).systems[0][0]
    assert (transcript.text, transcript.speakers) == ("tea\ntea", ["Ana", "Bo"])
