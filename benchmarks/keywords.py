"""How many misheard terms of a field are flagged when no terms are given. docs/critical-errors.md has the results.

FOLDER has `reference/`, a folder for each system, and `medical-terms.tsv` with the columns term and category.
"""

import argparse
import re
from pathlib import Path

import misheard
from agreement import read
from tables import heading, row


def singulars(text):
    return {word.rstrip("s") for word in re.findall(r"[a-z']+", text.lower())}


def flagged(differences, terms):
    """Of the rows that lose one of these terms by more than spacing, how many are critical."""
    lost = [
        difference
        for difference in differences
        if "split" not in difference.kinds
        and terms & singulars(difference.reference) - singulars(difference.hypothesis)
    ]
    return f"{sum(difference.critical for difference in lost)} of {len(lost)}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("systems", nargs="+", metavar="SYSTEM", help="the folders of transcripts to pool")
    arguments = parser.parse_args()
    folder, systems = arguments.folder, arguments.systems
    categories = {entry["term"].rstrip("s"): entry["category"] for entry in read(folder / "medical-terms.tsv")}
    drugs = {term for term, category in categories.items() if category == "drugs"}
    report = misheard.evaluate_files(folder / "reference", [folder / name for name in systems], include=["differences"])
    differences = [difference for system in report.systems for difference in system.differences]
    share = sum(difference.critical for difference in differences) / len(differences)
    heading("Transcripts by", "Misheard drugs flagged", "Misheard medical terms flagged", "Rows that are critical")
    row(", ".join(systems), flagged(differences, drugs), flagged(differences, set(categories)), f"{share:.0%}")
