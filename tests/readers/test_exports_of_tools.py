"""JSON with a record for each task, cut or chunk."""

import json

from pairing.sending import json_lines, read, refusal, rows, send


def typed(text, box="transcription", region="r", **times):
    return {"id": region, "type": "textarea", "from_name": box, "value": {"text": [text], **times}}


def task(audio, *annotations, predicted=None):
    predictions = [{"result": [typed(predicted)]}] if predicted else []
    return {"id": 1, "data": {"audio": audio}, "annotations": annotations, "predictions": predictions}


def test_label_studios_tasks_pair_with_files_named_after_their_recordings():
    tasks = [
        task("/data/upload/3/0a1b2c3d-one.wav", {"result": [typed("tea")]}, {"result": [], "was_cancelled": True}),
        task("/data/local-files/?d=calls/two%20b.mp3", {"result": [typed("mill")]}, {"result": [typed("milk")]}),
        task("https://example.com/three.wav?signature=7"),
    ]
    corpus = send({"export.json": json.dumps(tasks)}, {"x/one.txt": "tee", "x/two b.txt": "milk"})
    assert [row[1:] for row in rows(corpus)] == [("tea", "tee"), ("milk", "milk")]


def test_label_studios_predictions_are_scored_against_its_annotations():
    export = json.dumps([task("a.wav", {"result": [typed("tea")]}, predicted="tee")])
    assert rows(send([], {"export.json": export})) == [("a.wav", "tea", "tee")]


def test_label_studios_regions_are_turns_in_time_order():
    result = [
        typed("please", region="b", start=2, end=3),
        typed("tea", region="a", start=0, end=1),
        {"id": "a", "type": "labels", "value": {"labels": ["Guest"]}},
    ]
    segments = read(task("a.wav", {"result": result}), "1.json").systems[0][0].segments
    assert [(own.text, own.start, own.speaker) for own in segments] == [("tea", 0, "Guest"), ("please", 2, "")]


def test_an_export_with_no_transcription_is_not_silence():
    assert "Label Studio" in refusal(read, [task("a.wav")]).detail


def test_chunks_are_joined_in_order_and_their_reference_counts_once():
    chunks = [("a", 1, "please"), ("b", 0, "tea please"), ("a", 0, "tee")]
    manifest = json_lines(
        *(
            {"text": "tea please", "pred_text": text, "duration": 4, "time": 1, "parent_id": name, "chunk_index": index}
            for name, index, text in chunks
        )
    )
    corpus = send([], {"a.jsonl": manifest})
    assert rows(corpus) == [("a", "tea please", "tee please"), ("b", "tea please", "tea please")]
    assert (corpus.systems[0].audio_seconds, corpus.systems[0].compute_seconds) == (12, 3)


def test_lhotses_cuts_are_timed_from_the_start_of_the_recording():
    cuts = [
        {"start": start, "supervisions": [{"id": text, "recording_id": "m", "start": 1, "duration": 1, "text": text}]}
        for start, text in [(5, "please"), (0, "tea")]
    ]
    segments = send(json_lines(*cuts), "tea please").reference[0].segments
    assert [(own.text, own.start) for own in segments] == [("tea", 1), ("please", 6)]
