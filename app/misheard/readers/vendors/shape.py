"""How a row in the table of vendors describes a service's JSON, in the paths of `json_files.paths`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Fields:
    """The paths inside one passage or one word."""

    text: str = ""
    """With a `*`, it leads to pieces that make up the text."""
    start: str = "start"
    end: str = "end"
    duration: str = ""
    unit: float = 1.0
    """In seconds."""
    speaker: str = "speaker|speaker_id|speaker_label"


@dataclass(frozen=True, slots=True)
class Vendor:
    name: str
    sign: str
    """A path that shows the JSON to be this vendor's."""
    passages: str
    """The stretches of speech. An empty path is the whole JSON."""
    passage: Fields
    """Where there is no text, it is put together from the words."""
    words: str = "words.*"
    word: Fields = Fields("word|text")
    channel: str = ""
    """Inside a passage. `#` means that each passage is a channel."""
    word_channel: str = ""
    """Inside a word, where one passage mixes the channels."""
    proof: str = ""
    """Where there must be text, if the sign alone could turn up in any JSON."""
    recordings: str = ""
    """Where a batch keeps each recording's result."""
    turn: str = ""
    """Inside a passage of a stream: the number of the turn, which is sent again each time that it changes."""
    speaker_marks: str = ""
    """Where a list apart from the words says who speaks from each moment on."""
    speaker_mark: Fields = Fields()
    nobody: tuple[str, ...] = ()
    """The labels for a speaker who is not known."""
    non_word: str = ""
    """What is written in the text for a sound."""
    are_captions: bool = False
    """Whether a passage may start with its speaker's name."""
    splits_words: bool = False
    """Whether a passage with no space in front goes on from the last, as with whisper.cpp's `--max-len`."""
