"""The WER of speech that overlaps, against the plain order and against ORC-WER by brute force."""

from itertools import product
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from meetings import distance, meetings, recut, report, score, seglst, streams

CALL = [("agent", "let me check that order for you right now"), ("caller", "it was due last week")]
AWKWARD = ("twenty", "five", "dollars", "it's", "well-known", "Dr.", "$5", "-", "[noise]", "um", "Yes,", "yes", "one")
INTERVIEW = [
    ("doctor", "did you take your tablets", 0, 2),
    ("patient", "no", 3, 4),
    ("doctor", "and have you been sleeping well", 5, 8),
    ("patient", "mostly through until six", 9, 11),
]


def plain_errors(said, heard, **options):
    """With the speakers' names taken away."""
    texts = ("\n".join(words for _, words in turns) for turns in (said, heard))
    return report(*texts, format="text", pairing="document", **options).systems[0].errors


def orc_errors(said, heard):
    """The fewest errors when each turn of the reference may go to any stream."""
    labels = streams(heard)
    ways = (streams(zip(way, (words for _, words in said), strict=True)) for way in product(labels, repeat=len(said)))
    return min(sum(distance(way.get(label, []), words) for label, words in labels.items()) for way in ways)


def test_a_turn_that_is_split_by_an_interruption_has_no_errors():
    heard = [("A", "let me"), ("B", "it was due last week"), ("A", "check that order for you right now")]
    result = score(CALL, heard, include=["differences", "critical"])
    assert (result.errors, result.differences, sum(result.critical.values())) == (0, [], 0)
    assert result.hypothesis_text.split() == result.reference_text.split()


def test_the_errors_that_remain_are_the_real_ones():
    heard = [("A", "let me"), ("B", "it was due next week"), ("A", "check that order for you now")]
    rows = score(CALL, heard, include=["differences"]).differences
    assert [(row.reference, row.hypothesis) for row in rows] == [("right", ""), ("last", "next")]


def test_an_error_in_a_long_segment_is_played_from_about_its_place():
    said = "Agent: we sent the order\nCaller: when\nAgent: on the tenth day"
    heard = seglst([("x", "we sent the order on the tenth way", 0, 10), ("y", "when", 5, 6)])
    [row] = report(said, heard, include=["differences"]).systems[0].differences
    assert row.time == (pytest.approx(5, abs=0.5), 10)


def test_who_was_credited_does_not_matter():
    said = [("a", "shall we start"), ("b", "yes please"), ("a", "first the budget"), ("b", "it is late")]
    heard = [("y", "yes please"), ("x", "shall we start"), ("y", "first the budget"), ("z", "it is late")]
    assert score(said, heard).errors == 0


@pytest.mark.parametrize("turned", [False, True])
def test_a_number_may_be_interrupted_on_either_side(turned):
    whole = [("a", "that is twenty five dollars"), ("b", "okay")]
    broken = [("a", "that is twenty"), ("b", "okay"), ("a", "five dollars")]
    assert score(*((broken, whole) if turned else (whole, broken))).errors == 0


def test_a_number_may_be_interrupted_before_a_speakers_last_word():
    heard = [("x", "that is five"), ("y", "okay"), ("x", "hundred")]
    assert score([("a", "that is 500"), ("b", "okay")], heard).errors == 0


@pytest.mark.parametrize(("seconds", "errors"), [(20, 0), (300, 2)])
def test_an_answer_is_not_moved_to_another_time(seconds, errors):
    said = [*INTERVIEW[:2], ("doctor", "and have you been sleeping well", seconds - 4, seconds - 1)]
    heard = [said[0], said[2], ("patient", "no", seconds, seconds + 1)]
    assert score(said, heard).errors == errors


def test_times_from_another_clock_are_not_used():
    heard = [(speaker, words, start + 600, end + 600) for speaker, words, start, end in INTERVIEW]
    heard[1] = ("patient", "no", 606, 607)
    assert score(INTERVIEW, heard).errors == 0


def test_a_turn_with_only_a_start_may_outlast_an_interruption():
    story = [f"part {word} of the story was long and it took a while" for word in "abcdefghijklmnop"]
    said = f"[00:00:00] Ann: {' '.join(story)}\n[00:00:02] Bob: go on\n[00:01:20] Ann: that is all"
    heard = [("x", words, 5 * at, 5 * at + 5) for at, words in enumerate([*story, "that is all"])]
    assert report(said, seglst([*heard, ("y", "go on", 2, 3)])).systems[0].errors == 0


