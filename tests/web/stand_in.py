"""A speech model without PyTorch. It hears a number in the loudness of every ten seconds."""

import os
import time
from pathlib import Path

import numpy as np

from misheard.model.transcript import Segment
from misheard.transcription.recordings import SAMPLE_RATE
from misheard.transcription.windows import Hearing

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
WAIT, FAIL = 8, 9
_SECONDS = 10


def spoken(*numbers):
    """16-bit samples in which the model hears these numbers."""
    tone = np.sin(2 * np.pi * 250 * np.arange(_SECONDS * SAMPLE_RATE) / SAMPLE_RATE)
    return np.concatenate([tone * number / 10 * 2**15 for number in numbers]).astype("<i2").tobytes()


def wait_to_be_let_go():
    sign = Path(f"waiting-{os.getpid()}")
    sign.mkdir()
    while sign.exists():
        time.sleep(0.01)


def model(window, language):
    """Like Whisper, it leaves the last word of a full window to the next."""
    numbers = [round(10 * float(second.max())) for second in window.reshape(-1, SAMPLE_RATE)[5::_SECONDS]]
    if FAIL in numbers:
        raise KeyError("zanzi" + "bar")
    if WAIT in numbers:
        wait_to_be_let_go()
    segments = [Segment(f" {WORDS[number]}", at * _SECONDS, (at + 1) * _SECONDS) for at, number in enumerate(numbers)]
    return Hearing(segments[:2], is_cut_off=len(segments) > 2, language=language or "en")
