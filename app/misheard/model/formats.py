"""The values of the `format` option."""

from typing import Literal

Format = Literal["auto", "text", "labelled", "srt", "vtt", "json", "csv", "tsv", "kaldi", "trn", "stm", "ctm", "rttm"]
