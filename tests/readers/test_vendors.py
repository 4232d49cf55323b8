import json

import pytest

from pairing.sending import json_lines, read, refusal, summary, times, words

# Two people on two channels. In time order: "Hello there. Hi. Goodbye."
LEFT = [("Hello", 1.0, 1.4), ("there.", 1.5, 2.0), ("Goodbye.", 5.0, 5.5)]
RIGHT = [("Hi.", 3.0, 3.5)]
TURNS = [(0, LEFT[:2]), (0, LEFT[2:]), (1, RIGHT)]
IN_ORDER = sorted(LEFT + RIGHT, key=lambda word: word[1])


def said(spoken):
    return " ".join(text for text, _, _ in spoken)


def aws_items(spoken):
    for text, start, end in spoken:
        content = [{"content": text.rstrip(".")}]
        yield {"type": "pronunciation", "start_time": str(start), "end_time": str(end), "alternatives": content}
        if text.endswith("."):
            yield {"type": "punctuation", "alternatives": [{"content": "."}]}


def google_result(spoken, start="startTime", end="endTime", **more):
    timed = [{"word": text, start: f"{a}s", end: f"{b}s"} for text, a, b in spoken]
    return {"alternatives": [{"transcript": said(spoken), "words": timed}, {"transcript": "second best"}], **more}


def deepgram_channel(spoken):
    timed = [{"word": text.lower().strip("."), "punctuated_word": text, "start": a, "end": b} for text, a, b in spoken]
    return {"alternatives": [{"transcript": said(spoken), "words": timed}]}


def azure_phrase(channel, spoken):
    timed = [
        {"word": t.lower().strip("."), "offsetInTicks": a * 1e7, "durationInTicks": (b - a) * 1e7} for t, a, b in spoken
    ]
    return {"channel": channel, "offset": "PT1S", "nBest": [{"display": said(spoken), "words": timed}]}


def azure_fast(spoken):
    start, end = spoken[0][1], spoken[-1][2]
    return {"text": said(spoken), "offsetMilliseconds": start * 1000, "durationMilliseconds": (end - start) * 1000}


def assemblyai(spoken):
    return {"text": said(spoken), "words": [{"text": t, "start": a * 1000, "end": b * 1000} for t, a, b in spoken]}


def elevenlabs(spoken):
    timed = [{"text": "(door slams)", "type": "audio_event", "start": 0, "end": 1}]
    for text, start, end in spoken:
        timed += [{"text": " ", "type": "spacing"}, {"text": text, "type": "word", "start": start, "end": end}]
    return {"language_code": "eng", "text": f"(door slams) {said(spoken)}", "words": timed}


def rev_monologue(spoken):
    elements = []
    for text, start, end in spoken:
        elements.append({"type": "text", "value": text.rstrip("."), "ts": start, "end_ts": end})
        elements += [{"type": "punct", "value": mark} for mark in (". " if text.endswith(".") else " ")]
    return {"speaker": 0, "elements": elements}


def ibm_result(spoken):
    return {"final": True, "alternatives": [{"transcript": f"{said(spoken)} ", "timestamps": spoken}]}


GOOGLE = [google_result(spoken, channelTag=channel + 1) for channel, spoken in TURNS]
GOOGLE_V2 = [google_result(spoken, "start_offset", "end_offset", channel_tag=channel) for channel, spoken in TURNS]
WORDS = [{"word": f" {text}", "start": start, "end": end} for text, start, end in IN_ORDER]
SEGMENTS = [{"start": start, "end": end, "text": f" {text}"} for text, start, end in IN_ORDER]

