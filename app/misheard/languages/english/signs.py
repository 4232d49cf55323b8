"""The dash that ends a grade, a blood group or a test result is said: `A-`, `Rh-`, `HIV-`, `HER2-`."""

from collections.abc import Sequence

from misheard.languages.word import NOTHING, Rewrite, Word, before, guesses, merge, word_set

_GRADES = word_set("A B C D O Rh")
# Elsewhere, an "A-" with more to follow is the article, cut off.
_BEFORE_AN_A = word_set("an type group grade rated rating is was are am at to from of")
_HESITATIONS = word_set("uh um er erm")


def trailing_dash(word: Word) -> Word:
    if word.gap[:1] == "-" and word.gap[-1] == " " and word.gap[1] != "-":
        is_an_acronym = word.written.isupper() and len(word) > 1
        ends_a_code = word.isdigit() and word.start > len(word.lead) + 1
        if is_an_acronym or ends_a_code or word.written in _GRADES:
            word = word.with_rules(_minus)
    return word


def _minus(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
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
    _, _, [name, sign] = merge(words, at, at + 1, f"{word} minus", word.group, word.forms)
    return ((at, at + 1, (name, sign.with_gap(word.gap[1:]).with_forms("numbers", guesses("negative")))),)


def _is_cut_off(previous: Word, word: Word, following: Word) -> bool:
    """Whether the speaker broke off here, or went on to the number of a name such as `ADX- 629`."""
    if following.startswith(word) and following.written != "and":
        return True
    if word.gap != "- " or not following:
        return False
    if len(word) == 1 and word.isalpha() and (previous not in _BEFORE_AN_A if word == "a" else not previous):
        return True
    return following in _HESITATIONS or following[0].isdigit() or (following.written.istitle() and following != "i")
