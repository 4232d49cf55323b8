"""Titles and other abbreviations that are read out in full. "Inc" and "Corp" are not: people say them as written."""

from collections.abc import Sequence

from misheard.normalize.word import NOTHING, Rewrite, Word, before, guesses, table, widen

ALWAYS = table("mr = mister; mrs = missus")

ANYWHERE = table("""
    ms = miz; jr = junior; sr = senior; esq = esquire; messrs = messieurs; sgt = sergeant; capt = captain
    lt = lieutenant; cpl = corporal; etc = et cetera; vs = versus; dept = department; govt = government
    approx = approximately; ltd = limited; bros = brothers; blvd = boulevard; hwy = highway; ave = avenue; rd = road
    asst = assistant; mgr = manager; intl = international
""")

BEFORE_A_NAME = table("""
    dr = doctor; st = saint; prof = professor; mt = mount; ft = fort; gen = general; col = colonel; maj = major
    gov = governor; sen = senator; rep = representative; pres = president; rev = reverend; hon = honorable; fr = father
""")

AFTER_A_NAME = table("st = street; dr = drive; ln = lane; ct = court; sq = square; pl = place; co = company")

BEFORE_A_NUMBER = table("""
    no = number; nos = numbers; vol = volume; ch = chapter; fig = figure; pp = pages; apt = apartment
    ext = extension; rm = room; v = version
""")

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)

SHORT_MONTHS = {month[:3]: month for month in MONTHS if month != "may"} | {"sept": "september"}

KNOWN = (*ALWAYS, *ANYWHERE, *BEFORE_A_NAME, *AFTER_A_NAME, *BEFORE_A_NUMBER, *SHORT_MONTHS)


def abbreviation(word: Word) -> list[Word] | None:
    if word in ALWAYS:
        return [word.becomes(ALWAYS[word][0], "spellings", guesses(word))]
    if word in ANYWHERE:
        word.allow("spellings", guesses(*ANYWHERE[word]))
    elif word in BEFORE_A_NAME or word in AFTER_A_NAME:
        word.rules += (_beside_a_name,)
    elif word in SHORT_MONTHS or (word in BEFORE_A_NUMBER and word.gap in (". ", ".", "")):
        word.rules += (_beside_a_number,)
    return None


def _beside_a_name(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """Capitals tell "St. Paul" from "Elm St." Without them, either reading matches."""
    word, previous = words[at], before(words, at)
    following = words[at + 1] if at + 1 < len(words) and word.gap in (" ", ". ", ".") else NOTHING
    name_before = previous.written.istitle() or previous[:1].isdigit()
    name_after = following.written.istitle()
    if word not in ("dr", "st", "prof", "mt") and "." not in word.gap and not word.written.istitle():
        return ()
    meanings = []
    if following and (name_after or not name_before or word not in AFTER_A_NAME):
        meanings += BEFORE_A_NAME.get(word, [])
    if name_before or not name_after:
        meanings += AFTER_A_NAME.get(word, [])
    if word == "dr" and not name_before:
        meanings.append("doctor")
    return (widen(words, at, "spellings", guesses(*meanings)),)


def _beside_a_number(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    word = words[at]
    neighbours = words[max(0, at - 1) if word in SHORT_MONTHS else at : at + 2]
    if not any(neighbour[:1].isdigit() for neighbour in neighbours) and (
        word not in SHORT_MONTHS or "." not in word.gap
    ):
        return ()
    return (widen(words, at, "spellings", guesses(*BEFORE_A_NUMBER.get(word) or [SHORT_MONTHS[word]])),)
