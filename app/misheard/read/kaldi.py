"""Kaldi's `text`: each line is an id and then its words.

Prose can look the same, so it is pairing that decides, with both sides in view.
"""

from array import array

from misheard.phrasing import plural
from misheard.read.text import TextFile
from misheard.read.utterances import Utterances, check_unique


def read_kaldi(file: TextFile) -> Utterances:
    ids, texts, numbers = [], [], array("L")
    for number, line in file.numbered_lines():
        name, *words = line.split(maxsplit=1)
        ids.append(name)
        texts.append("".join(words))
        numbers.append(number)
    check_unique(file.origin, ids, numbers)
    return Utterances(ids, texts, summary=f"Kaldi text, {plural(len(ids), 'utterance')}")
