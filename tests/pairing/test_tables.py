import csv
import json

import pytest

from pairing.sending import SAMPLES, by_system, json_lines, notices, placed, refusal, rows, send


def table(text, name="a.csv", **options):
    return send([], {name: text}, **options)


def manifest(*pairs, **more):
    return json_lines(*({"id": name, "ref": ref, "hyp": hyp, **more} for name, ref, hyp in pairs))


@pytest.mark.parametrize("path", sorted((SAMPLES / "table").iterdir()), ids=lambda path: path.name)
def test_one_table_saved_many_ways_has_the_same_rows(path):
    with (SAMPLES / "table/clean.csv").open(encoding="utf-8", newline="") as clean:
        expected = [tuple(row[1:]) for row in csv.reader(clean)][1:]
    assert [row[1:] for row in rows(table(path.read_bytes(), path.name))] == expected


@pytest.mark.parametrize(
    "header",
    [
        "ref,hyp",
        "text,pred_text",
        "sentence,prediction",
        "Ground Truth,ASR Output",
        "reference,transcript",
        "groundTruth,modelOutput",
        "Human transcript,Machine transcript",
        "target,acme",
        "transcription,whisper-large-v3",
    ],
)
def test_usual_headers_are_known(header):
    assert rows(table(f"{header}\ngo on then,go in then\n")) == [("1", "go on then", "go in then")]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("sep=;\nref;hyp\ngo, on;go\n", "a.csv"),
        ('id,ref,hyp,wer\n1,"go, on",go,0.5\nTotal,,,0.5\n', "a.csv"),
        ("```\nref\thyp\ngo, on\tgo\n```\n", "a.txt"),
        ("ref|hyp\ngo, on|go\n", "a.txt"),
        ('ref, hyp\n"go, on", go\n', "a.csv"),
        ('Reference test, March\n\nref,hyp,\n"go, on",go,\nref,hyp,\n', "a.csv"),
        (json.dumps({"reference": "go, on", "hypothesis": "go"}), "a.json"),
        (json.dumps([{"reference": "go, on", "hypothesis": "go"}], indent=1), "a.json"),
        (json.dumps({"model": "x", "results": [{"reference": "go, on", "hypothesis": "go"}]}), "a.json"),
        (json.dumps({"references": ["go, on"], "predictions": ["go"]}), "a.json"),
        (json.dumps({"1": {"ref": "go, on", "hyp": "go"}}), "a.json"),
    ],
)
def test_usual_layouts_are_read(text, name):
    assert rows(table(text, name)) == [("1", "go, on", "go")]


def test_a_quotation_mark_in_an_unquoted_tsv_swallows_nothing():
    corpus = table('ref\thyp\n"go on\tgo\nthen\tthen"\n', "a.tsv")
    assert rows(corpus) == [("1", '"go on', "go"), ("2", "then", 'then"')]


def test_one_stray_quotation_mark_leaves_the_other_rows_quoted():
    corpus = table('ref,hyp\n"Go" she said,go\n"on,\nthen",on\nstop,stop\n')
    assert corpus.reference.texts == ['"Go" she said', "on,\nthen", "stop"]


def test_a_quoted_cell_can_hold_a_tab():
    assert rows(table('ref\thyp\n"go\ton"\tgo\n', "a.tsv")) == [("1", "go\ton", "go")]


def test_speech_that_sounds_like_a_header_is_a_row():
    corpus = table("target,acme\ngo on,go on\nhuman nature,human nurture\ntrue,true\n")
    assert corpus.reference.texts == ["go on", "human nature", "true"]


def test_times_that_cannot_be_read_are_named():
    corpus = table("ref,hyp,duration,time\na,a,4,1\nb,b,n/a,1\n")
    assert (corpus.systems[0].audio_seconds, corpus.systems[0].compute_seconds) == (4, 1)
    assert "line 3" in notices(corpus)["unreadable_times"]


def test_a_cell_can_hold_lines_and_hours_of_speech():
    text = "word\n" * 40_000
    assert table(f'ref,hyp\n"{text}",a\n').reference.texts == [text]


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        ("id,ref,hyp\nu1,a,a\nu2,yes, please,b\n", "bad_table", "line 3"),
        ('id,ref,hyp\nu1,"a, b,a\nu2,b,b\n', "bad_table", "line 2"),
        ('id,ref,hyp\nu1,a,"one\ntwo "b" three"\n', "bad_table", "line 3"),
        ("id,ref,hyp\nu1,a,a\n\nu1,b,b\n", "duplicate_id", "line 4"),
        ("id,ref,hyp\n", "empty_table", "a.csv"),
    ],
)
def test_a_broken_table_is_refused_by_line(text, code, place):
    error = refusal(table, text)
    assert error.code == code
    assert place in error.detail


