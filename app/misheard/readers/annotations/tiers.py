"""One transcript from the tiers of Praat or ELAN, which may be speakers, or layers of notes on the same speech."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from misheard.model.limits import enforce
from misheard.model.phrasing import name_some, plural
from misheard.model.transcript import Segment, Transcript
from misheard.readers.channels import in_time_order
from misheard.readers.content import File
from misheard.readers.origin import Origin
from misheard.readers.words import bag_of_words, is_repeat

_SPEECH = re.compile(
    r"(?i)(?<![a-z])(?:(?:utterance|sentence|phrase|word|segment|turn|transcript(?:ion)?)s?"
    r"|orth(?:o|ography|ographic)?|ort|text|txt?|speech|spch|default)(?![a-z])"
)
_NOT_SPEECH = re.compile(
    r"(?i)(?<![a-z])(?:(?:phone|phoneme|phonetic|syllable|tone|comment|note|translation|gesture|noise|event|topic"
    r"|morph(?:eme)?|lemma|code)s?|ipa|mau|kan|gloss(?:es)?|gls|ft|pos|gaze|language|lang)(?![a-z])|^speakers?$"
)
# What forced aligners write for a pause.
_SILENCES = frozenset({"", "sil", "sp", "<sil>", "<p:>", "<eps>"})
_SHARE_OF_A_LAYER = 0.8
_MOST_TIERS = 200


@dataclass(frozen=True)
class Tier:
    name: str
    segments: Sequence[Segment]
    participant: str = ""
    root: str = ""
    """In ELAN, the tier at the top of those that this one annotates."""

    @cached_property
    def speaker(self) -> str:
        """`Ana` for `Ana - words`, and nobody for `words`."""
        return self.participant or _SPEECH.sub("", self.root or self.name).strip(" -_@:.")

    @cached_property
    def spoken(self) -> list[Segment]:
        spoken = (own._replace(text=own.text.strip(), speaker=self.speaker) for own in self.segments)
        return sorted((own for own in spoken if own.text not in _SILENCES), key=lambda own: own.times)

    @cached_property
    def words(self) -> Counter[str]:
        return bag_of_words(" ".join(own.text for own in self.spoken))

    @property
    def rank(self) -> tuple[bool, bool]:
        """Among layers, the highest is the transcript."""
        return not self.root, _SPEECH.search(self.name) is not None


def read_tiers(origin: Origin, kind: str, tiers: Sequence[Tier]) -> File[Transcript]:
    """The tiers of speech in time order. The summary names them, and those that were left out."""
    if len(tiers) > _MOST_TIERS:
        raise origin.refusal(f"has over {_MOST_TIERS} tiers: keep only those with the transcript", "bad_document")
    filled = [tier for tier in tiers if tier.spoken]
    candidates = [tier for tier in filled if not _NOT_SPEECH.search(tier.name) and not _NOT_SPEECH.search(tier.root)]
    layers: list[list[Tier]] = []
    for tier in candidates or filled:
        if same := next((own for own in layers if _are_layers(own[0], tier)), None):
            same.append(tier)
        else:
            layers.append([tier])
    kept = [_transcript_among(origin, own) for own in layers]
    # A tier that is nobody's, such as `words`, may hold all that the speakers' tiers do.
    named = [tier for tier in kept if tier.speaker]
    said = sum((tier.words for tier in named), Counter[str]())
    kept = [tier for tier in kept if tier.speaker or not _say_the_same(tier.words, said)]
    segments = [segment for tier in kept for segment in tier.spoken]
    enforce("max_words", len(segments), origin.field)

    names = [tier.name for tier in kept]
    summary = f"{kind}, {plural(len(segments), 'interval')}" + (f" from {name_some(names)}" if names else "")
    if left_out := [tier.name for tier in filled if tier.name not in names]:
        summary += f", {name_some(left_out)} left out"
    return File(origin, in_time_order(segments), summary)


def _are_layers(one: Tier, other: Tier) -> bool:
    """Whether they describe the same speech: they are one speaker's, or they are filled at the same times."""
    if one.speaker == other.speaker:
        return True
    if one.participant and other.participant:
        return False
    # Two people's tiers can both be filled from end to end, with marks for silence, but not with the same edges.
    edges = [{round(time, 2) for own in tier.spoken for time in own.times} for tier in (one, other)]
    return len(edges[0] & edges[1]) >= _SHARE_OF_A_LAYER * min(map(len, edges)) and _fill_alike(one, other)


def _fill_alike(one: Tier, other: Tier) -> bool:
    """Whether most of the time that either fills is filled by both."""
    spans = sorted(own.times for own in (*one.spoken, *other.spoken))
    both = either = reached = 0.0
    for start, end in spans:
        both += max(0, min(end, reached) - start)
        either += max(0, end - max(start, reached))
        reached = max(reached, end)
    return both > _SHARE_OF_A_LAYER * either


def _transcript_among(origin: Origin, layers: Sequence[Tier]) -> Tier:
    """The layer that is named as a transcript. Of one in sentences and one in words, it is the sentences."""
    rank = max(tier.rank for tier in layers)
    best = [tier for tier in layers if tier.rank == rank]
    chosen = min(best, key=lambda tier: len(tier.spoken))
    rivals = [tier for tier in best if tier is not chosen and not _is_split(tier, chosen)]
    if rivals:
        names = name_some([chosen.name, *(tier.name for tier in rivals)])
        raise origin.refusal(
            f"has several tiers for the same speech, {names}: keep only the transcript's", "bad_document"
        )
    return chosen


def _is_split(tier: Tier, sentences: Tier) -> bool:
    """Whether it is a copy of the sentences, or lists their words one by one."""
    are_words = len(tier.spoken) > len(sentences.spoken) and all(" " not in own.text for own in tier.spoken)
    return are_words or tier.words == sentences.words


def _say_the_same(one: Counter[str], other: Counter[str]) -> bool:
    return is_repeat(one, other) and is_repeat(other, one)
