"""A slip in a language's table would otherwise show only when someone says that very phrase."""

import pytest

from misheard.languages.numbers import reading
from misheard.languages.numbers.patterns import SLOT
from misheard.languages.registry import language_for
from misheard.languages.table import listed, read_table, rows, table_codes, written_out

LISTS = {"hour_name", "denominator", "month", "afternoon", "small_change"}
SLOTS = {*reading._SLOTS, *reading._RANGES, *LISTS}


@pytest.mark.parametrize("code", sorted(table_codes()))
def test_patterns_have_known_slots_and_write_only_those(code):
    numbers = read_table(code).numbers
    for pattern, writings in rows("\n".join([numbers.decimals, numbers.fractions, numbers.times, numbers.phrases])):
        for choice in written_out(pattern):
            slots = set(SLOT.findall(choice))
            assert {slot.rstrip("2") for slot in slots} <= SLOTS, pattern
            assert set(SLOT.findall(writings)) <= slots, pattern


@pytest.mark.parametrize("code", sorted(table_codes()))
def test_no_filler_is_a_negation_or_a_unit(code):
    lexicon = language_for(code).lexicon
    assert set(listed(read_table(code).fillers)).isdisjoint({*lexicon.negators, *lexicon.units})
