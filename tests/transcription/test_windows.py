import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from misheard.model.transcript import Segment
from misheard.transcription.windows import Hearing, hear_in_windows

RATE = 100


def clock(seconds):
    """Blocks of audio in which each sample's value is its time."""
    samples = np.arange(round(seconds * RATE), dtype=np.float32) / RATE
    return [samples[start : start + RATE] for start in range(0, len(samples), RATE)]


def transcribe(blocks, hear, progress=lambda seconds: None):
    transcript, duration = hear_in_windows(lambda window, _: hear(window), blocks, None, progress, RATE)
    return [(segment.start, segment.end, segment.text) for segment in transcript.segments], duration


def test_a_window_starts_where_the_last_whole_segment_ended():
    def hear(window):
        return Hearing([Segment(f"from {window[0]:g}", 0, 25)], is_cut_off=len(window) == 30 * RATE)

    reported = []
    transcript = transcribe(clock(70), hear, reported.append)
    assert transcript == ([(0, 25, "from 0"), (25, 50, "from 25"), (50, 70, "from 50")], 70)
    assert reported == [25, 50, 70]


@given(st.integers(0, 100), st.sampled_from([0, 0.5, 7, 30, 31]), st.booleans())
def test_all_the_audio_is_passed_whatever_times_the_model_gives(seconds, end, is_cut_off):
    segments, duration = transcribe(clock(seconds), lambda window: Hearing([Segment("word", 0, end)], is_cut_off))
    assert duration == seconds
    times = [time for segment in segments for time in segment[:2]]
    assert [0, *times, seconds] == sorted([0, *times, seconds])


def test_audio_is_read_only_a_window_ahead():
    blocks = iter(clock(3600))

    def stop(window):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        transcribe(blocks, stop)
    assert len(list(blocks)) == 3600 - 30


@pytest.mark.parametrize(
    "samples",
    [np.zeros(4000), np.full(4000, 0.2), np.tile([1, -1], 2000) / 32768, np.array([0.5, -0.5])],
    ids=["silence", "constant", "dither", "click"],
)
def test_the_model_is_not_given_what_cannot_hold_a_word(samples):
    transcript = transcribe([samples.astype(np.float32)], lambda window: Hearing([Segment("Thank you.", 0, 1)]))
    assert transcript == ([], len(samples) / RATE)


def test_segments_without_words_are_left_out():
    assert transcribe(clock(5), lambda window: Hearing([Segment(" ", 0, 5)])) == ([], 5)


def test_the_language_is_detected_in_the_first_window_with_sound_and_then_kept():
    asked = []

    def model(window, language):
        asked.append(language)
        return Hearing([], language=language or "de")

    silence = np.zeros(30 * RATE, np.float32)
    hear_in_windows(model, [silence, *clock(30), silence, *clock(30)], None, lambda seconds: None, RATE)
    assert asked == [None, "de"]
