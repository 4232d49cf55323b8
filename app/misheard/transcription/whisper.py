"""Whisper, through transformers, as a model of one window."""

import logging
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
import transformers
from tqdm import tqdm
from transformers.models.whisper.tokenization_whisper import TO_LANGUAGE_CODE

from misheard.model.errors import MisheardError
from misheard.model.phrasing import quote, shorten
from misheard.model.transcript import Segment
from misheard.transcription.recordings import SAMPLE_RATE, Settings
from misheard.transcription.windows import Hearing, Samples

# Whisper's own codes for these languages are not the usual ones.
_LANGUAGE_CODES = {**TO_LANGUAGE_CODE, "fil": "tl", "jv": "jw", "nb": "no"}


class Whisper:
    def __init__(self, settings: Settings) -> None:
        # By default its lock is a semaphore, which Python reports as leaked when the server ends the model's worker.
        tqdm.set_lock(threading.RLock())
        self._name, self._device = settings.model, _best_device()
        with _libraries_silenced(), _refusing_unusable(settings.model):
            # The small files come first, so that a mistake is refused before gigabytes are downloaded.
            _require_whisper(settings.model)
            self._generation = transformers.GenerationConfig.from_pretrained(settings.model)
            token = _language_token(settings.model, settings.language, self._generation)
            self._first_timestamp = self._generation.no_timestamps_token_id + 1
            self._processor = transformers.WhisperProcessor.from_pretrained(settings.model)
            self._model = transformers.WhisperForConditionalGeneration.from_pretrained(
                settings.model, dtype=torch.float32 if self._device == "cpu" else torch.float16
            ).to(self._device)
            # The first call is slow, above all on a GPU, and should not count in a recording's time.
            self._decode(self._features(np.zeros(SAMPLE_RATE, np.float32)), token, max_new_tokens=2)

    def __call__(self, window: Samples, language: str | None) -> Hearing:
        """Return what is said in a window of up to 30 seconds."""
        token = _language_token(self._name, language, self._generation)
        with _libraries_silenced():
            features = self._features(window)
            if token is None and _is_multilingual(self._generation):
                token = self._processor.tokenizer.convert_ids_to_tokens(int(self._model.detect_language(features)))
            return self._decode(features, token)

    def _features(self, window: Samples) -> Any:
        extracted = self._processor.feature_extractor(window, sampling_rate=SAMPLE_RATE, return_tensors="pt")
        return extracted.input_features.to(self._device, self._model.dtype)

    def _decode(self, features: Any, language_token: str | None, **limits: int) -> Hearing:
        """Decode greedily, so that the same audio gives the same figure every time."""
        [found] = self._model.generate(
            features,
            language=language_token,
            task="transcribe" if _is_multilingual(self._generation) else None,
            temperature=0.0,
            num_beams=1,
            return_timestamps=True,
            return_segments=True,
            force_unique_generate_call=True,
            **limits,
        )["segments"]
        segments = [Segment(self._text(each["tokens"]), float(each["start"]), float(each["end"])) for each in found]
        # Two timestamps in a row close one segment and open another, which the window ended too soon to finish.
        ending = found[-1]["tokens"][-2:].tolist() if found else []
        is_cut_off = len(ending) == 2 and min(ending) >= self._first_timestamp
        return Hearing(segments, is_cut_off, language_token and language_token.strip("<|>"))

    def _text(self, tokens: Any) -> str:
        words = tokens[tokens < self._first_timestamp]
        return str(self._processor.decode(words, skip_special_tokens=True, clean_up_tokenization_spaces=False))


def _best_device() -> str:
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


def _require_whisper(model: str) -> None:
    try:
        config, _ = transformers.WhisperConfig.get_config_dict(model)
    except (OSError, ValueError):
        config = {}
    if not config:
        detail = (
            f"There is no model {quote(model)} in a folder or on the Hugging Face Hub, or the Hub is out of reach: "
            "check the name, which looks like openai/whisper-small, and the connection."
        )
        raise MisheardError(detail, "unknown_model", "model")
    if config.get("model_type") != "whisper":
        detail = f"{quote(model)} is not a Whisper model for transformers: give one such as openai/whisper-small."
        raise MisheardError(detail, "not_whisper", "model")


def _is_multilingual(generation: Any) -> bool:
    return bool(getattr(generation, "is_multilingual", True))


def _language_token(model: str, language: str | None, generation: Any) -> str | None:
    """Return `<|de|>` for `de` or `german`. An English-only model takes no token, not even English's."""
    if language is None:
        return None
    code = _LANGUAGE_CODES.get(language, language)
    if not _is_multilingual(generation):
        if code == "en":
            return None
        detail = f"{quote(model)} knows only English: choose a multilingual model, or name no language."
    elif (token := f"<|{code}|>") in generation.lang_to_id:
        return token
    else:
        detail = f"{quote(model)} has no language {quote(language)}: give a code such as en or de."
    raise MisheardError(detail, "unknown_language", "language")


@contextmanager
def _refusing_unusable(model: str) -> Iterator[None]:
    try:
        yield
    except MisheardError:
        raise
    except Exception as error:
        # Missing files, bad weights and a full GPU are reported by four libraries, with no base in common.
        detail = f"{quote(model)} could not be loaded: check it, or choose another --model ({shorten(str(error), 300)})"
        raise MisheardError(detail, "unusable_model", "model") from error


@contextmanager
def _libraries_silenced() -> Iterator[None]:
    """Their advice is for programmers. The Hub's download bars stay, since a model can take minutes to arrive."""
    bars = transformers.logging.set_tqdm_hook(lambda bar, args, kwargs: bar(*args, **kwargs | {"disable": True}))
    logging.disable()
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(logging.NOTSET)
        transformers.logging.set_tqdm_hook(bars)