SHAPES = {
    "Amazon Transcribe": {
        "results": {"transcripts": [{"transcript": said(IN_ORDER)}], "items": [*aws_items(IN_ORDER)]}
    },
    "Amazon Transcribe, channels": {
        "results": {
            "transcripts": [{"transcript": said(LEFT + RIGHT)}],
            "channel_labels": {"channels": [{"items": [*aws_items(spoken)]} for spoken in (LEFT, RIGHT)]},
        }
    },
    "Amazon Transcribe, synchronous": {
        "Results": {
            "Transcript": said(LEFT + RIGHT),
            "Items": [
                {"Content": text, "StartTime": start, "EndTime": end, "ChannelLabel": f"ch_{channel}"}
                for channel, spoken in TURNS
                for text, start, end in spoken
            ],
        }
    },
    "Google": {"results": GOOGLE},
    "Google, the list of results alone": [google_result([word]) for word in IN_ORDER],
    "Google, an operation": {"name": "7", "done": True, "response": {"results": GOOGLE}},
    "Google, v2 batch": {"results": {"gs://calls/a.wav": {"inline_result": {"transcript": {"results": GOOGLE_V2}}}}},
    "Google, speakers": {
        "results": [
            *(google_result([word]) for word in IN_ORDER),
            {"alternatives": [{"words": google_result(IN_ORDER)["alternatives"][0]["words"]}]},
        ]
    },
    "Google, speakers with text": {"results": [*(google_result([w]) for w in IN_ORDER), google_result(IN_ORDER)]},
    "Deepgram": {"metadata": {}, "results": {"channels": [deepgram_channel(LEFT), deepgram_channel(RIGHT)]}},
    "Azure, batch": {"recognizedPhrases": [azure_phrase(*turn) for turn in TURNS]},
    "Azure, mono as stereo": {"recognizedPhrases": [azure_phrase(0, IN_ORDER), azure_phrase(1, IN_ORDER)]},
    "Azure, fast": {"combinedPhrases": [], "phrases": [{"channel": c, **azure_fast(spoken)} for c, spoken in TURNS]},
    "Azure, short": {"RecognitionStatus": "Success", "DisplayText": said(IN_ORDER), "Offset": 10**7, "Duration": 10**7},
    "AssemblyAI": {"status": "completed", "error": None, "audio_url": "", **assemblyai(IN_ORDER)},
    "AssemblyAI, channels": {
        "text": said(LEFT + RIGHT),
        "utterances": [{"channel": str(channel), **assemblyai(spoken)} for channel, spoken in TURNS],
    },
    "Rev AI": {"monologues": [rev_monologue(spoken) for spoken in (LEFT[:2], RIGHT, LEFT[2:])]},
    "ElevenLabs": elevenlabs(IN_ORDER),
    "ElevenLabs, channels": {"transcripts": [elevenlabs(LEFT), elevenlabs(RIGHT)]},
    "ElevenLabs, exported": {
        "segments": [{"text": t, "start_time": a, "end_time": b, "speaker": {"id": "s0"}} for t, a, b in IN_ORDER]
    },
    "Speechmatics": {"format": "2.9", "results": [*aws_items(IN_ORDER)]},
    "Whisper": {"text": said(IN_ORDER), "segments": [{**segment, "avg_logprob": float("nan")} for segment in SEGMENTS]},
    "WhisperX": {"segments": SEGMENTS, "word_segments": []},
    "whisper.cpp": {
        "transcription": [{"offsets": {"from": a * 1000, "to": b * 1000}, "text": t} for t, a, b in IN_ORDER]
    },
    "Hugging Face": {"text": said(IN_ORDER), "chunks": [{"text": t, "timestamp": [a, None]} for t, a, _ in IN_ORDER]},
    "Whisper, words beside segments": {
        "text": said(IN_ORDER),
        "segments": [{"start": 0, "end": 9, "text": said(IN_ORDER)}],
        "words": WORDS,
    },
    "Speechmatics, channels": {
        "results": [item | {"channel": f"c{channel}"} for channel, spoken in TURNS for item in aws_items(spoken)]
    },
    "ElevenLabs, channels combined": {
        "words": [
            word | {"channel_index": channel} for channel, spoken in TURNS for word in elevenlabs(spoken)["words"]
        ]
    },
    "Gladia": {"status": "done", "result": {"transcription": {"full_transcript": "", "utterances": SEGMENTS}}},
    "IBM": {"result_index": 0, "results": [ibm_result([("%HESITATION", 0, 1), *IN_ORDER])]},
    "IBM, a job": {"status": "completed", "results": [{"result_index": 0, "results": [ibm_result(IN_ORDER)]}]},
    "Vosk": [{"partial": "hell"}, *({"result": [word | {"conf": 1}], "text": word["word"]} for word in WORDS)],
    "Podcast": {"segments": [{"startTime": a, "endTime": b, "body": t} for t, a, b in IN_ORDER]},
    "YouTube": {
        "events": [
            {"tStartMs": 0, "dDurationMs": 9000, "id": 1},
            *({"tStartMs": a * 1000, "segs": [{"utf8": t[:2]}, {"utf8": t[2:]}]} for t, a, _ in IN_ORDER),
            {"tStartMs": 6000, "aAppend": 1, "segs": [{"utf8": "\n"}]},
        ]
    },
    "Word list": WORDS,
    "Word list, under a key": {"words": WORDS},
    "Word list, of WhisperX": {"word_segments": WORDS},
    "Transcript, OpenAI's words": {
        "text": said(IN_ORDER),
        "words": [{"word": text.strip("."), "start": start, "end": end} for text, start, end in IN_ORDER],
    },
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_vendor_gives_the_speech_in_time_order(shape):
    assert words(SHAPES[shape]) == "Hello there. Hi. Goodbye."
    assert times(SHAPES[shape])[0][:2] == ("Hello", 1.0)
    assert summary(SHAPES[shape]).startswith(shape.partition(",")[0])


@pytest.mark.parametrize("shape", SHAPES)
def test_layout_and_key_order_do_not_matter(shape):
    assert words(json.dumps(SHAPES[shape], indent=2, sort_keys=True), "a.json") == "Hello there. Hi. Goodbye."


def test_each_word_keeps_its_time_when_channels_are_merged():
    assert times(SHAPES["Deepgram"]) == IN_ORDER


def test_a_phrase_stays_whole_through_crosstalk():
    channels = [deepgram_channel(LEFT[:2]), deepgram_channel([("Mm.", 1.2, 1.3)])]
    assert words({"results": {"channels": channels}}) == "Hello there. Mm."


def test_scripts_without_spaces_gain_none():
    assert words(elevenlabs([]) | {"words": [{"text": t, "type": "word"} for t in "你好"]}) == "你好"


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ({"text": "tea please", "usage": {"seconds": 1}}, "a.json"),
        ({"text": "tea please", "language_code": "eng", "words": []}, "a.json"),
        ([{"start": 0, "end": 1, "text": "tea"}, {"start": 1, "end": 2, "text": "please"}], "a.json"),
        ([{"text": "tea please"}], "a.json"),
        ({"transcription": [{"offsets": {}, "text": text} for text in (" tea", " ple", "ase")]}, "a.json"),
        ([{"result": [{"word": word}], "text": word} for word in ("tea", "please")], "vosk.json"),
        (json_lines(*({"results": [google_result([(word, 0, 1)])]} for word in ("tea", "please"))), "a.jsonl"),
        ({"text": "\x1b[38;5;71mtea\x1b[0m please"}, "a.json"),
        ("start\tend\ttext\n0\t900\ttea\n900\t1500\tplease\n", "a.tsv"),
        ('start,end,text\n0,900," tea"\n900,1500," please"\n', "a.csv"),
    ],
)
def test_plainer_outputs_are_read(content, name):
    assert words(content, name) == "tea please"


