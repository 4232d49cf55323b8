"""A language's names for units, currencies and months, from CLDR and from its table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from babel import localedata

from misheard.languages.numbers.spellouts import numbered
from misheard.languages.table import NumberTable, listed, rows
from misheard.languages.word import word_set

# Each unit's international symbol, and its name in CLDR.
_UNITS = """
    % = concentr-percent; ‰ = concentr-permille; ° = angle-degree; °c = temperature-celsius
    °f = temperature-fahrenheit; km = length-kilometer; m = length-meter; dm = length-decimeter
    cm = length-centimeter; mm = length-millimeter; μm = length-micrometer; nm = length-nanometer; mi = length-mile
    yd = length-yard; ft = length-foot; in = length-inch; km² = area-square-kilometer; m² = area-square-meter
    cm² = area-square-centimeter; ha = area-hectare; km³ = volume-cubic-kilometer; m³ = volume-cubic-meter
    cm³ = volume-cubic-centimeter; hl = volume-hectoliter; l = volume-liter; dl = volume-deciliter
    cl = volume-centiliter; ml = volume-milliliter; gal = volume-gallon; t = mass-tonne; kg = mass-kilogram
    g = mass-gram; mg = mass-milligram; μg = mass-microgram; lb = mass-pound; oz = mass-ounce
    yr = duration-year; mo = duration-month; wk = duration-week; d = duration-day; h = duration-hour
    min = duration-minute; s = duration-second; ms = duration-millisecond; ns = duration-nanosecond
    km/h = speed-kilometer-per-hour; m/s = speed-meter-per-second; mph = speed-mile-per-hour
    w = power-watt; kw = power-kilowatt; mw = power-megawatt; gw = power-gigawatt; hp = power-horsepower
    kwh = energy-kilowatt-hour; j = energy-joule; kj = energy-kilojoule; cal = energy-calorie
    kcal = energy-kilocalorie; v = electric-volt; a = electric-ampere; ma = electric-milliampere; ω = electric-ohm
    hz = frequency-hertz; khz = frequency-kilohertz; mhz = frequency-megahertz; ghz = frequency-gigahertz
    kb = digital-kilobyte; mb = digital-megabyte; gb = digital-gigabyte; tb = digital-terabyte
    hpa = pressure-hectopascal; mmhg = pressure-millimeter-ofhg; mol = concentr-mole; k = temperature-kelvin
    ac = area-acre; ft² = area-square-foot; mi² = area-square-mile; ft³ = volume-cubic-foot; bar = pressure-bar
    kbit = digital-kilobit; mbit = digital-megabit; gbit = digital-gigabit; mmol/l = concentr-millimole-per-liter
"""
# Each currency's symbol and its code. Its everyday name is the word that it shares with a namesake, given last.
_CURRENCIES = """
    € = EUR; $ = USD CAD; £ = GBP EGP; ¥ = JPY; ₹ = INR PKR; ₩ = KRW KPW; ₽ = RUB BYN; chf = CHF DJF; kr = SEK NOK
    r$ = BRL; zł = PLN; ₺ = TRY; ₴ = UAH; ₪ = ILS; ₫ = VND; ฿ = THB; ֏ = AMD; ₸ = KZT; ₾ = GEL; ₦ = NGN; ₱ = PHP
    rp = IDR; kč = CZK; cny = CNY; hk$ = HKD; ca$ = CAD; au$ = AUD; mx$ = MXN; ₼ = AZN; ₡ = CRC
    ₲ = PYG; ₮ = MNT; ₭ = LAK; ៛ = KHR; ৳ = BDT; rm = MYR; huf = HUF; nt$ = TWD; nz$ = NZD; s$ = SGD
"""
_OTHER_SYMBOLS = """
    $ = us$; cny = ¥, rmb; mx$ = mex$; ca$ = c$; au$ = a$; ₹ = rs; ₫ = đ; ₺ = tl; cm³ = cc
    km/h = kmh, kph; μg = mcg, ug; s = sec; h = hr; km² = km2; m² = m2; cm² = cm2; m³ = m3; cm³ = cm3
