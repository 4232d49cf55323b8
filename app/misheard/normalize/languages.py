"""What `standard` knows about each language. To add one, add a row to `_OTHERS`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from misheard.normalize import english
from misheard.normalize.foreign_numbers import ForeignNumbers
from misheard.normalize.links import hyphenated
from misheard.normalize.word import Group, Rule, Word, WordRule, table, word_set

# Looks at two neighbours within a chunk, and may give the first more forms.
LinkRule = Callable[[Word, Word], None]


@dataclass(frozen=True, slots=True)
class Language:
    fillers: frozenset[str] = word_set("hm hmm hmmm mmm")
    word_rules: Sequence[tuple[Group, WordRule]] = ()
    link_rules: Sequence[tuple[Group, LinkRule]] = (("spellings", hyphenated),)
    punctuation_rules: Sequence[tuple[Group, Rule]] = ()
    is_ordinary: Callable[[Word], bool] = lambda _: False
    """A quick way to tell that no rule applies to a word of plain letters."""
    dotless_i: bool = False


NEUTRAL = Language()

_ENGLISH = Language(
    english.FILLERS, english.WORD_RULES, english.LINK_RULES, english.PUNCTUATION_RULES, english.is_ordinary
)

# Fillers, then the words for symbols. Numbers come from text2num.
_OTHERS = {
    "da": ("øh øhm æh æhm", "% = procent; € = euro; $ = dollar, dollars; £ = pund; & = og; - = minus"),
    "de": ("äh ähm öh öhm ehm", "% = prozent; € = euro; $ = dollar; £ = pfund; & = und; - = minus"),
    "es": ("eh em ehm", "% = por ciento; € = euros, euro; $ = dólares, dólar, pesos; £ = libras; & = y; - = menos"),
    "fr": ("euh heu hum", "% = pour cent, pourcent; € = euros, euro; $ = dollars, dollar; & = et; - = moins"),
    "it": ("eh ehm uhm", "% = per cento, percento; € = euro; $ = dollari, dollaro; & = e; - = meno"),
    "nl": ("eh ehm uh uhm euh", "% = procent; € = euro; $ = dollar; £ = pond; & = en; - = min"),
    "pt": ("ahn hã hum éh", "% = por cento; € = euros, euro; $ = dólares, dólar; & = e; - = menos"),
}

_TURKIC = dict.fromkeys(("tr", "az"), Language(NEUTRAL.fillers | word_set("ıı ııı ee eee hım"), dotless_i=True))

LANGUAGES = ("en", *_OTHERS, *_TURKIC)


@lru_cache(len(LANGUAGES))
def language_for(code: str) -> Language:
    if code == "en":
        return _ENGLISH
    if code in _OTHERS:
        fillers, symbols = _OTHERS[code]
        return Language(NEUTRAL.fillers | word_set(fillers), (("numbers", ForeignNumbers(code, table(symbols))),))
    return _TURKIC.get(code, NEUTRAL)
