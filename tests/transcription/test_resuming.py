import json

import pytest

WORDS = ["one", "twö", "three"]


def interrupt():
    raise KeyboardInterrupt


def assert_refused(project, cause, *options, **changes):
    before = project.output.read_bytes()
    status, said = project.run(*options, **changes)
    assert status == 2
    assert cause in said
    assert project.output.read_bytes() == before


def test_rows_are_written_as_it_goes(three_clips, parrot):
    so_far = []
    parrot.before["c.wav"] = lambda: so_far.extend(three_clips.column("pred_text"))
    three_clips.run()
    assert so_far == WORDS[:2]


def test_an_interrupted_run_resumes_where_it_stopped(three_clips, parrot):
    parrot.before["c.wav"] = interrupt
    status, said = three_clips.run()
    assert status == 130
    assert "resume" in said
    assert three_clips.run().status == 0
    assert parrot.heard == ["a.wav", "b.wav", "c.wav"]
    assert three_clips.column("pred_text") == WORDS


def test_a_finished_run_loads_no_model_and_changes_nothing(three_clips, parrot):
    three_clips.run()
    finished = three_clips.output.read_bytes()
    (three_clips.folder / "a.wav").unlink()
    assert three_clips.run().status == 0
    assert parrot.loads == 1
    assert three_clips.output.read_bytes() == finished


def test_an_output_cut_at_any_byte_resumes_and_keeps_its_whole_rows(three_clips):
    three_clips.run()
    finished = three_clips.output.read_bytes()
    for length in range(finished.rindex(b"c.wav")):
        three_clips.output.write_bytes(finished[:length])
        assert three_clips.run().status == 0
        assert three_clips.column("pred_text") == WORDS
        assert three_clips.output.read_bytes().startswith(finished[: finished.rfind(b"\n", 0, length + 1) + 1])


def test_a_failure_is_tried_again_and_replaced_in_its_place(three_clips, parrot):
    (three_clips.folder / "a.wav").unlink()
    assert [three_clips.run().status, three_clips.run().status] == [1, 1]
    (three_clips.folder / "a.wav").write_text("one")
    assert three_clips.run().status == 0
    assert parrot.heard == ["a.wav", "b.wav", "c.wav", "a.wav", "a.wav"]
    assert three_clips.column("pred_text") == WORDS


def test_a_failure_stays_when_its_second_try_is_interrupted(three_clips, parrot):
    (three_clips.folder / "a.wav").unlink()
    three_clips.run()
    parrot.before["a.wav"] = interrupt
    three_clips.run()
    assert three_clips.column("pred_text") == ["", "twö", "three"]


def test_a_failure_left_beside_its_transcript_is_dropped(three_clips):
    (three_clips.folder / "a.wav").unlink()
    three_clips.run()
    failure = three_clips.output.read_bytes().splitlines(keepends=True)[0]
    (three_clips.folder / "a.wav").write_text("one")
    three_clips.run()
    three_clips.output.write_bytes(failure + three_clips.output.read_bytes())
    assert three_clips.run().status == 0
    assert three_clips.column("pred_text") == WORDS


def test_a_misspelt_path_can_be_mended(three_clips):
    mended = three_clips.manifest.read_text()
    three_clips.manifest.write_text(mended.replace("b.wav", "bb.wav"))
    assert three_clips.run().status == 1
    three_clips.manifest.write_text(mended)
    assert three_clips.run().status == 0
    assert three_clips.column("pred_text") == WORDS


def test_a_manifest_can_grow_and_change_order(three_clips, parrot):
    a, b, c = map(json.loads, three_clips.manifest.read_text().splitlines())
    three_clips.list(c, a)
    three_clips.run()
    three_clips.list(a, b, c)
    three_clips.run()
    assert parrot.heard == ["c.wav", "a.wav", "b.wav"]
    assert three_clips.column("pred_text") == WORDS


@pytest.mark.parametrize(
    ("file", "unread"), [("a.srt", "1\n00:00:00,000 --> 00:00:01,000\none"), ("a.txt", "\ufeffone")]
)
def test_an_output_of_version_0_1_0_resumes_and_its_references_are_read(project, parrot, file, unread):
    for name, content in {"a.wav": "one", file: unread, "b.wav": "two", "b.txt": "two"}.items():
        (project.folder / name).write_text(content)
    row = {"audio_filepath": "a.wav", "text": unread, "model": "tiny", "pred_text": "won", "duration": 1, "time": 1}
    row |= {"segments": [{"start": 0, "end": 1, "text": "won"}], "fingerprint": "7e8fa93b35761947"}
    project.output.write_text(json.dumps(row) + "\n")
    assert project.run(source=project.folder).status == 0
    assert parrot.heard == ["b.wav"]
    assert project.rows[0] == row | {"text": "one"}