def test_several_systems_are_named_by_their_headers():
    text = "id,reference,whisper,Acme v2,whisper_wer,notes\nu1,shut the gate,shut a gate,shut the date,0.33,the gate\n"
    assert by_system(table(text)) == {"whisper": ["shut a gate"], "Acme v2": ["shut the date"]}


def test_a_row_for_each_model():
    corpus = table("id,model,ref,hyp\nu1,x,go,no\nu1,y,go,so\nu2,x,on,in\n")
    assert by_system(corpus) == {"x": ["no", "in"], "y": ["so", ""]}


def test_processed_columns_go_with_their_own_kind():
    text = "text,pred_text,text_tok,pred_text_tok\nab,ac,a b,a c\n"
    assert rows(table(text)) == [("1", "ab", "ac")]
    assert rows(table(text, reference_column="text_tok")) == [("1", "a b", "a c")]


@pytest.mark.parametrize(
    ("text", "field", "columns"),
    [
        ("id,left,right\nu1,go,no\n", "reference_column", ("id", "left", "right")),
        ("text,transcript\ngo,no\n", "reference_column", ("text", "transcript")),
        ("id,reference\nu1,go\n", "hypothesis_column", ("id", "reference")),
        ("u1,go,no\nu2,on,in\n", "reference_column", ("column 1", "column 2", "column 3")),
        ("shut the gate,shut a gate\nfeed the cat,feed a cat\n", "reference_column", ("column 1", "column 2")),
        ("System A,System B\nshut the gate,shut a gate\n", "reference_column", ("System A", "System B")),
    ],
)
def test_unclear_columns_are_listed(text, field, columns):
    error = refusal(table, text)
    assert (error.field, error.columns) == (field, columns)
    assert all(name in error.detail for name in columns)


@pytest.mark.parametrize(
    ("header", "cell", "is_noticed"),
    [
        ("north,south", "", True),
        ("north,south", "Thank you.", True),
        ("north,south", "noisy", False),
        ("north,notes", "", False),
        ("hypothesis,age", "", False),
    ],
)
def test_a_system_that_failed_throughout_does_not_vanish_in_silence(header, cell, is_noticed):
    corpus = table(f"reference,{header}\nshut the gate,shut a gate,{cell}\nfeed the cat,feed a cat,{cell}\n")
    assert [notice.names for notice in corpus.notices if notice.code == "missing_system"] == [("south",)] * is_noticed


def test_columns_can_be_named():
    named = {"reference_column": "LEFT", "hypothesis_column": "right"}
    assert rows(table("id,left,right\nu1,go,no\n", **named)) == [("u1", "go", "no")]
    assert rows(table(json_lines({"left": "go", "right": "no"}), "a.jsonl", **named)) == [("1", "go", "no")]
    assert refusal(table, "ref,hyp\na,b\n", hypothesis_column="asr").code == "unknown_column"


def test_labels_are_kept_and_measures_are_not():
    text = "id,ref,hyp,speaker,accent,duration,wer,snr\nu1,a,a,7,Irish,1.5,0,2.5\nu2,b,b,8,Welsh,2.5,0,3.5\n"
    assert table(text).columns == {"speaker": ["7", "8"], "accent": ["Irish", "Welsh"]}
    assert table(text, group_column="Duration").columns["Duration"] == ["1.5", "2.5"]
    error = refusal(table, text, group_column="age")
    assert error.field == "group_column"
    assert "accent" in error.columns


def test_segments_of_one_recording_are_told_apart_by_offset():
    records = ({"audio_filepath": "a.wav", "offset": at, "text": "go", "pred_text": "no"} for at in (0, 5))
    corpus = table(json_lines(*records), "a.jsonl")
    assert corpus.ids == ["a.wav@0", "a.wav@5"]
    assert corpus.columns == {"audio_filepath": ["a.wav", "a.wav"]}


