"""How well the weights and the flags agree with people. docs/critical-errors.md has the results.

FOLDER has two tab-separated files:
  hats.tsv      reference, a, votes_a, b, votes_b: how many readers preferred each of two French transcripts
  clinical.tsv  reference, hypothesis, impact: a clinician's label, from 0 for none to 2 for significant
"""

import argparse
import csv
from itertools import product
from pathlib import Path

import misheard
from tables import heading, row

# HATS's authors leave out the pairs that fewer readers saw.
FEWEST_VOTES = 5
RATES = {"WER": "wer", "CER": "cer", "Weighted WER": "weighted_wer"}
MEASURES = {
    "WER": lambda score: score.wer,
    "Errors": lambda score: score.errors,
    "Weight": lambda score: sum(difference.weight for difference in score.differences),
}


def read(path):
    with path.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def readers(pairs):
    """Print how often each rate is lower for the transcript that readers preferred. A tie is a miss."""
    trials = []
    for pair in pairs:
        votes = {side: int(pair[f"votes_{side}"]) for side in "ab"}
        if sum(votes.values()) >= FEWEST_VOTES:
            sides = "ab" if votes["a"] > votes["b"] else "ba"
            scores = [misheard.compare(pair["reference"], pair[side], language="fr") for side in sides]
            trials.append((max(votes.values()) / sum(votes.values()), *scores))
    heading("Readers who agree", "Pairs", *RATES)
    for label, least in (("All", 1), ("70% or more", 0.7)):
        kept = [(liked, other) for share, liked, other in trials if share >= least]
        agreement = [sum(liked[rate] < other[rate] for liked, other in kept) / len(kept) for rate in RATES.values()]
        row(label, str(len(kept)), *(f"{share:.0%}" for share in agreement))


def clinicians(utterances):
    """Print how well the significant errors are ranked and flagged."""
    significant, others = [], []
    for utterance in utterances:
        score = misheard.compare(utterance["reference"], utterance["hypothesis"], language="en")
        (significant if utterance["impact"] == "2" else others).append(score)
    found, false = (sum(any(score.critical.values()) for score in scores) for scores in (significant, others))
    areas = [area_under_curve(map(measure, significant), map(measure, others)) for measure in MEASURES.values()]
    heading("Utterances", "Significant", *(f"AUC by {name}" for name in MEASURES), "Flags' recall", "Flags' precision")
    figures = *areas, found / len(significant), found / (found + false)
    row(str(len(utterances)), str(len(significant)), *(f"{figure:.2f}" for figure in figures))


def area_under_curve(positives, negatives):
    """The chance that a positive is ranked above a negative, with a tie as half."""
    pairs = list(product(positives, negatives))
    return sum((positive > negative) + (positive == negative) / 2 for positive, negative in pairs) / len(pairs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    folder = parser.parse_args().folder
    readers(read(folder / "hats.tsv"))
    clinicians(read(folder / "clinical.tsv"))
