"""Audio of any length, for a model that hears 30 seconds at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from misheard.model.transcript import Segment, Transcript
from misheard.transcription.recordings import SAMPLE_RATE, WINDOW_SECONDS, Progress, Recognition

Samples = NDArray[np.float32]

# Whisper makes up words for any input, so it is not given what cannot hold one.
_SHORTEST_WORD_SECONDS = 0.1
_QUIETEST_SOUND = 1e-4  # -80 dB: above the dither in a silent 16-bit file, far below a quiet room.


class Hearing(NamedTuple):
    """What a model made of one window."""

    segments: Sequence[Segment]
    """Timed from the start of the window."""
    is_cut_off: bool = False
    """More speech follows the last segment, and has to be heard again from its start."""
    language: str | None = None


Model = Callable[[Samples, str | None], Hearing]
"""Takes a window and its language, or `None` to detect that."""


class Step(NamedTuple):
    """One window's part of a transcript, and what the next window needs to know."""

    segments: Sequence[Segment]
    """Timed from the start of the recording."""
    next_position: int
    """In samples."""
    language: str | None
    """It is detected once for a recording: a window of music or names would change language halfway."""


def hear_window(model: Model, window: Samples, position: int, language: str | None, rate: int = SAMPLE_RATE) -> Step:
    """Return the step for the window at `position`. As in Whisper, the next starts where the last segment ended."""
    if len(window) < _SHORTEST_WORD_SECONDS * rate or np.ptp(window) / 2 < _QUIETEST_SOUND:
        return Step((), position + len(window), language)
    hearing = model(window, language)

    def in_recording(seconds: float | None) -> float:
        # A short window is padded, and the model's times can run into the padding.
        return position / rate + min(seconds or 0, len(window) / rate)

    spoken = [segment for segment in hearing.segments if segment.text.strip()]
    segments = [Segment(each.text, in_recording(each.start), in_recording(each.end)) for each in spoken]
    last_end = round((hearing.segments[-1].end or 0) * rate) if hearing.is_cut_off else 0
    # A window always moves on, whatever times the model gives.
    samples_heard = last_end if 0 < last_end < len(window) else len(window)
    return Step(segments, position + samples_heard, hearing.language)


def hear_in_windows(
    model: Model, blocks: Iterable[Samples], language: str | None, progress: Progress, rate: int = SAMPLE_RATE
) -> Recognition:
    """Return the transcript of all the audio, which is read no more than a window ahead."""
    unread = iter(blocks)
    size = WINDOW_SECONDS * rate
    unheard: Samples = np.empty(0, np.float32)
    position = 0
    segments: list[Segment] = []
    while len(unheard := _topped_up(unheard, unread, size)):
        step = hear_window(model, unheard[:size], position, language, rate)
        segments += step.segments
        unheard = unheard[step.next_position - position :]
        position, language = step.next_position, step.language
        progress(position / rate)
    return Recognition(Transcript.of(segments, ""), position / rate)


def _topped_up(samples: Samples, unread: Iterator[Samples], size: int) -> Samples:
    blocks, count = [samples], len(samples)
    while count < size and (block := next(unread, None)) is not None:
        blocks.append(block)
        count += len(block)
    return np.concatenate(blocks)
