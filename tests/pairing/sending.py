"""Short ways to send files and to look at what was made of them."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from misheard.model.corpus import Source
from misheard.model.errors import MisheardError
from misheard.model.options import Options
from misheard.pairing import pair_sources

SAMPLES = Path(__file__).parent.parent / "samples"


def sources(files):
    """From a mapping of names to contents, or from a string that was pasted."""
    if isinstance(files, str):
        return [Source("pasted", files)]
    if isinstance(files, dict):
        return [Source(name, data if isinstance(data, bytes) else data.encode()) for name, data in files.items()]
    return files


def send(references, hypotheses, **options):
    return pair_sources(sources(references), sources(hypotheses), Options(**options))


def read(content, name="call.txt", **options):
    """The corpus in which this file is the only system."""
    content = content if isinstance(content, str | bytes) else json.dumps(content)
    return send("anything", {name: content}, **options)


def words(content, name="call.txt", **options):
    return " ".join(read(content, name, **options).systems[0].texts[0].split())


def times(content, name="call.txt"):
    """Each timed stretch's first word, start and end."""
    segments = read(content, name).systems[0][0].timed_segments
    return [(segment.text.split()[0], segment.start, segment.end) for segment in segments]


def placed(side):
    """Each row's segments, as their offsets, starts and ends."""
    return [[(segment.offset, segment.start, segment.end) for segment in row.segments] for row in side]


def summary(content, name="call.txt"):
    return read(content, name).readings[-1].summary


def rows(corpus):
    return list(zip(corpus.ids, corpus.reference.texts, *(system.texts for system in corpus.systems), strict=True))


def by_system(corpus):
    return {system.name: list(system.texts) for system in corpus.systems}


def notices(corpus):
    return {notice.code: notice.message for notice in corpus.notices}


def refusal(call, *arguments, **options):
    with pytest.raises(MisheardError) as caught:
        call(*arguments, **options)
    return caught.value


def json_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return packed.getvalue()