def test_a_transcribed_manifest_gives_times_speed_and_failures():
    segments = [{"start": 0, "end": 1, "text": "go"}, {"start": 1, "end": 2, "text": "in"}]
    done = {"audio_filepath": "a.wav", "text": "go on", "pred_text": "go in", "duration": 8, "time": 0.5}
    failed = {"audio_filepath": "b.wav", "text": "stop", "pred_text": "", "error": "unreadable"}
    corpus = table(json_lines(done | {"model": "tiny", "segments": segments}, failed), "a.jsonl")
    system = corpus.systems[0]
    assert (system.texts, system.audio_seconds, system.compute_seconds) == (["go in", ""], 8, 0.5)
    assert placed(system)[0] == [(0, 0, 1), (3, 1, 2)]
    assert list(notices(corpus)) == ["failed_recordings"]
    assert "b.wav" in notices(corpus)["failed_recordings"]
    assert not corpus.columns


def test_common_voice_pairs_with_a_manifest():
    reference = 'client_id\tpath\tsentence_id\tsentence\tup_votes\nc1\ta.mp3\ts1\t"Go\t2\nc1\tb.mp3\ts2\tOn\t2\n'
    heard = json_lines(
        {"audio_filepath": "/x/b.wav", "pred_text": "in"}, {"audio_filepath": "/x/a.wav", "pred_text": "no"}
    )
    corpus = send({"test.tsv": reference}, {"out.jsonl": heard})
    assert rows(corpus) == [("a.mp3", '"Go', "no"), ("b.mp3", "On", "in")]
    assert corpus.columns["client_id"] == ["c1", "c1"]


@pytest.mark.parametrize(
    "reference", ["u1,go\nu2,on\n", "u1|go\nu2|on\n", '{"u1": "go", "u2": "on"}', "id,Satz\nu1,go\nu2,on"]
)
def test_one_side_needs_no_known_header(reference):
    assert rows(send({"a.csv": reference}, "u2 in\nu1 no")) == [("u1", "go", "no"), ("u2", "on", "in")]


def test_rows_without_ids_must_be_as_many():
    assert refusal(send, {"a.csv": "text\ngo\non\n"}, {"b.csv": "text\ngo\n"}).code == "unequal_lines"


def test_tables_with_the_same_references_are_systems_and_none_gains_by_a_gap():
    files = {"x.jsonl": manifest(("u1", "go", "no")), "y.jsonl": manifest(("u2", "on", "in"), ("u1", "go", "so"))}
    corpus = send([], files)
    assert rows(corpus) == [("u1", "go", "no", "so"), ("u2", "on", "", "in")]
    assert "u2" in notices(corpus)["missing_ids"]


@pytest.mark.parametrize("other", ["shut the door", "wholly unlike"])
def test_references_that_disagree_are_refused(other):
    files = {"x.jsonl": manifest(("u1", "shut the gate", "")), "y.jsonl": manifest(("u1", other, ""))}
    error = refusal(send, [], files)
    assert error.code == "references_disagree"
    assert "u1" in error.detail
    assert "shut" not in error.detail


@pytest.mark.parametrize("pattern", ["{system}/{data}.jsonl", "{data}/{system}.jsonl", "out/{system}_{data}.jsonl"])
def test_data_sets_are_joined_for_each_system(pattern):
    files = {
        pattern.format(system=system, data=data): manifest(("s0", reference, f"{system} {data}"))
        for system in ("x", "y")
        for data, reference in (("calls", "hello"), ("talks", "welcome"))
    }
    corpus = send([], files)
    assert by_system(corpus) == {"x": ["x calls", "x talks"], "y": ["y calls", "y talks"]}
    assert corpus.columns == {"file": ["calls", "talks"]}
    assert corpus.ids == ["calls/s0", "talks/s0"]


def test_different_models_are_never_joined_as_one():
    files = {"o/a.jsonl": manifest(("u1", "go", ""), model="x"), "o/b.jsonl": manifest(("u2", "on", ""), model="y")}
    assert refusal(send, [], files).code == "nothing_in_common"


def test_a_long_table_keeps_every_cell():
    pairs = [(f"u{n}", f"café {n}", "’" * (n % 3)) for n in range(21_000)]
    corpus = send([], {"x.jsonl": manifest(*pairs), "y.csv": "\n".join(map(",".join, [("id", "ref", "hyp"), *pairs]))})
    assert rows(corpus) == [(*pair, pair[2]) for pair in pairs]
    assert (corpus.reference.texts[-1], corpus.reference.texts[1:3]) == ("café 20999", ["café 1", "café 2"])


@pytest.mark.parametrize("header", ["recording_id", "Recording", "session_id", "name"])
def test_a_column_that_names_each_recording_pairs_the_rows(header):
    said, heard = f"{header},text\nash,hello\nelm,good day\noak,bye\n", f"{header},text\nash,hello\noak,bye\nyew,so\n"
    corpus = send({"said.csv": said}, {"heard.csv": heard})
    assert rows(corpus) == [("ash", "hello", "hello"), ("elm", "good day", ""), ("oak", "bye", "bye")]


