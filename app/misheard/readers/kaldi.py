"""Kaldi's `text`: each line is an id and then its words.

Prose can look the same, so it is pairing that decides, with both sides in view.
"""

from array import array
from collections.abc import Iterator

from misheard.model.cells import cells_of
from misheard.model.phrasing import plural
from misheard.readers.text import TextFile
from misheard.readers.utterances import Utterances, check_unique


def read_kaldi(file: TextFile) -> Utterances:
    ids, numbers = [], array("L")

    def after_the_ids() -> Iterator[str]:
        for number, line in file.numbered_lines():
            name, *words = line.split(maxsplit=1)
            ids.append(name)
            numbers.append(number)
            yield "".join(words)

    texts = cells_of(after_the_ids())
    check_unique(file.origin, ids, numbers)
    return Utterances(ids, texts, summary=f"Kaldi text, {plural(len(ids), 'utterance')}")