def test_text_without_spaces_is_cut_between_characters():
    said = [("a", "我来查一下"), ("b", "上周就该到了"), ("a", "您的订单")]
    assert score(said, [("x", "我来查一下您的订单"), ("y", "上周就该到了")], language="zh").errors == 0


def test_a_speakers_own_words_never_change_their_order():
    heard = [("A", "for you right now"), ("B", "it was due last week"), ("A", "let me check that order")]
    assert score(CALL, heard).errors == 8


def test_alternatives_in_the_reference_keep_their_speakers():
    said = "c 1 ann 0 4 take the { lift / elevator } to the top\nc 1 bob 1 3 which floor is it\n"
    heard = "c 1 x 0 1 take the\nc 1 y 1 3 which floor is it\nc 1 x 1.1 4 elevator to the top\n"
    [result] = report(said, heard, format="stm").systems
    assert (result.errors, result.speakers.cpwer) == (0, 0)


@given(meetings("abc", AWKWARD, 8), st.randoms(), st.sampled_from(["standard", "basic", "none"]))
def test_the_same_speech_has_no_errors_however_it_is_cut(said, random, normalizer):
    assume(len(streams(said)) > 1)
    at_once = ([(*turn, 0, 9) for turn in side] for side in (said, recut(said, random)))
    assert score(*at_once, normalizer=normalizer, include=[]).errors == 0


@given(meetings("abc", AWKWARD), meetings("xyz", AWKWARD), st.booleans())
def test_it_is_never_worse_than_the_order_as_written(said, heard, ignore_fillers):
    result = score(said, heard, ignore_fillers=ignore_fillers, include=["differences"])
    assert result.errors <= plain_errors(said, heard, ignore_fillers=ignore_fillers)
    written = "".join(words for _, words in heard)
    assert sorted("".join(result.hypothesis_text.split())) == sorted("".join(written.split()))


@given(meetings("a"), meetings("xyz"))
def test_one_stream_on_either_side_is_left_as_it_is(one, several):
    assert score(one, several).errors == plain_errors(one, several)
    assert score(several, one).errors == plain_errors(several, one)


@given(meetings("abc"), meetings("xyz"))
def test_it_is_never_worse_than_cpwer(said, heard):
    assume(len(streams(said)) > 1 and len(streams(heard)) > 1)
    result = score(said, heard, normalizer="none")
    assert result.errors <= result.speakers.cp_errors


def test_it_is_close_to_exact_orc_wer_on_noisy_meetings():
    random, ours, exact = Random(14), 0, 0
    vocabulary = [f"w{number}" for number in range(60)]
    for _ in range(40):
        said = [("ab"[at % 2], " ".join(random.choices(vocabulary, k=random.randint(1, 6)))) for at in range(6)]
        noisy = [
            (
                random.choice("ab") if at > 1 and random.random() < 0.4 else speaker,
                " ".join(word if random.random() < 0.8 else random.choice(vocabulary) for word in words.split()),
            )
            for at, (speaker, words) in enumerate(said)
        ]
        heard = recut(noisy, random)
        ours, exact = ours + score(said, heard, normalizer="none").errors, exact + orc_errors(said, heard)
    assert 0.95 * exact <= ours <= 1.03 * exact


def test_each_recording_of_a_test_set_is_ordered_by_itself():
    heard = [("A", "let me"), ("B", "it was due last week"), ("A", "check that order for you right now")]
    result = report(seglst(CALL, "one") + seglst(CALL, "two"), seglst(heard, "two") + seglst(CALL[::-1], "one"))
    assert (result.utterance_count, result.systems[0].errors) == (2, 0)


@pytest.mark.parametrize("fault", ["labels", "order"])
def test_a_long_meeting_is_searched_from_the_better_start(fault):
    random = Random(6)
    said = [(random.choice("abcd"), " ".join(f"w{random.randrange(900)}" for _ in range(10))) for _ in range(600)]
    heard = [(random.choice("wxyz"), words) for _, words in said] if fault == "labels" else recut(said, random)
    heard[300] = (heard[300][0], f"{heard[300][1]} extra")
    assert score(said, heard, normalizer="none", include=[]).errors == 1
