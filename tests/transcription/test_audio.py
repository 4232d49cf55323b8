import wave

import numpy as np
import pytest

from misheard.transcription.audio import read_audio
from misheard.transcription.recordings import SAMPLE_RATE, Recording, UnreadableRecordingError
from transcription.sounds import save

SECONDS = 8
SHAPES = {
    "telephone.wav": {"saved_rate": 8_000, "codec": "pcm_mulaw"},
    "surround.wav": {"saved_rate": 37_811, "layout": "5.1"},
    "studio.flac": {"saved_rate": 96_000, "layout": "stereo"},
    "podcast.mp3": {"saved_rate": 44_100, "layout": "stereo"},
    "memo.m4a": {"saved_rate": 44_100},
    "meeting.webm": {"saved_rate": 48_000},
    "video.mov": {"saved_rate": 48_000},
}


def scale():
    """A tone of 200 Hz in the first second, 300 Hz in the next, and so on."""
    time = np.arange(SECONDS * SAMPLE_RATE) / SAMPLE_RATE
    return 0.5 * np.sin(2 * np.pi * (200 + 100 * time.astype(int)) * time)


def tones(samples):
    """The pitch at the start and at the end of each second."""
    seconds = samples[: len(samples) // SAMPLE_RATE * SAMPLE_RATE].reshape(-1, 20, SAMPLE_RATE // 20)
    return (20 * np.abs(np.fft.rfft(seconds[:, [0, -1]])).argmax(axis=2)).tolist()


def read(path, *part):
    return np.concatenate(list(read_audio(Recording(path, {}, *part))))


@pytest.mark.parametrize("name", SHAPES)
def test_a_file_of_any_shape_is_read_whole_or_in_part(tmp_path, name):
    path = save(tmp_path / name, scale(), SAMPLE_RATE, **SHAPES[name])
    expected = [[pitch, pitch] for pitch in range(200, 1000, 100)]
    assert tones(read(path)) == expected
    assert len(read(path)) / SAMPLE_RATE == pytest.approx(SECONDS, abs=0.03)
    for offset in (0, 1, 5):
        part = read(path, offset, 2)
        assert (len(part), tones(part)) == (2 * SAMPLE_RATE, expected[offset : offset + 2])
    assert tones(read(path, 6, 500)) == expected[6:]
    for offset in (8.5, 500):
        with pytest.raises(UnreadableRecordingError, match="past the end"):
            read(path, offset)


def test_channels_are_averaged(tmp_path):
    assert read(save(tmp_path / "a.wav", scale(), SAMPLE_RATE, layout="stereo")) == pytest.approx(scale() / 2, abs=1e-4)


def test_mp3_files_that_were_joined_are_read_to_the_end(tmp_path):
    parts = [save(tmp_path / "part.mp3", scale(), SAMPLE_RATE, rate).read_bytes() for rate in (44_100, 22_050)]
    (tmp_path / "joined.mp3").write_bytes(b"".join(parts))
    assert len(read(tmp_path / "joined.mp3")) / SAMPLE_RATE == pytest.approx(2 * SECONDS, abs=0.2)


@pytest.fixture(scope="module")
def broken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("broken")
    for name in ("cut.flac", "cut.m4a"):
        whole = save(folder / name, scale(), SAMPLE_RATE).read_bytes()
        (folder / name).write_bytes(whole[: len(whole) // 2])
    save(folder / "nan.wav", np.full(SAMPLE_RATE, np.nan), SAMPLE_RATE, codec="pcm_f32le")
    with wave.open(str(folder / "empty.wav"), "wb") as empty:
        empty.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
    save(folder / "good.wav", scale(), SAMPLE_RATE)
    (folder / "playlist.mp3").write_text("ffconcat version 1.0\nfile good.wav\n")
    (folder / "subtitles.mkv").write_text("1\n00:00:01,000 --> 00:00:02,000\nhello\n")
    (folder / "page.mp3").write_text("<html>Not found</html>")
    (folder / "nothing.wav").touch()
    return folder


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("cut.flac", "cut short"),
        ("cut.m4a", "cut short"),
        ("nan.wav", "not numbers"),
        ("empty.wav", "is empty"),
        ("playlist.mp3", "not audio"),
        ("subtitles.mkv", "no sound"),
        ("page.mp3", "not audio"),
        ("nothing.wav", "not audio"),
        ("absent.wav", "No such file"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause_and_nothing_is_printed(broken, name, cause, capfd, monkeypatch):
    monkeypatch.chdir(broken)
    with pytest.raises(UnreadableRecordingError, match=cause):
        read(broken / name)
    assert capfd.readouterr() == ("", "")