def credited(content):
    """Each speaker's words, under the speaker's name."""
    transcript = read(content, "a.json").systems[0][0]
    found = {}
    for segment in transcript.segments:
        found.setdefault(segment.speaker, []).extend(segment.text.replace(".", "").split())
    return {speaker: " ".join(own) for speaker, own in found.items()}


PASSAGES = [(1, LEFT[:2]), (2, RIGHT), (1, LEFT[2:])]
SPOKEN = [(who, word) for who, spoken in PASSAGES for word in spoken]


def tagged(key, start="start", end="end", text="word", unit=1):
    return [{text: t, start: a * unit, end: b * unit, key: who} for who, (t, a, b) in SPOKEN]


DIARIZED = {
    "Amazon": {
        "results": {
            **SHAPES["Amazon Transcribe"]["results"],
            "speaker_labels": {"segments": [{"start_time": str(own[0][1]), "speaker_label": w} for w, own in PASSAGES]},
        }
    },
    "Amazon, on the items": {
        "results": {
            "transcripts": [{"transcript": said(IN_ORDER)}],
            "items": [item | {"speaker_label": who} for who, spoken in PASSAGES for item in aws_items(spoken)],
        }
    },
    "Amazon, a stream": {
        "Transcript": {"Results": [{"Alternatives": [{"Items": tagged("Speaker", "StartTime", "EndTime", "Content")}]}]}
    },
    "Google": {
        "results": [
            google_result(IN_ORDER),
            {"alternatives": [{"words": tagged("speakerTag", "startTime", "endTime")}]},
        ]
    },
    "Google, every word again in each result": {
        "results": [
            {
                "alternatives": [
                    {"transcript": text, "words": tagged("speakerLabel", "startOffset", "endOffset")[:count]}
                ]
            }
            for text, count in [("Hello there.", 2), ("Hi. Goodbye.", 4)]
        ]
    },
    "Deepgram": {
        "results": {"channels": [{"alternatives": [{"transcript": said(IN_ORDER), "words": tagged("speaker")}]}]}
    },
    "Azure, batch": {"recognizedPhrases": [azure_phrase(0, spoken) | {"speaker": who} for who, spoken in PASSAGES]},
    "Azure, fast": {"phrases": [azure_fast(spoken) | {"speaker": who} for who, spoken in PASSAGES]},
    "Azure, live": [{"RecognitionStatus": "Success", "DisplayText": said(own), "SpeakerId": w} for w, own in PASSAGES],
    "AssemblyAI": {"audio_url": "", "text": said(IN_ORDER), "words": tagged("speaker", text="text", unit=1000)},
    "Rev AI": {"monologues": [rev_monologue(spoken) | {"speaker": who} for who, spoken in PASSAGES]},
    "ElevenLabs": {"words": [word | {"type": "word"} for word in tagged("speaker_id", text="text")]},
    "ElevenLabs, exported": {"segments": [{"text": said(own), "speaker": {"id": who}} for who, own in PASSAGES]},
    "Speechmatics": {
        "results": [{"type": "word", "alternatives": [{"content": word[0], "speaker": who}]} for who, word in SPOKEN]
    },
    "IBM": SHAPES["IBM"] | {"speaker_labels": tagged("speaker", "from", "to")},
    "Gladia": {"full_transcript": "", "utterances": tagged("speaker", text="text")},
    "OpenAI": {"text": said(IN_ORDER), "segments": tagged("speaker", text="text")},
    "WhisperX": {"segments": [{"text": said(IN_ORDER), "speaker": 1, "words": tagged("speaker")}], "word_segments": []},
    "Podcast": {"segments": tagged("speaker", "startTime", "endTime", "body")},
}


