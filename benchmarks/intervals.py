"""How often the 95% intervals hold the truth, and how often equal systems get a winner. Prints a Markdown table."""

import argparse
import random
import re
from bisect import bisect_right
from statistics import fmean

import numpy as np

import misheard
from misheard.comparison.compare import comparisons, interval_of
from misheard.model.counts import Counts, Rate
from misheard.model.results import Units
from recordings import from_folder, made_up
from tables import heading, row

EDITS = ("substitution", "deletion", "insertion")
# Each takes the drawn recordings' counts by sentence, and gives counts by unit.
UNITS = {
    "Recordings": lambda drawn: [recording.sum(0) for recording in drawn],
    "Ten blocks of sentences, which misheard does not use": lambda drawn: [
        block.sum(0) for block in np.array_split(np.concatenate(drawn), 10)
    ],
    "Sentences, wrongly declared independent": np.concatenate,
}


def by_sentence(recording):
    """S, D, I and N for each sentence of the reference."""
    said, heard = recording.texts
    ends = [stop.end() for stop in re.finditer(r"[.?!]\s", said)]
    counts = np.zeros((len(ends) + 1, 4), int)
    for step in misheard.compare(said, heard, format="text", include=["alignment"]).alignment:
        counts[bisect_right(ends, step.reference_span[0])] += [
            *(step.op == edit for edit in EDITS),
            bool(step.reference),
        ]
    return counts


def rate_of(units):
    counts = np.asarray(units)
    return Rate(counts[:, :3].sum(1).tolist(), counts[:, 3].tolist())


def units_of(rate):
    return Units("unit", len(rate.totals), "", independent=True, alternatives=[])


def compared(rates):
    return comparisons({str(at): rate for at, rate in enumerate(rates)}, units_of(rates[0]))


def holds(interval, truth):
    return interval and interval[0] <= truth <= interval[1]


def trial(chance, systems, size, to_units):
    """The recordings at hand stand for all speech, so their pooled WER is the truth. None is for no interval."""
    three = chance.sample(systems, 3)
    draws = chance.choices(range(len(three[0])), k=size)
    truths = [Counts(*np.concatenate(system).sum(0)).wer for system in three]
    a, b = (rate_of(to_units([system[at] for at in draws])) for system in three[:2])

    def has_false_winner(count):
        # Dealing each recording's transcripts out at random makes the systems equal.
        dealt = zip(*(chance.sample([system[at] for system in three[:count]], count) for at in draws), strict=True)
        equals = [rate_of(to_units(hand)) for hand in dealt]
        return any(pair.winner for pair in compared(equals))

    difference = holds(compared([a, b])[0].interval, truths[0] - truths[1])
    return holds(interval_of(a, units_of(a)), truths[0]), difference, has_false_winner(2), has_false_winner(3)


def share(outcomes):
    given = [outcome for outcome in outcomes if outcome is not None]
    return f"{fmean(given):.1%}" if given else "none given"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", nargs="?", help="with reference/ and three or more systems' folders (default: made up)"
    )
    parser.add_argument("--trials", type=int, default=2_000)
    arguments = parser.parse_args()
    transcripts = from_folder(arguments.folder) if arguments.folder else made_up()
    systems = [list(map(by_sentence, recordings)) for recordings in transcripts.values()]
    outcomes = ("WER covered", "Difference covered", "False winner of two", "False winner among three")
    heading("Recordings drawn", "Unit", *outcomes)
    recordings, blocks, sentences = UNITS
    for size, unit in [(5, recordings), (10, recordings), (30, recordings), (10, blocks), (3, blocks), (10, sentences)]:
        chance = random.Random(0)
        trials = [trial(chance, systems, size, UNITS[unit]) for _ in range(arguments.trials)]
        row(str(size), unit, *map(share, zip(*trials, strict=True)))


if __name__ == "__main__":
    main()
