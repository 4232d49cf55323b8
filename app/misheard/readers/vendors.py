"""Where each speech service's JSON keeps its words and times, in the paths of `json_paths`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Fields:
    """The paths inside one passage or one word."""

    text: str = ""
    start: str = "start"
    end: str = "end"
    duration: str = ""
    unit: float = 1.0
    """In seconds."""


@dataclass(frozen=True, slots=True)
class Vendor:
    name: str
    sign: str
    """A path that shows the JSON to be this vendor's."""
    passages: str
    """The stretches of speech. An empty path is the whole JSON."""
    passage: Fields
    """Without a path for the text, the text is put together from the words."""
    words: str = "words.*"
    word: Fields = Fields("word|text")
    channel: str = ""
    """Inside a passage. `#` means that each passage is a channel."""
    word_channel: str = ""
    """Where `passages` leads to single words: the key that sorts them into a passage for each channel."""
    proof: str = ""
    """Where there must be text, if the sign alone could turn up in any JSON."""
    recordings: str = ""
    """Where a batch keeps each recording's result."""
    splits_words: bool = False
    """Whether a passage with no space in front goes on from the last, as with whisper.cpp's `--max-len`."""


_MILLISECONDS, _TICKS = 1e-3, 1e-7
_AWS_WORD = Fields("alternatives.0.content", "start_time", "end_time")
_ASSEMBLYAI = Fields("text", unit=_MILLISECONDS)
_AZURE_FAST = Fields("text", "offsetMilliseconds|offset", "", "durationMilliseconds|duration", _MILLISECONDS)
_DEEPGRAM_WORD = Fields("punctuated_word|word")
_REV_WORD = Fields("value", "ts|timestamp", "end_ts|end_timestamp")
_ANY_WORD = Fields("punctuated_word|word|text", "start|start_time", "end|end_time")


def _azure(text: str) -> Fields:
    return Fields(text, "offsetInTicks|offset", "", "durationInTicks|duration", _TICKS)


def _google(sign: str, passages: str = "results.*", recordings: str = "") -> Vendor:
    passage = Fields("alternatives.0.transcript", "", "resultEndTime|resultEndOffset")
    word = Fields("word", "startTime|startOffset", "endTime|endOffset")
    return Vendor(
        "Google", sign, passages, passage, "alternatives.0.words.*", word, "channelTag", recordings=recordings
    )


