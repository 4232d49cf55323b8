import pytest

from misheard.model.corpus import Source
from pairing.sending import by_system, notices, refusal, rows, send, zipped

REFERENCES = {"ref/call-7.txt": "seven", "ref/call-8.txt": "eight"}
WAV = b"RIFF\x24\x08\0\0WAVEfmt "


def names(references, paths):
    return list(by_system(send(references, dict.fromkeys(paths, "words"))))


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        (["google.txt", "whisper-v3.5.txt"], ["google", "whisper-v3.5"]),
        (["google/out.txt", "aws/out.txt"], ["google", "aws"]),
        (["vendors/google.txt", "vendors/aws.txt"], ["google", "aws"]),
        (["results/google/call-7.txt", "results/aws/call-7.txt"], ["google", "aws"]),
        (["v1/out/a.txt", "v2/out/a.txt"], ["v1/out", "v2/out"]),
        (["out.txt", "out.srt"], ["out.txt", "out.srt"]),
        (["call-7.txt", "aws.txt"], ["call-7", "aws"]),
        (["google\\out.txt"], ["google"]),
    ],
)
def test_against_one_reference_each_file_is_a_system(paths, expected):
    assert names({"call-7.txt": "seven"}, paths) == expected


def test_a_documents_id_is_its_references_stem():
    assert send({"calls/call-7.txt": "seven"}, "heaven").ids == ["call-7"]


def test_a_name_that_the_user_gave_is_used_and_never_shared():
    corpus = send("go", [Source("a.txt", b"a", "Ours"), Source("Transcript 2", "b"), Source("Transcript 2", "c")])
    assert by_system(corpus) == {"Ours": ["a"], "Transcript 2": ["b"], "Transcript 2 (2)": ["c"]}
    assert "same_name" in notices(corpus)


def test_a_box_with_several_systems_names_them_by_folder():
    files = [Source(f"all/{name}/call-{n}.txt", b"x", "all") for name in ("google", "aws") for n in (7, 8)]
    assert list(by_system(send(REFERENCES, files))) == ["google", "aws"]


@pytest.mark.parametrize(
    ("pattern", "name"),
    [
        ("google/call-{}.txt", "google"),
        ("results/google/Call-{}.wav.txt", "google"),
        ("call-{}.txt", "hypothesis"),
        ("call-{}_hyp.txt", "hypothesis"),
        ("call-{}.google.txt", "google"),
        ("google_call-{}.txt", "google"),
        ("google/speaker{0}/call-{0}.txt", "google"),
    ],
)
def test_files_pair_by_stem(pattern, name):
    corpus = send(REFERENCES, {pattern.format(8): "ate", pattern.format(7): "heaven"})
    assert rows(corpus) == [("call-7", "seven", "heaven"), ("call-8", "eight", "ate")]
    assert corpus.systems[0].name == name


def test_a_missing_file_is_empty_and_an_extra_one_is_left_out():
    corpus = send(REFERENCES, {"a/call-7.txt": "7", "a/call-9.txt": "9", "b/call-8.txt": "8"})
    assert by_system(corpus) == {"a": ["7", ""], "b": ["", "8"]}
    assert "call-9" in notices(corpus)["extra_files"]
    assert "call-7" in notices(corpus)["missing_files"]


def test_one_reference_against_folders_of_many_recordings():
    corpus = send({"call-7.txt": "seven"}, {"a/call-7.txt": "7", "a/call-8.txt": "8"})
    assert by_system(corpus) == {"a": ["7"]}


def test_subfolders_pair_with_subfolders():
    corpus = send({"ref/x/1.txt": "a", "ref/y/1.txt": "b"}, {"sys/y/1.txt": "B", "sys/x/1.txt": "A"})
    assert rows(corpus) == [("x/1", "a", "A"), ("y/1", "b", "B")]
    assert corpus.systems[0].name == "sys"


def test_every_recording_in_two_formats_is_two_systems():
    assert names(REFERENCES, [f"w/call-{n}.{kind}" for n in (7, 8) for kind in ("txt", "md")]) == ["w (txt)", "w (md)"]


@pytest.mark.parametrize(
    ("references", "paths", "code"),
    [
        (REFERENCES, ["a/x.txt", "a/y.txt"], "nothing_in_common"),
        (REFERENCES, ["x.txt"], "nothing_in_common"),
        (REFERENCES, ["a/call-7.txt", "b/x.txt"], "nothing_in_common"),
        (REFERENCES, ["a/call-7.txt", "a/call-7.md", "a/call-8.txt"], "duplicate_file"),
        ({"a.txt": "a", "a.md": "a"}, ["a.txt"], "duplicate_file"),
        (REFERENCES, ["a/call-7.pdf", "a/call-8.txt"], "unsupported_file"),
        (REFERENCES, ["a/call-7.wav", "a/call-8.wav"], "unsupported_file"),
        ("go", ["a.txt", "b.wav"], "unsupported_file"),
        ([], ["a.txt"], "no_reference"),
        ("go", [], "no_input"),
    ],
)
def test_what_cannot_be_paired_is_refused(references, paths, code):
    assert refusal(names, references, paths).code == code


