"""One transcript from a speech service's JSON, by way of the table of vendors."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import repeat

from misheard.model.corpus import Timing
from misheard.model.limits import enforce
from misheard.model.phrasing import plural
from misheard.readers import vendors
from misheard.readers.clock import seconds, speaking_time
from misheard.readers.json_paths import find, first, in_each
from misheard.readers.origin import Origin
from misheard.readers.transcript import Timed, Transcript, join, join_timed, merge_channels, timing_at
from misheard.readers.vendors import Fields, Vendor

# How far ahead a word is looked for in its passage. The bound keeps the search linear.
_REACH = 60
# A service may list a word, its punctuation and the space after it.
_MOST_ITEMS_TO_A_WORD = 3
_UNSPACED_SCRIPT = re.compile(r"[\u0e00-\u0eff\u3000-\u9fff\uff00-\uffef]")


def read_vendor_json(origin: Origin, document: object) -> Transcript | None:
    """None where the JSON has no known shape."""
    results = [document, *(first(document, envelope) for envelope in vendors.ENVELOPES)]
    for result in results:
        _check_finished(origin, result)
        if vendor := next((vendor for vendor in vendors.VENDORS if _fits(vendor, result)), None):
            return _read(origin, vendor, result)
    return Transcript("", summary="JSON, no speech in it") if any(map(_is_silent, results[:2])) else None


def is_interim(message: object) -> bool:
    """Whether this is a stream's guess at a phrase, which a later message replaces."""
    is_partial = str(first(message, vendors.MESSAGE_TYPE)).lower().startswith("partial")
    return is_partial or first(message, vendors.FINAL) is False or any(first(message, at) for at in vendors.INTERIM)


def locate_segments(text: str, segments: object) -> Sequence[Timing]:
    """The times of `[{"start", "end", "text"}]` in the text that they make up."""
    return _locate(text, _timed(list(find(segments, "*")), Fields("text|word")))


def _fits(vendor: Vendor, result: object) -> bool:
    if first(result, vendor.sign) is None:
        return False
    return not vendor.proof or isinstance(first(result, vendor.proof), str)


def _is_silent(result: object) -> bool:
    if not isinstance(result, dict):
        return False
    if any(first(result, path) == [] for path in vendors.EMPTY_WHEN_SILENT):
        return True
    is_googles = "metadata" not in result or first(result, "metadata.totalBilledDuration|requestId") is not None
    return is_googles and all(first({key: True}, vendors.ALONE_WHEN_SILENT) for key in result)


def _check_finished(origin: Origin, result: object) -> None:
    statuses = (first(result, path) for path in vendors.STATUSES)
    is_unfinished = any(isinstance(status, str) and status.lower() in vendors.UNFINISHED for status in statuses)
    has_failed = first(result, vendors.FAILURES) or first(result, "results.*.error.code")
    if is_unfinished or has_failed or first(result, "done") is False:
        problem = "is from a job that failed or had not finished: run it again, and save the finished transcript"
        raise origin.refusal(problem, "failed_job")


def _read(origin: Origin, vendor: Vendor, result: object) -> Transcript:
    if vendor.recordings and len(list(find(result, vendor.recordings))) > 1:
        raise origin.refusal("holds several recordings: save each one's result as a file", "several_recordings")
    channels = [join(_without_recap(passages)) for passages in _passages_by_channel(origin, vendor, result)]
    # A mono recording saved as stereo is transcribed twice.
    distinct = list({(*channel.text.split(), *channel.timings[:1]): channel for channel in channels}.values())
    summary = [f"{vendor.name} JSON"]
    if len(distinct) > 1:
        summary.append(f"{len(distinct)} channels merged in time order")
    if copies := len(channels) - len(distinct):
        summary.append(f"{plural(copies, 'identical channel')} left out")
    if not channels:
        summary.append("no speech in it")
    return replace(merge_channels(distinct), summary=", ".join(summary))


