"""Words' rarities, against wordfreq's own reading of its lists."""

from math import log10

import pytest
import wordfreq

from misheard.languages.frequencies import AVERAGE, UNLISTED, frequencies_for


@pytest.mark.parametrize("code", ["en", "id"])
def test_every_listed_word_has_its_own_rarity_and_no_other_is_listed(code):
    frequencies = frequencies_for(code)
    listed = wordfreq.get_frequency_dict(code, "small")
    plain = {word: -log10(frequency) for word, frequency in listed.items() if word.isascii()}
    assert {word: round(frequencies.rarity(word), 2) for word in plain} == {
        word: round(rarity, 2) for word, rarity in plain.items()
    }
    assert {frequencies.rarity(f"{word}qxq") for word in plain if word.isalpha()} == {UNLISTED}


def test_in_a_language_without_a_list_every_word_is_average():
    assert frequencies_for("sw").rarity("habari") == AVERAGE
    assert not frequencies_for("sw").is_listed("habari")
