import pytest

from pairing.sending import by_system, notices, refusal, rows, send

LISTED = "utt_01 lock the door\nutt_02 feed the cat\nutt_03\n"


def test_ids_pair_in_any_order():
    corpus = send(LISTED, "utt_03 um\n\nutt_02\tfeed a cat\nutt_01 lock the door")
    assert rows(corpus) == [
        ("utt_01", "lock the door", "lock the door"),
        ("utt_02", "feed the cat", "feed a cat"),
        ("utt_03", "", "um"),
    ]
    assert not corpus.notices


@pytest.mark.parametrize("ids", [("u1", "u2"), ("utt-1", "utt-2"), ("001", "002"), ("84-121-0000", "84-121-0001")])
def test_usual_ids_are_known(ids):
    text = "".join(f"{name} go\n" for name in ids)
    assert rows(send(text, text)) == [(name, "go", "go") for name in ids]


def test_a_missing_id_is_empty_and_an_extra_one_is_left_out():
    corpus = send(LISTED, "utt_01 lock\nutt_09 other\nutt_03 um")
    assert corpus.systems[0].texts == ["lock", "", "um"]
    assert "utt_02" in notices(corpus)["missing_ids"]
    assert "utt_09" in notices(corpus)["extra_ids"]


@pytest.mark.parametrize(("hypothesis", "texts"), [("utt_02 feed", ["", "feed", ""]), ("", ["", "", ""])])
def test_a_system_may_give_one_utterance_or_none(hypothesis, texts):
    assert send(LISTED, hypothesis).systems[0].texts == texts


@pytest.mark.parametrize(
    ("hypothesis", "code", "place"),
    [
        ("utt_01 a\nutt_02 b\nutt_01 c", "duplicate_id", "line 3"),
        ("utt_01 a\nutt_01 b", "duplicate_id", "utt_01"),
        ("rec_01 a\nrec_02 b", "nothing_in_common", "rec_01"),
        ("utt_01 a\nsecret words\nutt_02 b\nutt_03 c", "bad_line", "line 2"),
    ],
)
def test_ids_that_cannot_be_paired_are_refused(hypothesis, code, place):
    error = refusal(send, LISTED, hypothesis)
    assert (error.code, error.field) == (code, "hypothesis")
    assert place in error.detail
    assert "secret" not in error.detail


def test_ids_on_one_side_are_not_words_and_the_rest_is_one_document():
    for corpus in (send(LISTED, "lock the door feed the cat"), send("lock the door feed the cat", LISTED)):
        assert corpus.reference.texts[0].split() == corpus.systems[0].texts[0].split()
        assert "joined" in notices(corpus)


def test_codes_that_the_other_side_says_are_words():
    lines, run_on = "A001 is here\nB002 is gone", "A001 is here B002 is gone"
    assert rows(send(lines, run_on)) == [("pasted", lines, run_on)]


def test_one_system_without_ids_makes_a_document_for_all():
    corpus = send(LISTED, {"a.txt": "utt_02 two\nutt_01 one", "b.txt": "one two"})
    assert [system.texts[0].split() for system in corpus.systems] == [["one", "two"], ["one", "two"]]


def test_numbers_are_ids_only_on_request():
    corpus = send("1 go\n2 stop", "2 stop\n1 go")
    assert len(corpus.ids) == 1
    assert "possible_ids" in notices(corpus)
    assert rows(send("1 go\n2 stop", "2 stop\n1 no", pairing="ids")) == [("1", "go", "no"), ("2", "stop", "stop")]


def test_numbers_are_ids_when_a_table_lists_them():
    corpus = send({"a.csv": "id,text\n1,go\n2,stop"}, "2 stop\n1 no")
    assert rows(corpus) == [("1", "go", "no"), ("2", "stop", "stop")]


def test_ids_may_differ_in_case_folder_and_extension_if_that_is_unambiguous():
    corpus = send({"a.csv": "path,text\nclips/A.wav,go\nx/b.wav,in\ny/b.wav,out"}, {"b.csv": "id,text\na,no\nb,on"})
    assert corpus.systems[0].texts == ["no", "", ""]


def test_lines_pair_on_request_and_a_blank_one_keeps_its_place():
    corpus = send("go\r\nred kite\r\nnow\r\n", "go\n\nred kite\n\n\n", pairing="lines")
    assert rows(corpus) == [("1", "go", "go"), ("2", "red kite", ""), ("3", "now", "red kite")]


def test_ids_on_one_side_pair_with_lines_on_request():
    assert rows(send(LISTED, "a\nb\nc", pairing="lines"))[1] == ("utt_02", "feed the cat", "b")


@pytest.mark.parametrize(
    ("reference", "hypothesis"), [("a\nb\nc\n", "a\nb\n"), ("a\nb", "a\nb\nc"), ("a\nb\n", "a\n\nb")]
)
def test_unequal_lines_are_refused(reference, hypothesis):
    assert refusal(send, reference, hypothesis, pairing="lines").code == "unequal_lines"


def test_a_document_on_request():
    corpus = send("a_1 go\na_2 on", {"x.txt": "a_2 on\na_1 no", "y.txt": "b_1 so\nb_2 in"}, pairing="document")
    assert by_system(corpus) == {"x": ["no\non"], "y": ["so\nin"]}


@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
def test_a_list_long_enough_to_be_packed_keeps_every_line_in_its_place(line_break):
    said = {f"utt_{at}": f"café number {at} " + "and so on " * (at % 9) + "…" for at in range(25_000)}
    lines = [f"{name} {text}" for name, text in said.items()]
    by_id = send(line_break.join(lines), line_break.join(reversed(lines[1:])))
    assert rows(by_id) == [(name, text, "" if name == "utt_0" else text) for name, text in said.items()]
    by_line = send(line_break.join(said.values()), "\n".join(said.values()) + "\n", pairing="lines")
    assert rows(by_line) == [(str(number), text, text) for number, text in enumerate(said.values(), 1)]


@pytest.mark.parametrize("above", ["# whisper small", "ID TEXT"])
def test_a_line_above_the_ids_is_named_and_does_not_turn_them_into_words(above):
    error = refusal(send, LISTED, f"{above}\n{LISTED}")
    assert (error.code, "line 1," in error.detail) == ("bad_line", True)


@pytest.mark.parametrize("separator", ["|", ",", ";"])
def test_an_id_may_be_joined_to_its_words_by_a_separator(separator):
    said, heard = "a1.wav|hello there\na2.wav|good day\n", "a2.wav|wood day\na1.wav|hello there\n"
    corpus = send(said.replace("|", separator), heard.replace("|", separator))
    assert rows(corpus) == [("a1.wav", "hello there", "hello there"), ("a2.wav", "good day", "wood day")]
