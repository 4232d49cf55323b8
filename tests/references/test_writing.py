import csv
import io
import json
import random
import re
import zipfile
from dataclasses import asdict

import pytest

from misheard.api import run_evaluate
from misheard.model.errors import MisheardError
from misheard.model.options import Options
from misheard.references.corrections import Correction, correct
from misheard.references.writing import write_reference
from misheard.web.lanes import HEAVY
from misheard.web.pages.compare import reference_file
from misheard.web.pages.posted import Posted
from references.correcting import paired, sources

PLAIN = ["lock", "the", "gate", "now", "café", "Ann", "fifty"]
# What a format might take for its own syntax.
AWKWARD = [*PLAIN, "Note:", "<b>", "&amp;", "-->", "=1+1", '"so"', "a,b", "utt_01", "00:01", "[music]", "{", "你好"]


def words(chance, among=PLAIN, least=1):
    return " ".join(chance.choices(among, k=chance.randint(least, 6)))


def plain(chance):
    return "txt", "\n".join(words(chance) for _ in range(3))


def labelled(chance):
    return "txt", "\n".join(f"Speaker {at % 2 + 1}: {words(chance)}" for at in range(4))


def subtitles(chance):
    cues = (f"00:0{at}.250 --> 00:0{at + 1}.000\n<v {'AB'[at % 2]}nna>{words(chance)}\n" for at in range(3))
    return "vtt", "\n".join(["WEBVTT\n", *cues])


def timed_words(chance):
    said = words(chance).split()
    listed = [{"word": word, "start": at / 3, "end": at / 3 + 0.2} for at, word in enumerate(said)]
    return "json", json.dumps({"segments": [{"text": " ".join(said), "start": 0, "end": 9, "words": listed}]})


def one_text(chance):
    extension, text = chance.choice([plain, labelled, subtitles, timed_words])(chance)
    return {f"said.{extension}": text}, {"heard.txt": words(chance)}


def folder(chance):
    references, hypotheses = {}, {}
    for name in ("ann/call-1", "bo/call-1", "bo/call-2.5"):
        extension, text = chance.choice([plain, labelled, subtitles, timed_words])(chance)
        references[f"refs/{name}.{extension}"] = text
        hypotheses |= {f"{system}/{name}.txt": words(chance) for system in ("north", "south")}
    return references, hypotheses


def _csv(rows):
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    return table.getvalue()


def table(chance):
    ids = chance.choice([["u1", "u2", "u3"], ["0042", "1e5", "7"], ["a.wav"]])
    said = [[name, words(chance), chance.choice(["ann", "bo"])] for name in ids]
    heard = [[name, words(chance)] for name in reversed(ids)]
    return {"said.csv": _csv([["id", "text", "speaker"], *said])}, {"heard.csv": _csv([["id", "hypothesis"], *heard])}


def table_without_ids(chance):
    heard = [[f"u{at}", words(chance)] for at in range(3)]
    said = [["text", "accent"], *([words(chance), "north"] for _ in heard)]
    return {"said.csv": _csv(said)}, {"heard.csv": _csv([["id", "hypothesis"], *heard])}


def both_sides(chance):
    rows = [[f"u{at}", words(chance), words(chance)] for at in range(3)]
    return {}, {"results.csv": _csv([["id", "reference", "hypothesis"], *rows])}


def folder_of_lists(chance):
    def lists(top):
        return {f"{top}/{name}.txt": f"utt_01 {words(chance)}\nutt_02 {words(chance)}" for name in ("clean", "noisy")}

    return lists("refs"), lists("north")


def stm(chance):
    lines = [f"call_1 A ann 0.0 2.0 {words(chance)}", "call_1 A ann 2.0 3.0 ignore_time_segment_in_scoring"]
    lines += [f"call_1 A bo 3.0 6.0 {words(chance)}", f"call_2 A bo 0.0 6.0 {words(chance)}"]
    ctm = [f"call_{call} A {at}.1 0.5 {chance.choice(PLAIN)}" for call in (1, 2) for at in range(6)]
    return {"said.stm": "\n".join(lines)}, {"heard.ctm": "\n".join(ctm)}


