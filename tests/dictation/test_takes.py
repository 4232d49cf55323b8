import pytest

from misheard.dictation.script import SCRIPT
from misheard.dictation.takes import score_take

LETTER = "Dear Ana, the notice period ends soon. Can you call? Thanks."


def fixes_of(old, new):
    assert old in SCRIPT
    return score_take(SCRIPT, SCRIPT.replace(old, new)).fixes


@pytest.mark.parametrize(
    "take",
    [
        "Dear Ana comma the notice period ends soon full stop can you call question mark thanks period",
        "Dear Ana, comma, the notice period ends soon. Full-stop. Can you call? Question mark. Thanks. Period.",
        "Dear Ana Comma the notice period ends soon fullstop Can you call question mark Thanks full stop",
    ],
)
def test_a_spoken_mark_left_as_words_is_one_fix(take):
    scored = score_take(LETTER, take)
    assert len(scored.commands) == 4
    assert (scored.fixes.total, scored.fixes.punctuation, scored.fixes.critical) == (4, 4, 0)


def test_a_new_line_left_as_words_keeps_the_mark_before_it():
    assert score_take(LETTER, LETTER.replace("soon.", "soon. New line")).fixes.total == 1


def test_a_word_misheard_as_a_marks_name_is_a_wrong_word():
    scored = score_take("He is in a coma now.", "He is in a comma now.")
    assert (scored.commands, scored.fixes.counts.substitutions) == ([], 1)


def test_a_missing_space_after_a_mark_needs_a_fix():
    assert fixes_of("scratches. If", "scratches.If").total == 1


@pytest.mark.parametrize("stray", ["[BLANK_AUDIO]", "(music)", "♪♪", ">>"])
def test_stray_text_needs_deleting(stray):
    assert fixes_of("afternoon.", f"afternoon. {stray}").total == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("March 14", date) for date in ("March 14th", "14 March", "the fourteenth of March", "3/14", "14/03")),
        *(("9:45 a.m.", time) for time in ("9:45 AM.", "9.45am.", "09:45.", "945 am.", "9:45 in the morning.")),
        ("9:45 a.m.", "quarter to ten a.m."),
        ("Do not", "Don’t"),
    ],
)
def test_another_style_needs_no_fix(old, new):
    assert fixes_of(old, new).total == 0


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("March 14", date) for date in ("15 March", "the 14th of May", "4/14", "14 March 2031")),
        *(("9:45 a.m.", time) for time in ("21:45.", "9:45 p.m.", "9:45.", "quarter past nine a.m.")),
    ],
)
def test_another_date_or_time_is_an_error(old, new):
    assert fixes_of(old, new).counts.errors


def test_a_script_in_another_language_is_scored_by_its_rules():
    script = "Bitte bezahlen Sie die Rechnung nicht, bevor wir die 15 Stühle geprüft haben."
    assert score_take(script, script.replace("15", "fünfzehn")).fixes.counts.errors == 0
    assert score_take(script, script.replace(" nicht", "")).fixes.critical == 1
