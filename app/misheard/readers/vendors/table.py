"""Where each speech service's JSON keeps its words, times, speakers and channels."""

from dataclasses import replace

from misheard.readers.vendors.shape import Fields, Vendor

_MILLISECONDS, _TICKS = 1e-3, 1e-7
_ANY = Fields("punctuated_word|word|text", "start|start_time", "end|end_time")
_ANY_SEGMENT = replace(_ANY, text="text")

_AMAZON_ITEM = Fields("alternatives.0.content", "start_time", "end_time", speaker="speaker_label")
_AMAZON_STREAM_ITEM = Fields("Content", "StartTime", "EndTime", speaker="Speaker|SpeakerLabel")
_AMAZON = (
    Vendor(
        "Amazon Transcribe",
        sign="results.channel_labels.channels.0.items",
        passages="results.channel_labels.channels.*",
        passage=Fields(),
        words="items.*",
        word=_AMAZON_ITEM,
        channel="#",
    ),
    Vendor(
        "Amazon Transcribe",
        sign="results.transcripts",
        passages="results",
        passage=Fields("transcripts.0.transcript"),
        words="items.*",
        word=_AMAZON_ITEM,
        speaker_marks="results.speaker_labels.segments.*",
        speaker_mark=_AMAZON_ITEM,
    ),
    Vendor(
        "Amazon Transcribe",
        sign="Results.Items.0.Content",
        passages="Results",
        passage=Fields(),
        words="Items.*",
        word=_AMAZON_STREAM_ITEM,
        word_channel="ChannelLabel",
    ),
    Vendor(
        "Amazon Transcribe",
        sign="Transcript.Results",
        passages="Transcript.Results.*",
        passage=Fields("Alternatives.0.Transcript", "StartTime", "EndTime"),
        words="Alternatives.0.Items.*",
        word=_AMAZON_STREAM_ITEM,
        channel="ChannelId",
    ),
    Vendor(
        "Amazon Transcribe Call Analytics",
        sign="Transcript.0.ParticipantRole",
        passages="Transcript.*",
        passage=Fields("Content", "BeginOffsetMillis", "EndOffsetMillis", "", _MILLISECONDS, "ParticipantRole"),
    ),
)

_DEEPGRAM_WORD = Fields("punctuated_word|word", speaker="speaker")
_DEEPGRAM = (
    Vendor(
        "Deepgram",
        sign="results.channels",
        passages="results.channels.*.alternatives.0",
        passage=Fields("transcript"),
        word=_DEEPGRAM_WORD,
        channel="#",
    ),
    Vendor(
        "Deepgram",
        sign="channel.alternatives",
        passages="",
        passage=Fields("channel.alternatives.0.transcript", duration="duration"),
        words="channel.alternatives.0.words.*",
        word=_DEEPGRAM_WORD,
        channel="channel_index.0",
    ),
    Vendor(
        "Deepgram Flux",
        sign="audio_window_start|audio_window_end",
        passages="",
        passage=Fields("transcript", "audio_window_start", "audio_window_end"),
        turn="turn_index",
    ),
)

_SPEECHMATICS = Vendor(
    "Speechmatics",
    sign="results.0.type",
    passages="",
    passage=Fields(),
    words="results.*",
    word=replace(_AMAZON_ITEM, speaker="alternatives.0.speaker"),
    channel="channel",
    word_channel="channel",
    proof="results.*.alternatives.0.content",
    nobody=("UU",),
)


def _ibm(sign: str, result: str = "") -> Vendor:
    return Vendor(
        "IBM",
        sign,
        passages=f"{result}results.*",
        passage=Fields("alternatives.0.transcript"),
        words="alternatives.0.timestamps.*",
        word=Fields("0", "1", "2"),
        speaker_marks=f"{result}speaker_labels.*",
        speaker_mark=Fields(start="from"),
        non_word="%HESITATION",
    )


def _google(sign: str, passages: str = "results.*", recordings: str = "") -> Vendor:
    """The speakers are named in a last result, which lists all the words again."""
    word = Fields("word", "startTime|startOffset", "endTime|endOffset", speaker="speakerTag|speakerLabel")
    return Vendor(
        "Google",
        sign,
        passages,
        passage=Fields("alternatives.0.transcript", "", "resultEndTime|resultEndOffset"),
        words="alternatives.0.words.*",
        word=word,
        channel="channelTag",
        recordings=recordings,
        speaker_marks=f"{passages}.alternatives.0.words.*",
        speaker_mark=word,
        nobody=("0",),
    )


_GOOGLE = (
    _google("results.*.alternatives|resultEndTime|resultEndOffset"),
    _google("alternatives.0.transcript", ""),
    _google("results.*.inlineResult", "results.*.inlineResult.transcript.results.*", recordings="results.*"),
    _google("results.*.transcript.results", "results.*.transcript.results.*", recordings="results.*"),
)


def _azure(text: str) -> Fields:
    return Fields(text, "offsetInTicks|offset", "", "durationInTicks|duration", _TICKS)


