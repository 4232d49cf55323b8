"""Counts the false errors between written forms and their spoken ones, such as `$15` and "fifteen dollars".

FILE is tab-separated. Each line has an English written form and its spoken form, or else the first line names the
columns `language`, `written` and `spoken`.
"""

import argparse
import csv
from pathlib import Path

import misheard
from tables import heading, row


def read_pairs(path):
    """Each pair's language, written form and spoken form."""
    with path.open(encoding="utf-8", newline="") as lines:
        first, *rest = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    if "language" not in first:
        return [("en", *cells) for cells in (first, *rest)]
    return [[cells[first.index(name)] for name in ("language", "written", "spoken")] for cells in rest]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE")
    pairs = read_pairs(parser.parse_args().file)
    is_english = all(language == "en" for language, *_ in pairs)
    heading("Normalizer", "Pairs", "With a false error")
    for name in ("standard", "whisper" if is_english else "whisper-basic"):
        scores = (misheard.compare(*forms, normalizer=name, language=code, include=[]) for code, *forms in pairs)
        row(f"`{name}`", f"{len(pairs):,}", f"{sum(score.errors > 0 for score in scores):,}")


if __name__ == "__main__":
    main()
