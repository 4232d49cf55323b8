"""The sound of an audio or video file as mono samples, a block at a time, so that its length costs no memory."""

from collections.abc import Iterator
from itertools import chain, groupby
from math import inf

import av
import numpy as np
from av.container import InputContainer

from misheard.transcription.recordings import SAMPLE_RATE, Recording, UnreadableRecordingError
from misheard.transcription.windows import Samples

# A decoder needs some of what comes before a part, to decode its start correctly.
_RUN_UP_SECONDS = 1


def read_audio(recording: Recording) -> Iterator[Samples]:
    """Yield the part of the file that the recording asks for, at `SAMPLE_RATE`."""
    try:
        # With no protocol allowed, a playlist cannot have FFmpeg open other files or addresses.
        with (
            recording.path.open("rb") as file,
            av.open(file, "r", container_options={"protocol_whitelist": "none"}, metadata_errors="ignore") as container,
        ):
            yield from _part(container, recording)
    except av.FFmpegError:
        raise UnreadableRecordingError("This is not audio or video, or it is damaged or cut short.") from None
    except OSError as error:
        raise UnreadableRecordingError(f"{error.strerror}: {recording.path}") from None


def _part(container: InputContainer, recording: Recording) -> Iterator[Samples]:
    start = round(recording.offset * SAMPLE_RATE)
    end = start + round(recording.duration * SAMPLE_RATE) if recording.duration else inf
    position, frames = _frames_before(container, recording.offset)
    for block in _mono(frames):
        yield block[max(0, start - position) : int(min(end - position, len(block)))]
        position += len(block)
        if position >= end:
            return
    if position <= start:
        raise UnreadableRecordingError("The offset is past the end of the audio." if start else "The audio is empty.")


def _frames_before(container: InputContainer, offset: float) -> tuple[int, Iterator[av.AudioFrame]]:
    """Return the frames from a little before so many seconds in, and the position of the first in samples."""
    if not container.streams.audio:
        raise UnreadableRecordingError("The file has no sound.")
    frames = _decoded(container)
    first = found = next(frames, None)
    if first and offset > _RUN_UP_SECONDS:
        container.seek(round(((first.time or 0) + offset - _RUN_UP_SECONDS) * av.time_base))
        frames = _decoded(container)
        found = next(frames, None)
    if not first or not found:
        return 0, frames
    return round(((found.time or 0) - (first.time or 0)) * SAMPLE_RATE), chain([found], frames)


def _decoded(container: InputContainer) -> Iterator[av.AudioFrame]:
    for packet in container.demux(container.streams.audio[0]):
        try:
            yield from packet.decode()
        except av.InvalidDataError:
            # An MP3 can have tags between its frames, as where files were joined.
            if container.format.name != "mp3":
                raise


def _mono(frames: Iterator[av.AudioFrame]) -> Iterator[Samples]:
    """Yield the mean of the channels. FFmpeg's own mix would drop some, and cannot mix those without a known layout."""
    for _, alike in groupby(frames, lambda frame: (frame.sample_rate, frame.layout.name, frame.format.name)):
        resampler = av.AudioResampler("flt", rate=SAMPLE_RATE)
        for frame in chain(alike, [None]):
            for resampled in resampler.resample(frame):
                block = resampled.to_ndarray().reshape(resampled.samples, -1).mean(axis=1)
                if not np.isfinite(block).all():
                    raise UnreadableRecordingError("The audio is damaged: some samples are not numbers.")
                yield block