def _passages_by_channel(origin: Origin, vendor: Vendor, result: object) -> list[list[Transcript]]:
    passages = list(find(result, vendor.passages))
    # Passages and words are counted before they are read, so that the refusal is quick.
    enforce("max_words", len(passages) // _MOST_ITEMS_TO_A_WORD, origin.field)
    if vendor.word_channel:
        by_label = defaultdict(list)
        for word in passages:
            by_label[str(first(word, vendor.word_channel))].append(word)
        passages = list(by_label.values())
    words = [list(find(passage, vendor.words)) for passage in passages]
    enforce("max_words", sum(map(len, words)) // _MOST_ITEMS_TO_A_WORD, origin.field)
    wholes = _timed(passages, vendor.passage)
    is_spaced = [text[:1] == " " for text, _, _ in wholes]
    goes_on = vendor.splits_words and any(is_spaced)
    by_channel: dict[object, list[list[Transcript]]] = defaultdict(list)
    for position, passage in enumerate(passages):
        channel = position if vendor.channel == "#" else str(vendor.channel and first(passage, vendor.channel))
        if (speech := _passage(vendor, words[position], wholes[position])).text:
            lines = by_channel[channel]
            if not lines or not goes_on or is_spaced[position]:
                lines.append([])
            lines[-1].append(speech)
    return [[join(pieces, "") for pieces in lines] for lines in by_channel.values()]


def _passage(vendor: Vendor, nodes: list[object], whole: Timed) -> Transcript:
    text, start, end = whole
    spoken = [node for node in nodes if _type_of(node) not in vendors.SOUND_TYPES]
    words = _timed(spoken, vendor.word) if spoken else []
    text = (text if vendor.passage.text else _put_together(words, map(_type_of, spoken))).strip()
    if timings := _locate(text, words):
        return Transcript(text, timings)
    if start is None and end is not None:  # Google gives only the end.
        start = max(0, end - speaking_time(text))
    return join_timed([(text, start, end)])


def _type_of(node: object) -> object:
    return node.get("type") if isinstance(node, dict) else None


def _without_recap(passages: list[Transcript]) -> list[Transcript]:
    """With speakers on, Google's last result repeats all the others. Mostly it has no text, but it can."""
    *earlier, last = passages
    starts_over = bool(earlier and last.timings) and last.timings[:1] == earlier[0].timings[:1]
    return earlier if starts_over and last.text.split() == join(earlier).text.split() else passages


def _timed(nodes: list[object], fields: Fields) -> list[Timed]:
    """A field at a time, which for thousands of words is twice as quick as a node at a time."""
    texts = [text if fields.text and isinstance(text, str) else "" for text in in_each(nodes, fields.text)]
    starts, ends = (
        list(map(seconds, in_each(nodes, path), repeat(fields.unit))) if path else [None] * len(nodes)
        for path in (fields.start, fields.duration or fields.end)
    )
    if fields.duration:
        ends = [
            None if start is None or length is None else round(start + length, 6)
            for start, length in zip(starts, ends, strict=True)
        ]
    return list(zip(texts, starts, ends, strict=True))


def _put_together(words: Sequence[Timed], types: Iterable[object]) -> str:
    pieces = [" "]
    for (text, _, _), kind in zip(words, types, strict=True):
        if not text or (text.isspace() and pieces[-1].isspace()):
            continue
        is_spaced = pieces[-1][-1].isspace() or text[0].isspace()
        if kind not in vendors.ATTACHED_TYPES and not is_spaced and not _both_unspaced(pieces[-1][-1], text):
            pieces.append(" ")
        pieces.append(text)
    return "".join(pieces)


def _both_unspaced(before: str, after: str) -> bool:
    return bool(_UNSPACED_SCRIPT.match(after) and _UNSPACED_SCRIPT.match(before))


def _locate(text: str, words: Sequence[Timed]) -> list[Timing]:
    """The passage's text is what is scored. Its words may be spelled otherwise, and only lend it their times."""
    lowered = text.lower() if len(text.lower()) == len(text) else text
    timings = []
    position = 0
    for word, start, end in words:
        spelling = word.strip().lower()
        reach = position + _REACH + len(spelling)
        found = lowered.find(spelling, position, reach)
        while found > position and (previous := lowered[found - 1]).isalnum() and previous.isascii():
            found = lowered.find(spelling, found + 1, reach)  # It was inside a word.
        if spelling and found >= 0:
            position = found + len(spelling)
            if start is not None:
                timings.append(timing_at(found, start, end))
    return timings
