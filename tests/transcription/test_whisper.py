"""The real model, on speech made by espeak-ng."""

import re
import subprocess
import sys

import pytest

from transcription.sounds import SPEECH_RATE, save, speech

pytestmark = pytest.mark.whisper

TINY = "openai/whisper-tiny"
GREETING = "Good morning, and welcome to the meeting."
FAREWELL = "Thank you very much, and have a wonderful weekend."
NEWS = (
    "The weather is very nice today. We are going to the market in the morning. "
    "My brother is working in the garden. The children are playing outside. "
)


def words(text):
    return re.findall(r"\w+", text.lower())


@pytest.fixture
def record(project):
    def record(name, *parts, rate=16_000, layout="mono"):
        samples = speech(*parts)
        save(project.folder / name, samples, SPEECH_RATE, rate, layout)
        return len(samples) / SPEECH_RATE

    return record


def list_files(project, *names):
    project.list(*({"audio_filepath": name, "text": GREETING} for name in names))


def test_any_format_rate_and_channel_count_is_heard(project, record):
    shapes = {
        "a.wav": (8000, "mono"),
        "b.wav": (37_811, "5.1"),
        "c.flac": (96_000, "stereo"),
        "d.mp3": (44_100, "stereo"),
        "e.m4a": (44_100, "mono"),
        "f.mov": (48_000, "stereo"),
    }
    lengths = [record(name, GREETING, rate=rate, layout=layout) for name, (rate, layout) in shapes.items()]
    list_files(project, *shapes)
    assert project.run("--language", "en", model=TINY).status == 0
    assert [words(text) for text in project.column("pred_text")] == [words(GREETING)] * len(shapes)
    assert project.column("duration") == pytest.approx(lengths, abs=0.03)
    assert min(project.column("time")) > 0


def test_a_long_recording_is_heard_to_its_last_words(project, record):
    length = record("long.flac", GREETING, NEWS, 2, "Now it is time for the news.", NEWS, 35, FAREWELL)
    list_files(project, "long.flac")
    project.run("--language", "en", model=TINY)
    [row] = project.rows
    assert length > 60
    assert words(row["pred_text"])[:2] == ["good", "morning"]
    assert words(row["pred_text"])[-2:] == ["wonderful", "weekend"]
    assert row["duration"] == pytest.approx(length, abs=0.001)
    assert row["segments"][-1]["end"] == pytest.approx(length, abs=2)


def test_speech_that_runs_across_windows_is_heard_once(project, record):
    length = record("long.wav", GREETING, NEWS, FAREWELL, NEWS, GREETING, NEWS, FAREWELL)
    list_files(project, "long.wav")
    project.run("--language", "en", model=TINY)
    heard = words(project.rows[0]["pred_text"])
    assert length > 40
    assert [heard.count(word) for word in ("welcome", "market", "outside", "weekend")] == [2, 3, 3, 2]


@pytest.mark.parametrize("name", ["call.wav", "call.mp3", "call.m4a"])
def test_a_part_is_heard_alone(project, record, name):
    record(name, GREETING, 6, FAREWELL, rate=22_050)
    parts = [{"offset": 0, "duration": 5}, {"offset": 9}, {"offset": 9, "duration": 500}, {"offset": 500}]
    project.list(*({"audio_filepath": name, "text": "", **part} for part in parts))
    said = project.run("--language", "en", model=TINY).said
    assert [words(text) for text in project.column("pred_text")] == [*map(words, [GREETING, FAREWELL, FAREWELL, ""])]
    assert project.rows[0]["duration"] == 5
    assert f"{name} at 500 s: The offset is past the end" in said


def test_silence_has_no_words_and_broken_files_are_failures(project, record):
    record("silent.wav", 3)
    record("blip.wav", 0.01)
    (project.folder / "page.mp3").write_text("<html>Not found</html>")
    (project.folder / "folder.wav").mkdir()
    broken = ["page.mp3", "folder.wav", "absent.wav"]
    list_files(project, "silent.wav", "blip.wav", *broken)
    assert project.run(model=TINY).status == 1
    assert set(project.column("pred_text")) == {""}
    assert [row["audio_filepath"] for row in project.rows if "error" in row] == broken
    assert project.column("duration")[:2] == pytest.approx([3, 0.01], abs=0.001)


def test_the_libraries_print_nothing(project, record):
    from huggingface_hub import snapshot_download

    record("a.mp3", GREETING, FAREWELL, rate=22_050)
    project.list({"audio_filepath": "a.mp3", "text": FAREWELL, "offset": 3})
    # Fetched first, since a download's own progress is shown on purpose.
    model = snapshot_download(TINY, allow_patterns=["*.json", "*.txt", "*.safetensors"])
    command = [sys.executable, "-m", "misheard", "transcribe", project.manifest, "--model", model, "-o", project.output]
    finished = subprocess.run(command, capture_output=True, text=True, check=True)
    assert finished.stdout == ""
    first_words = {words(line)[0] for line in finished.stderr.splitlines() if line}
    assert first_words == {"loading", "transcribing", "transcribed", "next"}


def test_the_language_is_detected_or_obeyed(project, record):
    record("a.wav", GREETING)
    list_files(project, "a.wav")
    project.run(model=TINY)
    assert words(project.rows[0]["pred_text"]) == words(GREETING)
    project.output.unlink()
    project.run("--language", "Russian", model=TINY)
    assert re.search("[а-я]", project.rows[0]["pred_text"])


def test_an_english_only_model_takes_english_and_no_other(project, record):
    record("a.wav", GREETING)
    list_files(project, "a.wav")
    assert "knows only English" in project.run("--language", "de", model=f"{TINY}.en").said
    assert project.run("--language", "en", model=f"{TINY}.en").status == 0
    assert words(project.rows[0]["pred_text"]) == words(GREETING)


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        (None, "There is no model"),
        ('{"model_type": "wav2vec2"}', "is not a Whisper model"),
        ('{"model_type": "whisper"}', "could not be loaded"),
    ],
)
def test_an_unusable_model_is_refused(project, config, cause):
    model = project.folder / "model"
    if config:
        model.mkdir()
        (model / "config.json").write_text(config)
    list_files(project, "a.wav")
    status, said = project.run(model=str(model))
    assert status == 2
    assert cause in said
    assert not project.output.exists()


def test_an_unknown_language_is_refused(project):
    list_files(project, "a.wav")
    status, said = project.run("--language", "xx", model=TINY)
    assert status == 2
    assert "no language “xx”" in said
