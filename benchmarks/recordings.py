"""Transcripts to measure on: made up, or from a folder."""

import random
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import misheard

COMMON = [
    "the", "and", "to", "of", "we", "in", "a", "that", "our", "you", "is", "for", "as", "on", "I", "it", "with",
    "this", "are", "have", "be", "so", "not", "at", "but", "from", "will", "was",
]  # fmt: skip
# What a reference has, and how a recognizer might write the same speech.
WRITTEN_TWO_WAYS = [
    ("we're", "we are"), ("don't", "do not"), ("it's", "it is"), ("colour", "color"), ("Mr.", "mister"),
    ("12%", "twelve percent"), ("$40 million", "forty million dollars"), ("2019", "twenty nineteen"),
    ("3.5", "three point five"), ("third", "3rd"), ("long-term", "long term"), ("um,", ""), ("website", "web site"),
]  # fmt: skip


class Recording(NamedTuple):
    """A reference and one system's transcript, cut into sentences at the same places."""

    said: list[str]
    heard: list[str]

    @property
    def texts(self):
        return " ".join(self.said), " ".join(self.heard)


def joined(recordings):
    return Recording(*([text for recording in recordings for text in recording[side]] for side in (0, 1)))


def made_up(systems=4, recordings=11, words=9_000):
    """By system, its recordings. Word frequencies follow Zipf's law, and about one word in seven is wrong."""
    chance = random.Random(0)
    syllables = [start + end for start in "bdfgklmnprstv" for end in ("a", "en", "ir", "o", "ul")]
    lexicon = COMMON + ["".join(chance.choices(syllables, k=chance.randint(2, 3))) for _ in range(8_000)]
    lexicon = [word.title() if rank > 300 and rank % 9 == 0 else word for rank, word in enumerate(lexicon)]
    weights = list(accumulate(1 / (rank + 3) for rank in range(len(lexicon))))

    def any_words(count):
        return chance.choices(lexicon, cum_weights=weights, k=count)

    def sentence():
        return [
            chance.choice(WRITTEN_TWO_WAYS) if chance.random() < 0.08 else (word + "," * (chance.random() < 0.06), word)
            for word in any_words(chance.randint(5, 27))
        ]

    def misheard_as(word):
        return chance.choice(["", *any_words(2), f"{word} {any_words(1)[0]}"]) if chance.random() < 0.13 else word

    def written(words):
        text = " ".join(filter(None, words))
        return f"{text[:1].upper()}{text[1:].rstrip(',')}."

    def recording(script):
        said = [written(word for word, _ in each) for each in script]
        return Recording(said, [written(misheard_as(word) for _, word in each) for each in script])

    scripts = [[sentence() for _ in range(words // 16)] for _ in range(recordings)]
    return {f"system-{number}": list(map(recording, scripts)) for number in range(1, systems + 1)}


def from_folder(folder):
    """The folder has `reference/` and a folder for each system, with plain-text files of the same names."""
    references = sorted(Path(folder, "reference").iterdir())
    systems = [path for path in sorted(Path(folder).iterdir()) if path.is_dir() and path.name != "reference"]
    return {
        system.name: [_cut(path.read_text("utf-8"), (system / path.name).read_text("utf-8")) for path in references]
        for system in systems
    }


def _cut(reference, hypothesis):
    """At each full stop of the reference whose last word was heard right."""
    steps = misheard.compare(reference, hypothesis, normalizer="basic", format="text", include=["alignment"]).alignment
    recording, said, heard = Recording([], []), 0, 0
    for step in steps:
        if step.op == "hit" and reference.startswith((". ", ".\n"), step.reference_span[1]):
            end, last = step.reference_span[1] + 1, step.hypothesis_span[1]
            last += hypothesis.startswith(tuple(".,?!"), last)
            recording.said.append(reference[said:end].strip())
            recording.heard.append(hypothesis[heard:last].strip())
            said, heard = end, last
    if reference[said:].strip():
        recording.said.append(reference[said:].strip())
        recording.heard.append(hypothesis[heard:].strip())
    return recording
