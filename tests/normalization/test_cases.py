"""Pairs of texts that record the same speech, or different speech. All are model-labelled.

A line of a file in cases/ is `verdict | reference | hypothesis | options as JSON`. The verdict is `same`, `differ`, or
errors/reference words. `\\n`, `\\r`, `\\t` and `\\uXXXX` are escapes, and `## ` starts a section.
"""

import json
import re
from pathlib import Path

import pytest

import misheard


def sections():
    for path in sorted(Path(__file__).with_name("cases").glob("*.txt")):
        for section in path.read_text("utf-8").split("## ")[1:]:
            title, *lines = section.strip().split("\n")
            yield pytest.param(lines, id=f"{path.stem}: {title}")


def unescaped(text):
    return re.sub(r"\\(?:[nrt]|u[0-9a-f]{4})", lambda escape: json.loads(f'"{escape[0]}"'), text)


def holds(line):
    verdict, one, other, *rest = map(unescaped, line.split(" | "))
    options = {"format": "text", "include": [], **json.loads(rest[0] if rest else "{}")}
    score = misheard.compare(one, other, **options)
    if verdict not in ("same", "differ"):
        return f"{score.errors}/{score.reference_words}" == verdict
    swapped = misheard.compare(other, one, **options)
    return bool(score.errors) == bool(swapped.errors) == (verdict == "differ")


@pytest.mark.parametrize("lines", list(sections()))
def test_texts_match_only_where_they_record_the_same_speech(lines):
    assert [line for line in lines if not holds(line)] == []


@pytest.mark.parametrize("page", ["normalization.md", "languages.md"])
def test_the_examples_in_the_manual_hold(page):
    """In its tables, `a` = `b` is no error and `a` ≠ `b` is one. A language code in brackets may follow."""
    manual = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
    lines = [
        f"{'same' if sign == '=' else 'differ'} | {one} | {other} | {json.dumps({'language': language or 'en'})}"
        for one, sign, other, language in re.findall(r"`([^`]+)` ([=≠]) `([^`]+)`(?: \((\w\w)\))?", manual)
    ]
    assert len(lines) == manual.count("` = `") + manual.count("` ≠ `") > 0
    assert [line for line in lines if not holds(line)] == []


@pytest.mark.parametrize(("said", "heard"), [("a b c d", "a x c d"), ("S M I T", "S M Y T"), ("w x y z", "w x z")])
def test_one_wrong_letter_in_four_is_a_quarter(said, heard):
    assert misheard.compare(said, heard).wer == 0.25


def test_a_lost_sign_is_shown_with_its_word():
    [row] = misheard.compare("She is HIV-.", "She is HIV.").differences
    assert (row.reference, row.hypothesis) == ("HIV-", "HIV")
