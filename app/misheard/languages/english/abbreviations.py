"""Titles and other abbreviations that are read out in full. "Inc" and "Corp" are not: people say them as written."""

from collections.abc import Sequence

from misheard.languages.word import NOTHING, Rewrite, Word, add_forms, before, guesses, table

ALWAYS = table("mr = mister; mrs = missus, misses; vs = versus")

ANYWHERE = table("""
    jr = junior; sr = senior; esq = esquire; messrs = messieurs; sgt = sergeant; capt = captain
    lt = lieutenant; cpl = corporal; etc = et cetera; dept = department; govt = government
    approx = approximately; ltd = limited; bros = brothers; blvd = boulevard; hwy = highway; ave = avenue; rd = road
    asst = assistant; mgr = manager; intl = international; pkwy = parkway; expy = expressway; fwy = freeway
    bldg = building
""")

BEFORE_A_NAME = table("""
    dr = doctor; st = saint; prof = professor; mt = mount; ft = fort; gen = general; col = colonel; maj = major
    gov = governor; sen = senator; rep = representative; pres = president; rev = reverend; hon = honorable; fr = father
    ms = miz; adm = admiral; cmdr = commander; det = detective; insp = inspector; v = versus
""")

AFTER_A_NAME = table("""
    st = street; dr = drive; ln = lane; ct = court; sq = square; pl = place; cir = circle; ter = terrace; co = company
""")

BEFORE_A_NUMBER = table("""
    no = number; nos = numbers; vol = volume; ch = chapter; fig = figure; pp = pages; apt = apartment
    ext = extension; rm = room; v = version; ste = suite; p = page; para = paragraph
""")

# In capitals, after the name of a town.
STATES = table("""
    al = alabama; ak = alaska; az = arizona; ar = arkansas; ca = california; co = colorado; ct = connecticut
    de = delaware; fl = florida; ga = georgia; hi = hawaii; id = idaho; il = illinois; in = indiana; ia = iowa
    ks = kansas; ky = kentucky; la = louisiana; me = maine; md = maryland; ma = massachusetts; mi = michigan
    mn = minnesota; ms = mississippi; mo = missouri; mt = montana; ne = nebraska; nv = nevada; nh = new hampshire
    nj = new jersey; nm = new mexico; ny = new york; nc = north carolina; nd = north dakota; oh = ohio
    or = oregon; pa = pennsylvania; ri = rhode island; sc = south carolina; sd = south dakota; tn = tennessee
    tx = texas; ut = utah; vt = vermont; va = virginia; wa = washington; wv = west virginia; wi = wisconsin
    wy = wyoming
""")

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

SHORT_MONTHS = {month[:3]: month for month in MONTHS if month != "may"} | {"sept": "september"}
SHORT_DAYS = {day[:3]: day for day in WEEKDAYS} | {"tues": "tuesday", "thur": "thursday", "thurs": "thursday"}

KNOWN = (*ALWAYS, *ANYWHERE, *BEFORE_A_NAME, *AFTER_A_NAME, *BEFORE_A_NUMBER, *STATES, *SHORT_MONTHS, *SHORT_DAYS)


def abbreviation(word: Word) -> Word | list[Word]:
    """The word, with what it may be short for, or with a rule where its neighbours decide that."""
    if word in ALWAYS:
        usual, *others = ALWAYS[word]
        return [word.becomes(usual, "spellings", guesses(word, *others))]
    if word in STATES and word.written.isupper():
        word = word.with_rules(_after_a_town)
    if word in ANYWHERE:
        word = word.with_forms("spellings", guesses(*ANYWHERE[word]))
    if word in SHORT_MONTHS or (word in BEFORE_A_NUMBER and word.gap in (". ", ".", "")):
        word = word.with_rules(_beside_a_number)
    if word in BEFORE_A_NAME or word in AFTER_A_NAME:
        word = word.with_rules(_beside_a_name)
    elif word in SHORT_DAYS and word.written.istitle() and (word not in ("sat", "sun") or word.gap != " "):
        word = word.with_forms("spellings", guesses(SHORT_DAYS[word]))
    elif word == "w" and word.gap == "/ ":
        word = word.with_forms("spellings", guesses("with"))
    return word


def _after_a_town(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    if not at or not words[at - 1].written.istitle() or words[at - 1].gap != ", ":
        return ()
    return (add_forms(words, at, "spellings", guesses(*STATES[words[at]])),)


def _beside_a_name(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """The meanings that fit. Capitals tell "St. Paul" from "Elm St.", and without them either matches."""
    word, previous = words[at], before(words, at)
    following = words[at + 1] if at + 1 < len(words) and word.gap in (" ", ". ", ".") else NOTHING
    name_before = previous.written.istitle() or previous[:1].isdigit()
    name_after = following.written.istitle()
    is_marked = "." in word.gap or word.written.istitle()
    if not (is_marked or word in ("dr", "st", "prof", "mt") or word.written == "ms"):
        return ()
    meanings = []
    if following and (name_after or not name_before or word not in AFTER_A_NAME):
        meanings += BEFORE_A_NAME.get(word, [])
    if name_before or not name_after:
        meanings += AFTER_A_NAME.get(word, [])
    if word == "dr" and not name_before:
        meanings.append("doctor")
    return (add_forms(words, at, "spellings", guesses(*meanings)),)


def _beside_a_number(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    word = words[at]
    neighbours = words[max(0, at - 1) if word in SHORT_MONTHS else at : at + 2]
    if not any(neighbour[:1].isdigit() for neighbour in neighbours) and (
        word not in SHORT_MONTHS or "." not in word.gap
    ):
        return ()
    return (add_forms(words, at, "spellings", guesses(*BEFORE_A_NUMBER.get(word) or [SHORT_MONTHS[word]])),)
