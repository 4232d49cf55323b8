"""Audio of any length, for a model that hears 30 seconds at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from misheard.model.transcript import Segment, Transcript
from misheard.transcription.recordings import Progress, Recognition

Samples = NDArray[np.float32]

WINDOW_SECONDS = 30
# Whisper makes up words for any input, so it is not given what cannot hold one.
_SHORTEST_WORD_SECONDS = 0.1
_QUIETEST_SOUND = 1e-4  # -80 dB: above the dither in a silent 16-bit file, far below a quiet room.


class Hearing(NamedTuple):
    """What a model made of one window."""

    segments: Sequence[Segment]
    """Timed from the start of the window."""
    is_cut_off: bool = False
    """More speech follows the last segment, and has to be heard again from its start."""


def hear_in_windows(
    blocks: Iterable[Samples], rate: int, hear: Callable[[Samples], Hearing], progress: Progress
) -> Recognition:
    """Whisper's own way with long audio: each window starts where the last whole segment ended."""
    unread = iter(blocks)
    size = WINDOW_SECONDS * rate
    unheard: Samples = np.empty(0, np.float32)
    position = 0
    segments: list[Segment] = []
    while len(unheard := _topped_up(unheard, unread, size)):
        window = unheard[:size]
        hearing = hear(window) if _could_hold_speech(window, rate) else Hearing(())
        segments += _placed(hearing.segments, position / rate, len(window) / rate)
        step = _samples_heard(hearing, len(window), rate)
        unheard, position = unheard[step:], position + step
        progress(position / rate)
    return Recognition(Transcript.of(segments, ""), position / rate)


def _topped_up(samples: Samples, unread: Iterator[Samples], size: int) -> Samples:
    while len(samples) < size and (block := next(unread, None)) is not None:
        samples = np.concatenate([samples, block])
    return samples


def _could_hold_speech(window: Samples, rate: int) -> bool:
    return len(window) >= _SHORTEST_WORD_SECONDS * rate and bool(np.ptp(window) / 2 >= _QUIETEST_SOUND)


def _placed(segments: Sequence[Segment], window_start: float, length: float) -> list[Segment]:
    """On the recording's clock. A short window is padded, and the model's times can run into the padding."""
    return [
        Segment(text, window_start + min(start or 0, length), window_start + min(end or 0, length))
        for text, start, end, *_ in segments
        if text.strip()
    ]


def _samples_heard(hearing: Hearing, window_size: int, rate: int) -> int:
    last_end = round((hearing.segments[-1].end or 0) * rate) if hearing.is_cut_off else 0
    # A window always moves on, whatever times the model gives.
    return last_end if 0 < last_end < window_size else window_size
