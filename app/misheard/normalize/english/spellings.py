"""One spelling for each word: American where British differs."""

from importlib.resources import files

import orjson

from misheard.normalize.word import Word, guesses, table, word_set

# In the borrowed list, these pair two different words, or two ways of saying one.
NOT_THE_SAME = word_set("""
    tonne tonnes tranquilly philtre philtres groyne groynes gage gaged gages gaging fillet filleted filleting fillets
    draughts mhm mmm
""")

# Corrections to that list, and what it lacks.
RESPELLINGS = table("""
    archaeology = archeology; pummelled = pummeled; pummelling = pummeling; snowploughs = snowplows; flier = flyer
    ok = okay; alright = all right; adviser = advisor; advisers = advisors; acknowledgement = acknowledgment
    acknowledgements = acknowledgments; judgements = judgments; kerb = curb; kerbs = curbs; whisky = whiskey
    doughnut = donut; doughnuts = donuts; focussed = focused; focussing = focusing; benefitted = benefited
    centring = centering; oedema = edema; manoeuver = maneuver; sizeable = sizable; liveable = livable
    millilitre = milliliter; microlitre = microliter; microlitres = microliters; nanometre = nanometer
    nanometres = nanometers; ischaemia = ischemia; ischaemic = ischemic; etcetera = et cetera; missis = missus
    café = cafe; cafés = cafes; naïve = naive; façade = facade; cliché = cliche; décor = decor; déjà = deja
    fiancé = fiance; fiancée = fiancee; jalapeño = jalapeno; protégé = protege; crème = creme; entrée = entree
    umm ummm uhm = um; uhh = uh; hm hmmm = hmm; ahh = ah; mhm mmhmm mm-hm m-hm m-hmm mmm-hmm um-hum = mm-hmm
""")

# "-ise" is "-ize" after these, in words too new or rare for any list: tokenise, anonymisation.
_BEFORE_ISE = ("al", "an", "ar", "en", "er", "et", "ic", "il", "im", "in", "it", "on", "or", "ym")
ISE_ENDINGS = ("ise", "ised", "ises", "ising", "iser", "isers", "isation", "isations")

_BORROWED = orjson.loads(files("whisper_normalizer").joinpath("normalizers/english.json").read_bytes())
_SPELLINGS = {british: american for british, american in _BORROWED.items() if british not in NOT_THE_SAME} | {
    word: spelling for word, [spelling] in RESPELLINGS.items()
}

KNOWN = tuple(_SPELLINGS)


def spelling(word: Word) -> list[Word] | None:
    stem = word.removesuffix("'s")
    if stem in _SPELLINGS:
        words = word.expands(_SPELLINGS[stem] + word[len(stem) :], "spellings")
        words[-1].forms, words[-1].rules = word.forms, word.rules
        return words
    if word.endswith(ISE_ENDINGS) and len(word) > 7:
        root, _, ending = word.rpartition("is")
        if root.endswith(_BEFORE_ISE):
            word.allow("spellings", guesses(f"{root}iz{ending}"))
    elif word in ("uh-huh", "uh-uh", "uh-oh", "mm-hmm", "mm-mm"):
        word.allow("spellings", guesses(word.replace("-", " ")))
    return None
