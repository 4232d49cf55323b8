"""What the punctuation inside a chunk allows, in any language."""

from misheard.languages.word import Word, running_on, word_set

# Here the hyphen tells two words apart.
_HYPHEN_MATTERS = word_set("""
    co-op re-cover re-covered re-create re-creation re-form re-formed re-lease re-leased re-mark re-press re-sent
    re-serve re-sign re-signed re-signing re-signs re-sort re-treat un-ionized
""")


def hyphenated(left: Word, right: Word) -> tuple[Word, Word]:
    """The two words, of which the first may run on: `e-mail` may be `email`, and `Ph.D.` may be `PhD`."""
    if left.gap in ("-", ".") and left.isalpha() and right[0].isalpha() and f"{left}-{right}" not in _HYPHEN_MATTERS:
        return left.with_forms("spellings", (running_on(left),)), right
    return left, right
