"""Units, winners and the verdict."""

import pytest

import misheard

WORDS = [f"{first}{second}o" for first in "bdfgk" for second in "lmnrz"]
SAID = " ".join(WORDS)


def heard(errors):
    return " ".join(["xx"] * errors + WORDS[errors:])


def evaluate(groups=True, **errors):
    """Each system is given as its errors in each utterance."""
    count = len(next(iter(errors.values())))
    systems = {name: list(map(heard, each)) for name, each in errors.items()}
    return misheard.evaluate([SAID] * count, systems, list(range(count)) if groups is True else groups)


def test_a_clean_sweep_of_six_units_wins():
    report = evaluate(north=[1] * 6, south=[2, 3, 2, 4, 2, 5])
    (pair,) = report.comparisons
    assert (pair.winner, pair.p_value) == ("north", 2 / 2**6)
    assert pair.difference == pytest.approx((6 - 18) / 150)
    assert pair.interval[0] < pair.difference < pair.interval[1] < 0
    assert report.verdict.startswith("north (4.00%) beats south (12.00%)")


def test_a_lead_that_chance_explains_is_too_close_to_call():
    report = evaluate(north=[1, 5, 1, 5, 1, 5, 1, 2], south=[4, 2, 4, 2, 4, 2, 4, 3])
    assert report.comparisons[0].winner is None
    assert "too close to call across 8 groups" in report.verdict


def test_identical_systems_have_no_winner_and_no_p_value():
    report = evaluate(north=[1, 2, 3] * 4, south=[1, 2, 3] * 4)
    assert (report.comparisons[0].winner, report.comparisons[0].p_value) == (None, None)
    assert "too close to call" in report.verdict


def test_under_five_units_there_is_no_interval_and_no_winner():
    report = evaluate(groups=[at % 4 for at in range(400)], north=[0] * 400, south=[9] * 400)
    assert report.systems[0].interval is report.comparisons[0].winner is None
    assert "at least 5 recordings or speakers, and this has 4 groups" in report.verdict


def test_fewer_than_six_units_that_differ_are_not_tested():
    (pair,) = evaluate(north=[0] * 20, south=[9] * 5 + [0] * 15).comparisons
    assert pair.winner is pair.p_value is None
    assert "differ in 5 of the 20 groups" in pair.reason


def test_three_systems_are_corrected_for_their_three_pairs():
    report = evaluate(north=[1] * 7, south=[2] * 7, west=[3] * 7)
    assert [pair.p_value for pair in report.comparisons] == pytest.approx([3 * 2 / 2**7] * 3)
    assert [pair.winner for pair in report.comparisons] == ["north", "north", "south"]


def test_the_verdict_says_when_there_are_too_few_units_for_so_many_systems():
    report = evaluate(north=[1] * 6, south=[9] * 6, west=[20] * 6)
    assert not any(pair.winner for pair in report.comparisons)
    assert "6 groups leave it too close to call, as a winner among 3 systems takes 7" in report.verdict


def test_even_twenty_systems_can_have_a_winner():
    report = evaluate(**{f"system {errors}": [errors] * 40 for errors in range(20)})
    assert report.verdict.startswith("system 0 (0.00%) beats all 19 others")


def test_the_same_input_gives_the_same_report():
    errors = {"north": [at * 7 % 5 for at in range(30)], "south": [at * 3 % 7 for at in range(30)]}
    assert evaluate(**errors) == evaluate(**errors)


def test_a_speaker_column_is_the_unit_and_a_breakdown(tmp_path):
    rows = [f"{speaker},{SAID},{heard(errors)}" for errors, speaker in enumerate("vwxyz") for _ in range(3)]
    (table := tmp_path / "run.csv").write_text("\n".join(["speaker,reference,hypothesis", *rows]))
    report = misheard.evaluate_files(hypothesis=table)
    assert (report.units.name, report.units.count) == ("speaker", 5)
    (breakdown,) = report.systems[0].breakdowns
    assert {group.name: group.wer for group in breakdown.groups} == {"v": 0, "w": 0.04, "x": 0.08, "y": 0.12, "z": 0.16}


