import json

import pytest

from misheard.api import run_evaluate
from misheard.model.corpus import Source
from misheard.model.options import Options
from misheard.pairing import pair_sources
from misheard.references.corrections import Correction, correct
from misheard.references.disputes import unsettled
from misheard.references.draft import draft, pair_transcripts
from misheard.references.writing import write_reference
from references.correcting import paired, sources

GATE, CAT = "please lock the side gate tonight", "feed our cat at six"


def vote(*texts):
    boxes = [[Source(f"Transcript {at}", text)] for at, text in enumerate(texts)]
    return draft(pair_transcripts(boxes, Options()), Options())[0]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["Lock the gate."], "Lock the gate."),
        (["Lock the gate.", "lock a gate"], "Lock the gate."),
        (["Lock a side gate, Ann.", "lock the side gate dan", "look the side gate ann"], "Lock the side gate, Ann."),
        (["Do send um it.", "do not send it", "do not send it"], "Do not send it."),
        (["pay fifty now", "pay 15 now", "pay fifteen now"], "pay 15 now"),
        (["pay one now", "pay two now", "pay three now"], "pay one now"),
        (["lock the", "lock the side gate", "lock the side gate"], "lock the side gate"),
        (["yes", "no", "no"], "no"),
    ],
)
def test_the_draft_has_what_most_systems_heard(texts, expected):
    assert vote(*texts).text == expected


def test_the_draft_keeps_the_speakers_and_times_of_the_system_that_has_them():
    cues = "WEBVTT\n\n00:00.000 --> 00:02.000\n<v Ann>lock a gate\n\n00:02.000 --> 00:03.000\n<v Bo>I will\n"
    result = vote("lock the gate I will", cues, "lock the gate I will")
    assert [(own.speaker, own.start, own.text) for own in result.segments] == [
        ("Ann", 0, "lock the gate"),
        ("Bo", 2, "I will"),
    ]


def manifest(**texts):
    return "\n".join(json.dumps({"audio_filepath": f"{name}.wav", "pred_text": text}) for name, text in texts.items())


@pytest.mark.parametrize(
    ("boxes", "systems", "texts"),
    [
        ([{"north.txt": GATE, "south.txt": GATE + " ok"}], 2, [GATE]),
        ([{"north.txt": GATE}, {"south.txt": "nothing alike"}], 2, [GATE]),
        ([{"a.txt": GATE, "b.txt": CAT}], 1, [GATE, CAT]),
        ([{"r/n/a.txt": GATE, "r/n/b.txt": CAT, "r/s/a.txt": GATE, "r/s/b.txt": CAT}], 2, [GATE, CAT]),
        ([{"n/a.txt": GATE}, {"s/a.txt": GATE, "s/b.txt": CAT}, {"w/a.txt": GATE}], 3, [GATE, CAT]),
        ([{"n.jsonl": manifest(u1=GATE, u2=CAT)}, {"s.jsonl": manifest(u2=CAT, u1=GATE)}], 2, [GATE, CAT]),
        ([{"n.jsonl": manifest(u1=GATE)}, {"s.jsonl": manifest(u1=GATE, u2=CAT)}], 2, [GATE, CAT]),
        ([{"t.csv": f"id,hyp_north,hyp_south\nu1,{GATE},{GATE}\nu2,{CAT},{CAT}"}], 2, [GATE, CAT]),
        ([{"n.txt": f"utt_01 {GATE}\nutt_02 {CAT}"}, {"s.txt": f"utt_02 {CAT}\nutt_01 {GATE}"}], 2, [GATE, CAT]),
    ],
)
def test_a_draft_of_files_pairs_with_those_files(boxes, systems, texts):
    heard = list(map(sources, boxes))
    written = write_reference(draft(pair_transcripts(heard, Options()), Options()), "draft")
    corpus = pair_sources([Source(*written)], [source for box in heard for source in box], Options())
    assert (len(corpus.systems), list(corpus.reference.texts)) == (systems, texts)


@pytest.mark.parametrize("choice", [0, 1])
def test_the_disputes_come_heaviest_first_and_each_decision_settles_one(choice):
    said = "Um, we paid the fifteen invoices, and a parcel came. It was wet."
    corpus = paired(
        {"r.txt": said}, {"n.txt": said, "s.txt": "we paid the fifty invoices and the parcel came so it was"}
    )
    corrections, seen = [], []
    for _ in range(9):
        current = correct(corpus, corrections)
        if not (
            remaining := unsettled(current, run_evaluate(current.corpus, Options(include=("differences",))).systems)
        ):
            break
        first = remaining[0]
        seen.append(list(first.versions))
        corrections.append(Correction("r", current.version(0), first.start, first.end, first.versions[choice]))
    assert seen[0] == ["fifteen", "fifty"]
    assert sorted(seen[1:]) == [["", "so"], ["Um", ""], ["a", "the"], ["wet", ""]]
    assert current.corpus.reference.texts == [
        [said, "we paid the fifty invoices, and the parcel came so. It was."][choice]
    ]
