import re

from misheard.dictation.ranking import judge
from misheard.dictation.script import SCRIPT

TEXT = "Please pay Ana $40 today, but do not call her."
# Each has the given number of fixes, and none changes the meaning.
ONE = "Please pay Ana $40 today but do not call her."
FOUR = "please pay ana $40 today but do not call her"
# One fix, which does.
UNSAFE = "Please pay Ana $40 today, but do call her."


def verdict(**tools):
    return judge(TEXT, {name: {"Quiet": take} for name, take in tools.items()}).verdict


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
    assert verdict(Pen=FOUR, Quill=UNSAFE).startswith("Pen is the safest choice: Quill changed the meaning once")
    shouted = judge(SCRIPT, {"Pen": {"Quiet": SCRIPT.upper()}, "Quill": {"Quiet": SCRIPT.replace(" not", "")}})
    assert shouted.verdict.endswith("But Quill changed the meaning once, and Pen never.")
    assert verdict(Quill=UNSAFE).endswith("Proofread it all the same: Quill changed the meaning once.")


def test_tools_are_compared_only_under_the_conditions_that_all_were_tried_in():
    outcome = judge(TEXT, {"Pen": {"Quiet": TEXT, "Background noise": "Peas."}, "Quill": {"Quiet": FOUR}})
    assert [(tool.name, tool.fixes.total) for tool in outcome.tools] == [("Pen", 0), ("Quill", 4)]
    assert "background noise" in outcome.caveat


def test_there_is_no_winner_without_a_condition_in_common():
    outcome = judge(TEXT, {"Pen": {"Quiet": TEXT}, "Quill": {"Background noise": FOUR}})
    assert outcome.verdict == "Try the tools under the same condition to compare them."
    assert [tool.fixes for tool in outcome.tools] == [None, None]


def test_a_tool_that_lacks_the_others_condition_is_not_ranked():
    outcome = judge(TEXT, {"Ink": {"Normal speed": TEXT}, "Pen": {"Quiet": FOUR}, "Quill": {"Quiet": TEXT}})
    assert [(tool.name, tool.fixes and tool.fixes.total) for tool in outcome.tools] == [
        ("Quill", 0),
        ("Pen", 4),
        ("Ink", None),
    ]
    assert outcome.caveat == "Ink is not ranked until it has a take for quiet."


def test_as_many_fixes_are_not_the_same_where_one_tool_changes_the_meaning():
    def misheard(**changes):
        return re.sub("|".join(changes), lambda found: changes[found[0]], SCRIPT)

    grave = misheard(Imogen="Imagine", Rafael="Raffle", **{"14": "40", "15": "50", "not ": ""})
    slight = misheard(includes="include", checked="check", scratches="scratch", moved="move", could="can")
    outcome = judge(SCRIPT, {"Pen": {"Quiet": grave}, "Quill": {"Quiet": slight}})
    assert outcome.verdict == (
        "Quill is the safest choice: Pen changed the meaning 5 times, and Quill never. "
        "It would need 5 fixes in 1 take, against 5 for Pen."
    )
