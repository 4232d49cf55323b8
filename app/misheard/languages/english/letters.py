"""Letters spoken one by one match the word that they spell: `B B C`, `B.B.C.` and `BBC`."""

from collections.abc import Sequence

from misheard.languages.english.number_words import REPEATS
from misheard.languages.word import SOFT, Form, Rewrite, Word, add_forms, after, guesses, literally, running_on, table

_LONGEST = 32

_READ_AS = table("eg = for example; ie = that is; ok = okay; aka = also known as")


def letter(word: Word) -> Word | list[Word]:
    """The word, with the forms or the rule that let it match its letters said one by one."""
    if len(word) == 1:
        # "a" and "I" are too common to look around. A letter beside them looks back instead.
        if word.isascii() and word.isalpha() and word not in ("a", "i"):
            word = word.with_rules(_spelled_out)
    elif word[1] == "." and word[0].isalpha():
        solid = word.replace(".", "")
        return [word.becomes(solid, "letters", (literally(word.split("."), SOFT), *guesses(*_READ_AS.get(solid, ()))))]
    elif word in REPEATS:
        word = word.with_rules(_repeated)
    elif not word.strip("ai"):
        word = word.with_forms("letters", (literally(word, SOFT),))
    return word


def _spelled_out(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    start, end = at, at + 1
    while start and at - start < 3 and words[start - 1] in ("a", "i") and _follow_on(words[start - 1], words[start]):
        start -= 1
    while end < len(words) and end - start < _LONGEST and _follow_on(words[end - 1], words[end]):
        end += 1
    # The last letter runs on only into a repeated one: "b e double n".
    last = end if after(words, end - 1) in REPEATS else end - 1
    if start == last:
        return ()
    # Each letter stays a word, so that "a b c d" heard as "a x c d" is one error in four.
    readings = guesses(*_READ_AS.get("".join(words[start:end]), ()), covers=end - start)
    return [
        add_forms(words, place, "letters", (running_on(words[place]), *(readings if place == start else ())))
        for place in range(start, last)
    ]


def _repeated(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """The form of a letter that is said once for several: the "double a" of `AA` and `NAACP`."""
    following = after(words, at)
    if len(following) != 1 or not following.isalpha():
        return ()
    letters = SOFT.join(following * REPEATS[words[at]])
    return (add_forms(words, at, "letters", (Form(f"{letters} ", False, 2), Form(letters + SOFT, False, 2))),)


def _follow_on(left: Word, right: Word) -> bool:
    """Whether two words are neighbouring letters. The second may have an ending: C E O's."""
    return (
        len(left) == len(left.written) == 1
        and len(right.removesuffix("'s")) == len(right.written.removesuffix("'s")) == 1
        and left.isalpha()
        and right[:1].isalpha()
        and (left + right).isascii()
        and left.gap in (" ", "-", ". ")
        and not right.lead
        and right.gap != "- "
    )
