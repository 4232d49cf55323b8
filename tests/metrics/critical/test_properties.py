"""What holds for any two texts, under any normalizer."""

from collections import Counter
from typing import get_args

from hypothesis import example, given
from hypothesis import strategies as st

import misheard
from misheard.model.options import NormalizerName

# Something to wake every rule.
PIECES = """
    the we of one a I it Ask and to per Priya Raman Raman's Dr. Okafor FDA AT&T & U.S. St. May Inc. Call COVID-19 Q3
    not no No, don't can't never without with know unable able including excluding nicht pas 不 нет
    15 50 -4 minus 3:30 pm $4.5 million twenty first second half % mg 2020 1/2 point oh 三 十 zwei
    um, uh you mean we- [inaudible] <unk> (laughs) . ? — " heat pump metformin {said} {} 鳥 ภาษา
"""
phrases = st.lists(st.sampled_from(PIECES.split()), max_size=5).map(" ".join)
hits = phrases.map(lambda phrase: (phrase, phrase))
odd_characters = st.text(st.characters(codec="utf-8", exclude_categories=["Cc"]), max_size=8)
pairs = st.lists(hits | st.tuples(phrases, phrases) | st.tuples(odd_characters, odd_characters), max_size=6).map(
    lambda parts: (" ".join(said for said, _ in parts), " ".join(heard for _, heard in parts))
)
options = st.fixed_dictionaries(
    {
        "format": st.just("text"),
        "normalizer": st.just("standard") | st.sampled_from(get_args(NormalizerName)),
        "language": st.just("en") | st.sampled_from(["de", "fr", "zh"]),
        "ignore_fillers": st.booleans(),
        "merge_compounds": st.booleans(),
        "terms": st.sampled_from([[], ["heat pump", "pump", "metformin", "Raman"]]),
    }
)
EVERYTHING = ["alignment", "differences", "critical", "formatting"]


def edits(counted):
    return counted.substitutions, counted.deletions, counted.insertions


@given(pairs, options)
def test_flags_never_change_the_counts(pair, options):
    plain = misheard.compare(*pair, **options | {"terms": []}, include=[])
    judged = misheard.compare(*pair, **options, include=EVERYTHING)
    assert (edits(judged), judged.wer) == (edits(plain), plain.wer)


@given(pairs, options)
def test_the_rows_add_up_to_the_totals_and_quote_the_texts(pair, options):
    score = misheard.compare(*pair, **options)
    assert tuple(sum(edits(row)[at] for row in score.differences) for at in range(3)) == edits(score)
    for row in score.differences:
        assert (row.reference, row.hypothesis) == (
            pair[0][slice(*row.reference_span)],
            pair[1][slice(*row.hypothesis_span)],
        )


@given(pairs, options)
def test_critical_counts_are_the_same_however_they_are_asked_for(pair, options):
    full = misheard.compare(*pair, **options, include=EVERYTHING)
    alone = misheard.compare(*pair, **options, include=["critical"])
    [in_a_report] = misheard.evaluate([pair[0]], {"system": [pair[1]]}, **options).systems
    unnormalized = misheard.compare(*pair, **options | {"normalizer": "none"})
    assert full.critical == alone.critical == in_a_report.critical == unnormalized.critical
    assert full.terms == alone.terms == in_a_report.terms
    assert Counter(error.kind for error in full.critical_errors) == Counter(full.critical)


@given(pairs, options)
def test_a_labelled_row_has_a_reason_and_is_either_critical_or_harmless(pair, options):
    score = misheard.compare(*pair, **options)
    for row in score.differences:
        assert bool(row.reason) == bool(row.kinds)
        assert all((kind in score.critical) == row.critical for kind in row.kinds)
        assert row.kinds or not row.critical


@given(pairs)
@example(("0000#A", "0000@A0"))
def test_under_standard_every_critical_error_is_on_a_row(pair):
    score = misheard.compare(*pair, format="text")
    reasons = " ".join(row.reason for row in score.differences if row.critical)
    assert all(error.counted and error.reason in reasons for error in score.critical_errors)


@given(pairs, options)
def test_a_text_against_itself_has_no_flag_and_no_formatting_error(pair, options):
    score = misheard.compare(pair[0], pair[0], **options, include=EVERYTHING)
    assert (score.differences, score.critical_errors, sum(score.critical.values())) == ([], [], 0)
    assert all(term.correct == term.occurrences for term in score.terms)
    formatting = score.formatting
    assert not any([formatting.punctuation_errors, formatting.capital_errors, formatting.numbers_rewritten])