@pytest.mark.parametrize("shape", DIARIZED)
def test_each_vendor_gives_its_speakers(shape):
    assert credited(DIARIZED[shape]) == {"1": "Hello there Goodbye", "2": "Hi"}


def test_speakers_that_each_channel_numbers_afresh_are_kept_apart():
    phrases = [azure_phrase(channel, spoken) | {"speaker": 0} for channel, spoken in TURNS]
    expected = {"Channel 0, speaker 0": "Hello there Goodbye", "Channel 1, speaker 0": "Hi"}
    assert credited({"recognizedPhrases": phrases}) == expected


def test_words_that_are_listed_in_another_spelling_stay_with_their_speaker():
    second = azure_phrase(0, [("ten", 3, 4), ("pounds", 4, 5)]) | {"speaker": 2}
    second["nBest"][0]["display"] = "10 pounds"
    phrases = [azure_phrase(0, RIGHT) | {"speaker": 1}, second]
    assert credited({"recognizedPhrases": phrases}) == {"1": "Hi", "2": "10 pounds"}


def test_whole_numbers_in_a_timed_table_are_milliseconds_unless_too_small():
    assert times("start\tend\ttext\n500\t2500\ttea\n", "a.tsv") == [("tea", 0.5, 2.5)]
    assert times("start,end,text\n5,8,tea\n", "a.csv") == [("tea", 5, 8)]


