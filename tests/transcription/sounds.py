"""Audio and video files to test with."""

import subprocess
import wave
from fractions import Fraction
from io import BytesIO

import av
import numpy as np

SPEECH_RATE = 22_050
_CODECS = {".wav": "pcm_s16le", ".flac": "flac", ".mp3": "mp3", ".webm": "libopus", ".m4a": "aac", ".mov": "aac"}


def speech(*parts):
    """Samples at `SPEECH_RATE`. Each part is a text for espeak-ng to say, or seconds of silence."""

    def sound(part):
        if not isinstance(part, str):
            return np.zeros(round(part * SPEECH_RATE))
        command = ["espeak-ng", "-v", "en-us", "-s", "140", "--stdout", part]
        with wave.open(BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)) as spoken:
            return 0.8 * np.frombuffer(spoken.readframes(-1), "<i2") / 2**15

    return np.concatenate([sound(part) for part in parts])


def save(path, samples, rate, saved_rate=None, layout="mono", codec=None):
    """The sound is on the last channel alone. A `.mov` has a picture too, as its first stream."""
    channels = np.zeros((len(samples), av.AudioLayout(layout).nb_channels), np.float32)
    channels[:, -1] = samples
    with av.open(str(path), "w") as file:
        picture = file.add_stream("mpeg4", rate=1) if path.suffix == ".mov" else None
        stream = file.add_stream(codec or _CODECS[path.suffix], rate=saved_rate or rate, layout=layout)
        if picture:
            file.mux([*picture.encode(av.VideoFrame(64, 48, "yuv420p")), *picture.encode(None)])
        for start in range(0, len(samples), rate):
            frame = av.AudioFrame.from_ndarray(channels[start : start + rate].reshape(1, -1), "flt", layout)
            frame.sample_rate, frame.pts, frame.time_base = rate, start, Fraction(1, rate)
            file.mux(stream.encode(frame))
        file.mux(stream.encode(None))
    return path
