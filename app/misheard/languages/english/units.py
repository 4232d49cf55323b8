"""Units of measure. An abbreviation matches its singular and its plural, which still differ from each other."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from misheard.languages.english.number_words import ends_a_number
from misheard.languages.word import (
    Form,
    Rewrite,
    Word,
    add_forms,
    after,
    before,
    guesses,
    literally,
    merge,
    table,
    word_set,
)

PREFIXES = table("""
    n = nano; μ = micro; m = milli; c = centi; d = deci; h = hecto; k = kilo; M = mega; G = giga; T = tera; P = peta
""")

# Each unit's name, and the prefixes that it takes.
METRIC = table("""
    g = gram, nμmk; m = meter, nμmcdk; l = liter, μmcdhk; s = second, nμm; Hz = hertz, kMGT; B = byte, kMGTP
    b = bit, kMGT; bps = bit per second, kMG; W = watt, mkMGT; Wh = watt hour, kMGT; V = volt, μmk; A = amp, μmk
    Ah = amp hour, m; Ω = ohm, kM; J = joule, kM; N = newton, k; Pa = pascal, hkMG; Sv = sievert, μm
    mol = mole, μm; cal = calorie, k
""")

OTHERS = table("""
    mcg ug = microgram; kg kgs = kilogram, kilo; kms = kilometer; mls = milliliter; mgs = milligram
    cms = centimeter; gm gms = gram; μm = micron; lb lbs = pound mass, pound; oz = ounce
    t = tonne, ton; ft = foot; yd yds = yard; mi = mile; ha = hectare; sqft = square foot; sq = square; cu = cubic
    fl = fluid; cc = cubic centimeter; gal = gallon; qt = quart; tsp = teaspoon; tbsp = tablespoon
    h hr hrs = hour; min mins = minute; sec secs = second; wk wks = week; mo = month; yr yrs = year
    GB = gig; kb = kilobyte; dB = decibel; mEq = milliequivalent; IU = international unit; bp bps = basis point
    mph = mile per hour, mile an hour; kph kmh kmph = kilometer per hour, kilometer an hour; mpg = mile per gallon
    rpm = revolution per minute; bpm = beat per minute; fps = frame per second; ppm = part per million
    mmHg = millimeter of mercury; psi = pound per square inch; atm = atmosphere; hp = horsepower; lm = lumen
    Nm = newton meter; rad = radian; au = astronomical unit; pct = percent; x = times, by; p = pence, penny
    c = celsius, centigrade, degree celsius, cent; f = fahrenheit, degree fahrenheit; K = kelvin; A = ampere
    N = north; S = south; E = east; W = west; NE = northeast; NW = northwest; SE = southeast; SW = southwest
""")

CURRENCY_CODES = table("""
    usd = dollar, us dollar, united states dollar; eur = euro; gbp = pound sterling, pound; jpy = yen; inr rs = rupee
    cny rmb = yuan; chf = swiss franc; aud = australian dollar; cad = canadian dollar; hkd = hong kong dollar
    nzd = new zealand dollar; sgd = singapore dollar; brl = real
""")

# These need no number before them. The rest are also words, letters or acronyms.
STAND_ALONE = word_set("""
    mg mcg μg kg kgs lb lbs oz km kms cm ml ft tsp tbsp hr hrs mins secs yr yrs wks kb mb gb tb hz khz mhz ghz kw kwh
    mwh gwh kcal mmol mph kph mpg rpm bpm bps kbps mbps gbps mmhg psi ppm pct usd eur gbp
""")

_PLURALS = {"foot": "feet", "real": "reais"}
_UNCOUNTED = tuple(
    word_set("""
        hertz yen yuan percent pence penny celsius centigrade fahrenheit kelvin horsepower times by square cubic fluid
        north south east west
    """)
)
_AFTER_THE_NOUN = ("per", "an", "of", "celsius", "fahrenheit", "sterling", "mass")
_POWERS = {"squared": "square", "2": "square", "cubed": "cubic", "3": "cubic"}


@cache
def _with_plural(name: str) -> tuple[str, ...]:
    """A unit's plural and its singular: "miles per hour" and "mile per hour"."""
    words = name.split()
    at = next((at - 1 for at, word in enumerate(words) if word in _AFTER_THE_NOUN), -1)
    if words[at].endswith(_UNCOUNTED):
        return (name,)
    words[at] = _PLURALS.get(words[at], words[at] + "s")
    return " ".join(words), name


