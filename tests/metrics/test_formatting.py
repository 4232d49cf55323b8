"""Punctuation, capitals and number format, against counts by hand."""

import pytest

import misheard


def formatting(reference, hypothesis, **options):
    return misheard.compare(reference, hypothesis, include=["formatting"], **options).formatting


def marks(result):
    return {mark.name: (mark.reference, mark.hypothesis, mark.correct) for mark in result.punctuation}


def examples(repeats):
    return [(repeat.reference, repeat.hypothesis, repeat.count) for repeat in repeats]


@pytest.mark.parametrize("normalizer", ["standard", "none", "whisper"])
def test_each_mark_has_its_precision_and_recall(normalizer):
    said, heard = "Yes, we can, I think. Can you? Good.", "Yes we can, I think. Can you. Good."
    result = formatting(said, heard, normalizer=normalizer)
    assert marks(result) == {"full stop": (2, 3, 2), "comma": (2, 1, 1), "question mark": (1, 0, 0)}
    assert [(mark.precision, mark.recall) for mark in result.punctuation] == [(2 / 3, 1), (1, 1 / 2), (None, 0)]
    assert result.punctuation_errors == 2


@pytest.mark.parametrize(
    ("reference", "hypothesis", "errors"),
    [
        ("Ask Dr. Lee today.", "Ask Doctor Lee today.", 0),
        ("It is Hale vs. the state.", "It is Hale versus the state.", 0),
        ("We left the U.S. last year.", "We left the US last year.", 0),
        ("We left the U.S. Then we came back.", "We left the US. Then we came back.", 0),
        ("Come at 9 a.m. The door is open.", "Come at 9 AM. The door is open.", 0),
        ("Come at 9 a.m. on Friday.", "Come at 9 AM on Friday.", 0),
        ("Come at 9:45 a.m. on Friday.", "Come at 9:45am on Friday.", 0),
        ("Ask J. Smith today.", "Ask J Smith today.", 0),
        ("Bring pens, etc. and paper.", "Bring pens, et cetera and paper.", 0),
        ("It costs $2,380.50 at 9:45.", "It costs 2380 dollars and fifty cents at nine forty five.", 0),
        ('She said, "Go."', "She said, go.", 0),
        ("Is it late ? Yes .", "Is it late? Yes.", 0),
        ("Bring the red pen, please.", "Bring the red, please.", 0),
        ("We left. [laughs, coughs] It rained.", "We left. It rained.", 0),
        ("Well... we left.", "Well… we left.", 0),
        ("It costs 5. We paid.", "It costs 5 We paid.", 1),
        ("Stop! Go; wait: now.", "Stop. Go, wait now.", 3),
        ("你好，我们走吧。", "你好,我们走吧", 1),
    ],
)
def test_only_marks_between_words_are_punctuation(reference, hypothesis, errors):
    assert formatting(reference, hypothesis).punctuation_errors == errors


def test_capitals_are_compared_on_the_words_heard_right():
    result = formatting("We told Ana and NASA about the Moon.", "we told Ana and Nasa About the spoon.")
    capitals = result.capitals
    assert (capitals.reference, capitals.hypothesis, capitals.correct) == (3, 3, 1)
    assert result.capital_errors == 3
    assert examples(result.capital_examples) == [("We", "we", 1), ("NASA", "Nasa", 1), ("about", "About", 1)]


def test_a_number_that_is_right_but_written_another_way():
    result = formatting("Pay $40 for 3 chairs by 2020, not 15.", "Pay forty dollars for 3 chairs by 2020, not 50.")
    assert (result.numbers, result.numbers_rewritten) == (3, 1)
    assert examples(result.number_examples) == [("$40", "forty dollars", 1)]


@pytest.mark.parametrize("reference", ["we left early", "WE LEFT EARLY"])
def test_a_bare_reference_gives_no_score_and_says_why(reference):
    result = formatting(reference, "We left, early.")
    assert (result.punctuation, result.punctuation_errors, result.capitals, result.capital_errors) == (None,) * 4
    assert ["no punctuation" in result.notes[0], "no casing" in result.notes[1]] == [True, True]


def test_a_test_set_sums_its_utterances():
    report = misheard.evaluate(["Yes, go.", "No, stay."], {"a": ["Yes go.", "no, stay"]}, include=["formatting"])
    result = report.systems[0].formatting
    assert marks(result) == {"full stop": (2, 1, 1), "comma": (2, 1, 1)}
    assert result.capital_errors == 1


@pytest.mark.parametrize(
    ("said", "heard", "example"),
    [
        ("If it is missing, call me.", "If it is missing call me.", ("missing,", "missing")),
        ("Is it lunch?", "Is it lunch.", ("lunch?", "lunch.")),
        ("Check for scratches. If so, call.", "Check for scratches.If so, call.", ("scratches.", "scratches.If")),
        ("We left. Then rain. It ended.", "We left. It ended.", ("left. … rain.", "left.")),
    ],
)
def test_each_punctuation_error_is_shown_with_its_word(said, heard, example):
    formatting = misheard.compare(said, heard, include=["formatting"]).formatting
    assert formatting.punctuation_errors == 1
    assert [(each.reference, each.hypothesis) for each in formatting.punctuation_examples] == [example]
