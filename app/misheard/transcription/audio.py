"""A recording as mono samples at a model's rate, a block at a time, so that its length costs no memory."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

from misheard.transcription.recordings import Recording, UnreadableRecordingError
from misheard.transcription.windows import Samples

_STDERR = 2
_ROOM_FOR_TAGS = 8 * 1024


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Otherwise soundfile seeks after every read, which upsets the MP3 decoder and fails in a streamed FLAC."""
        return False

    def skip(self, frames: int) -> None:
        if super().seekable():
            self.seek(frames)
        else:  # As in the GSM files that telephone systems write.
            for done in range(0, frames, self.samplerate):
                self.read(min(self.samplerate, frames - done))


def read_audio(recording: Recording, rate: int) -> Iterator[Samples]:
    with _open(recording.path) as stream:
        resampler = soxr.ResampleStream(stream.samplerate, rate, num_channels=1, dtype="float32")
        try:
            for block in _blocks(stream, recording):
                if not np.isfinite(block).all():
                    raise UnreadableRecordingError("The audio is damaged: some samples are not numbers.")
                yield resampler.resample_chunk(block.mean(axis=1))
        except soundfile.LibsndfileError:
            raise UnreadableRecordingError("The audio is damaged or cut short.") from None
        yield resampler.resample_chunk(np.empty(0, np.float32), last=True)


@contextmanager
def _open(path: Path) -> Iterator[_Stream]:
    try:
        # Opened here, since libsndfile says only "System error" of a file that is missing or forbidden.
        file = path.open("rb")
    except OSError as error:
        raise UnreadableRecordingError(f"{error.strerror}: {path}") from None
    with file:
        try:
            with _decoder_silenced():
                stream = _Stream(os.dup(file.fileno()))
        except soundfile.LibsndfileError:
            raise UnreadableRecordingError("This is not audio that can be read: use WAV, FLAC, MP3 or Ogg.") from None
        with stream:
            yield stream
            if stream.format == "MP3" and stream.tell() >= stream.frames:
                _require_read_whole(file.fileno())


def _require_read_whole(descriptor: int) -> None:
    """libsndfile stops at the length that an MP3 starts by claiming, which is too short in files that were joined."""
    size = os.fstat(descriptor).st_size
    unread = size - os.lseek(descriptor, 0, os.SEEK_CUR)
    if unread > max(size / 10, _ROOM_FOR_TAGS):
        raise UnreadableRecordingError("This MP3 is longer than its header says: convert it to WAV or FLAC.")


def _blocks(stream: _Stream, recording: Recording) -> Iterator[Samples]:
    """The part that the recording asks for, a second at a time, with a column for each channel."""
    rate = stream.samplerate
    length = stream.frames / rate
    if not length:
        raise UnreadableRecordingError("The audio is empty.")
    if recording.offset >= length:
        raise UnreadableRecordingError(f"The offset is past the end of the audio, which lasts {length:.2f} s.")
    if recording.offset:
        with _decoder_silenced():
            stream.skip(round(recording.offset * rate))
    remaining = round(min(recording.duration or length, length) * rate)
    while remaining:
        with _decoder_silenced():
            block = stream.read(min(rate, remaining), dtype="float32", always_2d=True)
        if not len(block):
            return
        remaining -= len(block)
        yield block


@contextmanager
def _decoder_silenced() -> Iterator[None]:
    """The MP3 decoder complains straight to the terminal, even of files that it reads correctly."""
    sys.stderr.flush()
    terminal = os.dup(_STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(terminal, _STDERR)
        os.close(terminal)