# The first row whose sign is there is used, so the particular come before the general.
VENDORS = (
    Vendor(
        "Amazon Transcribe",
        sign="results.channel_labels.channels.0.items",
        passages="results.channel_labels.channels.*",
        passage=Fields(),
        words="items.*",
        word=_AWS_WORD,
        channel="#",
    ),
    Vendor(
        "Amazon Transcribe", "results.transcripts", "results", Fields("transcripts.0.transcript"), "items.*", _AWS_WORD
    ),
    Vendor(
        "Amazon Transcribe",
        sign="Results.Items.0.Content",
        passages="Results.Items.*",
        passage=Fields(),
        words="*",
        word=Fields("Content", "StartTime", "EndTime"),
        channel="#",
        word_channel="ChannelLabel",
    ),
    Vendor(
        "Amazon Transcribe",
        sign="Transcript.Results",
        passages="Transcript.Results.*",
        passage=Fields("Alternatives.0.Transcript", "StartTime", "EndTime"),
    ),
    Vendor(
        "Amazon Transcribe Call Analytics",
        sign="Transcript.0.ParticipantRole",
        passages="Transcript.*",
        passage=Fields("Content", "BeginOffsetMillis", "EndOffsetMillis", unit=_MILLISECONDS),
    ),
    Vendor(
        "Deepgram",
        sign="results.channels",
        passages="results.channels.*.alternatives.0",
        passage=Fields("transcript"),
        word=_DEEPGRAM_WORD,
        channel="#",
    ),
    Vendor("Deepgram", "channel.alternatives", "channel.alternatives.0", Fields("transcript"), word=_DEEPGRAM_WORD),
    Vendor(
        "Speechmatics", "results.0.type", "", Fields(), "results.*", _AWS_WORD, proof="results.0.alternatives.0.content"
    ),
    _google("results.*.alternatives|resultEndTime|resultEndOffset"),
    _google("alternatives.0.transcript", ""),
    _google("results.*.inlineResult", "results.*.inlineResult.transcript.results.*", recordings="results.*"),
    _google("results.*.transcript.results", "results.*.transcript.results.*", recordings="results.*"),
    Vendor(
        "Azure",
        sign="recognizedPhrases",
        passages="recognizedPhrases.*",
        passage=_azure("nBest.0.display"),
        words="nBest.0.displayWords|words.*",
        word=_azure("displayText|word"),
        channel="channel",
    ),
    Vendor("Azure", "combinedRecognizedPhrases", "combinedRecognizedPhrases.*", Fields("display")),
    Vendor("Azure", "phrases.0.text", "phrases.*", _AZURE_FAST, word=_AZURE_FAST, channel="channel"),
    Vendor("Azure", "combinedPhrases", "combinedPhrases.*", Fields("text")),
    Vendor("Azure", "NBest.0.Display", "", _azure("NBest.0.Display"), "NBest.0.Words.*", _azure("Word")),
    Vendor("Azure", "RecognitionStatus", "", _azure("DisplayText")),
    Vendor("Rev AI", "monologues", "monologues.*", Fields(), "elements.*", _REV_WORD),
    Vendor("Rev AI", "elements.0.type", "", Fields(), "elements.*", _REV_WORD, proof="elements.0.value"),
    Vendor("AssemblyAI", "utterances.0.channel", "utterances.*", _ASSEMBLYAI, word=_ASSEMBLYAI, channel="channel"),
    Vendor(
        "AssemblyAI",
        "audio_url|acoustic_model|audio_duration",
        "",
        _ASSEMBLYAI,
        word=_ASSEMBLYAI,
        proof="text|acoustic_model",
    ),
    Vendor("ElevenLabs", "transcripts.0.words", "transcripts.*", Fields(), channel="#"),
    Vendor("ElevenLabs", "words.0.type", "", Fields(), proof="words.0.text"),
    Vendor("ElevenLabs", "segments.0.speaker.id", "segments.*", _ANY_WORD, word=_ANY_WORD, proof="segments.0.text"),
    Vendor(
        "whisper.cpp",
        sign="transcription.0.offsets",
        passages="transcription.*",
        passage=Fields("text", "offsets.from", "offsets.to", unit=_MILLISECONDS),
        splits_words=True,
    ),
    Vendor("whisper.cpp", "systeminfo", "transcription.*", Fields("text")),
    Vendor("WhisperX", "word_segments", "segments.*", Fields("text"), proof="segments.0.text"),
    Vendor("Whisper", "segments.0.text", "segments.*", Fields("text", "start|start_time", "end|end_time")),
    Vendor("Hugging Face", "chunks.0.text", "chunks.*", Fields("text", "timestamp.0", "timestamp.1")),
    Vendor(
        "Transcript",
        "text|transcript|transcription",
        "",
        Fields("text|transcript|transcription"),
        "words|result.*",
        proof="text|transcript|transcription",
    ),
    Vendor(
        "Word list",
        "words|word_segments",
        "",
        Fields(),
        "words|word_segments.*",
        _ANY_WORD,
        proof="words|word_segments.0.word",
    ),
    Vendor("Word list", "0.start|start_time", "", Fields(), "*", _ANY_WORD, proof="0.word"),
)

ENVELOPES = ("response", "data.transcription", "data", "result", "results", "output")
"""Where a long-running job, a webhook or a gateway wraps the result."""

EMPTY_WHEN_SILENT = ("results", "segments", "transcription")
ALONE_WHEN_SILENT = "totalBilledTime|requestId|metadata|@type"
"""With no speech, a list is empty. Google leaves the list out, and sends these keys or none at all."""

ATTACHED_TYPES = ("punctuation", "punct", "spacing")
SOUND_TYPES = ("audio_event",)
"""The `type` of a word that takes no space before it, and of one that is no speech."""

MESSAGE_TYPE = "type|message_type"
FINAL = "is_final|end_of_turn"
INTERIM = ("results.0.stability", "Transcript.Results.0.IsPartial")
"""In the log of a stream: what a message is, and what marks it as the last word on its phrase or as a guess."""

FAILURES = "error|err_code|failure|FailureReason"
STATUSES = ("status|RecognitionStatus", "TranscriptionJob.TranscriptionJobStatus")
UNFINISHED = ("error", "failed", "queued", "processing", "in_progress", "running", "notstarted")
