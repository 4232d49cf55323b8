"""Contractions are written out. A possessive is never "is"."""

from collections.abc import Sequence

from misheard.languages.english.number_words import SMALL
from misheard.languages.word import SOFT, Rewrite, Word, add_forms, after, as_list, guesses, merge, table, word_set

WHOLE_WORDS = table("""
    can't cannot = can not; won't = will not; shan't = shall not; let's = let us; y'all = you all; c'mon = come on
    gonna = going to; wanna = want to; gotta = got to; kinda = kind of; sorta = sort of; outta = out of
    lemme = let me; gimme = give me; dunno = do not know; i'ma imma = i am going to; d'you = do you
    coulda = could have; shoulda = should have; woulda = would have; hafta = have to; ain't = ain't
""")

# The first meaning is shown, and any of them matches.
ENDINGS = table(
    "n't = not; 're = are; 've = have; 'll = will, shall; 'm = am; 'd = would, had, did; 's = is, has, does"
)

# These have no possessive in 's.
QUESTION_WORDS = word_set("what who where when why how")
PRONOUNS = QUESTION_WORDS | word_set("i you he she it we they that there here this nothing something everything")

# After these, 's is "has" and 'd is "had".
PARTICIPLES = word_set("been got gotten had become gone seen taken given known better")

# Before these it is only "is": "he's a doctor" is not "he has a doctor".
OPENS_A_NOUN = word_set("a an the my our your his her their its") | {*SMALL, *map(str, range(100))}

# No possessive comes before these, so "the shop's not open" may be "the shop is not open".
AFTER_A_VERB = word_set("""
    a an the not been got gonna going coming getting doing here there always never also still already probably
    actually my our your his her their its about over
""")

# Nor before one of these that ends its phrase: "the car's broken", but "the car's broken door".
STATES = word_set("""
    ready broken fine ok okay late early done stable nice good bad great open closed full empty busy free wrong
    dead alive asleep awake sick ill better worse hot off on out up down away missing
""")
AFTER_A_STATE = word_set("and but so because now today tonight again at for in to with")

# With a leading apostrophe: 'cause, 'em.
CLIPPED = table("cause = because; em = them; til = until, till; bout = about; n = and; tis = it is; twas = it was")

# Typed without the apostrophe. "well", "were", "cant" and "wont" are other words.
UNMARKED = table("""
    dont = do not; doesnt = does not; didnt = did not; isnt = is not; arent = are not; wasnt = was not
    werent = were not; hasnt = has not; havent = have not; hadnt = had not; couldnt = could not
    shouldnt = should not; wouldnt = would not; im = i am; ive = i have; youre = you are; theyre = they are
    youve = you have; weve = we have; theyve = they have; thats = that is, that has; whats = what is; cuz = because
""")

KNOWN = (*WHOLE_WORDS, *UNMARKED)


def contraction(word: Word) -> Word | list[Word]:
    """The full words for a contraction, or the word with them as forms where it may not be one."""
    if word in WHOLE_WORDS:
        return word.expands(WHOLE_WORDS[word][0], "contractions")
    if "'" in word:
        return _written_out(word)
    if word in UNMARKED:
        word = word.with_forms("contractions", guesses(*UNMARKED[word]))
    elif word.lead.endswith("'"):
        if word in CLIPPED:
            word = word.with_forms("contractions", guesses(*CLIPPED[word]))
        elif (f"'{word}" in ENDINGS or word == "t") and word.lead == "'":
            return word.becomes(word, word.group, word.forms, (_detached, *word.rules))
    elif word.gap[:1] == "'" and word.endswith("in"):
        word = word.with_forms("contractions", guesses(f"{word}g"))
    return word


def _written_out(word: Word) -> Word | list[Word]:
    ending = "n't" if word.endswith("n't") else word[word.rindex("'") :]
    host = word.removesuffix(ending)
    if not host and ending == "n't":
        return word.expands("not", "contractions")
    if ending not in ENDINGS:
        # O'Brien and ma'am are also typed with a space, or with nothing.
        return word.with_forms("spellings", guesses(word.replace("'n'", " and ").replace("'", SOFT)))
    meanings = ENDINGS[ending]
    if ending in ("'s", "'d") and (host not in PRONOUNS or word == "i's"):
        return word.with_rules(_noun_and_verb)
    if ending in ("'s", "'d") and host not in QUESTION_WORDS:
        meanings = meanings[:2]
    # "shouldn't've" has two endings.
    stem, verb = word.expands(f"{host} {meanings[0]}", "contractions")
    hosts = as_list(contraction(stem)) if host.count("'") == 1 else [stem]
    rules = (_which_verb,) if ending in ("'s", "'d") else ()
    return [*hosts, verb.becomes(verb, "contractions", guesses(*meanings[1:]), rules)]


def _which_verb(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """The verb of an 's or a 'd, where the next word tells which it is."""
    verb, following = words[at], after(words, at)
    if following in OPENS_A_NOUN and verb == "is" and words[at - 1] not in QUESTION_WORDS:
        return (merge(words, at, at + 1, "is", "contractions"),)
    if following not in PARTICIPLES or (verb, following) == ("is", "better"):
        return ()
    return (merge(words, at, at + 1, "has" if verb == "is" else "had", "contractions", guesses(verb)),)


def _noun_and_verb(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    host, _, ending = words[at].rpartition("'")
    following = after(words, at)
    is_a_state = following in STATES and (not (later := after(words, at + 1)) or later in AFTER_A_STATE)
    is_a_naming = host == "name" and following.written.istitle()
    if ending == "s" and not (is_a_state or is_a_naming or (following in AFTER_A_VERB and following.gap != "-")):
        return ()
    verbs = ["is"] if ending == "s" and following in OPENS_A_NOUN else ENDINGS[f"'{ending}"][:2]
    return (add_forms(words, at, "contractions", guesses(*(f"{host} {verb}" for verb in verbs))),)


def _detached(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """The ending joined to the word before, since some systems write "it 's", "don 't" and "morning 's"."""
    if not at or words[at - 1].gap != " " or not words[at - 1].isalnum() or words[at].gap.startswith("'"):
        return ()
    start, end, joined = merge(words, at - 1, at + 1, f"{words[at - 1]}'{words[at]}", "contractions")
    return ((start, end, as_list(contraction(joined[0]))),)