def test_a_system_that_gets_every_short_command_wrong_is_still_a_system():
    table = "id,reference,intent,before,after\n1,lights on,lights_on,light son,lights on\n2,stop,halt_now,top,stop\n"
    assert list(by_system(send([], {"commands.csv": table}))) == ["before", "after"]


def test_a_column_that_is_named_like_a_measure_is_a_label_if_it_holds_words():
    table = "ref,hyp,speech_rate,length\ngo on,go in,fast,2\nstop it,stop it,slow,2\nturn left,turn lift,fast,2\n"
    assert send([], {"set.csv": table}).columns == {"speech_rate": ["fast", "slow", "fast"]}


@pytest.mark.parametrize("headers", [("Aufnahme", "Aufnahme"), ("Datei", "id"), ("文件", "音频")])
def test_tables_that_are_sorted_differently_are_paired_by_the_column_that_they_share(headers):
    reference = f"ref,{headers[0]}\nshut the gate,anna\ngo on,ben\nturn left,cleo\n"
    heard = f"hyp,{headers[1]}\nturn lift,cleo\nshut a gate,anna\ngo in,ben\n"
    assert rows(send({"said.csv": reference}, {"heard.csv": heard})) == [
        ("anna", "shut the gate", "shut a gate"),
        ("ben", "go on", "go in"),
        ("cleo", "turn left", "turn lift"),
    ]


def test_counts_that_happen_to_be_the_same_pair_nothing():
    reference, heard = "ref,n_words\na b,2\nc,1\nd e f,3\n", "hyp,n_words\na,1\nc c,2\nd e f,3\n"
    assert by_system(send({"said.csv": reference}, {"heard.csv": heard})) == {"heard": ["a", "c c", "d e f"]}


@pytest.mark.parametrize(
    "header", ["N°,Référence,Hypothèse", "STT,ref,hyp", "№,Эталон,Гипотеза", "编号,参考文本,识别结果"]
)
def test_row_numbers_are_ids_under_any_header(header):
    table = f"{header}\n1,go on,go in\n2,stop it,stop at\n3,turn left,turn lift\n5,wait,weight\n"
    assert rows(send([], {"set.csv": table}))[-1] == ("5", "wait", "weight")


def test_a_table_without_ids_beside_a_longer_one_that_counts_from_0():
    files = {"a.csv": "ref,hyp\ngo on,go in\n", "b.csv": "id,ref,hyp\n0,go on,go on\n1,wait,weight\n"}
    assert rows(send([], files)) == [("1", "go on", "go in", "go on"), ("2", "wait", "", "weight")]


@pytest.mark.parametrize("header", ["Text;Korrigiert", "Texte;Texte corrigé"])
def test_a_text_beside_its_correction_is_asked_about_in_other_languages_too(header):
    reference = f"{header}\nshut a gate now;shut the gate now\n"
    assert refusal(send, {"said.csv": reference}, "shut the gate now").code == "unclear_columns"


def test_a_column_that_a_system_predicted_does_not_reorder_the_rows():
    reference, heard = (
        "intent,ref\nA,lights on\nB,any rain\nC,some jazz\n",
        "intent,hyp\nB,light on\nA,a rain\nC,jazz\n",
    )
    assert by_system(send({"said.csv": reference}, {"heard.csv": heard})) == {"heard": ["light on", "a rain", "jazz"]}


def test_row_numbers_give_way_to_the_column_by_which_the_words_match():
    reference, heard = (
        "Nr,Stimme,ref\n1,ana,lights on\n2,ben,any rain\n",
        "Nr,Stimme,hyp\n1,ben,a rain\n2,ana,light on\n",
    )
    assert by_system(send({"said.csv": reference}, {"heard.csv": heard})) == {"heard": ["light on", "a rain"]}


def test_numbered_clips_are_not_sorted_by_when_the_speech_starts_in_each():
    reference = "id,start,end,text\n1,0.5,2,lights on\n2,0.2,2,any rain\n3,0.9,2,some jazz\n"
    corpus = send({"said.csv": reference}, {"heard.csv": "id,text\n1,light on\n2,a rain\n3,jazz\n"})
    assert rows(corpus) == [("1", "lights on", "light on"), ("2", "any rain", "a rain"), ("3", "some jazz", "jazz")]