def _symbols_and_names() -> Iterator[tuple[str, str]]:
    for symbol, (name, prefixes) in METRIC.items():
        if symbol not in ("b", "B", "bps"):
            yield symbol, name
        for prefix in prefixes:
            yield from ((prefix + symbol, PREFIXES[prefix][0] + gap + name) for gap in ("", " "))
    for symbol, names in (OTHERS | CURRENCY_CODES).items():
        yield from ((symbol, name) for name in names)


def _by_symbol(key: Callable[[str], str]) -> dict[str, list[str]]:
    names = defaultdict(list)
    for symbol, name in _symbols_and_names():
        names[key(symbol)].append(name)
    return dict(names)


# mW is no megawatt, but mw may be either.
_NAMES, _NAMES_BY_CASE = _by_symbol(str.lower), _by_symbol(str)

# Where case alone tells two units apart, as in mW and MW, the word keeps it.
_CASED = frozenset(
    symbol
    for symbol, names in _NAMES_BY_CASE.items()
    if len(symbol) > 1
    and not symbol.islower()
    and _NAMES_BY_CASE.get(symbol.lower(), names) == names != _NAMES[symbol.lower()]
)

KNOWN = tuple(_NAMES)

# Every word that can say what a number measures.
UNITS = frozenset(
    {*KNOWN, *_CASED, "inch", "inches", "day", "days"}
    | {said for names in _NAMES.values() for name in names if " " not in name for said in _with_plural(name)}
) - word_set("""
    a ah e j k n ne nw se sw by square cubic fluid real gig gigs mole atmosphere
    north south east west northeast northwest southeast southwest
""")


def unit(word: Word) -> Word:
    """The word, with its names if it is always a unit, and with a rule if it is one after a number."""
    # HR and ML are acronyms, and "a" and "ah" are units only with a capital.
    if word in STAND_ALONE and not (len(word) == 2 and word.written.isupper()):
        word = word.with_forms("numbers", unit_forms(word))
    if word in _NAMES and word.written not in ("a", "ah"):
        word = word.with_rules(_measure)
    return word


def unit_forms(word: Word) -> tuple[Form, ...]:
    # The usual name is certain, which lets `lb` match `lbs`.
    return *guesses(*_spoken_names(word)), literally(_names(word)[:1])


def _names(word: Word) -> list[str]:
    return _NAMES_BY_CASE.get(word.written) or _NAMES[word]


def _spoken_names(word: Word) -> list[str]:
    return [said for name in _names(word) for said in _with_plural(name)]


def _measure(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    word = words[at]
    previous = before(words, at)
    is_divisor = word.lead == "/" or (at and words[at - 1].gap == "/")
    if not (is_divisor or ends_a_number(previous) or previous in ("degrees", "sq")):
        return ()
    following = after(words, at)
    # 5G is a network, and the p of "5 p m" is a letter.
    is_spelled = len(word + following) == 2 and following.isalpha() and following.written not in ("a", "i", "I")
    if is_spelled or (word.written == "G" and not previous.gap):
        return ()
    said, last = _spoken_names(word), word
    if word.gap == "" and (power := _POWERS.get(following)):
        said, last = [f"{power} {name}" for name in said], following
    if word.lead == "/":
        said += [f"per {name}" for name in said]
    if last.gap == "/":
        said += [f"{name} {per}" for name in said for per in ("per", "a", "an")]
    forms = unit_forms(word) + guesses(*said, covers=1 + (last is not word))
    if word.written in _CASED:
        return (merge(words, at, at + 1, word.written, "numbers", (*dict.fromkeys(forms), *guesses(word))),)
    return (add_forms(words, at, "numbers", tuple(form for form in dict.fromkeys(forms) if form not in word.forms)),)
