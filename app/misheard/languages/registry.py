"""What `standard` knows about each language. To add one, add a row to `_OTHERS`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from misheard.languages import english
from misheard.languages.foreign_numbers import ForeignNumbers
from misheard.languages.links import hyphenated
from misheard.languages.word import SOFT, ChunkRule, Group, LinkRule, Rule, Word, WordRule, literally, table, word_set


@dataclass(frozen=True, slots=True)
class Language:
    fillers: frozenset[str] = word_set("hm hmm hmmm mmm")
    word_rules: Sequence[tuple[Group, WordRule]] = ()
    link_rules: Sequence[tuple[Group, LinkRule]] = (("spellings", hyphenated),)
    punctuation_rules: Sequence[tuple[Group, Rule]] = ()
    chunk_rules: Sequence[tuple[Group, ChunkRule]] = ()
    is_ordinary: Callable[[str], bool] = lambda _: False
    """A quick way to tell that no rule applies to a word of plain letters."""
    dotless_i: bool = False


NEUTRAL = Language()

_ENGLISH = Language(
    english.FILLERS,
    english.WORD_RULES,
    english.LINK_RULES,
    english.PUNCTUATION_RULES,
    english.CHUNK_RULES,
    english.is_ordinary,
)

# Fillers, then what is said for each symbol and abbreviation. Number words come from text2num.
_OTHERS = {
    "da": (
        "øh øhm æh æhm",
        """% = procent; € = euro; $ = dollar, dollars; £ = pund; kr = kroner, krone; & = og; - = minus; + = plus
        ° = grader; ~ = til; : = og; 1 = en, et; km = kilometer; m = meter; cm = centimeter; kg = kilo, kilogram""",
    ),
    "de": (
        "äh ähm öh öhm ehm",
        """% = prozent; € = euro; $ = dollar; £ = pfund; & = und; - = minus; + = plus; ° = grad; ~ = bis; : = uhr
        1 = ein, eine, einen, einem, einer; km = kilometer; m = meter; cm = zentimeter; kg = kilo, kilogramm
        g = gramm; l = liter; dr = doktor; prof = professor; nr = nummer; z.b = zum beispiel; usw = und so weiter
        bzw = beziehungsweise; ca = circa, zirka""",
    ),
    "es": (
        "eh em ehm",
        """% = por ciento; € = euros, euro; $ = dólares, dólar, pesos; £ = libras; & = y; - = menos; + = más
        ° = grados; ~ = a; : = y; km = kilómetros, kilómetro; m = metros, metro; cm = centímetros
        kg = kilos, kilo, kilogramos; g = gramos; l = litros; sr = señor; sra = señora; dr = doctor; dra = doctora
        ud = usted; etc = etcétera; veintiún = 21""",
    ),
    "fr": (
        "euh heu hum",
        """% = pour cent, pourcent; € = euros, euro; $ = dollars, dollar; £ = livres; & = et; - = moins; + = plus
        ° = degrés; ~ = à; : h = heures, heure; km = kilomètres, kilomètre; m = mètres, mètre, monsieur
        cm = centimètres; kg = kilos, kilo, kilogrammes; g = grammes; mme = madame; mlle = mademoiselle
        dr = docteur; etc = et cetera""",
    ),
    "it": (
        "eh ehm uhm",
        """% = per cento, percento; € = euro; $ = dollari, dollaro; £ = sterline; & = e; - = meno; + = più; ° = gradi
        ~ = a; : = e; km = chilometri, chilometro; m = metri, metro; cm = centimetri; kg = chili, chilo, chilogrammi
        g = grammi; sig = signor, signore; dott = dottor, dottore; ecc = eccetera""",
    ),
    "nl": (
        "eh ehm uh uhm euh",
        """% = procent; € = euro; $ = dollar; £ = pond; & = en; - = min; + = plus; ° = graden; ~ = tot; : = uur
        1 = een; km = kilometer; m = meter; cm = centimeter; kg = kilo, kilogram; g = gram; dr = dokter, doctor
        mevr = mevrouw; bijv = bijvoorbeeld""",
    ),
    "pt": (
        "ahn hã hum éh",
        """% = por cento; € = euros, euro; $ = dólares, dólar; r$ = reais, real; £ = libras; & = e; - = menos
        + = mais; ° = graus; ~ = a; : = e, horas; h = horas, hora; km = quilômetros, quilómetros; m = metros, metro
        cm = centímetros; kg = quilos, quilo, quilogramas; g = gramas; sr = senhor; sra = senhora; dr = doutor""",
    ),
}


def _elided(word: Word) -> None:
    """Many systems write `l' homme` for `l'homme`."""
    if "'" in word:
        word.allow("spellings", (literally(word.split("'")),))


def _suffixed(word: Word) -> None:
    """The apostrophe of `İzmir'de` is silent, and often left out."""
    if "'" in word:
        word.allow("spellings", (literally(word.split("'"), SOFT),))


_TURKIC = dict.fromkeys(
    ("tr", "az"), Language(NEUTRAL.fillers | word_set("ıı ııı ee eee hım"), (("spellings", _suffixed),), dotless_i=True)
)

LANGUAGES = ("en", *_OTHERS, *_TURKIC)


@lru_cache(len(LANGUAGES))
def language_for(code: str) -> Language:
    if code == "en":
        return _ENGLISH
    if code in _OTHERS:
        fillers, symbols = _OTHERS[code]
        numbers = ForeignNumbers(code, table(symbols))
        return Language(NEUTRAL.fillers | word_set(fillers), (("numbers", numbers), ("spellings", _elided)))
    return _TURKIC.get(code, NEUTRAL)
