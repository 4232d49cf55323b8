import pytest

from pairing.sending import notices, placed, refusal, rows, send

STM = """;; a comment
call_1 A dana 0.00 2.00 <o,f0,female> good { morning / day }
call_1 B omar 1.00 3.00 hello
call_1 A gap 2.00 4.00 IGNORE_TIME_SEGMENT_IN_SCORING
call_1 A dana 5.00 6.00 <male> <unk> bye
"""


def ctm(*words):
    return "".join(f"{recording} {channel} {start} 0.20 {word} 0.9\n" for recording, channel, start, word in words)


def test_trn_keeps_its_markup_and_ids_may_differ_in_case():
    corpus = send("take the { lift / @ } (uh) (SPK_1)\n(spk_2)", "um (spk_2)\ntake the lift (spk_1)")
    assert rows(corpus) == [("SPK_1", "take the { lift / @ } (uh)", "take the lift"), ("spk_2", "", "um")]
    assert corpus.has_alternatives


def test_trn_without_markup_has_no_alternatives():
    assert not send({"a.trn": "go (one)"}, {"b.trn": "no (one)"}).has_alternatives


@pytest.mark.parametrize("line", ["a { b / c (s_2)", "a } b { (s_2)", "no id"])
def test_a_broken_trn_line_is_refused(line):
    error = refusal(send, {"a.trn": f"fine (s_1)\n{line}"}, "fine")
    assert "line 2" in error.detail
    assert error.field == "reference"


def test_ctm_words_go_to_the_segment_of_their_channel_and_time():
    heard = [("A", 0.1, "good"), ("B", 1.2, "hello"), ("A", 1.5, "day"), ("A", 3.0, "noise"), ("A", 4.5, "so")]
    corpus = send(STM, ctm(*(("CALL_1", *word) for word in [*heard, ("A", 9.0, "bye")])))
    assert rows(corpus) == [
        ("call_1-0001", "good { morning / day }", "good day"),
        ("call_1-0002", "hello", "hello"),
        ("call_1-0003", "<unk> bye", "so bye"),
    ]
    assert corpus.columns == {"recording": ["call_1"] * 3, "speaker": ["dana", "omar", "dana"]}
    assert corpus.has_alternatives
    assert "1 word" in notices(corpus)["ignored_time"]


def test_words_on_a_channel_that_the_reference_lacks_still_count():
    corpus = send(
        {"a.stm": "call 1 dana 0 2 hello"}, {"a.ctm": ctm(("call", "A", 0.1, "hello"), ("call", "7", 1, "x"))}
    )
    assert corpus.systems[0].texts[0].split() == ["hello", "x"]


def test_a_recording_with_no_reference_is_named():
    assert "call_2" in notices(send(STM, ctm(("call_1", "A", 0.1, "good"), ("call_2", "A", 0.1, "x"))))["extra_ids"]


def test_other_timed_text_is_scored_by_recording_without_the_ignored_stretches():
    cues = "[00:00.0 --> 00:02.0] good day\n[00:03.2 --> 00:03.8] noise\n[00:05.0 --> 00:06.0] bye"
    corpus = send(STM, cues)
    assert corpus.systems[0].texts[0].split() == ["good", "day", "bye"]
    assert "IGNORE" not in corpus.reference.texts[0]


def test_untimed_text_cannot_skip_ignored_stretches_and_is_told_so():
    assert "no times" in notices(send(STM, "good day noise bye"))["ignored_time"]


def test_one_stm_against_a_ctm_for_each_recording():
    files = {"sys/a.ctm": ctm(("a", 1, 0.1, "one")), "sys/b.ctm": ctm(("b", 1, 0.1, "too"))}
    corpus = send({"all.stm": "a 1 x 0 1 one\nb 1 y 0 1 two"}, files)
    assert rows(corpus) == [("a-0001", "one", "one"), ("b-0001", "two", "too")]
    assert corpus.systems[0].name == "sys"


def test_ctm_alone_is_a_timed_transcript():
    corpus = send("good day", ctm(("call", 1, 0.5, "day"), ("call", 1, 0.1, "good")))
    assert corpus.systems[0].texts == ["good day"]
    assert placed(corpus.systems[0])[0] == [(0, 0.1, 0.3), (5, 0.5, 0.7)]


@pytest.mark.parametrize("mark", ["IGNORE_TIME_SEGMENT_IN_SCORING", "IgnoreTimeSegmentInScoring"])
def test_a_word_in_the_gap_before_an_ignored_stretch_is_ignored(mark):
    stm = f"a 1 x 0 1 <F00> tea\na 1 x 3 4 {mark}\na 1 x 6 7 please"
    heard = ctm(("a", 1, 0.1, "tea"), ("a", 1, 2.0, "noise"), ("a", 1, 5.0, "please"))
    assert [row[1:] for row in rows(send({"a.stm": stm}, heard))] == [("tea", "tea"), ("please", "please")]


ALTERNATION = """a_1 A 0.0 0.5 take
a_1 A * * <ALT_BEGIN>
a_1 A 1.0 0.5 a
a_1 A 1.5 0.5 lift
a_1 A * * <ALT>
a_1 A 0.9 0.5 @
a_1 A * * <ALT_END>
"""


def test_a_block_of_alternatives_in_ctm_is_one_segment():
    corpus = send(ALTERNATION, "take")
    assert corpus.reference.texts == ["take { a lift / @ }"]
    assert placed(corpus.reference) == [[(0, 0, 0.5), (5, 0.9, 2)]]
    assert corpus.has_alternatives


@pytest.mark.parametrize("mark", ["<ALT_BEGIN>", "<ALT>", "<ALT_END>"])
def test_a_mark_of_alternatives_without_its_partner_is_refused(mark):
    assert "line 8" in refusal(send, f"{ALTERNATION}a_1 A * * {mark}", "take").detail


def test_trn_is_known_by_ids_in_several_parts():
    assert send("tea (man.kb.3a)\nplease (man.kb.4a)", "please (man.kb.4a)\ntee (man.kb.3a)").ids == [
        "man.kb.3a",
        "man.kb.4a",
    ]


def test_a_words_tags_are_not_speech():
    assert send("tea;noun;1 now\\;here; please (a_1)", "tea (a_1)").reference.texts == ["tea now;here; please"]
