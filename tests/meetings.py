"""Made-up meetings, and short ways to score them."""

import json
from typing import NamedTuple

from hypothesis import strategies as st

from misheard.api import run_evaluate
from misheard.model.corpus import Source
from misheard.model.options import Options
from misheard.pairing import pair_sources


class Turn(NamedTuple):
    speaker: str
    words: str
    start: float | None = None
    end: float | None = None


def seglst(turns, recording="meeting"):
    """The turns as records. Those without times follow each other."""
    return [
        {
            "session_id": recording,
            "speaker": speaker,
            "words": words,
            "start_time": 2 * at if start is None else start,
            "end_time": 2 * at + 2 if start is None else end,
        }
        for at, (speaker, words, start, end) in enumerate(Turn(*turn) for turn in turns)
    ]


def rttm(turns, recording="meeting"):
    """From each turn's speaker, start and end."""
    lines = (f"{start} {round(end - start, 3)} <NA> <NA> {speaker}" for speaker, start, end in turns)
    return "".join(f"SPEAKER {recording} 1 {line} <NA> <NA>\n" for line in lines)


def report(reference, *hypotheses, **options):
    """Each side is the text of a file, or SegLST's records."""

    def source(name, content):
        return Source(name, (content if isinstance(content, str) else json.dumps(content)).encode())

    settings = Options(**{"language": "en"} | options)
    systems = [source(f"system-{at}", content) for at, content in enumerate(hypotheses)]
    return run_evaluate(pair_sources([source("reference", reference)], systems, settings), settings)


def score(said, heard, **options):
    """Of two lists of turns."""
    return report(seglst(said), seglst(heard), **options).systems[0]


def meetings(speakers, words=("yes", "no", "well", "the", "boat", "sank"), most=6):
    text = st.lists(st.sampled_from(words), min_size=1, max_size=4).map(" ".join)
    return st.lists(st.tuples(st.sampled_from(speakers), text), min_size=1, max_size=most)


def streams(turns):
    """Each speaker's words."""
    words = {}
    for speaker, text, *_ in turns:
        words.setdefault(speaker, []).extend(text.split())
    return words


def recut(turns, random):
    """The same speech under other names, with its turns cut and interleaved in another way."""
    waiting, result = streams(turns), []
    while waiting:
        speaker, size = random.choice(sorted(waiting)), random.randint(1, 4)
        result.append((f"label {speaker}", " ".join(waiting[speaker][:size])))
        del waiting[speaker][:size]
        if not waiting[speaker]:
            del waiting[speaker]
    return result


def distance(said, heard):
    """The edit distance, from the textbook."""
    row = list(range(len(heard) + 1))
    for word in said:
        above, row = row, [row[0] + 1]
        for at, other in enumerate(heard):
            row.append(min(row[-1] + 1, above[at + 1] + 1, above[at] + (word != other)))
    return row[-1]
