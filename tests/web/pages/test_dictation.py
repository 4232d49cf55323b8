"""The dictation test's script, its counts and its verdict."""

import pytest

from misheard.web.pages.dictation_score import SCRIPT, judge, lacks

TEXT = "Please pay Ana $40 today, but do not call her."
# Each has the given number of fixes, and none changes the meaning.
ONE = "Please pay Ana $40 today but do not call her."
FOUR = "please pay ana $40 today but do not call her"
# One fix, which does.
UNSAFE = "Please pay Ana $40 today, but do call her."


def verdict(**tools):
    return judge(TEXT, {name: {"Quiet": take} for name, take in tools.items()}).verdict


def test_the_usual_script_is_about_sixty_words_and_lacks_nothing():
    assert 55 <= len(SCRIPT.split()) <= 65
    assert lacks(SCRIPT) == []


@pytest.mark.parametrize(
    ("feature", "scripts", "others"),
    [
        ("two names", ["Ask Ana Ruiz."], ["Ask her on Monday.", "ask ana and ben"]),
        ("a date", ["Come on March 14.", "Come on the third of May.", "Come on 3/4/2031."], ["We may need 3 chairs."]),
        (
            "a time",
            ["Come at 9:45.", "Come at nine o'clock.", "Come at 5 p.m.", "Come at half past two."],
            ["Bring 9 chairs."],
        ),
        ("an amount of money", ["Pay £5.", "Pay forty euros.", "Pay 50 cents."], ["Pay for 5 chairs."]),
        ("a percentage", ["Add 5%.", "Add five per cent."], ["Add 5."]),
        ("a negation, such as “not”", ["Don't go.", "Never go."], ["Tie the knot."]),
    ],
)
def test_a_script_is_told_what_it_lacks(feature, scripts, others):
    assert [script for script in scripts if feature in lacks(script)] == []
    assert [script for script in others if feature not in lacks(script)] == []


def test_one_name_said_twice_is_not_two():
    assert "a second name" in lacks("Ask Ana, and then thank Ana.")
    assert "a second name" not in lacks("Ask Ana, and then thank Ben.")


def test_fixes_are_wrong_words_and_what_wer_misses():
    [tool] = judge(TEXT, {"Pen": {"Quiet": "please pay Anna forty dollars today but do not call her."}}).tools
    fixes = tool.fixes
    assert (fixes.counts.errors, fixes.critical, fixes.punctuation, fixes.capitals, fixes.numbers) == (1, 1, 1, 1, 1)
    assert fixes.total == 4


def test_blank_takes_count_for_nothing():
    assert judge(TEXT, {"Pen": {"Quiet": " "}}) is None
    outcome = judge(TEXT, {"Pen": {"Quiet": TEXT, "Normal speed": ""}, "Quill": {"Quiet": ""}})
    assert [(tool.name, len(tool.takes)) for tool in outcome.tools] == [("Pen", 1)]
    assert outcome.verdict == "Pen would need no correcting."


def test_the_verdict_names_the_tool_with_the_fewest_fixes():
    assert verdict(Pen=FOUR, Quill=ONE) == "Quill would need the least correcting: 1 fix in 1 take, against 4 for Pen."


def test_a_fix_in_each_take_is_too_small_a_lead():
    assert (
        verdict(Pen=ONE, Quill=TEXT) == "Quill and Pen would need about the same correcting: 0 and 1 fixes in 1 take."
    )


def test_the_verdict_warns_when_the_fewest_fixes_change_the_meaning():
    assert verdict(Pen=FOUR, Quill=UNSAFE).endswith("But Pen changed the meaning less often: 0 times against 1.")
    assert verdict(Quill=UNSAFE).endswith("Proofread it all the same: Quill changed the meaning once.")


def test_tools_are_compared_only_under_the_conditions_that_all_were_tried_in():
    outcome = judge(TEXT, {"Pen": {"Quiet": TEXT, "Background noise": "Peas."}, "Quill": {"Quiet": FOUR}})
    assert [(tool.name, tool.fixes.total) for tool in outcome.tools] == [("Pen", 0), ("Quill", 4)]
    assert "background noise" in outcome.caveat


def test_there_is_no_winner_without_a_condition_in_common():
    outcome = judge(TEXT, {"Pen": {"Quiet": TEXT}, "Quill": {"Background noise": FOUR}})
    assert outcome.verdict == "Try the tools under the same condition to compare them."


def test_the_usual_script_as_tools_write_it_has_no_wrong_word():
    take = SCRIPT.replace("March 14", "March 14th").replace("9:45 a.m.", "9:45 AM.").replace("Do not", "Don’t")
    [tool] = judge(SCRIPT, {"Pen": {"Quiet": take}}).tools
    assert (tool.fixes.counts.errors, tool.fixes.critical, tool.fixes.punctuation) == (0, 0, 0)
