import pytest

from misheard.dictation.script import SCRIPT, missing_features


def test_the_usual_script_is_about_sixty_words_and_lacks_nothing():
    assert 55 <= len(SCRIPT.split()) <= 65
    assert missing_features(SCRIPT) == []


@pytest.mark.parametrize(
    ("feature", "scripts", "others"),
    [
        ("two names", ["Ask Ana Ruiz."], ["Ask her on Monday.", "ask ana and ben"]),
        (
            "a date",
            ["Come on March 14.", "Come on the third of May.", "Come on 3/4/2031."],
            ["We may need 3 chairs."],
        ),
        (
            "a time",
            [
                "Come at 9:45.",
                "Come at nine o'clock.",
                "Come at 5 p.m.",
                "Come at half past two.",
                "Come on Friday at noon.",
            ],
            ["Bring 9 chairs."],
        ),
        ("an amount of money", ["Pay £5.", "Pay forty euros.", "Pay 50 cents."], ["Pay for 5 chairs."]),
        ("a percentage", ["Add 5%.", "Add five per cent."], ["Add 5."]),
        ("a negation, such as “not”", ["Don't go.", "Never go."], ["Tie the knot."]),
    ],
)
def test_a_script_is_told_what_it_missing_features(feature, scripts, others):
    assert [script for script in scripts if feature in missing_features(script)] == []
    assert [script for script in others if feature not in missing_features(script)] == []


def test_friday_at_noon_is_a_date_and_a_time():
    assert {"a date", "a time"}.isdisjoint(missing_features("Come on Friday at noon."))


def test_one_name_said_twice_is_not_two():
    assert "a second name" in missing_features("Ask Ana, and then thank Ana.")
    assert "a second name" not in missing_features("Ask Ana, and then thank Ben.")


@pytest.mark.parametrize(
    "script", ["Anna will come. Boris cannot.", "Anna, please sit. Tom's train is late.", "John and Boris came."]
)
def test_a_name_can_open_a_sentence(script):
    assert not any("name" in feature for feature in missing_features(script))


def test_other_words_that_open_a_sentence_are_no_names():
    assert "two names" in missing_features(
        "Cancel this order. Buy milk. Sadly, it is late. She will come. Monday is bad."
    )


def test_a_script_in_another_language_is_not_judged_by_english_words():
    assert missing_features("Bitte bezahlen Sie die Rechnung nicht, bevor wir alles geprüft haben.") is None
