import sys

from misheard.languages.characters import UNSPACED, is_unspaced


def test_the_quick_search_finds_every_letter_of_a_script_without_spaces():
    letters = UNSPACED.findall("".join(map(chr, range(sys.maxunicode))))
    assert len(letters) > 90_000
    assert [letter for letter in letters if not is_unspaced(letter)] == []
