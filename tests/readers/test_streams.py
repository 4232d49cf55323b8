"""Logs of streams, in which the speaker says "tea" and then "please"."""

import json

import pytest

from pairing.sending import json_lines, read, refusal, times, words


def amazon(*results):
    return {"Transcript": {"Results": [{"Alternatives": [{"Transcript": t}], "IsPartial": p} for t, p in results]}}


def google(*results):
    return {"results": [{"alternatives": [{"transcript": text}], **flags} for text, flags in results]}


def deepgram(text, is_final, channel=0, start=0):
    speech = {"alternatives": [{"transcript": text}]}
    return {"is_final": is_final, "channel_index": [channel, 2], "start": start, "duration": 1, "channel": speech}


def flux(event, turn, text):
    return {"type": "TurnInfo", "event": event, "turn_index": turn, "audio_window_start": turn, "transcript": text}


def assemblyai(turn, text, is_final):
    timed = [{"text": text, "start": 2000 + 1000 * turn, "end": 2500 + 1000 * turn}]
    return {"type": "Turn", "turn_order": turn, "end_of_turn": is_final, "transcript": text, "words": timed}


def elevenlabs(text, start):
    timed = [{"text": text, "type": "word", "start": start, "end": start + 0.5}]
    return [
        {"message_type": "partial_transcript", "text": "tee"},
        {"message_type": "committed_transcript", "text": text},
        {"message_type": "committed_transcript_with_timestamps", "text": text, "words": timed},
    ]


def speechmatics(kind, text):
    return {"message": kind, "results": [{"type": "word", "alternatives": [{"content": text}]}]}


def gladia(text, is_final):
    return {"type": "transcript", "data": {"is_final": is_final, "utterance": {"text": text}}}


def rev(kind, text):
    return {"type": kind, "elements": [{"type": "text", "value": text}]}


FINAL = {"isFinal": True}
HEARD = "conversation.item.input_audio_transcription"
STREAMS = {
    "Amazon": [amazon(("tee", True)), amazon(("plea", True), ("tea", False)), amazon(), amazon(("please", False))],
    "Google": [google(("tee", {"stability": 0.1})), google(("tea", {})), google(("please", {}))],
    "Google, with no flag on a guess": [
        {"speechEventType": "SPEECH_ACTIVITY_BEGIN"},
        google(("tee", {})),
        google(("tea", FINAL), ("plea", {})),
        google(("please", FINAL)),
    ],
    "IBM": [
        {"state": "listening"},
        google(("tee", {"final": False})) | {"result_index": 0},
        google(("tea", {"final": True}), ("please", {"final": True})) | {"result_index": 0},
    ],
    "Deepgram": [{"type": "SpeechStarted"}, deepgram("tee", False), deepgram("tea", True), deepgram("please", True)],
    "Deepgram, two channels": [deepgram("please", True, 1, start=3), deepgram("tea", True, 0)],
    "Deepgram, twin channels": [deepgram(text, True, channel) for text in ("tea", "please") for channel in (0, 1)],
    "Deepgram Flux": [flux("Update", 0, "tee"), flux("EndOfTurn", 0, "tea"), flux("EndOfTurn", 1, "please")],
    "AssemblyAI, formatting each turn": [
        assemblyai(0, "tee", False),
        assemblyai(0, "t", True),
        assemblyai(0, "tea", True),
        assemblyai(1, "please", True),
    ],
    "ElevenLabs": [*elevenlabs("tea", 2), *elevenlabs("please", 3)],
    "Speechmatics": [
        {"message": "RecognitionStarted"},
        speechmatics("AddPartialTranscript", "tee"),
        speechmatics("AddTranscript", "tea"),
        {"message": "AddTranscript", "results": []},
        speechmatics("AddTranscript", "please"),
    ],
    "OpenAI": [
        {"type": "transcript.text.delta", "delta": "tea"},
        {"type": "transcript.text.done", "text": "tea please"},
    ],
    "OpenAI, with speakers": [
        {"type": "transcript.text.segment", "id": "seg_0", "text": "tea", "speaker": "A"},
        {"type": "transcript.text.segment", "id": "seg_1", "text": "please", "speaker": "B"},
        {"type": "transcript.text.done", "text": "Tea, please."},
    ],
    "OpenAI, a conversation": [
        {"type": "session.created"},
        {"type": f"{HEARD}.completed", "transcript": "tea"},
        {"type": "response.output_audio_transcript.done", "transcript": "with milk?"},
        {"type": f"{HEARD}.completed", "transcript": "please"},
    ],
    "Gladia": [
        gladia("tee", False),
        gladia("tea", True),
        gladia("please", True),
        {"type": "post_final_transcript", "data": {"transcription": {"full_transcript": "tea please"}}},
    ],
    "Rev AI": [{"type": "connected", "id": "7"}, rev("partial", "tee"), rev("final", "tea"), rev("final", "please")],
    "Vosk": [{"text": ""}, {"partial": "tee"}, {"text": "tea"}, {"text": "please"}],
}
SAVINGS = {
    "lines": lambda messages: json_lines(*messages),
    "a list": json.dumps,
    "end to end": lambda messages: "".join(json.dumps(message, indent=1) for message in messages),
    "events": lambda messages: "".join(f"data: {json.dumps(own)}\r\n\r\n" for own in messages) + "data: [DONE]",
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("stream", STREAMS)
def test_each_phrase_is_read_once_in_its_final_form(stream, saving):
    assert words(SAVINGS[saving](STREAMS[stream])) == "tea please"


@pytest.mark.parametrize("stream", ["AssemblyAI, formatting each turn", "ElevenLabs"])
def test_words_keep_their_times_in_seconds(stream):
    assert times(STREAMS[stream]) == [("tea", 2, 2.5), ("please", 3, 3.5)]


def test_a_phrase_that_is_said_twice_is_read_twice():
    assert words([*elevenlabs("no", 2), *elevenlabs("no", 3)]) == "no no"


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        ([deepgram("tee", False), deepgram("tea", False)], "interim"),
        ([amazon(("tee", True))], "interim"),
        ([rev("final", "tea"), {"type": "error"}], "failed"),
        ([rev("caller", "tea"), rev("agent", "milk")], "several types"),
    ],
)
def test_a_log_without_one_finished_transcript_is_refused(messages, cause):
    assert cause in refusal(read, messages).detail
