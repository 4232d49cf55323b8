import sys

import pytest

from misheard.model.errors import MisheardError
from misheard.transcription import extra
from misheard.transcription.recordings import Settings


def test_a_row_keeps_its_own_fields_and_gains_the_results(project, parrot):
    (project.folder / "a.wav").write_text("good morning")
    project.list({"audio_filepath": "a.wav", "text": "Good evening.", "speaker": {"id": 7}, "duration": 99})
    assert project.run("--language", "en-GB").status == 0
    [row] = project.rows
    assert row.pop("time") >= 0
    assert row.pop("fingerprint")
    assert row == {
        "audio_filepath": "a.wav",
        "text": "Good evening.",
        "speaker": {"id": 7},
        "model": "tiny",
        "language": "en",
        "pred_text": "good morning",
        "duration": 2,
        "segments": [{"start": 0, "end": 1, "text": "good"}, {"start": 1, "end": 2, "text": "morning"}],
    }


def test_a_part_is_timed_on_the_clock_of_its_file(project, parrot):
    (project.folder / "a.wav").write_text("zero one two three")
    project.list({"audio_filepath": "a.wav", "text": "two", "offset": 2, "duration": 1})
    project.run()
    assert project.column("segments") == [[{"start": 2, "end": 3, "text": "two"}]]
    assert project.column("duration") == [1]


def test_another_models_results_are_not_carried_over(project, parrot):
    (project.folder / "a.wav").write_text("new")
    old = {"text": "new", "model": "old", "pred_text": "old", "time": 5, "duration": 5, "segments": [], "error": "old"}
    project.list({"audio_filepath": "a.wav", **old}, {"audio_filepath": "gone.wav", **old})
    project.run()
    assert "old" not in project.output.read_text()
    assert project.column("duration") == [1, None]


def test_an_unreadable_recording_is_named_and_kept_while_the_rest_go_on(three_clips):
    (three_clips.folder / "b.wav").unlink()
    status, said = three_clips.run()
    assert status == 1
    assert "b.wav: No such file." in said
    assert "Transcribed 2 of 3 recordings." in said
    assert three_clips.column("pred_text") == ["one", "", "three"]
    assert set(three_clips.rows[1]) == {"audio_filepath", "text", "model", "pred_text", "error"}


def test_a_name_cannot_drive_the_terminal(project, parrot):
    project.list({"audio_filepath": "\x1b[2Ja.wav", "text": "one"})
    assert "\x1b[2J" not in project.run().said


def test_text_that_is_not_unicode_survives(project, parrot):
    (project.folder / "a.wav").write_text("one")
    project.list({"audio_filepath": "a.wav", "text": "half \ud83d"})
    assert [project.run().status, project.run().status] == [0, 0]
    assert project.column("text") == ["half \ud83d"]


def test_progress_is_shown(three_clips):
    assert "3/3" in three_clips.run().said


def test_a_model_that_cannot_be_loaded_leaves_no_file(three_clips, monkeypatch):
    def refuse(settings):
        raise MisheardError("There is no such model.", "unknown_model")

    monkeypatch.setattr(extra, "load_recognizer", refuse)
    assert three_clips.run().status == 2
    assert not three_clips.output.exists()


def test_without_the_extra_it_says_how_to_install_it(project, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    status, said = project.run()
    assert status == 2
    assert 'pip install ".[whisper]"' in said
    assert not project.output.exists()


def test_a_broken_extra_is_refused_like_a_missing_one(monkeypatch):
    monkeypatch.setitem(sys.modules, "misheard.transcription.whisper", None)
    with pytest.raises(MisheardError, match="pip install"):
        extra.load_whisper(Settings("tiny"))


@pytest.mark.parametrize(("typed", "language"), [("pt-BR", "pt"), ("ZH_cn", "zh"), ("auto", None), (None, None)])
def test_a_language_has_one_spelling(typed, language):
    assert Settings.from_typed("tiny", typed).language == language


def test_a_models_folder_has_one_spelling(tmp_path, monkeypatch):
    (tmp_path / "tuned").mkdir()
    monkeypatch.chdir(tmp_path)
    assert Settings.from_typed("./tuned/", None).model == str(tmp_path.resolve() / "tuned")