"""
# These symbols are common words as well, so a name may match them but they name no unit.
_WORDS_TOO = word_set("a an d de do ha ac i in j k ma me mes mi mo o r t u v w y yr wk а в у ก ต ม ล")
_SLOT = "{0}"


class Unit(NamedTuple):
    symbols: tuple[str, ...]
    """The international symbol first, which names the unit whatever the language."""
    is_money: bool

    @property
    def has_hundredths(self) -> bool:
        """Whether a number after it counts hundredths: "two euros fifty", "one metre eighty"."""
        return self.is_money or self.symbols[0] == "m"


@dataclass(frozen=True, slots=True)
class Measures:
    units: list[Unit]
    names: list[tuple[str, Unit]]
    """What is said or written after a number."""
    frames: list[tuple[str, str, Unit]]
    """What is said before a number, and after it."""
    months: list[tuple[str, int]]
    short_months: dict[int, list[str]]
    weekdays: list[list[str]]
    has_decimal_comma: bool


def measures(code: str, table: NumberTable) -> Measures:
    """Return the units and months of a language."""
    data = _locale_data(code)
    units = _units(data, table)
    names, frames = [], []
    for unit, said in units.items():
        for phrase in said:
            before, _, after = phrase.rpartition(_SLOT)
            if before.strip():
                frames.append((before, after, unit))
            else:
                names += [(name, unit) for name in _inflected(after.strip(), table)]
    names += [(symbol, unit) for unit in units for symbol in unit.symbols if symbol not in _WORDS_TOO]
    months = [(name, month) for month, name in _months(data, "wide")] + list(numbered(table.months))
    short_months: dict[int, list[str]] = {}
    for month, name in _months(data, "abbreviated"):
        if (name, month) not in months:
            short_months.setdefault(month, []).append(name.casefold())
    months = [(form, month) for name, month in months for form in _inflected(name, table)]
    weekdays = [_inflected(name, table) for name in data["days"]["format"]["wide"].values()]
    has_decimal_comma = data["number_symbols"]["latn"]["decimal"] == ","
    return Measures(list(units), names, frames, months, short_months, weekdays, has_decimal_comma)


def _locale_data(code: str) -> Any:
    data: Any = localedata.load(code if localedata.exists(code) else "root")
    return localedata.LocaleDataDict(data)


def _units(data: Any, table: NumberTable) -> dict[Unit, list[str]]:
    """Each unit, with what is said for it. `{0}` stands for the number, if anything comes before it."""
    said: dict[str, list[str]] = {}
    written: dict[str, list[str]] = {}
    for symbol, name in rows(_UNITS):
        said[symbol] = _patterns(data, name, "long")
        short = (each.replace(_SLOT, "").strip(" .\xa0\u202f") for each in _patterns(data, name, "short"))
        written[symbol] = [each for each in short if each not in _WORDS_TOO]
    for symbol, codes in rows(_CURRENCIES):
        code = codes.split()[0]
        said[symbol] = _currency_names(data, codes.split())
        written[symbol] = [code, data["currency_symbols"].get(code, code)]
    money = {symbol for symbol, _ in rows(_CURRENCIES)} | set(listed(table.currencies))
    for lists, text in ((said, table.units), (written, f"{_OTHER_SYMBOLS}\n{table.symbols}")):
        for symbol, entries in rows(text):
            lists.setdefault(symbol, []).extend(listed(entries))
    units = {}
    for symbol, phrases in said.items():
        # CLDR's short name is at times the long one, and "year" must not match "years".
        names = {phrase.replace(_SLOT, "").strip().casefold() for phrase in phrases}
        others = [each for each in map(str.casefold, written.get(symbol, ())) if each not in names]
        units[Unit(tuple(dict.fromkeys([symbol, *others])), symbol in money)] = phrases
    return units


def _patterns(data: Any, unit: str, length: str) -> list[str]:
    """A unit's patterns for each plural. Where CLDR has no name, it gives the symbol."""
    patterns = data["unit_patterns"].get(unit, {}).get(length, {})
    return [pattern for plural, pattern in patterns.items() if plural != "per" and _SLOT in pattern]


def _currency_names(data: Any, codes: list[str]) -> list[str]:
    own, *namesakes = (
        [data["currency_names"].get(code, ""), *data["currency_names_plural"].get(code, {}).values()] for code in codes
    )
    shared = [_words(own) & _words(names) for names in namesakes]
    return [*filter(None, own), *(word for words in shared for word in sorted(words))]


def _words(names: list[str]) -> set[str]:
    return set(" ".join(names).replace("-", " ").casefold().split())


def _months(data: Any, width: str) -> Iterator[tuple[int, str]]:
    """Those that have a name, and not a number as in 3月."""
    for context in ("format", "stand-alone"):
        for month, name in data["months"][context][width].items():
            if not any(map(str.isnumeric, name)):
                yield month, name


def _inflected(name: str, table: NumberTable) -> list[str]:
    """The name, and the name with each ending, after its last letter or in the place of it."""
    endings = listed(table.endings) if len(name) > 2 else []
    stems = [name, name[:-1]] if name[-1:] in (*endings, "ь") else [name]
    return [name, *(stem + ending for stem in stems for ending in endings)]
