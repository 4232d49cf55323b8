"""Kaldi's `text`: each line is an id and then its words.

Prose can look the same, so it is `line_ids` that decides, with both sides in view.
"""

from array import array
from collections.abc import Iterator

from misheard.model.cells import cells_of
from misheard.model.corpus import Side
from misheard.model.phrasing import plural
from misheard.readers.content import File
from misheard.readers.ids import check_unique
from misheard.readers.text import TextFile


def read_kaldi(file: TextFile) -> File[Side]:
    ids, numbers = [], array("L")

    def after_the_ids() -> Iterator[str]:
        for number, line in file.numbered_lines():
            name, *words = line.split(maxsplit=1)
            ids.append(name)
            numbers.append(number)
            yield "".join(words)

    texts = cells_of(after_the_ids())
    check_unique(file.origin, ids, numbers)
    return File(file.origin, Side(texts, ids), f"Kaldi text, {plural(len(ids), 'utterance')}")
