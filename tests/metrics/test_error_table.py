"""The rows of the error table, their reasons, and the recall of names and terms."""

import pytest

import misheard


def rows(reference, hypothesis, **options):
    score = misheard.compare(reference, hypothesis, **options)
    return [(row.reference, row.hypothesis, row.kinds) for row in score.differences]


def recalls(found):
    return [(each.text, each.occurrences, each.correct, each.recall) for each in found]


def codes(score):
    return [notice.code for notice in score.notices]


@pytest.mark.parametrize(
    ("reference", "hypothesis", "reason"),
    [
        ("Ask Priya Raman today.", "Ask prayer ramen today.", "The name “Priya Raman” was heard as “prayer ramen”."),
        ("Ask Priya Raman today.", "Ask Priya ramen today.", "The name “Priya Raman” was heard as “Priya ramen”."),
        ("Priya Raman is here.", "Priya ramen is here.", "The name “Priya Raman” was heard as “Priya ramen”."),
        ("Ask Raman today.", "Ask ramen today.", "The name “Raman” was heard as “ramen”."),
        ("Sales, uh, Monro has grown.", "Sales Monroe is grown.", "The name “Monro” was heard as “Monroe”."),
        (
            "Join the Monro Inc Earnings Conference Call now.",
            "Join the Monroe Inc Earnings Conference Call now.",
            "The name “Monro Inc” was heard as “Monroe Inc”.",
        ),
        ("We use S3 daily.", "We use estuary daily.", "The name “S3” was heard as “estuary”."),
        ("Please call Marta today.", "Please call today.", "The name “Marta” was lost."),
        ("THEN THORVALD LEFT", "Then Torvold left.", "The name “THORVALD” was heard as “Torvold”."),
        ("Give 15 mg now.", "Give fifty mg now.", "The number “15 mg” was heard as “fifty mg”."),
        ("It was -4 today.", "It was 4 today.", "The number “-4” was heard as “4”."),
        (
            "We made 21.5 million.",
            "We made 20 1.5 million.",
            "The number “21.5 million” was heard as “20 1.5 million”.",
        ),
        ("It is due on 3 March.", "It is due on 3 May.", "The number “3 March” was heard as “3 May”."),
        ("We can ship it.", "We can't ship it.", "The negation “can't” was added."),
        ("It is illegal here.", "It is legal here.", "“illegal” was heard as its opposite, “legal”."),
        ("Go. Lock the back door. Rest.", "Go. Rest.", "The phrase “Lock the back door” was dropped."),
        ("Go on.", "Go on go on go on go on.", "The transcript repeats itself: “go on go on go on”."),
    ],
)
def test_a_reason_names_the_thing_as_written(reference, hypothesis, reason):
    score = misheard.compare(reference, hypothesis)
    assert [error.reason.lower() for error in score.critical_errors] == [reason.lower()]
    assert [row.reason for row in score.differences] == [score.critical_errors[0].reason]


def test_two_names_in_one_run_each_get_their_own_words():
    score = misheard.compare("We saw Aoife, Siobhan there.", "We saw Eva Shivon there.")
    assert [error.reason for error in score.critical_errors] == [
        "The name “Aoife” was heard as “Eva”.",
        "The name “Siobhan” was heard as “Shivon”.",
    ]


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\n\n"])
def test_a_capital_that_starts_every_line_is_no_name_but_one_in_wrapped_text_is(line_break):
    lines = line_break.join(["We went home", "Weather was poor", "Nobody came"])
    assert rows(lines, "we went home whether was poor nobody came") == [("Weather", "whether", ("keyword",))]
    wrapped = line_break.join(["We went home with", "Heather and then we", "ate."])
    assert rows(wrapped, "we went home with feather and then we ate") == [("Heather", "feather", ("name",))]


def test_a_row_shows_whole_written_words():
    assert rows("We can't go.", "We can go.") == [("can't", "can", ("negation",))]