@pytest.mark.parametrize(
    "result",
    [
        {},
        {"totalBilledTime": "15s", "requestId": "1"},
        {"results": [{"resultEndTime": "1s"}]},
        {"done": True, "response": {"@type": "LongRunningRecognizeResponse"}},
        {"results": {"transcripts": [{"transcript": ""}], "items": []}},
        {"Results": {"Transcript": "", "Items": []}},
        {"results": {"channels": [{"alternatives": []}]}},
        {"combinedRecognizedPhrases": [], "recognizedPhrases": []},
        {"RecognitionStatus": "InitialSilenceTimeout", "Offset": 0},
        {"status": "completed", "audio_url": "", "text": "", "words": []},
        {"status": "completed", "acoustic_model": "default", "text": None, "words": None},
        {"monologues": []},
        {"text": "", "segments": []},
        {"segments": [], "word_segments": []},
    ],
)
def test_silence_is_an_empty_transcript(result):
    assert words(result, "a.json") == ""


@pytest.mark.parametrize(
    "result",
    [
        {"status": "error", "error": "secret", "text": None},
        {"status": "processing", "audio_url": "", "text": None},
        {"TranscriptionJob": {"TranscriptionJobStatus": "FAILED"}},
        {"err_code": "INVALID_AUTH"},
        {"error": {"code": 3, "message": "secret"}},
        {"name": "7", "done": False},
        {"RecognitionStatus": "Error"},
        {"RecognitionStatus": "TooManyRequests", "Offset": 0},
        {"recognizedPhrases": [{"recognitionStatus": "Failure"}]},
        {"request_id": "secret"},
        {"job": {"status": "rejected"}},
        {"message": "Error", "reason": "secret"},
    ],
)
def test_a_failed_job_is_refused(result):
    error = refusal(read, result, "a.json")
    assert error.code == "failed_job"
    assert "secret" not in error.detail


@pytest.mark.parametrize(
    "text",
    [
        '{"status": 3, "ok": false}',
        '{"name": "secret", "version": "1"}',
        '{"results": [{"title": "secret"}]}',
        '{"text": 3}',
        '{"results": [{"alternatives": [{"text": ["secret"]}, {"text": "secret"}]}]}',
        '{"results": [], "turns": [{"text": "secret"}]}',
        '{"TranscriptionJob": {"TranscriptionJobName": "a", "Transcript": {"TranscriptFileUri": "secret"}}}',
        '[{"id": "u1", "transcript": [{"token": "secret"}]}]',
        "[1, 2]",
        "[]",
        '{"text": "secret',
        '{"text": "secret \\ud800"}',
        "[" * 100_000,
    ],
    ids=lambda text: text[:30],
)
def test_other_json_is_refused_by_name(text):
    error = refusal(read, text, "a.json")
    assert "a.json" in error.detail
    assert "secret" not in error.detail


def test_lists_of_lists_are_refused_whatever_the_file_is_called():
    assert "JSON" in refusal(read, [[0.0, 1.5, "tea"], [1.5, 2.0, "please"]], "a.txt").detail


def test_speakers_numbers_may_have_a_decimal_point():
    assert credited({"segments": [{"text": "tea", "speaker": 0.0}]}) == {"0": "tea"}


def test_whisper_cpps_tokens_may_each_be_half_a_character():
    said = "Привет, как дела"
    tokens = b", ".join(b'{"text": "%c"}' % byte for byte in said.encode())
    segment = b'{"offsets": {"from": 0, "to": 900}, "text": "%s", "tokens": [%s]}' % (said.encode(), tokens)
    assert words(b'{\n\t"systeminfo": "AVX = 1",\n\t"transcription": [%s]\n}' % segment, "call.json") == said
