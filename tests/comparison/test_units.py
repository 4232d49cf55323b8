"""What the statistics treat as independent, and what is said where that is not known."""

import unicodedata

import pytest

import misheard

SENTENCE = "please shut the side gate and feed the cat"
RECORDING = " ".join([SENTENCE] * 20)


def two_systems(ids, **options):
    """`north` is right everywhere, and `south` adds a word to each utterance."""
    said = dict.fromkeys(ids, SENTENCE)
    return misheard.evaluate(said, {"north": said, "south": dict.fromkeys(ids, f"{SENTENCE} now")}, **options)


def two_folders(root, names, text, **options):
    for side, extra in (("reference", ""), ("north", ""), ("south", " now")):
        for name in names:
            (file := root / side / f"{name}.txt").parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text + extra)
    return misheard.evaluate_files(root / "reference", [root / "north", root / "south"], **options)


def outcome(report):
    return report.units.name, report.units.count, report.comparisons[0].winner


SERIAL = [f"sample_{at}" for at in range(50)]
BY_DAY = [f"day{day}_consultation{number:02}" for day in range(5) for number in range(4)]


@pytest.mark.parametrize(
    ("ids", "count"),
    [
        ([f"{speaker}-13-{at:04}" for speaker in range(71, 78) for at in range(3)], 7),
        ([f"dev_{call}_{at}" for call in "abcdef" for at in range(5)], 6),
    ],
)
def test_the_start_of_the_ids_names_the_units(ids, count):
    assert outcome(two_systems(ids)) == ("speaker or recording", count, "north")


def test_without_real_units_there_is_a_leader_but_no_winner_and_no_interval():
    report = two_systems(SERIAL)
    (pair,) = report.comparisons
    assert pair.winner is pair.p_value is pair.interval is report.systems[1].interval is None
    assert report.systems[1].tenths == [5] * 10
    assert "north (0.00%) is ahead of south (11.11%) overall and in every tenth of this test set" in report.verdict
    assert "group_by" in {notice.code: notice.message for notice in report.notices}["units_unknown"]
    assert [(choice.option, choice.value, choice.count) for choice in report.units.alternatives] == [
        ("group_by", "row", 50)
    ]


def test_a_handful_of_unnamed_utterances_give_no_winner_either():
    report = two_systems(SERIAL[:8])
    assert report.comparisons[0].winner is None
    assert "in every utterance of this test set" in report.verdict


def test_rows_that_are_declared_independent_are_the_units():
    report = two_systems(SERIAL, group_by="row")
    assert outcome(report) == ("utterance", 50, "north")
    assert "|group_by:row|" in report.signature


def test_a_whole_recording_is_a_unit_whatever_its_name(tmp_path):
    report = two_folders(tmp_path, BY_DAY, RECORDING)
    assert outcome(report) == ("recording", 20, "north")
    assert [(choice.value, choice.count) for choice in report.units.alternatives] == [("prefix", 5)]


def test_a_long_row_is_a_recording_whatever_its_id():
    said = dict.fromkeys(BY_DAY, RECORDING * 2)
    assert misheard.evaluate(said, {"north": said}).units.count == 20


def test_files_of_one_sentence_are_clips_and_not_recordings(tmp_path):
    assert outcome(two_folders(tmp_path / "named", BY_DAY, SENTENCE)) == ("speaker or recording", 5, None)
    assert not two_folders(tmp_path / "serial", SERIAL, SENTENCE).units.independent


@pytest.mark.parametrize(("group_by", "count"), [("row", 18), ("file", 18), ("folder", 6), ("prefix", 6)])
def test_the_unit_of_folders_can_be_chosen(tmp_path, group_by, count):
    names = [f"{speaker}/call{at}" for speaker in "uvwxyz" for at in range(3)]
    report = two_folders(tmp_path, names, RECORDING, group_by=group_by)
    assert (report.units.count, report.comparisons[0].winner) == (count, "north")


@pytest.mark.parametrize("group_by", ["file", "folder", "prefix"])
def test_a_unit_that_the_input_lacks_is_refused(group_by):
    with pytest.raises(misheard.MisheardError, match="choose another value for group_by"):
        two_systems(SERIAL, group_by=group_by)


def test_any_column_with_enough_labels_is_offered_as_the_unit(tmp_path):
    rows = [f"{team},{SENTENCE},{SENTENCE}" for team in "uvwxyz" for _ in range(3)]
    (table := tmp_path / "run.csv").write_text("\n".join(["Team,reference,hypothesis", *rows]))
    offered = misheard.evaluate_files(hypothesis=table).units.alternatives
    assert ("group_column", "Team", 6) in [(choice.option, choice.value, choice.count) for choice in offered]
    with pytest.raises(misheard.MisheardError, match="set only one"):
        misheard.evaluate_files(hypothesis=table, group_column="Team", group_by="row")


@pytest.mark.parametrize(
    "slip", ["José", "josé.", " josé ", unicodedata.normalize("NFD", "josé"), "jos\u200bé", "JOSÉ:"]
)
def test_another_spelling_of_a_label_is_no_new_speaker(slip):
    report = two_systems(SERIAL[:7], groups=["josé", "josé", slip, "ben", "cy", "dee", "eve"])
    assert outcome(report) == ("group", 5, None)
    assert report.systems[0].breakdowns[0].groups[0].name == "josé"


def test_labels_that_differ_in_a_sign_or_a_digit_stay_apart():
    assert two_systems(SERIAL[:8], groups=["A+", "A-", "5", "-5", "1.1", "11", "7", "7.0"]).units.count == 7


@pytest.mark.parametrize("header", ["Sprecher", "Спикер", "المتحدث", "说话人"])
def test_a_column_of_speakers_may_be_headed_in_another_language(tmp_path, header):
    rows = [f"{speaker},{SENTENCE},{SENTENCE}" for speaker in "uvwxyz" for _ in range(3)]
    (table := tmp_path / "run.csv").write_text("\n".join([f"{header},reference,hypothesis", *rows]), "utf-8")
    units = misheard.evaluate_files(hypothesis=table).units
    assert (units.name, units.count) == ("speaker", 6)
