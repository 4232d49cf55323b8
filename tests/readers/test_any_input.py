"""Whatever it is given, each reader either reads or refuses clearly."""

import json
import re
from itertools import pairwise
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from misheard.model.errors import MisheardError
from misheard.model.formats import Format
from misheard.model.options import Pairing
from misheard.readers.vendors.table import VENDORS
from pairing.sending import SAMPLES, send
from readers.test_annotations import elan, textgrid, tier, ttml
from readers.test_streams import STREAMS
from readers.test_turns import RTTM, SUPERVISIONS
from readers.test_vendors import DIARIZED, SHAPES

PIECES = [
    "\n", "\n", "\n\n", "\r\n", " ", " ", "\t", ",", ";", '"', "{", "}", "[", "]", "(", ")", ":", "/", "\x0c", "\xa0",
    "WEBVTT", "NOTE", "1", "2", "²", "٣", "00:00:01,000 --> 00:00:02,000", "00:01", "[00:00:03]", "-->", "<v A>", "<u>",
    "00;00;01;00", "Speaker 1: ", "Dana: ", "Omar: ", "Dana", "Omar", "utt_1 ", "utt_2 ", "(a_1)", "(a_2)",
    "call_1 A ", "dana ", "0.5 ", "1.5 ", "ignore_time_segment_in_scoring",
    "id", "text", "ref", "hyp", "start", "end", "model", "hello", "İ", "&#0;", ";;", "\ufeff",
]  # fmt: skip
KEYS = sorted(
    {key for vendor in VENDORS for key in re.findall(r"[A-Za-z_]+", " ".join(re.findall(r"'([^']*)'", repr(vendor))))}
    | {"id", "ref", "hyp", "pred_text", "audio_filepath", "model", "error", "time", "utt_1", "seconds"}
)
CELLS = ["", "", "a", "b", "go on", "go in", "u1", "u2", "1", "2.5"]
HEADERS = ["id", "path", "ref", "hyp", "text", "whisper", "model", "start", "end", "duration", "time", "error", "x", ""]

texts = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", " ", "hi", "1.5s", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
    max_leaves=12,
)
documents = st.lists(values.map(json.dumps), min_size=1, max_size=2).map("\n".join)
tables = st.builds(
    lambda header, rows: "\n".join(",".join(row[: len(header)]) for row in [header, *rows]),
    st.lists(st.sampled_from(HEADERS), min_size=1, max_size=5),
    st.lists(st.lists(st.sampled_from(CELLS), min_size=5, max_size=5), max_size=4),
)
lists = st.sampled_from(
    [
        "u_1 a\nu_2 b",
        "u_2 b\nu_3",
        "a (u_1)\nb (u_2)",
        "a 1 x 0.0 1.0 go\na 1 x 1.0 2.0 on",
        "a 1 0.1 0.2 go\na 1 1.1 0.2 in",
    ]
)
names = st.builds(
    "{}{}.{}".format,
    st.sampled_from(["", "x/", "y/", "x/y/", "reference/"]),
    st.sampled_from(["a", "b", "A", "u1", "u_1", "a_x", "ref"]),
    st.sampled_from(["txt", "txt", "txt", "csv", "tsv", "json", "jsonl", "srt", "trn", "stm", "ctm"]),
)
pairings = st.sampled_from(get_args(Pairing))
samples = st.sampled_from(sorted(path for path in SAMPLES.rglob("*/*") if path.is_file()))


def check(references, hypotheses, **options):
    try:
        corpus = send(references, hypotheses, **options)
    except MisheardError as error:
        corpus, refusal = None, error
    if corpus is None:
        assert refusal.detail.encode().endswith(b".")
        assert "\n" not in refusal.detail
        assert refusal.field
        return
    assert len(set(corpus.ids)) == len(corpus.ids) > 0
    assert len({system.name for system in corpus.systems}) == len(corpus.systems) > 0
    assert all(len(column) == len(corpus.ids) for column in corpus.columns.values())
    for side in (corpus.reference, *corpus.systems):
        assert len(side.texts) == len(corpus.ids)
        "".join(side.texts).encode()
        for transcript in side:
            assert all(before.end_offset <= after.offset for before, after in pairwise(transcript.segments))
            for segment in transcript.segments:
                assert transcript.text[segment.offset : segment.end_offset] == segment.text
                assert segment.start is segment.end is None or 0 <= segment.start <= segment.end


@given(texts, texts, st.sampled_from(get_args(Format)), pairings)
def test_any_text_in_any_format(reference, hypothesis, reader, pairing):
    check(reference, hypothesis, format=reader, pairing=pairing)


@given(names, st.binary(max_size=60) | texts | documents | tables)
def test_any_file(name, content):
    check({name: content}, {name: content})
    check([], {name: content})


@given(documents)
def test_any_json(document):
    check("hello", {"a.json": document})


@given(st.dictionaries(names, tables | lists | st.just("go on"), max_size=3), st.data(), pairings)
def test_any_folders(references, data, pairing):
    hypotheses = data.draw(st.dictionaries(names, tables | lists | st.just("go in"), max_size=4))
    check(references, hypotheses, pairing=pairing)


@given(st.dictionaries(st.sampled_from(["a.csv", "b.csv", "x/a.csv", "x/b.csv"]), tables.map("ref,hyp,".__add__)))
def test_any_tables_of_both_sides(files):
    check([], files)


@given(samples, st.data())
def test_any_damage_to_a_sample(path, data):
    content = path.read_bytes()
    start = data.draw(st.integers(0, len(content)))
    damaged = content[:start] + data.draw(st.binary(max_size=4)) + content[start + data.draw(st.integers(0, 4)) :]
    check("hello", {path.name: damaged})


STRUCTURED = [
    textgrid({"Ana": [(0, 1, "tea")], "words": [(0, 1, "tea"), (1, 2, "now")]}),
    elan(tier("ref", {0: "1"}), tier("tx", {0: "tea"}, "ref"), tier("Bo", {1: "milk"})),
    ttml('<div begin="1s"><p begin="00:00:01:05" dur="9t">tea<br/><span>now</span></p></div>'),
    r"{\rtf1\ansi\ansicpg1252{\fonttbl\f0\fcharset0 A;}\uc1\u233?\'e9{\v x}\cell{\pict\bin1 a} tea}",
    RTTM,
    SUPERVISIONS,
    *map(json.dumps, [*SHAPES.values(), *DIARIZED.values(), *STREAMS.values()]),
]
TOKEN = re.compile(r'"[^"]*"|[\d.]+|\w+')


@given(st.sampled_from(STRUCTURED[:6]) | st.sampled_from(STRUCTURED), st.data())
def test_any_value_in_any_place_of_a_structured_file(text, data):
    start, end = data.draw(st.sampled_from([found.span() for found in TOKEN.finditer(text)]))
    value = data.draw(
        st.sampled_from(["", '""', '" "', '"x"', "0", "-1", "1e999", "9" * 30, "null", "[]", "{}", "[1]"])
    )
    check({"a.txt": text}, {"b.txt": text[:start] + value + text[end:]})


@given(st.lists(st.lists(st.sampled_from(["the", "Cat", "9:30", "7", "(ah)", "[1]", "so,", "a\tb"]), min_size=1)))
def test_prose_keeps_every_word(lines):
    text = "\n".join(map(" ".join, lines))
    assert send(text, text).reference.texts == [text]