def test_a_recording_listed_twice_has_two_rows(three_clips, parrot):
    a, b, _ = map(json.loads, three_clips.manifest.read_text().splitlines())
    three_clips.list(a, b, a)
    parrot.before["b.wav"] = interrupt
    three_clips.run()
    three_clips.run()
    assert three_clips.column("pred_text") == ["one", "twö", "one"]
    assert parrot.heard == ["a.wav", "b.wav", "a.wav"]


def test_another_model_is_refused_even_with_a_line_to_repair(three_clips):
    three_clips.run()
    three_clips.output.write_bytes(three_clips.output.read_bytes()[:-9])
    assert_refused(three_clips, "by tiny, not by base", model="base")


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [("en", "de", "with --language en"), ("en", "auto", "with --language en"), ("auto", "en", "without --language")],
)
def test_another_language_is_refused(three_clips, first, second, cause):
    three_clips.run("--language", first)
    assert_refused(three_clips, cause, "--language", second)


def test_a_rows_own_language_is_not_mistaken_for_the_option(three_clips):
    three_clips.list({"audio_filepath": "a.wav", "text": "one", "language": "en"})
    assert [three_clips.run().status, three_clips.run().status] == [0, 0]
    assert_refused(three_clips, "language", "--language", "en")


@pytest.mark.parametrize("change", [{"audio_filepath": "b.wav"}, {"text": "won"}, {"offset": 1}, {"duration": 2}])
def test_another_manifest_is_refused(three_clips, change):
    row = {"audio_filepath": "a.wav", "text": "one", "offset": 0, "duration": 1}
    three_clips.list(row)
    three_clips.run()
    three_clips.list(row | change)
    assert_refused(three_clips, "another manifest")


def test_the_same_manifest_of_other_audio_is_refused(three_clips):
    three_clips.run()
    (three_clips.folder / "c.wav").write_text("tree!")
    assert_refused(three_clips, "“c.wav”")


@pytest.mark.parametrize(
    "content",
    [
        b"notes",
        b"notes\n",
        b"12",
        b'{"half": ',
        b'{\n  "setting": true\n}\n',
        b"RIFF\xff\xfe\x00\n\x80",
        b'{"audio_filepath": "a.wav", "text": "one"}',
        b'{"audio_filepath": "a.wav", "text": "one", "pred_text": "from another tool"}\n',
    ],
)
def test_any_other_file_is_refused(three_clips, content):
    three_clips.output.write_bytes(content)
    assert_refused(three_clips, "something other than transcripts")


def test_the_manifest_itself_is_refused_under_any_name(three_clips):
    three_clips.output.symlink_to(three_clips.manifest)
    assert_refused(three_clips, "would replace the input")


def test_a_folder_is_no_output(three_clips):
    three_clips.output.mkdir()
    status, said = three_clips.run()
    assert status == 2
    assert "is not a file" in said


def test_an_output_that_cannot_be_written_is_refused_before_the_model_loads(three_clips, parrot):
    three_clips.output = three_clips.folder / "a.wav" / "out.jsonl"
    assert "Cannot write" in three_clips.run().said
    assert parrot.loads == 0


def test_the_outputs_folder_is_made_and_holds_the_output_alone(three_clips):
    three_clips.output = three_clips.folder / "results" / "tiny.jsonl"
    three_clips.run()
    assert list(three_clips.output.parent.iterdir()) == [three_clips.output]
    assert three_clips.column("pred_text") == WORDS


@pytest.mark.parametrize("left_to_repair", [b"", b'{"audio_f'])
def test_a_second_run_at_the_same_time_is_refused(three_clips, parrot, left_to_repair):
    three_clips.output.write_bytes(left_to_repair)
    parrot.before["b.wav"] = lambda: assert_refused(three_clips, "Another run is writing")
    assert three_clips.run().status == 0
    assert three_clips.column("pred_text") == WORDS
