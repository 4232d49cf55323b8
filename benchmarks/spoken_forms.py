"""Counts the false errors between written forms and their spoken ones, such as `$15` and "fifteen dollars"."""

import argparse
import csv
from pathlib import Path

import misheard
from tables import heading, row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a written form, a tab and its spoken form on each line")
    parser.add_argument("--language", default="en")
    arguments = parser.parse_args()
    with arguments.file.open(encoding="utf-8", newline="") as lines:
        pairs = list(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    heading("Normalizer", "Pairs", "With a false error")
    for normalizer in ("standard", "whisper"):
        options = {"normalizer": normalizer, "language": arguments.language, "include": []}
        wrong = sum(misheard.compare(written, spoken, **options).errors > 0 for written, spoken in pairs)
        row(f"`{normalizer}`", f"{len(pairs):,}", f"{wrong:,}")


if __name__ == "__main__":
    main()
