"""Times cpWER and DER beside meeteval, agwer, spy-der and pyannote.metrics, and checks that the figures agree.

The meetings are made up, with crosstalk, wrong words and wrong speakers. Prints Markdown tables.
"""

import json
import random
from collections import defaultdict
from statistics import median
from typing import NamedTuple

import agwer
import httpx2
import meeteval
import spyder
from pyannote.core import Annotation, Segment, Timeline
from pyannote.metrics.diarization import DiarizationErrorRate

from recordings import made_up
from serving import serving
from speed import duration, seconds
from tables import heading, row

RUNS = 5
MEETEVALS_MOST_SPEAKERS = 20
WORDS_A_SECOND = 2.7


class Turn(NamedTuple):
    speaker: str
    start: float
    end: float
    words: str


def meetings(count, speakers, hours):
    """Each one's turns in the reference, and in a transcript that gives one turn in ten to the wrong speaker."""
    chance = random.Random(speakers)
    [recordings] = made_up(1, count, int(hours * 3600 * WORDS_A_SECOND)).values()
    for recording in recordings:
        said, heard, clock = [], [], 1.0
        for right, wrong in zip(*recording, strict=True):
            speaker, length = chance.randrange(speakers), len(right.split()) / WORDS_A_SECOND
            label = chance.randrange(speakers + 1) if chance.random() < 0.1 else speaker
            start, end = (round(time + chance.uniform(-0.8, 0.8), 2) for time in (clock, clock + length))
            said.append(Turn(f"speaker{speaker}", round(clock, 2), round(clock + length, 2), right))
            heard.append(Turn(f"label{label}", start, end, wrong))
            clock += max(0.1, length + chance.uniform(-2.5, 2.5))
        yield said, sorted(heard, key=lambda turn: turn.start)


def as_seglst(turns):
    return [
        {"session_id": "m", "speaker": speaker, "start_time": start, "end_time": end, "words": words}
        for speaker, start, end, words in turns
    ]


def as_rttm(recordings):
    return "".join(
        f"SPEAKER m{at} 1 {start} {end - start:.2f} <NA> <NA> {speaker} <NA> <NA>\n"
        for at, turns in enumerate(recordings)
        for speaker, start, end, _ in turns
    )


def streams(turns):
    words = defaultdict(list)
    for turn in turns:
        words[turn.speaker].append(turn.words)
    return {speaker: " ".join(own) for speaker, own in words.items()}


def read_rttm(text):
    turns = defaultdict(list)
    for fields in map(str.split, text.splitlines()):
        turns[fields[1]].append((fields[7], float(fields[3]), float(fields[3]) + float(fields[4])))
    return dict(turns)


def by_misheard(web, name, said, heard, **options):
    files = {"reference": (f"reference.{name}", said), "hypothesis": (f"system.{name}", heard)}
    return web.post("/api/evaluate/files", data=options, files=files).json()["systems"][0]


def by_pyannote(said, heard):
    def annotation(turns):
        made = Annotation()
        for track, (speaker, start, end) in enumerate(turns):
            made[Segment(start, end), track] = speaker
        return made.support()

    metric, said, heard = DiarizationErrorRate(), read_rttm(said), read_rttm(heard)
    for name in said:
        metric(annotation(said[name]), annotation(heard[name]), uem=Timeline([Segment(0, 1e6)]))
    return abs(metric)


def table(title, scorers, works):
    """Each scorer's median time for each kind of work, with its figure for the first input."""
    heading(title, *scorers)
    for name, inputs in works.items():
        # This first call also loads whatever the scorer needs.
        figures = [scorer(*inputs[0]) for scorer in scorers.values()]
        times = zip(*([seconds(scorer, *each) for scorer in scorers.values()] for each in inputs), strict=True)
        cells = zip(times, figures, strict=True)
        row(name, *("refuses" if rate is None else f"{duration(median(own))} ({rate:.2%})" for own, rate in cells))


def main():
    calls, [long] = list(meetings(RUNS, 8, 1)), meetings(1, 40, 10)
    with serving() as server, httpx2.Client(base_url=server.url, timeout=120, trust_env=False) as web:

        def words(said, heard):
            files = (json.dumps(as_seglst(turns)) for turns in (said, heard))
            return by_misheard(web, "json", *files, normalizer="none", include="speakers")

        def by_meeteval(said, heard):
            if len(streams(heard)) > MEETEVALS_MOST_SPEAKERS:
                return None
            return meeteval.wer.cp_word_error_rate(
                streams(said), streams(heard), reference_sort=False, hypothesis_sort=False
            ).error_rate

        def by_greedy_orc(*sides):
            return meeteval.wer.greedy_orc_word_error_rate(*(as_seglst(turns) for turns in sides)).error_rate

        scorers = {
            "misheard, over HTTP": lambda *sides: words(*sides)["speakers"]["cpwer"],
            "meeteval": by_meeteval,
            "agwer": lambda *sides: agwer.cpwer(*map(streams, sides)),
        }
        table("cpWER", scorers, {"1 hour, 8 speakers": calls, "10 hours, 40 speakers": [long]})

        scorers = {"misheard, over HTTP": lambda *sides: words(*sides)["wer"], "meeteval’s greedy ORC": by_greedy_orc}
        table("WER", scorers, {"15 minutes, 4 speakers": list(meetings(RUNS, 4, 0.25))})

        scorers = {
            "misheard, over HTTP": lambda *sides: by_misheard(web, "rttm", *sides)["speakers"]["der"],
            "spy-der": lambda *sides: spyder.DER(*map(read_rttm, sides))["Overall"].der,
            "pyannote.metrics": by_pyannote,
        }
        works = {"16 meetings of an hour": list(meetings(16, 4, 1)), "10 hours, 40 speakers": [long]}
        files = {name: [list(map(as_rttm, zip(*own, strict=True)))] * 3 for name, own in works.items()}
        table("DER", scorers, files)


if __name__ == "__main__":
    main()
