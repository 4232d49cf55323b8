import pytest

from misheard.model.transcript import Segment, Transcript
from misheard.render.as_read import marked_lines, suspects, turns
from pairing.sending import read
from readers.test_scaffolding import EVERY, SAID


def shown(text):
    preview = read(text).previews[-1]
    lines = marked_lines(preview.source, preview.transcripts[0][1].text)
    return [(n, "".join(f"~{part.text}~" if part.is_left_out else part.text for part in parts)) for n, parts in lines]


def test_what_is_glued_to_the_speech_is_marked_apart():
    text = "1\r\n00:00:01,000 --> 00:00:02,000\r\n<i>Room 1</i> is free.\r\n"
    assert shown(text) == [(1, "~1~"), (2, "~00:00:01,000 --> 00:00:02,000~"), (3, "~<i>~Room 1~</i>~ is free.")]


@pytest.mark.parametrize("text", EVERY.values(), ids=EVERY)
def test_what_is_not_marked_is_the_speech(text):
    kept = [part.text for line in marked_lines(text, SAID) for part in line.parts if not part.is_left_out]
    assert " ".join(kept).split() == SAID.split()


def test_labels_and_short_lines_among_sentences_are_suspects():
    text = "Page 2\nNB: it is hot.\nWe went out.\nNB: it rained.\nAs we all said at the time: never."
    assert suspects(text, text) == ["NB", "Page 2"]
    assert suspects("go on\nand stop", "go on\nand stop") == []
    wrapped = "We went\nout.\nIt rained.\nWe ran."
    assert suspects(wrapped, wrapped) == []


def test_a_speakers_words_on_one_line_are_one_turn():
    words = [Segment("go", 0, 1, "A"), Segment("on", 1, 2, "A"), Segment("no", 2, 3, "B")]
    assert turns(Transcript.of(words, " ")) == [(0, "A", "go on"), (2, "B", "no")]
    assert turns(Transcript("go on")) == [(None, "", "go on")]