def test_an_absent_side_has_an_empty_span_at_its_place():
    [row] = misheard.compare("Do not go.", "Do go.").differences
    assert (row.reference_span, row.hypothesis_span) == ((3, 6), (2, 2))


@pytest.mark.parametrize(
    ("reference", "hypothesis", "kinds"),
    [
        ("So, um, we left.", "So we left.", ("filler",)),
        ("So we left.", "So, you know, we left.", ("filler",)),
        ("So, uh, we left.", "So, um, we left.", ("filler",)),
        ("So we, we left.", "So we left.", ("stutter",)),
        ("So we th- thought so.", "So we thought so.", ("stutter",)),
        ("So I was, um, I was late.", "So I was late.", ("stutter",)),
        ("Read the white paper now.", "Read the whitepaper now.", ("split",)),
        ("Read the paper now.", "Read a paper now.", ()),
        ("It is very, very cold.", "It is cold.", ()),
        ("Do you know him?", "Do him?", ()),
        ("What kind of dog is it?", "What dog is it?", ()),
        ("Take her to the ER now.", "Take her to the now.", ("name",)),
        ("Cut 6 mm off.", "Cut 6 off.", ("number",)),
    ],
)
def test_harmless_kinds_are_labelled_and_still_count(reference, hypothesis, kinds):
    score = misheard.compare(reference, hypothesis)
    assert [row.kinds for row in score.differences] == [kinds]
    assert score.errors


def test_an_error_that_the_normalizer_hides_is_still_reported():
    score = misheard.compare("The fee is $1 now.", "The fee is £1 now.", normalizer="whisper-basic")
    assert (score.errors, score.critical["number"], score.critical_errors[0].counted) == (0, 1, False)
    assert "errors_hidden" in codes(score)


def test_each_term_has_its_recall():
    said = "Take metformin now, Metformin later, and the heat pumps stay on. Um, insulin, insulin too."
    heard = "Take metformin now, met forming later, and the heat pumps stay on. Insulin too."
    score = misheard.compare(said, heard, terms=["metformin", "heat pump", "insulin", "aspirin"])
    assert recalls(score.terms) == [
        ("metformin", 2, 1, 0.5),
        ("heat pump", 1, 1, 1),
        ("insulin", 2, 2, 1),
        ("aspirin", 0, 0, None),
    ]
    assert "terms_absent" in codes(score)


def test_the_names_are_listed_as_a_vocabulary():
    said = "Ask Dr. Ana Ruiz of Monro. Monro's bank is the Bank of Kent. Call Ludwig van Dam on Monday."
    score = misheard.compare(said, said.replace("Monro.", "Monroe."))
    assert recalls(score.names) == [
        ("Ana Ruiz", 1, 1, 1),
        ("Monro", 2, 1, 0.5),
        ("Bank of Kent", 1, 1, 1),
        ("Ludwig van Dam", 1, 1, 1),
    ]


@pytest.mark.parametrize(
    ("reference", "hypothesis", "code"),
    [
        ("we met ingrid", "we met in grid", "names_unknown"),
        ("我见了王明", "我见了黄明", "names_unknown"),
        ("Der Hund ist nicht da.", "Der Mund ist nicht da.", "names_unknown"),
        ("WE MET INGRID", "We met Ingrit.", "names_borrowed"),
    ],
)
def test_it_says_when_names_cannot_be_told(reference, hypothesis, code):
    assert code in codes(misheard.compare(reference, hypothesis))


def test_the_commonest_edits_are_counted_by_word():
    found = misheard.compare("a cat and a dog saw the big hen", "the cat and the dog saw the hen go").commonest
    assert (found.substitutions[0].reference, found.substitutions[0].hypothesis) == ("a", "the")
    assert found.substitutions[0].count == 2


def test_a_row_has_the_time_of_its_cue():
    cues = "1\n00:00:01,000 --> 00:00:03,000\nGood morning.\n\n2\n00:00:04,000 --> 00:00:06,500\nDo not go.\n"
    [row] = misheard.compare(cues, "Good morning. Do go.").differences
    assert row.time == (4, 6.5)
