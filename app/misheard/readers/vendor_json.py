"""One transcript from a speech service's JSON, by way of the table of vendors."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import repeat

from misheard.model.limits import enforce
from misheard.model.phrasing import plural
from misheard.model.transcript import Segment, Transcript
from misheard.readers import vendors
from misheard.readers.channels import merge_channels
from misheard.readers.clock import seconds, speaking_time
from misheard.readers.content import File
from misheard.readers.json_paths import find, first, in_each
from misheard.readers.origin import Origin
from misheard.readers.vendors import Fields, Vendor

# How far ahead a word is looked for in its passage. The bound keeps the search linear.
_REACH = 60
# A service may list a word, its punctuation and the space after it.
_MOST_ITEMS_TO_A_WORD = 3
_UNSPACED_SCRIPT = re.compile(r"[\u0e00-\u0eff\u3000-\u9fff\uff00-\uffef]")


def read_vendor_json(origin: Origin, document: object) -> File[Transcript] | None:
    """The transcript in a service's result, or None where the JSON has no known shape."""
    results = [document, *(first(document, envelope) for envelope in vendors.ENVELOPES)]
    for result in results:
        _check_finished(origin, result)
        if vendor := next((vendor for vendor in vendors.VENDORS if _fits(vendor, result)), None):
            return _read(origin, vendor, result)
    return File(origin, Transcript(""), "JSON, no speech in it") if any(map(_is_silent, results[:2])) else None


def is_interim(message: object) -> bool:
    """Whether this is a stream's guess at a phrase, which a later message replaces."""
    is_partial = str(first(message, vendors.MESSAGE_TYPE)).lower().startswith("partial")
    return is_partial or first(message, vendors.FINAL) is False or any(first(message, at) for at in vendors.INTERIM)


def locate_segments(text: str, segments: object) -> Sequence[Segment]:
    """The segments of `[{"start", "end", "text"}]`, placed in the text that they make up."""
    return _locate(text, _segments(list(find(segments, "*")), Fields("text|word")))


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


def _read(origin: Origin, vendor: Vendor, result: object) -> File[Transcript]:
    if vendor.recordings and len(list(find(result, vendor.recordings))) > 1:
        raise origin.refusal("holds several recordings: save each one's result as a file", "several_recordings")
    channels = [Transcript.join(_without_recap(passages)) for passages in _passages_by_channel(origin, vendor, result)]
    # A mono recording saved as stereo is transcribed twice.
    distinct = list({(*channel.text.split(), _first_times(channel)): channel for channel in channels}.values())
    summary = [f"{vendor.name} JSON"]
    if len(distinct) > 1:
        summary.append(f"{len(distinct)} channels merged in time order")
    if copies := len(channels) - len(distinct):
        summary.append(f"{plural(copies, 'identical channel')} left out")
    if not channels:
        summary.append("no speech in it")
    return File(origin, merge_channels(distinct), ", ".join(summary))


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
    wholes = _segments(passages, vendor.passage)
    is_spaced = [whole.text[:1] == " " for whole in wholes]
    goes_on = vendor.splits_words and any(is_spaced)
    by_channel: dict[str, list[list[Transcript]]] = defaultdict(list)
    for position, passage in enumerate(passages):
        label = position if vendor.channel == "#" else vendor.channel and first(passage, vendor.channel)
        channel = "" if label is None else str(label)
        if (speech := _passage(vendor, words[position], wholes[position], channel)).text:
            lines = by_channel[channel]
            if not lines or not goes_on or is_spaced[position]:
                lines.append([])
            lines[-1].append(speech)
    return [[Transcript.join(pieces, "") for pieces in lines] for lines in by_channel.values()]


def _passage(vendor: Vendor, nodes: list[object], whole: Segment, channel: str) -> Transcript:
    text, start, end = whole.text, whole.start, whole.end
    spoken = [node for node in nodes if _type_of(node) not in vendors.SOUND_TYPES]
    words = _segments(spoken, vendor.word) if spoken else []
    text = (text if vendor.passage.text else _put_together(words, map(_type_of, spoken))).strip()
    if segments := _locate(text, words, channel):
        return Transcript(text, segments)
    if start is None and end is not None:  # Google gives only the end.
        start = max(0, end - speaking_time(text))
    return Transcript.of([Segment(text, start, end, channel=channel)])


def _type_of(node: object) -> object:
    return node.get("type") if isinstance(node, dict) else None


def _without_recap(passages: list[Transcript]) -> list[Transcript]:
    """With speakers on, Google's last result repeats all the others. Mostly it has no text, but it can."""
    *earlier, last = passages
    starts_over = earlier and _first_times(last) and _first_times(last) == _first_times(earlier[0])
    return earlier if starts_over and last.text.split() == Transcript.join(earlier).text.split() else passages


def _first_times(transcript: Transcript) -> tuple[float, float] | None:
    return next((segment.times for segment in transcript.segments if segment.start is not None), None)


def _segments(nodes: list[object], fields: Fields) -> list[Segment]:
    """A segment for each node. They are read a field at a time, which for thousands of words is twice as quick."""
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
    return list(map(Segment, texts, starts, ends))


def _put_together(words: Sequence[Segment], types: Iterable[object]) -> str:
    pieces = [" "]
    for word, kind in zip(words, types, strict=True):
        text = word.text
        if not text or (text.isspace() and pieces[-1].isspace()):
            continue
        is_spaced = pieces[-1][-1].isspace() or text[0].isspace()
        if kind not in vendors.ATTACHED_TYPES and not is_spaced and not _both_unspaced(pieces[-1][-1], text):
            pieces.append(" ")
        pieces.append(text)
    return "".join(pieces)


def _both_unspaced(before: str, after: str) -> bool:
    return bool(_UNSPACED_SCRIPT.match(after) and _UNSPACED_SCRIPT.match(before))


def _locate(text: str, words: Sequence[Segment], channel: str = "") -> list[Segment]:
    """The timed words, placed in the text. The text is what is scored: they may be spelled otherwise."""
    lowered = text.lower() if len(text.lower()) == len(text) else text
    placed = []
    position = 0
    for word in words:
        spelling = word.text.strip().lower()
        reach = position + _REACH + len(spelling)
        found = lowered.find(spelling, position, reach)
        while found > position and (previous := lowered[found - 1]).isalnum() and previous.isascii():
            found = lowered.find(spelling, found + 1, reach)  # It was inside a word.
        if spelling and found >= 0:
            position = found + len(spelling)
            if (start := word.start) is not None:
                placed.append(Segment(text[found:position], start, max(start, word.end or 0), "", channel, found))
    return placed
