"""The dash that ends a grade, a blood group or a test result is said: `A-`, `Rh-`, `HIV-`, `HER2-`."""

from collections.abc import Sequence

from misheard.languages.word import NOTHING, Rewrite, Word, before, guesses, make_word, word_set

_GRADES = word_set("A B C D O Rh")
# Elsewhere, an "A-" with more to follow is the article, cut off.
_BEFORE_AN_A = word_set("an type group grade rated rating is was are am at to from of")
_HESITATIONS = word_set("uh um er erm")


def trailing_dash(word: Word) -> Word:
    """The word, with a rule to look at its neighbours if the dash after it may be a sign."""
    if word.gap[:1] == "-" and word.gap[-1] == " " and word.gap[1] != "-":
        is_an_acronym = word.written.isupper() and len(word) > 1
        ends_a_code = word.isdigit() and word.start > len(word.lead) + 1
        if is_an_acronym or ends_a_code or word.written in _GRADES:
            # The dash is within the word's span, so that an error in it can be shown.
            place = word.start, word.end + 1, word.lead, word.gap
            return make_word(word, word.written, *place, word.group, word.forms, (*word.rules, _minus))
    return word


def _minus(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """The dash as a word of its own, where it is a sign."""
    word, previous = words[at], before(words, at)
    following, later = [*words[at + 1 : at + 3], NOTHING, NOTHING][:2]
    if word.isdigit() and (previous.gap or not previous.written.isupper()):
        return ()
    # In a text of capitals, every word looks like an acronym.
    is_shouted = previous.gap == " " and len(previous) > 1 and (previous.written + following.written).isupper()
    # "US- and UK-based".
    is_suspended = following in ("and", "or", "to") and later.gap == "-"
    if is_shouted or is_suspended or _is_cut_off(previous, word, following):
        return ()
    sign = make_word("minus", "-", word.end - 1, word.end, "", word.gap[1:], "numbers", guesses("negative"))
    return ((at, at + 1, (word.with_gap(""), sign)),)


def _is_cut_off(previous: Word, word: Word, following: Word) -> bool:
    """Whether the speaker broke off here, or went on to the number of a name such as `ADX- 629`."""
    if following.startswith(word) and following.written != "and":
        return True
    if word.gap != "- " or not following:
        return False
    if len(word) == 1 and word.isalpha() and (previous not in _BEFORE_AN_A if word == "a" else not previous):
        return True
    return following in _HESITATIONS or following[0].isdigit() or (following.written.istitle() and following != "i")