def test_data_sets_have_their_own_wer_a_plain_mean_and_a_pooled_rtfx(tmp_path):
    data_sets = {
        "read_speech": ("we feed the cat,we feed a cat", 30),
        "phone_calls": ("hold on please now,old nun peas now", 10),
    }
    for name, (texts, count) in data_sets.items():
        rows = [f"sample_{at},8,0.5,{texts}" for at in range(count)]
        (tmp_path / f"{name}.csv").write_text("\n".join(["audio_filepath,duration,time,text,pred_text", *rows]))
    report = misheard.evaluate_files(hypothesis=tmp_path, normalizer="none")
    (system,) = report.systems
    (breakdown,) = system.breakdowns
    assert {group.name: group.wer for group in breakdown.groups} == {"read_speech": 0.25, "phone_calls": 0.75}
    assert (breakdown.mean_wer, system.wer, system.rtfx) == pytest.approx((0.5, 60 / 160, 16))
    assert not report.units.independent


def test_the_lines_of_three_recordings_are_three_units(tmp_path):
    for side in ("reference", "north"):
        (tmp_path / side).mkdir()
        for call in ("call-a", "call-b", "call-c"):
            (tmp_path / side / f"{call}.txt").write_text(f"{SAID}\n" * 20)
    report = misheard.evaluate_files(tmp_path / "reference", tmp_path / "north", pairing="lines")
    assert (report.units.name, report.units.count, report.systems[0].interval) == ("file", 3, None)


def test_one_long_transcript_has_tenths_and_no_interval():
    systems = {"north": [" ".join([heard(1)] * 20)], "south": [" ".join([heard(0)] * 6 + [heard(4)] * 14)]}
    report = misheard.evaluate([" ".join([SAID] * 20)], systems)
    assert [system.tenths for system in report.systems] == [[2] * 10, [0] * 3 + [8] * 7]
    assert report.systems[0].interval is report.comparisons[0].winner is None
    assert "in 7 of the 10 tenths" in report.verdict


def test_a_short_text_says_what_one_error_is_worth():
    assert "in 25 words, one error is worth 4.0 points" in evaluate(north=[1], south=[2]).verdict


def test_a_notice_says_when_another_normalizer_changes_the_order():
    said = "Please shut the side gate and feed the cat at noon."
    systems = {"plain": [said.lower().strip(".")], "tidy": [said.replace("side", "wide")]}
    notices = {notice.code: notice.message for notice in misheard.evaluate([said], systems).notices}
    assert "Under none, tidy comes first" in notices["normalizer_changes_winner"]


def test_a_normalizer_that_fails_on_the_text_gives_no_second_opinion():
    systems = {"right": ["please shut the side gate at noon"], "wrong": ["please shut the wide gate AT noon"]}
    report = misheard.evaluate(["PLEASE SHUT THE SIDE GATE AT NOON"], systems)
    assert "normalizer_changes_winner" not in [notice.code for notice in report.notices]


def test_an_error_that_every_system_makes_points_at_the_reference():
    systems = {"north": ["shut the side gate at moon"], "south": ["Shut the Side gate at noon"]}
    report = misheard.evaluate(["shut the sid gate at noon"], systems, include=["differences"])
    assert [(place.reference, place.hypothesis) for place in report.check_reference] == [("sid", "side")]


@pytest.mark.parametrize(
    ("habit", "setting"),
    [("um the uh white paper is um here", "ignore_fillers"), ("the whitepaper is here", "merge_compounds")],
)
def test_a_notice_names_the_setting_that_decides_the_order(habit, setting):
    report = misheard.evaluate(["the white paper is here"], {"north": [habit], "south": ["the white paper was here"]})
    (message,) = [notice.message for notice in report.notices if notice.code == "setting_changes_winner"]
    assert f"With {setting} on, north comes first (0.00% against 20.00% for south)" in message


def test_the_verdict_says_when_the_lowest_wer_loses_more_meaning():
    said = ["so do not take the tablets with a meal"] * 8
    systems = {"terse": ["so do take the tablets with a meal"] * 8, "loose": ["do not take the tablets with meal"] * 8}
    report = misheard.evaluate(said, systems, range(8))
    assert (report.comparisons[0].winner, report.other_comparisons["weighted_wer"][0].winner) == ("terse", "loose")
    assert "However, loose loses less of the meaning" in report.verdict
    assert report.systems["loose"].intervals["weighted_wer"][0] == pytest.approx(report.systems["loose"].weighted_wer)
