"""Numbers and users' texts as they appear in sentences."""

import pytest

from misheard.model.phrasing import abridge_all, percent, shorten


@pytest.mark.parametrize(
    ("rate", "digits", "shown"), [(1 / 32, 2, "3.13%"), (1 / 16, 1, "6.3%"), (0.031249, 2, "3.12%")]
)
def test_a_half_is_rounded_up(rate, digits, shown):
    assert percent(rate, digits) == shown


def test_a_text_is_cut_between_words_where_it_has_any():
    assert shorten("please ask Tomas Reyes", 20) == "please ask Tomas…"
    assert shorten("a " + "b" * 30, 8) == "a bbbbb…"


def test_different_names_are_never_abridged_alike():
    names = [f"whisper-large-{size}-finetuned-on-the-calls" for size in ("v2", "v3")]
    assert len(set(abridge_all(names, 12))) == 2