def random_corrections(corpus, chance):
    corrections, among = [], chance.choice([PLAIN, AWKWARD])
    for _ in range(3):
        current, row = correct(corpus, corrections), chance.randrange(len(corpus.ids))
        span = chance.choice(
            [word.span() for word in re.finditer(r"\S+", current.corpus.reference.texts[row])] or [(0, 0)]
        )
        corrections.append(Correction(corpus.ids[row], current.version(row), *span, words(chance, among, 0)))
    return corrections


def described(corpus):
    rows = [
        (
            row.text.split(),
            [(own.text.split(), own.speaker, [round(time, 3) for time in own.times]) for own in row.segments],
        )
        for row in corpus.reference
    ]
    figures = [(own.name, own.errors, own.reference_words) for own in run_evaluate(corpus, Options(include=())).systems]
    ids = list(corpus.ids) if len(rows) > 1 else None
    return ids, rows, {name: list(cells) for name, cells in corpus.columns.items()}, figures


@pytest.mark.parametrize("shape", [one_text, folder, table, table_without_ids, both_sides, folder_of_lists, stm])
def test_a_corrected_reference_reads_back_the_same_and_scores_the_same(shape):
    for seed in range(25):
        chance = random.Random(seed)
        references, hypotheses = shape(chance)
        corpus = paired(references, hypotheses)
        corrections = random_corrections(corpus, chance)
        fields = {"hypothesis": "", "corrections": json.dumps(list(map(asdict, corrections)))}
        files = {"reference_files": sources(references), "hypothesis_files": sources(hypotheses)}
        name, content = reference_file(Posted(fields, files), HEAVY)
        assert described(paired({name: content}, hypotheses)) == described(correct(corpus, corrections).corpus), seed


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("r.txt", "Lock the gate.\n\nFeed the cat."),
        ("r.txt", "Ann: lock the gate\nBo: I will\nAnn: thanks\nBo: bye\n"),
        ("r.vtt", "WEBVTT\n\n01:00:00.250 --> 01:00:02.000\n<v Ann>fish &amp; chips\n"),
        ("r.csv", "\ufeffid,reference,accent\r\nu1,lock the gate,north\r\nu2,feed the cat,south\r\n"),
    ],
)
def test_a_usual_format_is_written_where_it_loses_nothing(name, text):
    assert write_reference(paired({name: text}, {name: text.replace("reference", "hypothesis")}).reference, "r") == (
        name,
        text.encode(),
    )


def test_a_formula_is_never_written_to_a_spreadsheet():
    corpus = paired({}, {"t.csv": "id,reference,hypothesis\nu1,=cmd(now),go\nu2,stop,stop"})
    assert write_reference(corpus.reference, "r").name == "r.json"


def test_a_zip_has_a_file_for_each_recording_and_no_way_out_of_its_folder():
    files = {"../a.txt": "lock the gate", "x/b.txt": "feed the cat"}
    corpus = paired(files, {"north/a.txt": "lock", "north/b.txt": "feed"})
    assert zipfile.ZipFile(io.BytesIO(write_reference(corpus.reference, "r").content)).namelist() == [
        "a.txt",
        "x/b.txt",
    ]


@pytest.mark.parametrize(
    "utterances", [[{"text": 7}], [{"id": "a"}, {"text": "b"}], [{"segments": [{"text": "a", "start": -1}]}]]
)
def test_damaged_json_is_refused_by_name(utterances):
    with pytest.raises(MisheardError, match=r"“r\.json” is not as misheard wrote it"):
        paired({"r.json": json.dumps({"misheard_reference": 1, "utterances": utterances})}, {"h.txt": "a"})
