"""One spelling for each word: American where British differs."""

import re
import unicodedata
from collections.abc import Sequence
from importlib.resources import files

import orjson

from misheard.languages.word import Rewrite, Word, before, guesses, literally, make_word, merge, table, word_set

# In the borrowed list, these pair two different words, or two ways of saying one.
NOT_THE_SAME = word_set("""
    tonne tonnes tranquilly philtre philtres groyne groynes gage gaged gages gaging fillet filleted filleting fillets
    draughts mhm mmm aeroplane aeroplanes aluminium flautist flautists misspelt
""")

# Corrections to that list, and what it lacks.
RESPELLINGS = table("""
    archaeology = archeology; pummelled = pummeled; pummelling = pummeling; snowploughs = snowplows; flier = flyer
    ok = okay; alright = all right; adviser = advisor; advisers = advisors; acknowledgement = acknowledgment
    acknowledgements = acknowledgments; judgements = judgments; kerb = curb; kerbs = curbs; whisky = whiskey
    doughnut = donut; doughnuts = donuts; focussed = focused; focussing = focusing; benefitted = benefited
    centring = centering; oedema = edema; manoeuver = maneuver; sizeable = sizable; liveable = livable
    millilitre = milliliter; microlitre = microliter; microlitres = microliters; nanometre = nanometer
    nanometres = nanometers; etcetera = et cetera; missis = missus
    café = cafe; cafés = cafes; naïve = naive; façade = facade; cliché = cliche; décor = decor; déjà = deja
    fiancé = fiance; fiancée = fiancee; jalapeño = jalapeno; protégé = protege; crème = creme; entrée = entree
    piñata = pinata; soufflé = souffle; purée = puree; sauté = saute; matinée = matinee; début = debut; rôle = role
    naïveté = naivete; crêpe = crepe; soirée = soiree; touché = touche; blasé = blase; voilà = voila
    oclock = o'clock; uhm = um; hm = hmm; mhm mhmm mmhm mmhmm mm-hm m-hm m-hmm mmm-hmm um-hum = mm-hmm
""")

# Ummm is um, at any length.
_DRAWN_OUT = {word + word[-1] * more: word for word in ("um", "uh", "ah", "oh", "hmm", "erm") for more in range(1, 6)}
_HESITATION = re.compile(r"%(?:hesitation|(uh|um|ah|er|eh|hmm|mm))(?=\W*$)", re.IGNORECASE | re.ASCII)
_GRUNTS = ("uh-huh", "uh-uh", "uh-oh", "mm-hmm", "mm-mm")

_ACCENT = re.compile("[\u0300-\u036f]")
_BARRED_LETTERS = str.maketrans("øłđı", "oldi")

# Medical words are too many to list, so their parts are.
BRITISH_PARTS = table("haem = hem; aemi = emi; paed = ped; oesoph = esoph; rrhoe = rrhe; pnoe = pne; aesthe = esthe")
BRITISH_PART = re.compile("|".join(BRITISH_PARTS))

# "-ise" is "-ize" after these, in words too new or rare for any list: tokenise, anonymisation.
_BEFORE_ISE = ("al", "an", "ar", "en", "er", "et", "ic", "il", "im", "in", "it", "on", "or", "ym")
ISE_ENDINGS = ("ise", "ised", "ises", "ising", "iser", "isers", "isation", "isations")

_BORROWED = orjson.loads(files("whisper_normalizer").joinpath("normalizers/english.json").read_bytes())
_SPELLINGS = (
    {british: american for british, american in _BORROWED.items() if british not in NOT_THE_SAME}
    | {word: spelling for word, [spelling] in RESPELLINGS.items()}
    | _DRAWN_OUT
)

KNOWN = (*_SPELLINGS, "huh", "hmm")


def spelling(word: Word) -> Word | list[Word]:
    """The word in its usual spelling, or with that as a form where it is less certain."""
    stem = word.removesuffix("'s")
    if stem in _SPELLINGS:
        *head, last = word.expands(_SPELLINGS[stem] + word[len(stem) :], "spellings")
        words = [*head, last.becomes(last, "spellings", word.forms, word.rules)]
        if word.written.isupper():
            # MHM may be an acronym.
            words[0] = words[0].with_forms("spellings", (literally([word], covers=len(words)),))
        return words
    if word.endswith(ISE_ENDINGS) and len(word) > 7:
        root, _, ending = word.rpartition("is")
        if root.endswith(_BEFORE_ISE):
            word = word.with_forms("spellings", guesses(f"{root}iz{ending}"))
    elif BRITISH_PART.search(word):
        word = word.with_forms("spellings", guesses(BRITISH_PART.sub(lambda part: BRITISH_PARTS[part[0]][0], word)))
    elif not word.isascii() and word.written[0].isupper() and len(word) > 2 and _in_plain_letters(word).isascii():
        # English writers often leave the accents off a name. Off another word, that may give a new one: rosé, rose.
        word = word.with_forms("spellings", guesses(_in_plain_letters(word)))
    elif word in _GRUNTS:
        word = word.with_forms("spellings", guesses(word.replace("-", " ")))
    elif word in ("huh", "hmm"):
        word = word.with_rules(_grunt)
    return word


def _in_plain_letters(name: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", name)).translate(_BARRED_LETTERS)


def hesitation(chunk: str) -> list[Word] | None:
    """The filler that IBM's recognizer writes as `%HESITATION`, and NIST's transcripts as `%uh` or `%um`."""
    found = _HESITATION.match(chunk)
    if not found:
        return None
    forms = guesses("um", "er", "erm", "ah") if not found[1] else ()
    return [
        make_word(
            (found[1] or "uh").lower(), found[0], 0, found.end(), "", chunk[found.end() :] + " ", "spellings", forms
        )
    ]


def _grunt(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """One word for "uh huh", which means yes and is no filler, with or without its hyphen."""
    halves = before(words, at), words[at]
    whole = "-".join(halves)
    return (merge(words, at - 1, at + 1, whole, "spellings", (literally(halves),)),) if whole in _GRUNTS else ()