def test_what_lies_among_the_transcripts_is_left_out():
    beside = {"a/call-7.wav": WAV, "a/README.md": "read me", "a/config.json": '{"beam": 5}', "a/.DS_Store": b"\0\1"}
    corpus = send(REFERENCES, {"a/call-7.txt": "7", "a/call-8.txt": "8", **beside})
    assert by_system(corpus) == {"a": ["7", "8"]}
    assert list(notices(corpus)) == ["not_transcripts"]
    assert "3 files" in notices(corpus)["not_transcripts"]


@pytest.mark.parametrize("top", ["", "google/"])
def test_a_zip_is_a_folder(top):
    files = {f"{top}call-7.txt": "7", f"{top}call-8.txt": "8", f"__MACOSX/{top}._call-7.txt": b"\0\5"}
    corpus = send({"refs.zip": zipped(REFERENCES)}, {"google.zip": zipped(files)})
    assert by_system(corpus) == {"google": ["7", "8"]}
    assert not corpus.notices


@pytest.mark.parametrize("pattern", ["test/{side}/call-{n}.txt", "call-{n}/{side}.txt"])
def test_one_zip_may_hold_the_references_and_the_systems(pattern):
    files = {pattern.format(side=side, n=n): f"{side} {n}" for side in ("a", "Reference", "b") for n in (7, 8)}
    for corpus in (send([], {"all.zip": zipped(files)}), send({"all.zip": zipped(files)}, [])):
        assert rows(corpus)[1] == ("call-8", "Reference 8", "a 8", "b 8")
        assert list(by_system(corpus)) == ["a", "b"]


def test_a_table_pairs_with_files_named_after_its_ids():
    table = {"all.csv": "path,text\naudio/call-7.wav,seven\naudio/call-8.wav,eight"}
    assert by_system(send(table, {"a/call-8.txt": "8", "a/call-7.txt": "7"})) == {"a": ["7", "8"]}
    assert by_system(send(table, {"call-8.txt": "8"})) == {"call-8": ["", "8"]}
    assert by_system(send(REFERENCES, table)) == {"all": ["seven", "eight"]}
    assert by_system(send({"call-8.txt": "8"}, table)) == {"all": ["eight"]}


def test_lists_with_the_same_ids_are_systems_and_with_other_ids_are_parts():
    reference = "u_1 a\nu_2 b\nu_3 c"
    assert by_system(send(reference, {"x.txt": "u_1 A\nu_2 B", "y.txt": "u_2 B\nu_3 C"})).keys() == {"x", "y"}
    corpus = send(reference, {"sys/1.txt": "u_1 A\nu_2 B", "sys/2.txt": "u_3 C"})
    assert by_system(corpus) == {"sys": ["A", "B", "C"]}
    assert "joined_files" in notices(corpus)


def test_files_of_many_utterances_are_joined_with_a_file_column():
    corpus = send({"a.txt": "one\ntwo", "b.txt": "three"}, {"s/a.txt": "1\n2", "s/b.txt": "3"}, pairing="lines")
    assert rows(corpus) == [("a/1", "one", "1"), ("a/2", "two", "2"), ("b/1", "three", "3")]
    assert corpus.columns == {"file": ["a", "a", "b"]}


@pytest.mark.parametrize("suffix", ["_transcript", ".whisper_large", ""])
def test_each_side_may_have_a_suffix_of_its_own(suffix):
    references = {"said/ash_1_pure_text.txt": "one", "said/elm_1_pure_text.txt": "two"}
    corpus = send(references, {f"acme/elm_1{suffix}.txt": "2", f"acme/ash_1{suffix}.txt": "1"})
    assert by_system(corpus) == {"acme": ["1", "2"]}


def test_an_empty_file_in_a_folder_is_named():
    corpus = send(REFERENCES, {"acme/call-7.txt": " \n", "acme/call-8.txt": "8"})
    assert "acme/call-7.txt" in notices(corpus)["empty_files"]


def test_the_same_file_on_both_sides_is_named():
    assert "a.txt" in notices(send({"a.txt": "go on"}, {"a.txt": "go on"}))["same_file"]
    assert "copy.txt" in notices(send({"a.txt": "go on " * 300}, {"copy.txt": "go on " * 300}))["same_file"]
    assert not send({"said/a.txt": "go on"}, {"heard/a.txt": "go on"}).notices
    assert not send({"a.txt": "go on"}, {"a.txt": "go in"}).notices


def test_rttm_beside_the_transcripts_is_left_out():
    turn = "SPEAKER call-7 1 0.0 1.0 <NA> <NA> A <NA> <NA>\n"
    corpus = send(REFERENCES, {"acme/call-7.txt": "7", "acme/call-7.rttm": turn, "acme/call-8.txt": "8"})
    assert by_system(corpus) == {"acme": ["7", "8"]}


@pytest.mark.parametrize("name", ["misheard-draft.txt", "misheard-draft (1).txt", "misheard-draft/call.txt"])
def test_an_unchecked_draft_gives_no_figure(name):
    assert "unchecked draft" in refusal(send, {name: "tea"}, "tea").detail
    assert send("tea", {name: "tea"}).systems[0].texts == ["tea"]
