"""Units of measure. An abbreviation matches its singular and its plural, which still differ from each other."""

from collections.abc import Sequence

from misheard.normalize.english.number_words import ends_a_number
from misheard.normalize.word import Rewrite, Word, after, before, guesses, table, widen, word_set

ANYWHERE = table("""
    mg = milligram; mcg μg ug = microgram; kg kgs = kilogram, kilo; lb lbs = pound; oz = ounce
    km kms = kilometer; cm = centimeter; nm = nanometer; μm = micrometer, micron; ft = foot; yd yds = yard
    ml = milliliter; dl = deciliter; cl = centiliter; μl = microliter; tsp = teaspoon; tbsp = tablespoon
    hr hrs = hour; mins = minute; secs = second; yr yrs = year; wk wks = week
    kb = kilobyte; mb = megabyte; gb = gigabyte; tb = terabyte; hz = hertz; khz = kilohertz; mhz = megahertz
    ghz = gigahertz; kw = kilowatt; mw = megawatt; gw = gigawatt; kwh = kilowatt hour; mwh = megawatt hour
    gwh = gigawatt hour; kv = kilovolt; mv = millivolt; mah = milliamp hour; db = decibel; kcal = kilocalorie
    mmol = millimole; meq = milliequivalent; iu = international unit; bps = basis point; kpa = kilopascal
    mph = mile per hour, mile an hour; kph kmh kmph = kilometer per hour, kilometer an hour; mpg = mile per gallon
    rpm = revolution per minute; bpm = beat per minute; mbps = megabit per second; gbps = gigabit per second
    kbps = kilobit per second; mmhg = millimeter of mercury; psi = pound per square inch; ppm = part per million
    usd = dollar, us dollar; eur = euro; gbp = pound; jpy = yen; inr = rupee; chf = swiss franc; pct = percent
""")

# These are words or letters elsewhere.
AFTER_A_NUMBER = table("""
    g = gram; m = meter; mm = millimeter; mi = mile; l = liter; gal = gallon; h = hour; min = minute; s sec = second
    ms = millisecond; w = watt; v = volt; ha = hectare; cc = cubic centimeter; t = tonne, ton; p = pence, penny
    c = celsius, centigrade, degree celsius, cent; f = fahrenheit, degree fahrenheit; x = times, by; sq = square
    cal = calorie; bp = basis point; mo = month
""")

_PLURALS = {"foot": "feet", "inch": "inches"}
_UNCOUNTED = tuple(word_set("hertz yen percent pence penny celsius centigrade fahrenheit times by square"))
_POWERS = {"squared": "square", "2": "square", "cubed": "cubic", "3": "cubic"}


def _with_plural(name: str) -> tuple[str, ...]:
    """`mile per hour` and `miles per hour`."""
    words = name.split()
    at = next((at - 1 for at, word in enumerate(words) if word in ("per", "an", "of", "celsius", "fahrenheit")), -1)
    if words[at].endswith(_UNCOUNTED):
        return (name,)
    words[at] = _PLURALS.get(words[at], words[at] + "s")
    return " ".join(words), name


_NAMES = {
    short: [said for name in names for said in _with_plural(name)]
    for short, names in (ANYWHERE | AFTER_A_NUMBER).items()
}

# Every word that can say what a number measures.
UNITS = frozenset(
    {*_NAMES, "inch", "inches", "day", "days"}
    | {name for names in _NAMES.values() for name in names if " " not in name}
) - {"by", "square"}

KNOWN = tuple(_NAMES)


def unit(word: Word) -> list[Word] | None:
    if word in ANYWHERE:
        word.allow("numbers", guesses(*_NAMES[word]))
    if word in _NAMES:
        word.rules += (_measure,)
    return None


def _measure(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    word = words[at]
    previous, following = before(words, at), after(words, at)
    is_measure = ends_a_number(previous) or previous in ("degrees", "sq") or (at and words[at - 1].gap == "/")
    # 5G is a network, and the p of "5 p m" is a letter.
    is_letter = (word.written == "G" and not previous.gap) or (len(word + following) == 2 and following.strip("ai23"))
    if not is_measure or is_letter:
        return ()
    names = _NAMES[word]
    forms = guesses(*names)
    if word.gap == "/":
        forms += guesses(*(f"{name} per" for name in names))
    elif word.gap == "" and (power := _POWERS.get(following)):
        forms += guesses(*(f"{power} {name}" for name in names), covers=2)
    return (widen(words, at, "numbers", forms),)
