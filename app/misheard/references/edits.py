"""Changing the words of a transcript, while its speakers and times stay with the words around them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

import regex
from rapidfuzz.distance import Levenshtein

from misheard.languages.characters import CHUNKS, UNSPACED
from misheard.model.text_edits import Edit, spliced
from misheard.model.transcript import Segment, Transcript

_CLOSING = regex.compile(r"[.,;:!?…。，、！？；：]+(?=\s|$)")
_WORD_CHARACTER = regex.compile(r"\w")


def word_edits(text: str, start: int, end: int, said: str) -> list[Edit]:
    """Return the smallest edits, in order, that give a span these words. The other words keep their spacing."""
    old, new = list(CHUNKS.finditer(text, start, end)), list(CHUNKS.finditer(said))
    edits: list[Edit] = []
    for step in Levenshtein.opcodes([word[0] for word in old], [word[0] for word in new]):
        taken, put = old[step.src_start : step.src_end], new[step.dest_start : step.dest_end]
        floor = edits[-1].end if edits else 0
        if step.tag == "replace":
            for before, after in zip(taken, put, strict=True):
                edits.append(Edit(*before.span(), after[0]))
        elif step.tag == "delete":
            edits.append(_deletion(text, taken[0].start(), taken[-1].end(), floor))
        elif step.tag == "insert":
            place = old[step.src_start - 1].end() if step.src_start else old[0].start() if old else start
            edits.append(Edit(place, place, said[put[0].start() : put[-1].end()]))
    return list(_spaced(text, edits))


def edited(transcript: Transcript, rounds: Sequence[Sequence[Edit]]) -> Transcript:
    """Return the transcript after each round of edits. A segment that loses all its words goes."""
    text, starts = transcript.text, _owned_from(transcript)
    new_text, new_starts = text, starts
    for edits in rounds:
        new_text, new_starts = spliced(new_text, edits), moved(new_starts, edits)
    # Words that are added at the very end are not for a segment that only marks a time.
    new_starts = [len(new_text) if old == len(text) else new for old, new in zip(starts, new_starts, strict=True)]
    old_spans, new_spans = pairwise([*starts, len(text)]), pairwise([*new_starts, len(new_text)])
    segments: list[Segment] = []
    for segment, old, new in zip(transcript.segments, old_spans, new_spans, strict=True):
        owned = new_text[slice(*new)]
        if owned == text[slice(*old)] or not segment.text:
            segments.append(segment._replace(offset=new[0]))
        elif _WORD_CHARACTER.search(owned):
            segments.append(segment._replace(text=owned.strip(), offset=new[1] - len(owned.lstrip())))
    return Transcript(new_text, segments)


def moved(offsets: Sequence[int], edits: Sequence[Edit]) -> list[int]:
    """Return where some offsets, in order, stand after the edits. One inside an edit goes to its end."""
    result: list[int] = []
    shift = 0
    for edit in edits:
        first = bisect_right(offsets, edit.start, len(result))
        last = bisect_left(offsets, edit.end, first)
        result += [offset + shift for offset in offsets[len(result) : first]]
        shift += len(edit.text) - (edit.end - edit.start)
        result += [edit.end + shift] * (last - first)
    return result + [offset + shift for offset in offsets[len(result) :]]


def _owned_from(transcript: Transcript) -> list[int]:
    """Return where each segment's text starts. One without words starts with the next, so no edit can give it any."""
    starts, following = [], len(transcript.text)
    for segment in reversed(transcript.segments):
        following = segment.offset if segment.text else following
        starts.append(following)
    return starts[::-1]


def _deletion(text: str, start: int, end: int, floor: int) -> Edit:
    """Return the edit that takes out words with a space or hyphen, and any comma or stop that they would strand."""
    if text[end : end + 1] == "-":
        return Edit(start, end + 1, "")
    previous = start
    while previous > floor and text[previous - 1] in " \t-":
        previous -= 1
    follows_word = previous > 0 and text[previous - 1].isalnum()
    if not follows_word and (closing := _CLOSING.match(text, end)):
        end = closing.end()
    if previous == start and (not start or text[start - 1].isspace()):
        return Edit(start, end + (text[end : end + 1] == " "), "")
    is_word_next = text[end : end + 1].isalnum()
    return Edit(start if is_word_next else previous, end, "")


def _spaced(text: str, edits: Sequence[Edit]) -> Iterator[Edit]:
    """Yield the edits, with a space wherever one would otherwise join two words."""
    before, done = "", 0
    for edit, following in zip_longest(edits, edits[1:]):
        before = text[done : edit.start][-1:] or before
        touches_next = following is not None and following.start == edit.end
        after = "" if touches_next else text[edit.end : edit.end + 1]
        # Words that are replaced may stand right beside a hyphen or a quotation mark. Added words never do.
        is_added = edit.start == edit.end
        words = edit.text
        if words and _needs_space(before, words[0], is_added):
            words = f" {words}"
        if after.isalnum() and _needs_space(words[-1:] or before, after, is_added):
            words = f"{words} "
        yield edit._replace(text=words)
        before, done = words[-1:] or before, edit.end


def _needs_space(left: str, right: str, even_after_punctuation: bool) -> bool:
    if not left.strip() or UNSPACED.match(left) or UNSPACED.match(right):
        return False
    return even_after_punctuation or left.isalnum()
