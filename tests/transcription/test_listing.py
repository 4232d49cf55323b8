import codecs
from pathlib import Path

import pytest

from misheard.model.errors import MisheardError
from misheard.transcription.listing import list_recordings
from pairing.sending import zipped

WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
LINE = '{"audio_filepath": "a.wav", "text": "café"}'


@pytest.fixture
def listed(tmp_path):
    def listed(content):
        manifest = tmp_path / "manifest.jsonl"
        manifest.write_bytes(content.encode() if isinstance(content, str) else content)
        return list_recordings(manifest)

    return listed


@pytest.fixture
def folder_of(tmp_path):
    def folder_of(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list_recordings(tmp_path)

    return folder_of


def texts(listing):
    return {recording.name: recording.fields["text"] for recording in listing.recordings}


def test_a_relative_path_starts_at_the_manifest(listed, tmp_path):
    recordings, _ = listed('{"audio_filepath": "clips/a.wav"}\n{"audio_filepath": "/data/b.wav"}')
    assert [recording.path for recording in recordings] == [tmp_path / "clips" / "a.wav", Path("/data/b.wav")]


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + f"{LINE}\r\n{LINE}\r\n".encode(),
        f"\n{LINE}\n  \n{LINE}",
        f"{LINE}\r\n{LINE}".encode("utf-16"),
    ],
)
def test_a_manifest_is_read_however_it_was_saved(listed, content):
    assert [recording.fields["text"] for recording in listed(content).recordings] == ["café", "café"]


def test_a_line_separator_in_a_text_does_not_end_the_row(listed):
    assert texts(listed('{"audio_filepath": "a.wav", "text": "one\u2028two"}')) == {"a.wav": "one\u2028two"}


@pytest.mark.parametrize(
    ("fields", "part"),
    [
        ('"duration": 3', (0, None)),
        ('"duration": "unknown"', (0, None)),
        ('"offset": NaN, "duration": 3', (0, None)),
        ('"offset": 0, "duration": 3', (0, 3)),
        ('"offset": "1.5", "duration": "3"', (1.5, 3)),
        ('"offset": 2', (2, None)),
        ('"offset": 2, "duration": 0', (2, None)),
    ],
)
def test_only_an_offset_makes_a_part(listed, fields, part):
    [recording], _ = listed(f'{{"audio_filepath": "a.wav", {fields}}}')
    assert (recording.offset, recording.duration) == part


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a.wav,hello", "not a JSON object"),
        ('["a.wav"]', "not a JSON object"),
        ('{"path": "a.wav"}', "audio_filepath"),
        ('{"audio_filepath": 7}', "audio_filepath"),
        ('{"audio_filepath": "a\\u0000.wav"}', "audio_filepath"),
        ('{"audio_filepath": "a.wav", "offset": -1}', "“-1” for “offset”"),
        ('{"audio_filepath": "a.wav", "offset": true}', "“offset”"),
        ('{"audio_filepath": "a.wav", "offset": 0, "duration": "0:05"}', "“0:05” for “duration”"),
    ],
)
def test_a_bad_line_is_refused_by_its_number(listed, line, cause):
    with pytest.raises(MisheardError, match=f"Line 3 of .*{cause}"):
        listed(f"{LINE}\n\n{line}\n")


def test_an_empty_manifest_is_refused(listed):
    with pytest.raises(MisheardError, match="is empty"):
        listed("\n")


@pytest.mark.parametrize(("name", "cause"), [("absent.jsonl", "No such file"), ("call.wav", "is a recording")])
def test_a_path_that_is_no_manifest_is_refused(tmp_path, name, cause):
    with pytest.raises(MisheardError, match=cause):
        list_recordings(tmp_path / name)


def test_rows_without_a_reference_are_kept_and_mentioned(listed):
    recordings, [notice] = listed(LINE + '\n{"audio_filepath": "b.wav"}')
    assert len(recordings) == 2
    assert "1 row" in notice.message


def test_a_folder_pairs_recordings_with_references_by_name(folder_of):
    listing = folder_of(
        {"a.WAV": "", "a.txt": "one\n", "day/a.1.mp3": "", "day/a.1.txt": "two", "b.m4a": "", "b.txt": ""}
    )
    assert texts(listing) == {"a.WAV": "one", "b.m4a": "", "day/a.1.mp3": "two"}
    assert not listing.notices


def test_names_may_differ_in_case_unicode_form_and_folder(folder_of):
    audio = dict.fromkeys(["Call.wav", "cafe\u0301.wav", "wav/b.wav"], "")
    listing = folder_of(audio | {"call.txt": "one", "caf\xe9.txt": "two", "txt/b.txt": "3"})
    assert sorted(texts(listing).values()) == ["3", "one", "two"]
    assert not listing.notices


def test_a_recording_does_not_take_another_folders_reference(folder_of):
    listing = folder_of({"ana/1.wav": "", "ana/1.txt": "one", "ben/1.wav": "", "cai/1.txt": "three"})
    assert texts(listing) == {"ana/1.wav": "one"}


SAID = "Meet me at the café, René."
WORD = f'<document xmlns="{WORD_NAMESPACE}"><body><p><r><t>{SAID}</t></r></p></body></document>'
REFERENCES = {
    "subtitles.srt": f"1\n00:00:01,000 --> 00:00:02,000\n{SAID}\n",
    "subtitles.vtt": f"WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ana>{SAID}\n",
    "word.docx": zipped({"[Content_Types].xml": "", "word/document.xml": WORD}),
    "utf-16.txt": SAID.encode("utf-16"),
    "marked.txt": f"{SAID}\r\n".encode("utf-8-sig"),
    "windows.txt": SAID.encode("cp1252"),
    "turns.txt": "Speaker 1: Meet me at\nSpeaker 2: the café,\nSpeaker 1: René.",
}


@pytest.mark.parametrize("name", REFERENCES)
def test_a_reference_gives_its_speech_alone(folder_of, name):
    [recording], _ = folder_of({Path(name).with_suffix(".wav"): "", name: REFERENCES[name]})
    assert recording.fields["text"].split() == SAID.split()


def test_a_damaged_reference_is_refused_by_name(folder_of):
    with pytest.raises(MisheardError, match=r"“a\.docx” is damaged"):
        folder_of({"a.wav": "", "a.docx": REFERENCES["word.docx"][:50]})


def test_hidden_files_and_earlier_outputs_are_passed_over(folder_of):
    listing = folder_of({"a.wav": "", "a.txt": "one", "._a.wav": "", ".cache/b.wav": "", "a.jsonl": "", "x.json": ""})
    assert texts(listing) == {"a.wav": "one"}
    assert not listing.notices


def test_files_without_a_partner_are_named(folder_of):
    listing = folder_of({"a.wav": "", "a.txt": "one", "b.flac": "", "c.txt": "three"})
    assert texts(listing) == {"a.wav": "one"}
    assert [notice.message for notice in listing.notices] == [
        "Left out 1 recording with no reference of that name: “b.flac”.",
        "Left out 1 reference with no recording of that name: “c.txt”.",
    ]


def test_two_references_for_one_recording_are_refused(folder_of):
    with pytest.raises(MisheardError, match=r"“a\.srt” and “a\.txt”"):
        folder_of({"a.wav": "", "a.txt": "one", "a.srt": "one"})


def test_a_folder_without_a_pair_is_refused(folder_of):
    with pytest.raises(MisheardError, match="no recording with a same-named reference"):
        folder_of({"a.wav": "", "b.txt": "one"})