_AZURE_FAST = Fields("text", "offsetMilliseconds|offset", "", "durationMilliseconds|duration", _MILLISECONDS)
_AZURE_PHRASE = Vendor("Azure", "RecognitionStatus", "", _azure("DisplayText"), channel="Channel", nobody=("Unknown",))
_AZURE = (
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
    replace(
        _AZURE_PHRASE,
        sign="NBest.0.Display",
        passage=_azure("NBest.0.Display"),
        words="NBest.0.Words.*",
        word=_azure("Word"),
    ),
    _AZURE_PHRASE,
)

_REV_WORD = Fields("value", "ts|timestamp", "end_ts|end_timestamp")
_REV = (
    Vendor("Rev AI", "monologues", "monologues.*", Fields(speaker="speaker_name|speaker"), "elements.*", _REV_WORD),
    Vendor("Rev AI", "elements.0.type", "", Fields(), "elements.*", _REV_WORD, proof="elements.0.value"),
)

_GLADIA = (
    Vendor("Gladia", "full_transcript", "utterances.*", Fields("text"), channel="channel", proof="utterances.*.text"),
    Vendor("Gladia", "full_transcript", "", Fields("full_transcript"), proof="full_transcript"),
    Vendor("Gladia", "data.utterance.text", "data.utterance", Fields("text"), channel="channel"),
)

_ASSEMBLYAI_WORD = Fields("text", unit=_MILLISECONDS)
_ASSEMBLYAI_JOB = Vendor(
    "AssemblyAI",
    sign="audio_url|acoustic_model|audio_duration|audio_start",
    passages="",
    passage=_ASSEMBLYAI_WORD,
    word=_ASSEMBLYAI_WORD,
    proof="text|acoustic_model",
    nobody=("UNKNOWN",),
)
_ASSEMBLYAI = (
    replace(_ASSEMBLYAI_JOB, sign="utterances.0.channel", passages="utterances.*", channel="channel", proof=""),
    _ASSEMBLYAI_JOB,
    replace(_ASSEMBLYAI_JOB, sign="turn_order", passage=Fields("transcript"), proof="transcript", turn="turn_order"),
)

_ELEVENLABS = (
    Vendor("ElevenLabs", "transcripts.0.words", "transcripts.*", Fields(), channel="#"),
    Vendor("ElevenLabs", "words.0.type", "", Fields(), word_channel="channel_index", proof="words.0.text"),
    Vendor("ElevenLabs", "segments.0.speaker.id", "segments.*", _ANY, word=_ANY, proof="segments.0.text"),
)

_OPEN_MODELS = (
    Vendor(
        "whisper.cpp",
        sign="transcription.0.offsets",
        passages="transcription.*",
        passage=Fields("text", "offsets.from", "offsets.to", unit=_MILLISECONDS),
        nobody=("?",),
        splits_words=True,
    ),
    Vendor("whisper.cpp", "systeminfo", "transcription.*", Fields("text")),
    Vendor("WhisperX", "word_segments", "segments.*", Fields("text"), proof="segments.0.text"),
    # OpenAI's API lists the words apart from the segments.
    Vendor("Whisper", "segments.0.text", "", Fields("text"), proof="words.0.word", speaker_marks="segments.*"),
    Vendor("Whisper", "segments.0.text", "segments.*", _ANY_SEGMENT),
    Vendor("Hugging Face", "speakers.0.text", "speakers.*", Fields("text", "timestamp.0", "timestamp.1")),
    Vendor("Hugging Face", "chunks.0.text", "chunks.*", Fields("text", "timestamp.0", "timestamp.1")),
    Vendor("Vosk", "result.0.conf", "", Fields("text"), "result.*"),
    Vendor("Vosk", "alternatives.0.text", "alternatives.0", Fields("text"), "result.*"),
)

_CAPTIONS = (
    Vendor(
        "YouTube",
        sign="events.*.segs",
        passages="events.*",
        passage=Fields("segs.*.utf8", "tStartMs", duration="dDurationMs", unit=_MILLISECONDS),
        are_captions=True,
    ),
    Vendor("Podcast", "segments.*.body", "segments.*", Fields("body", "startTime", "endTime")),
)

_TEXT = "text|transcript|transcription"
_PLAIN = (
    Vendor("Transcript", _TEXT, "", Fields(_TEXT), "words|result.*", proof=_TEXT),
    Vendor(
        "Word list",
        "words|word_segments",
        "",
        Fields(),
        "words|word_segments.*",
        _ANY,
        proof="words|word_segments.0.word",
    ),
    Vendor("Word list", "0.start|start_time", "", Fields(), "*", _ANY, proof="0.word"),
)

VENDORS = (
    *_AMAZON,
    *_DEEPGRAM,
    _SPEECHMATICS,
    _ibm("result_index"),
    _ibm("results.0.alternatives.0.timestamps"),
    _ibm("results.0.result_index", result="results.*."),
    *_GOOGLE,
    *_AZURE,
    *_REV,
    *_GLADIA,
    *_ASSEMBLYAI,
    *_ELEVENLABS,
    *_OPEN_MODELS,
    *_CAPTIONS,
    *_PLAIN,
)
"""The first whose sign is there is used, so the particular come before the general."""

ENVELOPES = (
    "response",
    "data|result|payload.transcription",
    "data",
    "result",
    "results",
    "output",
    "transcription",
    "TranscriptEvent",
)
"""Where a long-running job, a webhook or a gateway wraps the result."""
