"""How well the name flags match tags that people made. docs/critical-errors.md has the results.

FOLDER has `reference/` and a folder for each system, with plain-text files of the same names. Its `name-spans.json`
lists the [start, end] offsets of the tagged words in each reference, under the file's name without its extension.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import misheard
from tables import heading, row


def rows_by_outcome(folder, system):
    """The rows that have reference words, counted by whether they overlap a tag and whether they are flagged."""
    spans = json.loads((folder / "name-spans.json").read_text("utf-8"))
    outcomes = Counter()
    for path in sorted((folder / "reference").iterdir()):
        tagged = {offset for start, end in spans[path.stem] for offset in range(start, end)}
        texts = path.read_text("utf-8"), (folder / system / path.name).read_text("utf-8")
        for difference in misheard.compare(*texts, format="text", include=["differences"]).differences:
            if difference.reference:
                outcomes[not tagged.isdisjoint(range(*difference.reference_span)), "name" in difference.kinds] += 1
    return outcomes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("systems", nargs="+", metavar="SYSTEM", help="the folders of transcripts to pool")
    arguments = parser.parse_args()
    outcomes = sum((rows_by_outcome(arguments.folder, system) for system in arguments.systems), Counter())
    right = outcomes[True, True]
    flagged, tagged = right + outcomes[False, True], right + outcomes[True, False]
    figures = right / flagged, right / tagged, 2 * right / (flagged + tagged)
    heading("Transcripts by", "Rows flagged", "Precision", "Recall", "F1")
    row(", ".join(arguments.systems), f"{flagged:,}", *(f"{figure:.3f}" for figure in figures))
