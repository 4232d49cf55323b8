"""One transcript from a speech service's result or from the log of its stream, by way of the table of vendors."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from misheard.model.limits import enforce
from misheard.model.phrasing import plural
from misheard.model.transcript import Segment, Transcript
from misheard.readers.channels import merge_channels
from misheard.readers.content import File
from misheard.readers.json_files.paths import find, first, in_each, label
from misheard.readers.origin import Origin
from misheard.readers.subtitles.cues import read_captions
from misheard.readers.vendors.job_status import check_finished, holds_text, is_silent
from misheard.readers.vendors.passages import MOST_ITEMS_TO_A_WORD, Passage, SpeakerMarks, read_channels
from misheard.readers.vendors.shape import Vendor
from misheard.readers.vendors.streams import fullest, is_guess, last_words, message_type
from misheard.readers.vendors.table import ENVELOPES, VENDORS


def read_vendor_json(origin: Origin, messages: Iterable[object]) -> File[Transcript] | None:
    """The transcript in one result or in a stream's messages, or None where the JSON has no known shape."""
    by_type: dict[str, list[Passage]] = defaultdict(list)
    results: list[object] = []
    vendor = None
    has_guesses = has_silence = False
    for message in messages:
        if is_guess(message):
            has_guesses = True
            continue
        own_vendor, result = _recognize(origin, message)
        results.append(result)
        if own_vendor:
            vendor = own_vendor
            by_type[message_type(message)] += _passages(origin, vendor, result)
        else:
            has_silence = has_silence or is_silent(message) or is_silent(first(message, "response"))

    versions = [final for passages in by_type.values() if (final := last_words(passages))]
    if not versions and (has_guesses or any(by_type.values())):
        raise origin.refusal("has only a stream's interim results: save the final ones too", "failed_job")
    if not versions:
        name = f"{vendor.name} JSON" if vendor else "JSON"
        return File(origin, Transcript(""), f"{name}, no speech in it") if vendor or has_silence else None
    files = [_read(origin, passages, results) for passages in versions]
    file = files[fullest(origin, [file.content for file in files])]
    # Another service's JSON can have this vendor's sign, and its text in another place.
    is_misread = not file.content.text and any(own.vendor.passage.text and holds_text(own.node) for own in versions[0])
    return None if is_misread else file


def is_vendors(origin: Origin, message: object) -> bool:
    return _recognize(origin, message)[0] is not None


def _recognize(origin: Origin, message: object) -> tuple[Vendor | None, object]:
    """The vendor, if there is one, and the result without its envelope. A failed job is refused."""
    for result in filter(None, (first(message, envelope) for envelope in ("", *ENVELOPES))):
        check_finished(origin, result)
        if vendor := next((vendor for vendor in VENDORS if _fits(vendor, result)), None):
            return vendor, result
    return None, message


def _fits(vendor: Vendor, result: object) -> bool:
    if first(result, vendor.sign) is None:
        return False
    return not vendor.proof or isinstance(first(result, vendor.proof), str)


def _passages(origin: Origin, vendor: Vendor, result: object) -> list[Passage]:
    if vendor.recordings and len(list(find(result, vendor.recordings))) > 1:
        raise origin.refusal("holds several recordings: save each one's result as a file", "several_recordings")
    nodes = list(find(result, vendor.passages))
    enforce("max_words", len(nodes) // MOST_ITEMS_TO_A_WORD, origin.field)
    channels = range(len(nodes)) if vendor.channel == "#" else in_each(nodes, vendor.channel)
    return [Passage(vendor, node, label(channel)) for node, channel in zip(nodes, channels, strict=True)]


def _read(origin: Origin, passages: Sequence[Passage], results: Sequence[object]) -> File[Transcript]:
    # A message without words shows less of its vendor than the others.
    vendor = min((vendor for vendor, _ in groupby(passages, attrgetter("vendor"))), key=VENDORS.index)
    channels = read_channels(origin, passages, SpeakerMarks(vendor, results))
    # A mono recording saved as stereo is transcribed twice.
    distinct = list({_fingerprint(channel): channel for channel in channels}.values()) if channels[1:] else channels
    transcript = merge_channels(_with_distinct_speakers(distinct))
    summary = [f"{vendor.name} JSON"]
    if len(distinct) > 1:
        summary.append(f"{len(distinct)} channels merged in time order")
    if copies := len(channels) - len(distinct):
        summary.append(f"{plural(copies, 'identical channel')} left out")
    if not channels:
        summary.append("no speech in it")
    if vendor.are_captions:
        return read_captions(origin, transcript.segments or [Segment(transcript.text)], ", ".join(summary))
    return File(origin, transcript, ", ".join(summary))


def _fingerprint(channel: Transcript) -> tuple[object, ...]:
    return *channel.text.split(), next((own.times for own in channel.segments if own.start is not None), None)


def _with_distinct_speakers(channels: list[Transcript]) -> list[Transcript]:
    """The channels with their own names for speakers, since most services number each channel's afresh."""
    if len(channels) < 2 or max(Counter(name for own in channels for name in own.speakers).values(), default=0) < 2:
        return channels
    return [Transcript(channel.text, list(map(_named_by_channel, channel.segments))) for channel in channels]


def _named_by_channel(segment: Segment) -> Segment:
    return segment._replace(speaker=segment.speaker and f"Channel {segment.channel}, speaker {segment.speaker}")
